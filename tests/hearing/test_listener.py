"""The listener's threads: loading, downloading, changing over and learning."""

import gc
import queue
import threading
import time
import weakref
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.rig.rooms import RATE, gain, joined
from scripts.rig.voices import spoken, stuttered
from tests.support.espeak import needs_espeak
from tests.support.scene import letter
from tests.support.wording import english
from voicehang.hearing import listener as listening
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper.files import ModelError
from voicehang.language.loading import load_language
from voicehang.protocol.events import CutOff, EchoFound, Heard, Notice, Sampled, Switched
from voicehang.protocol.intents import Expectation
from voicehang.protocol.lines import Message
from voicehang.storage.profile import Profile

pytestmark = needs_espeak
READY = english(Message("model-ready"))
PATIENCE = 30


class Fake:
    def __init__(self, value):
        self.value, self.problem, self.taught = value, None, []

    def score(self, audio, expectation):
        if isinstance(self.value, Exception):
            raise self.value
        return letter(self.value)

    def sample_problem(self, audio, letter):
        return self.problem

    def personalise(self, samples):
        self.taught.append({name: len(sounds) for name, sounds in samples.items()})


class Rig:
    """The model hears M and the built-in recogniser S. Each download takes the next outcome."""

    def __init__(self, monkeypatch):
        self.model, self.built_in = Fake("m"), []
        self.cached, self.load_error = True, None
        self.loaded = []  # the language of each model that was loaded
        self.loadable = threading.Event()
        self.loadable.set()
        self.downloads, self.events = queue.SimpleQueue(), []
        self.samples = Profile(None, self.events.append).samples
        self.next_samples = Profile("next", self.events.append).samples
        self.levels, self._clock = [], 0.0
        monkeypatch.setattr(loading.files, "installed", lambda: Path() if self.cached else None)
        monkeypatch.setattr(loading.files, "install", self._install)
        monkeypatch.setattr(loading, "load_model", self._load_model)
        monkeypatch.setattr(loading, "load_built_in", self._load_built_in)
        self.now = 0.0
        monkeypatch.setattr(listening, "time", SimpleNamespace(time=lambda: self.now))
        monkeypatch.setattr(loading, "RETRY_SECONDS", (0.01,))

    def start(self):
        language = load_language()
        self.listener = listening.Listener(
            self.events.append, language, self.samples, self.levels.append
        )

    def change_player(self, language=None):
        self.listener.change_player(self.next_samples, language or load_language())

    def feed(self, audio, speed=1, echo=False):
        """With `echo`, the game plays the sound, and the microphone picks it up."""
        for start in range(0, len(audio), 320):
            block = audio[start : start + 320]
            if echo:
                self.listener.played(gain(block, 10), self._clock - 0.04)
            self.listener.feed(block, self._clock)
            self._clock += len(block) / RATE
            self.now += len(block) / RATE / speed

    def speak(self):
        self.feed(joined(0.5, spoken("Bravo"), 1.0))

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def heard(self, count):
        wait_until(lambda: len(self.of(Heard)) >= count)
        return "".join(event.judgement.intent.value for event in self.of(Heard))

    def told(self):
        return [english(notice.message) for notice in self.of(Notice) if notice.message]

    def _install(self, progress):
        if error := self.downloads.get():
            raise error
        for step in range(1001):
            progress(step / 1000)
        return Path()

    def _load_model(self, folder, language):
        self.loadable.wait()
        if self.load_error:
            raise self.load_error
        self.loaded.append(language)
        return self.model

    def _load_built_in(self, language):
        built_in = Fake("s")
        self.built_in.append(weakref.ref(built_in))
        return built_in


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def rig(monkeypatch):
    rig = Rig(monkeypatch)
    yield rig
    rig.listener.close()
    rig.loadable.set()
    rig.downloads.put(None)


def test_a_cached_model_is_used_without_a_word_and_without_the_built_in_recogniser(rig):
    rig.start()
    rig.speak()
    assert rig.heard(1) == "m"
    assert not rig.built_in
    assert not rig.told()
    assert rig.levels[0] == 0
    assert 0.5 < max(rig.levels) <= 1


def test_speech_while_the_model_loads_is_not_lost_and_keeps_its_turn(rig):
    rig.loadable.clear()
    rig.start()
    for turn in (1, 2):
        rig.listener.expect(Expectation(turn=turn))
        rig.speak()
    rig.loadable.set()
    assert rig.heard(2) == "mm"
    assert [event.turn for event in rig.of(Heard)] == [1, 2]


@pytest.mark.parametrize("speed", [3, 1000])
def test_speech_from_while_the_game_was_suspended_is_dropped(rig, speed):
    rig.start()
    rig.listener.expect(Expectation(turn=1))
    rig.feed(joined(0.5, spoken("November")[: RATE // 2]))
    rig.now += 6
    rig.feed(joined(*[spoken("Bravo"), 1.5] * 3), speed)
    rig.feed(joined(0.2))
    rig.listener.expect(Expectation(turn=2))
    rig.speak()
    assert rig.heard(1) == "m"
    assert [event.turn for event in rig.of(Heard)] == [2]


def test_sound_does_not_pile_up_without_limit_behind_a_model_that_never_loads(rig):
    rig.loadable.clear()
    rig.start()
    rig.speak()
    blocks = [joined(1.0) for _ in range(200)]
    alive = [weakref.ref(block) for block in blocks]
    while blocks:
        rig.listener.feed(blocks.pop(), 10.0)
    assert sum(block() is not None for block in alive) < 70


def test_the_first_launch_plays_at_once_and_changes_over_between_utterances(rig):
    rig.cached = False
    rig.start()
    rig.speak()
    assert rig.heard(1) == "s"

    word = spoken("November")
    rig.feed(word[: RATE // 2])
    wait_until(rig.listener._jobs.empty)
    rig.downloads.put(None)
    wait_until(lambda: READY in rig.told())
    rig.feed(joined(word[RATE // 2 :], 1.0))
    rig.speak()
    assert rig.heard(3) == "ssm"
    progress = [f"Speech model: {percent} percent." for percent in (25, 50, 75)]
    assert rig.told() == [english(Message("model-downloading")), *progress, READY]
    gc.collect()
    assert [built_in() for built_in in rig.built_in] == [None]


def test_a_failed_download_is_told_once_and_tried_again(rig):
    rig.cached = False
    for _ in range(3):
        rig.downloads.put(ModelError(Message("model-unreachable")))
    rig.start()
    rig.speak()
    assert rig.heard(1) == "s"
    rig.downloads.put(None)
    wait_until(lambda: READY in rig.told())
    assert sum("check the connection" in text for text in rig.told()) == 1


def test_a_model_that_will_not_load_leaves_the_built_in_recogniser(rig):
    rig.load_error = ModelError(Message("model-will-not-load"))
    rig.start()
    rig.speak()
    assert rig.heard(1) == "s"
    wait_until(lambda: rig.told() == [english(rig.load_error.message)])


def test_a_recogniser_that_fails_once_does_not_leave_the_game_deaf(rig):
    rig.model.value = RuntimeError("out of memory")
    rig.start()
    rig.listener.expect(Expectation(turn=7))
    rig.speak()
    failed = "Something went wrong in hearing you. Please say that again, or type it."
    wait_until(lambda: rig.told() == [failed] and rig.listener._jobs.empty())
    rig.model.value = "m"
    rig.speak()
    assert rig.heard(1).startswith("m")
    assert rig.of(Heard)[-1].turn == 7


def test_a_fault_is_logged_with_its_traceback_once_however_often_it_comes(rig, caplog):
    rig.model.value = RuntimeError("planet")
    rig.start()
    for _ in range(3):
        rig.speak()
    rig.listener.expect(Expectation(turn=1, wanted="switch"))
    rig.speak()
    wait_until(lambda: rig.of(Switched))
    (record,) = caplog.records
    assert record.exc_info[1] is rig.model.value
    assert "planet" not in record.getMessage()


def test_training_stores_good_samples_teaches_the_model_and_can_be_erased(rig):
    rig.start()
    rig.listener.expect(Expectation(turn=1, wanted="sample", sample="b"))
    rig.model.problem = Message("hearing-sample-loud")
    rig.speak()
    wait_until(lambda: rig.of(Sampled))
    assert not rig.samples.letters()
    rig.model.problem = None
    rig.speak()
    rig.listener.expect(Expectation(turn=2))
    wait_until(lambda: rig.model.taught[-1:] == [{"b": 1}])
    assert rig.of(Sampled) == [Sampled(1, "b", Message("hearing-sample-loud")), Sampled(1, "b")]
    assert not rig.of(Heard)

    rig.listener.forget()
    rig.feed(joined(0.1))
    wait_until(lambda: rig.model.taught[-1] == {})
    assert not rig.samples.letters()


def test_one_players_halt_does_not_count_towards_the_next_players_pause(rig):
    halting = joined(2.0, stuttered(spoken("Alpha"), 0.15, 0.6, times=1), 2.0)
    rig.model.value = "a"
    rig.start()
    rig.listener.expect(Expectation(turn=1))
    rig.feed(halting)
    rig.change_player()
    for turn in (2, 3):
        rig.listener.expect(Expectation(turn=turn))
        rig.feed(halting)
    wait_until(lambda: rig.of(CutOff))
    assert [event.turn for event in rig.of(CutOff)] == [3]


def test_words_begun_by_one_player_are_not_heard_for_the_next(rig):
    rig.start()
    rig.listener.expect(Expectation(turn=1))
    rig.feed(joined(0.5, spoken("November")))
    rig.change_player()
    rig.feed(joined(1.0))
    rig.listener.expect(Expectation(turn=2))
    rig.speak()
    rig.heard(1)
    assert [event.turn for event in rig.of(Heard)] == [2]


def test_each_players_samples_are_their_own_though_the_listener_is_behind(rig):
    rig.loadable.clear()
    rig.next_samples.add("d", spoken("D"))
    rig.start()
    rig.listener.expect(Expectation(turn=1, wanted="sample", sample="b"))
    rig.speak()
    rig.change_player()
    rig.listener.expect(Expectation(turn=2))
    rig.loadable.set()
    wait_until(lambda: rig.model.taught[-2:] == [{}, {"d": 1}])
    rig.listener.forget()
    assert list(rig.samples.letters()) == ["b"]
    assert not rig.next_samples.letters()


def test_what_is_known_of_the_echo_stays_for_the_next_player(rig):
    line = joined(
        0.3, gain(spoken("Say a letter, or its word, like Bravo. Six chances."), -10), 1.5
    )
    rig.start()
    rig.feed(line, echo=True)
    rig.change_player()
    rig.feed(line, echo=True)
    rig.speak()
    assert rig.heard(1) == "m"
    assert rig.of(EchoFound) == [EchoFound(loudspeakers=True)]


def test_the_model_is_loaded_again_only_for_another_language_or_other_own_words(rig):
    english_alone, spanish = load_language(), load_language("es")
    own, _ = english_alone.with_own_words("banana = B")
    same_own, _ = english_alone.with_own_words("banana = B")
    rig.start()
    wait_until(lambda: rig.loaded)
    for count, language in enumerate([english_alone, own, same_own, english_alone, spanish], 1):
        rig.change_player(language)
        rig.speak()
        rig.heard(count)
    assert rig.loaded == [english_alone, own, english_alone, spanish]
