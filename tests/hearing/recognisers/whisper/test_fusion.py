from types import SimpleNamespace

import pytest

from scripts.rig.expectations import expecting
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.recognisers.whisper import fusion
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.hearing.recognisers.whisper.phrases import Phrases
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, Judgement, command

CLASSES = ["b", "d", "help", NOISE, SEVERAL, SOLVING, TALK, UNFINISHED]
PHRASES = Phrases(load_language(), CLASSES)
B, D = Intent("letter", "b"), Intent("letter", "d")


def judged(spotted, written=None, long=False):
    spotted = dict.fromkeys(CLASSES, 1e-6) | spotted
    if written is None:
        return decide(fusion.spotter_alone(spotted, PHRASES), expecting()).judgement
    phrases = {
        PHRASES.read(text, expecting()): probability for text, probability in written.items()
    }
    heard = SimpleNamespace(unseen=0.01, floor=0.01)
    return decide(
        fusion.with_whisper(spotted, phrases, heard, PHRASES, long), expecting()
    ).judgement


@pytest.mark.parametrize(
    ("spotted", "action"),
    [
        ({"b": 0.99, "d": 0.01}, "accept"),
        ({"b": 0.6, "d": 0.4}, "confirm"),
        ({"b": 0.01, TALK: 0.99}, "ignore"),
    ],
)
def test_doubt_is_asked_about_and_talk_is_ignored(spotted, action):
    assert judged(spotted).action == action


def test_models_that_disagree_offer_both_letters():
    judgement = judged({"b": 0.95, "d": 0.05}, {"D.": 1.0})
    assert judgement.action == "confirm"
    assert {judgement.intent.value, judgement.rival} == {"b", "d"}


def test_a_sentence_that_the_spotter_calls_talk_is_read_by_whisper():
    judgement = judged({TALK: 0.99}, {"Could you slow down?": 1.0}, long=True)
    assert (judgement.intent, judgement.action) == (command("slower"), "accept")


def test_a_sentence_that_the_spotter_takes_for_a_command_is_still_talk():
    assert judged({"help": 0.9, TALK: 0.1}, {"Hold the door.": 1.0}, long=True).action != "accept"


def test_several_letters_are_an_attempt_but_talk_is_not():
    assert judged({SEVERAL: 0.99, "b": 0.01}) == Judgement(attempt=True)
    assert judged({TALK: 0.99, "b": 0.01}) == Judgement()


def test_a_letter_in_a_sentence_is_doubted_when_its_own_sound_is_another():
    scores = fusion.with_slot(
        Scores({B: 1.0}), B, {"b": 0.1, "d": 0.9}, {"b": 1.0, "d": 0.1}, PHRASES.powers
    )
    judgement = decide(scores, expecting()).judgement
    assert (judgement.intent, judgement.action, judgement.rival) == (D, "confirm", "b")
