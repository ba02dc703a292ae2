"""Gets the optional natural voices ready, out of the way of the game."""

import threading

from voicehang.devices.tts.engine import NATURAL, Engine, EngineError
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message

_PATIENCE = 3600  # for a download on a slow line; the hub's client has its own time limits
_PROBLEMS = {
    "extra": "sound-natural-missing",
    "download": "sound-natural-not-downloaded",
    "language": "sound-natural-none",
}


class NaturalVoices:
    """`engine` is None until the voices can speak, and again after they have failed."""

    def __init__(self, post: Post, language: Language) -> None:
        self.engine: Engine | None = None
        self._post = post
        self._closed = False
        self._downloaded = False
        try:
            if not language.has_natural_voices:
                raise EngineError("language")
            self._starting: Engine | None = Engine(NATURAL, language)
        except EngineError as error:
            self._starting = None
            self.failed(str(error))
        else:
            threading.Thread(target=self._load, args=(self._starting,), daemon=True).start()

    def failed(self, why: str = "") -> None:
        if not self._closed:
            self._post(Notice("voice", Message(_PROBLEMS.get(why, "sound-natural-failed"))))
        self.close()

    def close(self) -> None:
        self._closed = True
        self.engine = None
        if self._starting:
            self._starting.close()

    def _load(self, engine: Engine) -> None:
        try:
            engine.wait_until_ready(_PATIENCE, self._downloading)
        except EngineError as error:
            self.failed(str(error))
            return
        self.engine = engine
        if self._downloaded:
            self._post(Notice("voice", Message("sound-natural-ready")))

    def _downloading(self) -> None:
        self._downloaded = True
        self._post(Notice("voice", Message("sound-natural-downloading")))
