"""Gets the best recogniser that can be had, and says what is going on."""

import queue
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from voicehang.hearing.recognisers.recogniser import Audio, Recogniser
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.system.resources import ENGLISH

RETRY_SECONDS = (30.0, 120.0, 600.0)  # the last is repeated


class Learner(Recogniser, Protocol):
    """A recogniser that can be trained."""

    def sample_problem(self, audio: Audio, letter: str) -> Message | None: ...

    def personalise(self, samples: Mapping[str, Sequence[Audio]]) -> None: ...


def load_model(folder: Path, language: Language) -> Learner:
    """Raises `files.ModelError`."""
    try:
        from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(folder, language)
    except Exception as error:  # whatever the cause, the built-in recogniser can play
        raise files.ModelError(Message("model-will-not-load")) from error


def load_built_in(language: Language) -> Learner | None:
    if language.code != ENGLISH:  # its sounds and its dictionary are English
        return None
    try:
        from voicehang.hearing.recognisers.sphinx import SphinxRecogniser

        return SphinxRecogniser(language)
    except Exception:  # the keyboard still works
        return None


class Loader:
    """Loads one language's recognisers in a thread of its own, and puts each in `offers`.

    An offer of None means that there is no recogniser.
    """

    def __init__(self, language: Language, post: Post) -> None:
        self.offers: queue.SimpleQueue[Learner | None] = queue.SimpleQueue()
        self._language = language
        self._closed = threading.Event()
        arguments = (language, self.offers.put, post, self._closed)
        threading.Thread(target=_provide, args=arguments, name="models", daemon=True).start()

    def serves(self, language: Language) -> bool:
        """Return whether its recognisers are built for this language and these own words."""
        mine = self._language
        return language.code == mine.code and language.own_words == mine.own_words

    def close(self) -> None:
        """Stop trying to download, and release whoever waits for an offer."""
        self._closed.set()
        self.offers.put(None)


def _provide(
    language: Language,
    offer: Callable[[Learner | None], None],
    post: Post,
    closed: threading.Event,
) -> None:
    """Offer the cached model, or else the built-in recogniser now and the model when it comes.

    This blocks until the model is loaded or the game is closed.
    """
    folder, problem = files.installed(), None
    if folder:
        try:
            offer(load_model(folder, language))
            post(Notice("model", working=True))
            return
        except files.ModelError as error:
            problem = error.message
    built_in = load_built_in(language)
    offer(built_in)
    if built_in is None:
        post(Notice("model", Message("model-deaf"), working=False))
    del built_in  # so that it is freed at the changeover
    if problem:
        post(Notice("model", problem))  # the files are whole, so fetching them again cannot help
    else:
        _download(language, offer, post, closed)


def _download(
    language: Language,
    offer: Callable[[Learner | None], None],
    post: Post,
    closed: threading.Event,
) -> None:
    post(Notice("model", Message("model-downloading")))
    quarters_told, failures = 0, 0

    def progress(done: float) -> None:
        nonlocal quarters_told
        if quarters_told < (quarters := int(done * 4)) < 4:
            quarters_told = quarters
            post(Notice("model", Message("model-progress", percent=quarters * 25)))

    while not closed.is_set():
        try:
            offer(load_model(files.install(progress), language))
        except files.ModelError as error:
            if not failures:
                post(Notice("model", Message("model-meanwhile", problem=error.message)))
            closed.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1
        else:
            post(Notice("model", Message("model-ready"), working=True))
            return
