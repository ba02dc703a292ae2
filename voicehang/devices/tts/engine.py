"""One speech engine in a process of its own."""

import contextlib
import queue
from collections.abc import Callable

from voicehang.devices.audio import clips
from voicehang.devices.tts import pronounce, voices
from voicehang.devices.tts.children.messages import (
    PIPER,
    SAPI,
    Cause,
    Downloading,
    Failed,
    Ready,
    Render,
    Rendered,
    Reply,
    Request,
    Start,
)
from voicehang.language.language import Language
from voicehang.protocol.lines import Speech
from voicehang.system.child import Child
from voicehang.system.log_limits import limited_logger

_TICK_SECONDS = 0.25
_CHARACTERS_TO_DOUBLE_WAIT = 200
_DIALECTS: dict[str, pronounce.Dialect] = {SAPI: "sapi5", "sapi5": "sapi5", "nsss": "nsss"}
_NATURAL_MODULE = "voicehang.devices.tts.children.natural"
_SYSTEM_MODULE = "voicehang.devices.tts.children.synthesis"

logger = limited_logger(__name__)


class EngineError(Exception):
    """The engine could not start, died, hung or has gone mute."""

    def __init__(self, cause: Cause = "fault") -> None:
        super().__init__(cause)
        self.cause = cause


class Engine:
    """Starts the driver's process. Everything but `close` may raise EngineError.

    `wait_until_ready` and `render` block. `close` may come from any thread, and ends them.
    """

    def __init__(self, driver: str, language: Language, may_download: bool = False) -> None:
        self.driver = driver
        self.voices: tuple[voices.Voice, ...] = ()  # those to offer, once it is ready
        self._language = language
        self._dialect = _DIALECTS.get(driver, "espeak")
        self._replies: queue.SimpleQueue[Reply] = queue.SimpleQueue()
        try:
            self._child: Child[Request, Reply] = Child(
                _NATURAL_MODULE if driver == PIPER else _SYSTEM_MODULE,
                self._replies.put,
                lambda: self._replies.put(Failed("fault")),
            )
        except OSError as error:
            raise EngineError from error
        self._child.send(Start(driver, may_download))

    def wait_until_ready(
        self, seconds: float, downloading: Callable[[], None] = lambda: None
    ) -> None:
        """Wait for the list of voices. `downloading` is called if they must be fetched first."""
        while isinstance(reply := self._next_reply(seconds), Downloading):
            downloading()
        assert isinstance(reply, Ready)
        is_espeak = self.driver.startswith("espeak")
        self.voices = voices.shortlist(reply.voices, self._language, is_espeak)
        offered = [voice.value for voice in self.voices]
        logger.info("%s has %d voices, and offers %s", self.driver, len(reply.voices), offered)

    def render(self, speech: Speech, voice: str, rate: int, seconds: float) -> clips.Clip | None:
        """Return the sound of the speech, or None if the engine answered with no sound.

        A short sentence is allowed `seconds`, and a long one more.
        """
        text = pronounce.engine_text(speech, self._dialect, self._language)
        self._child.keep_private(text)
        self._child.send(Render(text, voice, rate))
        reply = self._next_reply(seconds * (1 + len(text) / _CHARACTERS_TO_DOUBLE_WAIT))
        assert isinstance(reply, Rendered)
        return clips.read_speech(reply.sound_file)

    def close(self) -> None:
        self._child.kill()

    def _next_reply(self, seconds: float) -> Reply:
        """Wait for a reply. If it is `Failed`, or none comes in time, close and raise."""
        # In ticks, so that time spent suspended does not count.
        for _ in range(round(seconds / _TICK_SECONDS)):
            with contextlib.suppress(queue.Empty):
                reply = self._replies.get(timeout=_TICK_SECONDS)
                break
        else:
            logger.warning("%s did not answer in time, so it is killed", self.driver)
            reply = Failed("fault")
        if isinstance(reply, Failed):
            self.close()
            raise EngineError(reply.cause)
        return reply
