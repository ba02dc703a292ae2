"""One speech engine in a process of its own."""

import contextlib
import queue
from collections.abc import Callable
from typing import Any

from voicehang.devices.audio import clips
from voicehang.devices.tts import pronounce, voices
from voicehang.devices.tts.children.synthesis import SAPI
from voicehang.language.language import Language
from voicehang.protocol.lines import Speech
from voicehang.system.child import Child

NATURAL = "piper"
_TICK = 0.25
_DIALECTS = {SAPI: "sapi5", "sapi5": "sapi5", "nsss": "nsss"}


class EngineError(Exception):
    """The engine failed. Its argument, if any, names what it lacks."""


class Engine:
    """`wait_until_ready` and `render` block. `close` may come from any thread, and ends them."""

    def __init__(self, driver: str, language: Language) -> None:
        self.driver = driver
        self._language = language
        self.voices: tuple[voices.Voice, ...] = ()
        self._dialect = _DIALECTS.get(driver, "espeak")
        self._replies: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
        module = f"{__package__}.children.{'natural' if driver == NATURAL else 'synthesis'}"
        try:
            self._child = Child(module, self._replies.put, lambda: self._replies.put(("failed",)))
        except OSError as error:
            raise EngineError from error
        self._child.send(driver)

    def wait_until_ready(self, seconds: float, news: Callable[[], None] = lambda: None) -> None:
        while (reply := self._reply(seconds))[0] != "ready":
            news()
        self.voices = voices.shortlist(reply[1], self._language, self.driver.startswith("espeak"))

    def render(self, speech: Speech, voice: str, rate: int, seconds: float) -> clips.Clip | None:
        """None if the engine answered, but with no sound."""
        text = pronounce.engine_text(speech, self._dialect, self._language)
        self._child.send((text, voice, rate))
        return clips.read_speech(self._reply(seconds * (1 + len(text) / 200))[1])

    def close(self) -> None:
        self._child.kill()

    def _reply(self, seconds: float) -> tuple[Any, ...]:
        reply: tuple[Any, ...] = ("failed",)
        # In ticks, so that time spent suspended does not count.
        for _ in range(round(seconds / _TICK)):
            with contextlib.suppress(queue.Empty):
                reply = self._replies.get(timeout=_TICK)
                break
        if reply[0] == "failed":
            self.close()
            raise EngineError(*reply[1:])
        return reply
