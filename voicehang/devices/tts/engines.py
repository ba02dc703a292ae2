"""The system's speech engines: restarting the one that fails, and replacing it if that is vain."""

import math
import sys
import time
from collections.abc import Callable

from voicehang.devices.audio.clips import Clip
from voicehang.devices.tts.children.messages import ESPEAK_PROGRAM, SAPI
from voicehang.devices.tts.engine import Engine, EngineError
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.system.log_limits import limited_logger

# On Windows the first start generates code for COM, which takes seconds.
_START_SECONDS = 30 if sys.platform == "win32" else 10
_RENDER_SECONDS = 2 if sys.platform == "linux" else 4
_SAME_FAULT_SECONDS = 120  # a restart so soon after another is not mentioned
_DRIVERS = {"win32": (SAPI, "sapi5", "espeak"), "darwin": ("nsss", "espeak")}  # the best first

# Renders with this engine, allowing it so many seconds. Raises EngineError.
Job = Callable[[Engine, float], Clip | None]

logger = limited_logger(__name__)


class Engines:
    """Runs one engine at a time, and tells the player of each change.

    It is for one thread, except that `close` may come from any.
    """

    def __init__(self, post: Post, language: Language) -> None:
        self.working: bool | None = None  # None until the first job
        self._post = post
        self._language = language
        self._drivers = (*_DRIVERS.get(sys.platform, ("espeak",)), ESPEAK_PROGRAM)
        self._driver = self._drivers[0]  # the last that spoke
        self._engine: Engine | None = None
        self._closed = False
        self._told_foreign = False
        self._last_fault_at = -math.inf

    def run(self, job: Job) -> Clip | None:
        """Return the job's result from the first engine that does it, or None if none does.

        The driver that spoke last goes first. Each gets a second try, with twice the time.
        """
        others = [driver for driver in self._drivers if driver != self._driver]
        had_fault = False
        for driver in (self._driver, *others):
            for attempt in (1, 2):
                engine = self._running_engine(driver)
                if not engine:
                    break
                try:
                    clip = job(engine, _RENDER_SECONDS * attempt)
                except EngineError:
                    self._log_failure("%s failed to render a sentence", driver)
                    had_fault = True
                    self.stop()
                else:
                    self._note_success(engine, had_fault)
                    return clip
        self._note_that_none_works()
        return None

    def stop(self) -> None:
        """End the engine's process. The next job starts another."""
        engine = self._engine
        self._engine = None
        if engine:
            engine.close()

    def close(self) -> None:
        self._closed = True
        self.stop()

    def _running_engine(self, driver: str) -> Engine | None:
        """Return this driver's engine, started if need be, or None if it cannot be."""
        if self._closed or (self._engine and self._engine.driver == driver):
            return self._engine
        self.stop()
        try:
            engine = Engine(driver, self._language)
            self._engine = engine
            if self._closed:  # just now, by another thread
                raise EngineError
            engine.wait_until_ready(_START_SECONDS)
        except EngineError:
            self._log_failure("%s could not be started", driver)
            self.stop()
        return self._engine

    def _log_failure(self, template: str, driver: str) -> None:
        if not self._closed:  # closing kills the engine, which is no fault
            logger.warning(template, driver)

    def _note_success(self, engine: Engine, had_fault: bool) -> None:
        news = None
        if engine.voices[0].foreign and not self._told_foreign:
            logger.warning("%s has no voice for the language", engine.driver)
            self._told_foreign = True
            news = "sound-foreign-voice"
        elif self.working is False:
            news = "sound-voices-back"
        elif engine.driver != self._driver:
            news = "sound-engine-replaced"
        elif had_fault and time.monotonic() > self._last_fault_at + _SAME_FAULT_SECONDS:
            news = "sound-engine-restarted"
        if had_fault:
            self._last_fault_at = time.monotonic()
        if engine.driver != self._driver:
            logger.warning("%s speaks in place of %s", engine.driver, self._driver)
        was_working = self.working
        self.working = True
        self._driver = engine.driver
        if news or not was_working:
            message = Message(news, system=sys.platform) if news else None
            self._post(Notice("voice", message, working=True))

    def _note_that_none_works(self) -> None:
        is_news = self.working is not False and not self._closed
        self.working = False
        self._driver = self._drivers[0]
        if is_news:
            logger.error("No speech engine works")
            message = Message("sound-no-engine", system=sys.platform)
            self._post(Notice("voice", message, working=False))
