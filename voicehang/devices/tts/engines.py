"""The system's speech engines: restarting the one that fails, and replacing it if that is vain."""

import sys
import time
from collections.abc import Callable

from voicehang.devices.audio.clips import Clip
from voicehang.devices.tts.children.synthesis import SAPI, SPARE
from voicehang.devices.tts.engine import Engine, EngineError
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message

# On Windows the first start generates code for COM, which takes seconds.
_START_SECONDS = 30 if sys.platform == "win32" else 10
_RENDER_SECONDS = 2 if sys.platform == "linux" else 4
_SAME_FAULT_SECONDS = 120
_DRIVERS = {"win32": (SAPI, "sapi5", "espeak"), "darwin": ("nsss", "espeak")}

# Renders with this engine, allowing it so many seconds. Raises EngineError.
Job = Callable[[Engine, float], Clip | None]


class Engines:
    """For one thread, but for `close`."""

    def __init__(self, post: Post, language: Language) -> None:
        self.working: bool | None = None
        self._post = post
        self._language = language
        self._drivers = (*_DRIVERS.get(sys.platform, ("espeak",)), SPARE)
        self._driver = self._drivers[0]  # the last that spoke
        self._engine: Engine | None = None
        self._closed = False
        self._lacks_pyttsx3 = False
        self._told_foreign = False
        self._last_fault = float("-inf")

    def run(self, job: Job) -> Clip | None:
        """The job's sound from the first engine that gives one. None if none does."""
        others = [driver for driver in self._drivers if driver != self._driver]
        faults = 0
        for driver in (self._driver, *others):
            for attempt in (1, 2):
                if not (engine := self._started(driver)):
                    break
                try:
                    clip = job(engine, _RENDER_SECONDS * attempt)
                except EngineError:
                    faults += 1
                    self.rest()
                else:
                    self._spoke(engine, faults)
                    return clip
        self._none_works()
        return None

    def rest(self) -> None:
        """End the process. The next job starts another."""
        engine, self._engine = self._engine, None
        if engine:
            engine.close()

    def close(self) -> None:
        self._closed = True
        self.rest()

    def _started(self, driver: str) -> Engine | None:
        if self._closed or (self._engine and self._engine.driver == driver):
            return self._engine
        self.rest()
        try:
            self._engine = engine = Engine(driver, self._language)
            if self._closed:  # just now, by another thread
                raise EngineError
            engine.wait_until_ready(_START_SECONDS)
        except EngineError as error:
            self._lacks_pyttsx3 |= str(error) == "pyttsx3"
            self.rest()
        return self._engine

    def _spoke(self, engine: Engine, faults: int) -> None:
        news = ""
        if self.working is False:
            news = "sound-voices-back"
        elif engine.driver != self._driver:
            news = "sound-no-pyttsx3" if self._lacks_pyttsx3 else "sound-engine-replaced"
        elif faults and time.monotonic() > self._last_fault + _SAME_FAULT_SECONDS:
            news = "sound-engine-restarted"
        if engine.voices[0].foreign and not self._told_foreign:
            self._told_foreign = True
            news = "sound-foreign-voice"
        if faults:
            self._last_fault = time.monotonic()
        was_working, self.working = self.working, True
        self._driver = engine.driver
        if news or not was_working:
            message = Message(news, system=sys.platform) if news else None
            self._post(Notice("voice", message, working=True))

    def _none_works(self) -> None:
        was_working, self.working = self.working, False
        self._driver = self._drivers[0]
        if was_working is not False and not self._closed:
            news = "sound-no-pyttsx3-or-spare" if self._lacks_pyttsx3 else "sound-no-engine"
            self._post(Notice("voice", Message(news, system=sys.platform), working=False))
