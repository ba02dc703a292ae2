"""Gets the optional natural voices ready, without holding up the game."""

import logging
import threading

from voicehang.devices.tts.children.messages import PIPER, Cause
from voicehang.devices.tts.engine import Engine, EngineError
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message

_START_SECONDS = 3600  # for a download on a slow line; the hub's client has its own time limits
_NEWS_OF_FAILURE: dict[Cause, str] = {
    "not-installed": "sound-natural-missing",
    "not-downloaded": "sound-natural-not-downloaded",
    "fault": "sound-natural-failed",
}

logger = logging.getLogger(__name__)


class NaturalVoices:
    """Starts Piper in the background.

    `engine` is None until the voices can speak, and again after they have failed.
    """

    def __init__(self, post: Post, language: Language) -> None:
        self.engine: Engine | None = None
        self._post = post
        self._started: Engine | None = None  # the same engine, ready or not
        self._closed = False
        self._downloaded = False
        if not language.has_natural_voices:
            logger.info("There are no natural voices for the language %s", language.code)
            self._tell("sound-natural-none")
            return
        try:
            self._started = Engine(PIPER, language)
        except EngineError as error:
            self.give_up(error)
        else:
            threading.Thread(target=self._load, args=(self._started,), daemon=True).start()

    def give_up(self, error: EngineError) -> None:
        """Tell the player why the natural voices cannot speak, and close them."""
        if not self._closed:
            logger.warning("The system's voices replace the natural ones (cause: %s)", error.cause)
            self._tell(_NEWS_OF_FAILURE[error.cause])
        self.close()

    def close(self) -> None:
        self._closed = True
        self.engine = None
        if self._started:
            self._started.close()

    def _load(self, engine: Engine) -> None:
        try:
            engine.wait_until_ready(_START_SECONDS, self._on_downloading)
        except EngineError as error:
            self.give_up(error)
            return
        self.engine = engine
        if self._downloaded:
            self._tell("sound-natural-ready")

    def _on_downloading(self) -> None:
        self._downloaded = True
        self._tell("sound-natural-downloading")

    def _tell(self, news: str) -> None:
        self._post(Notice("voice", Message(news)))
