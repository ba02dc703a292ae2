"""From the letter head's frames to letters, with made-up frames."""

import numpy as np
import pytest

from scripts.rig.rooms import RATE, joined, pink_noise
from tests.support.spellings import SYMBOLS, frames_of, spelling_of
from voicehang.hearing.spelling.slots import slots_of
from voicehang.hearing.spelling.symbols import (
    ACCENTS,
    CAPITAL_AFTER,
    CAPITAL_BEFORE,
    DOUBLE,
    OTHER_WORD,
)
from voicehang.hearing.spelling.windows import LONGEST_WINDOW, windows

ACUTE, DIAERESIS = ACCENTS


@pytest.mark.parametrize(
    ("said", "code", "written"),
    [
        ("cat", "en", "cat"),
        ("happy", "en", "happy"),
        (["l", "e", DOUBLE, "s"], "en", "less"),
        ("it's", "en", "it's"),
        (" a lot ", "en", "a lot"),
        ([CAPITAL_BEFORE, "m", "a", "y"], "en", "May"),
        ([OTHER_WORD, *"read", OTHER_WORD], "en", "read"),
        (["o", "f", DOUBLE], "en", "of"),
        ("xqzvk", "en", "xqzvk"),
        ("freind", "en", "freind"),
        (["a", CAPITAL_AFTER, "ñ", "o"], "es", "Año"),
        ([*"cancio", ACUTE, "n"], "es", "canción"),
        ([*"agu", DIAERESIS, "e"], "es", "agüe"),
        ([ACUTE, "q", ACUTE], "es", "q"),
        ([], "en", ""),
    ],
)
def test_what_is_clearly_said_is_written_as_it_was_said(said, code, written):
    spelling = spelling_of(said, code)
    assert "".join(heard.letter for heard in spelling.letters) == written
    assert spelling.text == written.lower()


def test_only_the_doubtful_letter_has_a_low_confidence():
    spelling = spelling_of([{"b": 0.5, "p": 0.5}, "a", "t"])
    first, *others = (heard.confidence for heard in spelling.letters)
    assert first < 0.7
    assert min(others) > 0.99
    assert spelling.confidence == pytest.approx(first, abs=0.01)


def test_the_neighbours_settle_a_doubt_but_do_not_overrule_the_sound():
    assert spelling_of([*"goi", {"m": 0.6, "n": 0.4}, "g"]).text == "going"
    assert spelling_of([*"goi", {"m": 0.999, "n": 0.001}, "g"]).text == "goimg"


def test_a_faint_letter_is_taken_or_left_by_its_probability():
    assert spelling_of([*"cat", {"s": 0.9}]).text == "cats"
    assert spelling_of([*"cat", {"s": 0.05}]).text == "cat"


def test_known_words_are_favoured_only_when_they_are_given():
    said = [{"b": 0.8, "p": 0.2}, *"lanet"]
    assert spelling_of(said).text == "blanet"
    assert spelling_of(said, known_words=("planet",)).text == "planet"


def test_a_name_that_two_letters_share_is_in_doubt():
    [heard] = spelling_of(["b/v"], "es").letters
    assert heard.letter == "b"
    assert heard.confidence < 0.8


def test_a_spike_that_lasts_some_frames_is_one_letter():
    frames = frames_of("b")
    frames[9] = frames[10] = frames[11] = frames[8]
    [slot] = slots_of(frames, SYMBOLS)
    assert slot["b"] > 0.99


def test_a_long_recording_is_cut_in_its_pauses_and_loses_nothing():
    letter = pink_noise(RATE // 2)
    audio = joined(*[letter, 0.2] * 40)
    pieces = list(windows(audio))
    assert np.array_equal(np.concatenate(pieces), audio)
    assert max(map(len, pieces)) <= LONGEST_WINDOW
    assert not any(piece[-RATE // 50 :].any() for piece in pieces)
