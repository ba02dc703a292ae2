import random

import pytest

from voicehang.system.decoding import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("ending", ["", "\n"], ids=["as it is", "a byte longer"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog",
        "cat\ncafé\ndog",
        "naïve\r\nfish\r\nowl",
        "o\u2019clock \u2013 \u201con the hour\u201d",
        "été\r\nélève\r\nbébé\r\ncafé\r\nthé\r\nÉCOLE",
        "encoding: cp1252\ncafé: a place for tea",
        '{"version": 1}',
        '{"version": 1, "word_list": "C:\\\\Zoë\\\\week 3.txt"}',
    ],
)
def test_text_comes_back_as_it_was_saved(text, ending, encoding):
    assert decode((text + ending).encode(encoding)) == text + ending


def test_one_word_of_windows_1252():
    assert decode("café\r\n".encode("cp1252")) == "café\r\n"


def test_words_own_bullets_do_not_spoil_the_accents():
    text = "\uf0b7\tcafé\n\uf0b7\to\u2019clock\n"
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_with_nothing_in_it_is_empty_text(encoding):
    assert decode("".encode(encoding)) == ""


def test_noise_is_not_text():
    assert decode(random.Random(1).randbytes(4000)) is None
