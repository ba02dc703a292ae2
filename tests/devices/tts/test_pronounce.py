import functools
import string
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicehang.devices.tts import pronounce
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Letter, written

engine_text = functools.partial(pronounce.engine_text, language=load_language())
NAMES = "eI bi: si: di: i: Ef dZi: eItS aI dZeI keI El Em En oU pi: kju: A@ Es ti: ju: vi: dVb@Lju: Eks waI zi:"  # noqa: E501
HOSTILE = ["[[h@l'oU]]", "[[rate 900]]", '<silence msec="9000"/>', "\x01900S", "a&b", "\\pau=9\\"]


@pytest.mark.parametrize(
    ("before", "after"),
    [("", ""), ("", " taken back."), ("No ", ", then."), ("Say ", " as in this."), ("5 ", " next")],
)
def test_all_26_letters_are_said_as_letters(espeak, before, after):
    texts = [engine_text((before, Letter(c), after), "espeak") for c in string.ascii_lowercase]
    command = ["espeak-ng", "-qx", "-v", "en-us"]
    spoken = subprocess.check_output(command, input="\n".join(texts) + "\n", text=True)
    clauses = iter(filter(str.strip, spoken.splitlines()))  # it reads each line by itself
    for name, text in zip(NAMES.split(), texts, strict=True):
        phonemes = " ".join(next(clauses) for _ in text.split(","))
        words = phonemes.translate(str.maketrans("", "", "',;_|-")).split()
        assert words[bool(before)].removesuffix("r") == name, text


@pytest.mark.parametrize(
    ("character", "name"),
    [
        ("é", "E acute"),
        ("e\u0301", "E acute"),
        ("Ñ", "N tilde"),
        ("à", "A- grave"),
        ("ü", "U umlaut"),
        ("ß", "sharp S"),
        ("œ", "O E"),
        ("ж", "cyrillic zhe"),
        ("-", "hyphen"),
        ("<", "less-than sign"),
        ("7", "7"),
        ("\x80", "unknown sign"),
    ],
)
def test_other_characters_are_named(character, name):
    assert engine_text((Letter(character),), "espeak") == name


def test_sapi_spells_letters():
    root = ElementTree.fromstring(engine_text((Letter("a"), " or ", Letter("é")), "sapi5"))
    assert [tag.text for tag in root.iter("spell")] == ["A", "E"]


def test_on_macos_punctuation_always_follows_a_letter():
    assert engine_text((Letter("a"), " or ", Letter("b"), "."), "nsss") == "A, or B."


@given(st.lists(st.sampled_from(HOSTILE) | st.text() | st.builds(Letter, st.characters())))
def test_text_is_never_markup(parts):
    for dialect in ("espeak", "nsss"):
        text = engine_text(tuple(parts), dialect)
        assert text.isprintable()
        assert not set(text) & set("<>[]\\")
    root = ElementTree.fromstring(engine_text(tuple(parts), "sapi5"))
    assert {tag.tag for tag in root.iter()} <= {"volume", "spell"}


def test_a_line_is_cut_into_sentences():
    speech = ("No ", Letter("d"), ", Delta.", " Head. ", "... ", "2.5 left! ", Letter("a"))
    assert list(map(written, pronounce.sentences(speech))) == [
        "No D, Delta.",
        "Head.",
        "2.5 left!",
        "A",
    ]
