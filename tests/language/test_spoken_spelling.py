"""Marking a spoken spelling, with made-up frames."""

import math

import pytest

from tests.support.spellings import spelling_of
from voicehang.hearing.spelling.symbols import CAPITAL_BEFORE, DOUBLE, OTHER_WORD
from voicehang.language.loading import load_language
from voicehang.language.spoken_spelling import log_likelihood, mark
from voicehang.protocol.spelling import ACCENTS


def marked(said, word, code="en"):
    return mark(spelling_of(said, code).cells, word, load_language(code))


@pytest.mark.parametrize(
    ("said", "word"),
    [
        ("because", "because"),
        ([*"nece", DOUBLE, *"sary"], "necessary"),
        ("necessary", "necessary"),
        ("it's", "it's"),
        ([CAPITAL_BEFORE, *"may"], "May"),
        ([OTHER_WORD, *"read", OTHER_WORD], "read"),
    ],
)
def test_a_clear_right_spelling_passes(said, word):
    assert marked(said, word) == "right"


@pytest.mark.parametrize("said", ["freind", "frend", "friiend", "friends", "fryend", "frienb", "x"])
def test_a_clear_misspelling_is_wrong(said):
    assert marked(said, "friend") == "wrong"


def test_a_doubt_that_no_pupil_would_cause_does_not_hold_up_a_right_spelling():
    assert marked(["s", {"b": 0.8, "p": 0.2}, *"ell"], "spell") == "right"


@pytest.mark.parametrize(
    "said",
    [
        ["s", "p", {"a": 0.7, "e": 0.3}, "l", "l"],
        [*"spel", {"l": 0.3}],
        [*"spell", {"e": 0.7}],
        [],
    ],
)
def test_a_doubt_that_could_be_a_misspelling_is_not_marked(said):
    assert marked(said, "spell") == "unsure"


@pytest.mark.parametrize(("said", "word"), [("its", "it's"), ("alot", "a lot")])
def test_what_may_be_right_but_for_a_mark_is_not_marked(said, word):
    assert marked(said, word) == "unsure"


@pytest.mark.parametrize(
    ("said", "word", "expected"),
    [("cseec", "see", "right"), ("csee", "see", "right"), ("ccat", "cat", "wrong")],
)
def test_a_word_that_sounds_like_a_letter_may_be_said_too(said, word, expected):
    assert marked(said, word) == expected


def test_a_spanish_accent_counts_and_a_shared_name_is_in_doubt():
    assert marked([*"cafe", ACCENTS[0]], "café", "es") == "right"
    assert marked("cafe", "café", "es") == "unsure"
    assert marked("ano", "año", "es") == "wrong"
    assert marked(["b/v", *"aca"], "vaca", "es") == "unsure"
    assert marked("vaca", "vaca", "es") == "right"


def test_the_likelihoods_of_all_readings_add_up_to_one():
    slots = spelling_of([{"b": 0.5, "d": 0.3}, {"e": 0.7}]).cells
    readings = ["be", "de", "b", "d", "e", ""]
    total = sum(math.exp(log_likelihood(slots, text)) for text in readings)
    assert total == pytest.approx(1, abs=0.001)


def test_a_very_long_recording_is_marked_without_underflow():
    assert marked("abc" * 200, "cat") == "wrong"
