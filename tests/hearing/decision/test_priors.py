"""What the public state of the round adds to what was heard."""

from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.protocol.intents import Expectation, Intent

WORDS = ("cat", "hat", "mat", "rat", "bed", "dog", "sun", "ice cream", "café")


def judged(pattern, tried, **probabilities):
    scores = Scores({Intent("letter", c): p for c, p in probabilities.items()}, by_name=True)
    judgement = decide(
        scores, Expectation(words=WORDS, pattern=pattern, tried=frozenset(tried))
    ).judgement
    return judgement.intent.value, judgement.action


def test_a_letter_that_fits_needs_no_question():
    assert judged("", "", t=0.8, p=0.2) == ("t", "confirm")
    assert judged("_a_", "a", t=0.8, p=0.2) == ("t", "accept")
    assert judged("___ _____", "", m=0.85, z=0.15) == ("m", "accept")
    assert judged("ca__", "ca", f=0.85, x=0.15) == ("f", "accept")


def test_the_round_may_change_the_question_but_never_charges_against_the_ear():
    assert judged("_a_", "a", p=0.6, t=0.4) == ("t", "confirm")
    assert judged("_a_", "ap", p=0.6, t=0.4) == ("t", "confirm")


def test_a_clear_letter_is_taken_however_unlikely_or_often_tried():
    assert judged("_a_", "a", p=0.992, t=0.008) == ("p", "accept")
    assert judged("_a_", "ap", p=0.992, t=0.008) == ("p", "accept")


def test_a_word_that_is_not_on_the_list_does_no_harm():
    assert judged("zz_z_", "z", t=0.97, d=0.03) == ("t", "accept")


def test_doubt_among_many_letters_is_asked_about_and_not_ignored():
    assert judged("", "", b=0.28, d=0.25, v=0.25, e=0.2) == ("b", "confirm")
