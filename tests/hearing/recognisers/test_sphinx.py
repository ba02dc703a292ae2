"""The built-in recogniser, which plays until the model is there."""

import pytest

from scripts.rig.expectations import expecting
from scripts.rig.rooms import RATE, gain, joined, pink_noise
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.recordings import clips, needs_recordings
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers.sphinx import SphinxRecogniser
from voicehang.language.loading import load_language

pytestmark = needs_espeak
READER = {"needs_attention_word": True}
WORDS = ("banana", "elephant", "ice cream", "qzxv", "window")


@pytest.fixture(scope="module")
def sphinx():
    own = "strawberry = s\nsnowfox = f\nzqxj = c"
    return SphinxRecogniser(load_language().with_own_words(own)[0])


def utterance(text):
    return joined(0.3, spoken(text, "en-us"), 0.1)


def judge(sphinx, text, **facts):
    expectation = expecting(words=WORDS, **facts)
    return decide(sphinx.score(utterance(text), expectation), expectation)


@pytest.mark.parametrize(
    ("text", "expectation", "value"),
    [
        ("Bravo", {}, "b"),
        ("letter B", {}, "b"),
        ("B as in boy", {}, "b"),
        ("Tango please", {}, "t"),
        ("repeat", {}, "repeat"),
        ("Is there a W in the word?", {}, "w"),
        ("I'll go with Romeo", {}, "r"),
        ("Can I have a clue?", {}, "hint"),
        ("Say that again", {}, "repeat"),
        ("I think it's elephant", {}, "elephant"),
        ("That's right", {"wanted": "answer"}, "yes"),
        ("strawberry", {}, "s"),
        ("snow fox", {}, "f"),
        ("solve elephant", {}, "elephant"),
        ("ice cream", {"wanted": "word"}, "ice cream"),
        ("yes", {"wanted": "answer"}, "yes"),
        ("wake up", {"wanted": "wake"}, "wake up"),
        ("hangman Tango", READER, "t"),
    ],
)
def test_it_understands(sphinx, text, expectation, value):
    judgement = judge(sphinx, text, **expectation)
    assert judgement.intent.value == value
    assert judgement.action != "ignore"


@pytest.mark.parametrize(
    ("text", "expectation"),
    [("yes", {}), ("Tango", {"wanted": "wake"}), ("Tango", READER), ("No D, Delta.", READER)],
)
def test_it_ignores_what_is_not_wanted_now(sphinx, text, expectation):
    assert judge(sphinx, text, **expectation).action == "ignore"


def test_make_up_does_not_wake_it(sphinx):
    assert judge(sphinx, "make up", wanted="wake").action == "ignore"


def test_it_asks_about_every_guess_and_accepts_the_answer(sphinx):
    for text in ["Bravo", "strawberry", "B.", "W.", "Let's try Tango", "solve elephant"]:
        assert judge(sphinx, text).action == "confirm"
    assert judge(sphinx, "yes", wanted="answer").action == "accept"


def test_it_never_vouches_for_a_costly_command(sphinx):
    actions = [judge(sphinx, text).action for text in ("repeat", "quit", "new game")]
    assert actions == ["accept", "confirm", "confirm"]


@pytest.mark.parametrize("text", ["solve", "letter", "W as in"])
def test_it_waits_after_a_beginning(sphinx, text):
    assert sphinx.score(utterance(text), expecting(words=WORDS)).unfinished


def test_it_ignores_made_up_noises(sphinx):
    for noise in (joined(1.0), hum(), click(), gain(pink_noise(RATE), -20)):
        assert not sphinx.score(joined(0.3, noise, 0.1), expecting()).chances


@pytest.mark.slow
@needs_recordings
def test_it_accepts_no_real_noise(sphinx):
    for clip in clips("noise"):
        asked = expecting("answer")
        assert first_judgement(read_recording(clip.path), sphinx, asked)[0].action != "accept"
