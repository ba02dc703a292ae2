"""The game's side of hearing: takes sound from any thread, and works in a thread of its own."""

import contextlib
import logging
import queue
import threading
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from voicehang.hearing.audio.backlog import Backlog
from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.audio.vad import decibels
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.pipeline import Pipeline
from voicehang.hearing.recognisers import loading
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post, Sampled
from voicehang.protocol.intents import Expectation
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.system import memory

logger = logging.getLogger(__name__)

_MOST_WAITING = 60 * RATE  # samples; sound piles up while a model loads
_BEHIND = RATE // 2  # with more samples waiting, the pipeline saves work
_METER_RANGE_DB = 60.0
_METER_EVERY = RATE // 15
_CLOSING_SECONDS = 2.0


class SampleStore(Protocol):
    """Where one player's training recordings are kept, by letter."""

    def load(self) -> Mapping[str, Sequence[Audio]]: ...

    def add(self, letter: str, audio: Audio) -> bool:
        """Store a recording, and return whether that worked."""

    def erase(self) -> object: ...


class Listener:
    """Runs the pipeline in a worker thread, and posts its events.

    Sound and instructions share one queue, so each utterance is judged against the question that
    was open when it was spoken. `level` is given the microphone's loudness, from 0 to 1, for a
    meter.
    """

    def __init__(
        self,
        post: Post,
        language: Language,
        samples: SampleStore,
        level: Callable[[float], None] | None = None,
    ) -> None:
        self._post = post
        self._level = level
        self._samples = samples  # of the player whose sound the worker has reached
        self._newest_samples = samples  # of the player who is playing, which may be a later one
        self._language = language
        self._jobs: queue.SimpleQueue[tuple[Callable[[], None], int]] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._waiting = 0  # samples in the queue
        self._overflowing = False
        self._backlog = Backlog()
        self._metered = 0
        self._loudest = 0.0
        self._closed = threading.Event()
        self._loader = loading.Loader(language, post)
        self._recogniser: loading.TrainableRecogniser | None = None
        self._offered = False  # the loader has answered, if only to say that it has nothing
        self._samples_changed = False
        self._faults: set[str] = set()  # the places in the code at which hearing has failed
        self._pipeline: Pipeline
        self._worker = threading.Thread(target=self._work, name="listener", daemon=True)
        self._worker.start()

    def feed(self, audio: Audio, at: float) -> None:
        """Take sound from the microphone. `at` is the `perf_counter` time of its first sample."""
        if self._backlog.holds(len(audio) / RATE, time.time()):
            self._queue(lambda: self._pipeline.start_afresh())
            return
        self._queue(lambda: self._pipeline.feed(audio, at), len(audio))
        if self._level:
            self._loudest = max(self._loudest, 1 + decibels(audio) / _METER_RANGE_DB)
            self._metered += len(audio)
            if self._metered >= _METER_EVERY:
                self._level(min(self._loudest, 1.0))
                self._metered = 0
                self._loudest = 0.0

    def played(self, audio: Audio, at: float) -> None:
        """Take sound that the speaker plays, timed as for `feed`, so that its echo is known."""
        self._queue(lambda: self._pipeline.played(audio, at), len(audio))

    def expect(self, expectation: Expectation) -> None:
        """Set what to listen for, from this point of the sound on."""

        def apply() -> None:
            self._pipeline.expectation = expectation

        self._queue(apply)

    def configure(self, settings: Settings) -> None:
        """Apply the player's closing pause."""

        def apply() -> None:
            self._pipeline.pause_ms = settings.pause_ms

        self._queue(apply)

    def change_player(self, samples: SampleStore, language: Language) -> None:
        """Forget all that was learned of the earlier player, and listen for the next.

        What is known of the room's echo stays. The model is loaded again only if the language or
        the own words differ. The next player's settings come through `configure`.
        """
        self._newest_samples = samples
        self._queue(partial(self._change_player, samples, language))

    def forget(self) -> None:
        """Erase the samples of the player's voice."""
        self._newest_samples.erase()
        self._samples_changed = True

    def close(self) -> None:
        """Stop the threads, and wait briefly for the worker."""
        self._closed.set()
        self._loader.close()
        self._queue(lambda: None)
        # Python may abort if it exits while a thread is inside the model.
        self._worker.join(_CLOSING_SECONDS)

    def _queue(self, job: Callable[[], None], samples: int = 0) -> None:
        """Give the worker a job. One that carries sound is dropped if the queue is full."""
        with self._lock:
            if samples:
                overflowing = self._waiting > _MOST_WAITING
                if overflowing and not self._overflowing:
                    logger.warning("Hearing is too far behind, so sound is being dropped")
                self._overflowing = overflowing
                if overflowing or self._closed.is_set():
                    return
            self._waiting += samples
        self._jobs.put((job, samples))

    def _work(self) -> None:
        self._pipeline = Pipeline(self._post, self._score, self._language, self._learn)
        memory.give_back()
        while not self._closed.is_set():
            job, samples = self._jobs.get()
            with self._lock:
                self._waiting -= samples
                self._pipeline.behind = self._waiting > _BEHIND
            try:
                job()
                if self._pipeline.idle:
                    self._prepare(wait=False)
            except Exception as error:
                self._recover(error)
        self._loader.close()  # a change of player may have started another since `close`

    def _change_player(self, samples: SampleStore, language: Language) -> None:
        self._samples = samples
        self._samples_changed = True
        self._language = language
        self._pipeline = self._pipeline.for_next_player(language)
        if not self._loader.serves(language):
            self._loader.close()
            self._recogniser = None
            self._offered = False
            self._loader = loading.Loader(language, self._post)
        elif self._recogniser:
            self._recogniser.personalise({})  # at once: learning the new samples may be put off

    def _recover(self, error: Exception) -> None:
        """Replace the pipeline after a fault, tell the player the first time, and log it.

        A player with no hands cannot restart a game that has gone deaf.
        """
        broken = self._pipeline
        self._pipeline = Pipeline(self._post, self._score, self._language, self._learn)
        self._pipeline.expectation = broken.expectation
        self._pipeline.pause_ms = broken.pause_ms
        broken.drop()
        if not self._faults:
            self._post(Notice("model", Message("hearing-failed")))
        innermost = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{innermost.filename}:{innermost.lineno}"
        if place not in self._faults:  # the same fault may come with every block of sound
            self._faults.add(place)
            logger.error("Hearing failed, and was started afresh", exc_info=error)

    def _prepare(self, wait: bool) -> None:
        """Change over to a newly loaded recogniser, and teach it the player's voice."""
        with contextlib.suppress(queue.Empty):
            self._recogniser = self._loader.offers.get(block=wait)
            self._offered = True
            self._samples_changed = True
        in_training = self._pipeline.expectation.wanted == "sample"
        if self._samples_changed and self._recogniser and not in_training:
            self._samples_changed = False
            self._recogniser.personalise(self._samples.load())
            memory.give_back()

    def _score(self, audio: Audio, expectation: Expectation) -> Scores:
        if not self._offered:
            self._prepare(wait=True)
        return self._recogniser.score(audio, expectation) if self._recogniser else Scores()

    def _learn(self, audio: Audio, expectation: Expectation) -> None:
        letter = expectation.sample
        problem = self._store_sample(audio, letter)
        logger.info("Training sample: %s", problem.name if problem else "stored")
        self._post(Sampled(expectation.turn, letter, problem))

    def _store_sample(self, audio: Audio, letter: str) -> Message | None:
        """Store a training sample, or return why it was not stored."""
        if self._recogniser is None:
            return Message("hearing-sample-no-recogniser")
        if problem := self._recogniser.sample_problem(audio, letter):
            return problem
        stored = self._samples.add(letter, audio)
        self._samples_changed = True
        return None if stored else Message("hearing-sample-not-saved")
