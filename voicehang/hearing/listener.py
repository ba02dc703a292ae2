"""The game's side of hearing: takes sound from any thread, and works in a thread of its own."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from voicehang.hearing.audio.backlog import Backlog
from voicehang.hearing.audio.vad import decibels
from voicehang.hearing.decision.policy import Scores
from voicehang.hearing.pipeline import Ear
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.recogniser import RATE, Audio
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Post, Sampled
from voicehang.protocol.intents import Expectation
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.system import memory

_MOST_WAITING = 60 * RATE  # samples; sound piles up while a model loads
_BEHIND = RATE // 2
_METER_RANGE_DB = 60.0
_METER_EVERY = RATE // 15
_CLOSING_SECONDS = 2.0


class SampleStore(Protocol):
    def load(self) -> Mapping[str, Sequence[Audio]]: ...

    def add(self, letter: str, audio: Audio) -> bool: ...

    def erase(self) -> object: ...


class Listener:
    """Sound and instructions share one queue, so each utterance meets the question of its time."""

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
        self._waiting = 0
        self._backlog = Backlog()
        self._metered, self._loudest = 0, 0.0
        self._closed = threading.Event()
        self._loader = loading.Loader(language, post)
        self._recogniser: loading.Learner | None = None
        self._offered = False
        self._samples_changed = False
        self._failed = False
        self._ear: Ear
        self._worker = threading.Thread(target=self._work, name="listener", daemon=True)
        self._worker.start()

    def feed(self, audio: Audio, at: float) -> None:
        """Sound from the microphone. `at` is the `perf_counter` time of its first sample."""
        if self._backlog.holds(len(audio) / RATE, time.time()):
            self._queue(lambda: self._ear.start_afresh())
            return
        self._queue(lambda: self._ear.feed(audio, at), len(audio))
        if self._level:
            self._loudest = max(self._loudest, 1 + decibels(audio) / _METER_RANGE_DB)
            self._metered += len(audio)
            if self._metered >= _METER_EVERY:
                self._level(min(self._loudest, 1.0))
                self._metered, self._loudest = 0, 0.0

    def played(self, audio: Audio, at: float) -> None:
        """Sound that the speaker plays, in the same form."""
        self._queue(lambda: self._ear.played(audio, at), len(audio))

    def expect(self, expectation: Expectation) -> None:
        self._queue(partial(self._set, "expectation", expectation))

    def configure(self, settings: Settings) -> None:
        self._queue(partial(self._set, "pause_ms", settings.pause_ms))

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
        self._closed.set()
        self._loader.close()
        self._queue(lambda: None)
        # Python may abort if it exits while a thread is inside the model.
        self._worker.join(_CLOSING_SECONDS)

    def _queue(self, job: Callable[[], None], samples: int = 0) -> None:
        with self._lock:
            if samples and (self._waiting > _MOST_WAITING or self._closed.is_set()):
                return
            self._waiting += samples
        self._jobs.put((job, samples))

    def _set(self, name: str, value: object) -> None:
        setattr(self._ear, name, value)

    def _work(self) -> None:
        self._ear = Ear(self._post, self._score, self._language, self._learn)
        memory.give_back()
        while not self._closed.is_set():
            job, samples = self._jobs.get()
            with self._lock:
                self._waiting -= samples
                self._ear.hurried = self._waiting > _BEHIND
            try:
                job()
                if self._ear.idle:
                    self._prepare(wait=False)
            except Exception:  # a player with no hands cannot restart a game that has gone deaf
                self._recover()
        self._loader.close()  # a change of player may have started another since `close`

    def _change_player(self, samples: SampleStore, language: Language) -> None:
        self._samples = samples
        self._samples_changed = True
        self._language = language
        self._ear = self._ear.for_next_player(language)
        if not self._loader.serves(language):
            self._loader.close()
            self._recogniser = None
            self._offered = False
            self._loader = loading.Loader(language, self._post)
        elif self._recogniser:
            self._recogniser.personalise({})  # at once: learning the new samples may be put off

    def _recover(self) -> None:
        broken, self._ear = self._ear, Ear(self._post, self._score, self._language, self._learn)
        self._ear.expectation, self._ear.pause_ms = broken.expectation, broken.pause_ms
        broken.drop()
        if not self._failed:
            self._post(Notice("model", Message("hearing-failed")))
        self._failed = True

    def _prepare(self, wait: bool) -> None:
        """Change over to a newly loaded recogniser, and teach it the player's voice."""
        with contextlib.suppress(queue.Empty):
            self._recogniser = self._loader.offers.get(block=wait)
            self._offered = self._samples_changed = True
        if self._samples_changed and self._recogniser and self._ear.expectation.wanted != "sample":
            self._samples_changed = False
            self._recogniser.personalise(self._samples.load())
            memory.give_back()

    def _score(self, audio: Audio, expectation: Expectation) -> Scores:
        if not self._offered:
            self._prepare(wait=True)
        return self._recogniser.score(audio, expectation) if self._recogniser else Scores()

    def _learn(self, audio: Audio, expectation: Expectation) -> None:
        letter = expectation.sample
        if self._recogniser is None:
            problem: Message | None = Message("hearing-sample-no-recogniser")
        elif not (problem := self._recogniser.sample_problem(audio, letter)):
            if not self._samples.add(letter, audio):
                problem = Message("hearing-sample-not-saved")
            self._samples_changed = True
        self._post(Sampled(expectation.turn, letter, problem))
