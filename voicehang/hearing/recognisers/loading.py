"""Loads the best recogniser that can be had, and tells the player what is going on."""

import contextlib
import logging
import queue
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicehang.hearing.audio.pcm import Audio
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.system.resources import ENGLISH

if TYPE_CHECKING:
    from voicehang.hearing.recognisers.whisper.speller import Speller

logger = logging.getLogger(__name__)

RETRY_SECONDS = (30.0, 120.0, 600.0)  # the last is repeated


class TrainableRecogniser(Recogniser, Protocol):
    """A recogniser that can learn from the player's own recordings."""

    def sample_problem(self, audio: Audio, letter: str) -> Message | None:
        """Return why this recording of the letter cannot be learned from, if it cannot."""

    def personalise(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        """Learn from these recordings of each letter, in place of any earlier ones."""


def load_model(folder: Path, language: Language) -> TrainableRecogniser:
    """Return the Whisper recogniser in this folder. Raises `files.ModelError`."""
    with _loading(folder, language):
        from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(folder, language)


def load_speller(folder: Path, language: Language) -> "Speller":
    """Return only the part of the model that follows a spelling. Raises `files.ModelError`."""
    with _loading(folder, language):
        from voicehang.hearing.recognisers.whisper.models import Spotter
        from voicehang.hearing.recognisers.whisper.speller import Speller

        return Speller(Spotter(folder / language.code, files.tuning(language.code)), language)


@contextlib.contextmanager
def _loading(folder: Path, language: Language) -> Iterator[None]:
    """Log how loading went, and turn any failure into `files.ModelError`."""
    try:
        yield
    except Exception as error:  # whatever the cause, the built-in recogniser can play
        logger.exception("The speech model would not load")
        raise files.ModelError(Message("model-will-not-load")) from error
    logger.info("Loaded the speech model %s, language %s", folder.name, language.code)


def load_built_in(language: Language) -> TrainableRecogniser | None:
    """Return the PocketSphinx recogniser, or None if it cannot be had for this language."""
    if language.code != ENGLISH:  # its sounds and its dictionary are English
        logger.info("There is no built-in recogniser for language %s", language.code)
        return None
    try:
        from voicehang.hearing.recognisers.sphinx import SphinxRecogniser

        recogniser = SphinxRecogniser(language)
    except Exception:  # the keyboard still works
        logger.exception("PocketSphinx would not load")
        return None
    logger.info("Loaded PocketSphinx, the built-in recogniser")
    return recogniser


class Loader:
    """Loads one language's recognisers in a thread of its own, and puts each in `offers`.

    An offer of None means that there is no recogniser.
    """

    def __init__(self, language: Language, post: Post) -> None:
        self.offers: queue.SimpleQueue[TrainableRecogniser | None] = queue.SimpleQueue()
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
    offer: Callable[[TrainableRecogniser | None], None],
    post: Post,
    closed: threading.Event,
) -> None:
    """Offer the cached model, or else the built-in recogniser now and the model when it comes.

    This blocks until the model is loaded or the game is closed.
    """
    folder = files.installed()
    problem = None
    if folder:
        try:
            offer(load_model(folder, language))
            post(Notice("model", working=True))
            return
        except files.ModelError as error:
            problem = error.message
    else:
        logger.info("No intact speech model is installed")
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
    offer: Callable[[TrainableRecogniser | None], None],
    post: Post,
    closed: threading.Event,
) -> None:
    """Download the model and offer it, trying again until that works or the game is closed."""
    post(Notice("model", Message("model-downloading")))
    quarters_told = 0
    failures = 0

    def progress(done: float) -> None:
        nonlocal quarters_told
        quarters = int(done * 4)
        if quarters_told < quarters < 4:
            quarters_told = quarters
            post(Notice("model", Message("model-progress", percent=quarters * 25)))

    while not closed.is_set():
        try:
            offer(load_model(files.install(progress), language))
        except files.ModelError as error:
            logger.exception("Could not get the speech model: %s", error.message.name)
            if not failures:
                post(Notice("model", Message("model-meanwhile", problem=error.message)))
            closed.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1
        else:
            post(Notice("model", Message("model-ready"), working=True))
            return
