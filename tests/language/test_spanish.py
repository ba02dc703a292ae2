from pathlib import Path

import pytest

from voicehang.dialogue.commands.table import COMMANDS
from voicehang.language.loading import load_language
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import tidy

SPANISH = load_language("es")
LINES = Path(__file__).with_name("spanish_wordings.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(" = ") for line in LINES if not line.startswith("#")]
WORDINGS = [(text, meaning) for text, meaning in CASES if meaning != "-"]

NAMES = """
a; b be larga, be grande, be alta, B de Barcelona, ve de burro, bravo; c ce; d de; e; f efe; g ge;
h hache; i i latina; j jota; k ka; l ele; m eme, mike; n ene; ñ eñe, Ñ, ñ de niño, ñandú; o; p pe;
q cu; r erre, ere; s ese; t te; u; v uve, ve corta, ve chica, ve baja, be de vaca;
w uve doble, doble ve, doble u; x equis, x-ray; y ye, i griega; z zeta
"""


def meant(text):
    name, _, argument = text.partition(": ")
    if len(name) == 1:
        return Intent("letter", name)
    known = any(intent.value == name for intent in COMMANDS)
    return command(name, argument) if known else Intent("word", name)


def read(text):
    return SPANISH.sentences.read(text.removeprefix("?"), answering=text.startswith("?"))


def test_each_name_of_a_letter_is_sure():
    for letter, _, names in (entry.strip().partition(" ") for entry in NAMES.split(";")):
        for name in [letter, *names.split(", ")] if names else [letter]:
            for text in (name, f"¿Hay una {name}?"):
                reading = read(text)
                assert (reading.intent, reading.sure) == (Intent("letter", letter), True), text


@pytest.mark.parametrize("text", ["be", "ve", "hay una be", "Dame la ve."])
def test_a_name_that_two_letters_share_is_asked_about(text):
    reading = read(text)
    assert ({reading.intent.value, reading.rival}, reading.sure) == ({"b", "v"}, False)


def test_a_comma_tells_a_correction_from_a_denial():
    assert read("No, dije eme").intent.replaces == "last"
    assert read("no dije eme").intent == command("undo")


@pytest.mark.parametrize(
    ("text", "wanted", "run"),
    [
        ("sí, en la segunda y en la última", "numbers", command("number", "2 -1")),
        ("tiene siete letras", "numbers", command("number", "7")),
        ("ene, i, eñe, a", "letters", Intent("word", "niña")),
        ("ce a doble ele e", "letters", Intent("word", "calle")),
        ("erre, e, i griega", "letters", Intent("word", "rey")),
        ("ya está", "letters", command("done")),
    ],
)
def test_runs(text, wanted, run):
    assert SPANISH.sentences.dictated(text, wanted) == run


@pytest.mark.parametrize(("text", "meaning"), WORDINGS)
def test_an_ordinary_sentence_is_understood(text, meaning):
    assert read(text).intent == meant(meaning)


@pytest.mark.parametrize(("text", "meaning"), WORDINGS)
def test_it_means_the_same_without_accents_capitals_or_punctuation(text, meaning):
    if text == "No, dije pe":
        meaning = "undo"  # "No, I said P" becomes "I did not say P"
    reply_mark = "?" if text.startswith("?") else ""
    assert read(reply_mark + tidy(text, "ñ")).intent == meant(meaning)


def test_talk_in_the_room_is_not_acted_on():
    readings = {text: read(text) for text, meaning in CASES if meaning == "-"}
    assert [text for text, r in readings.items() if r.sure and r.intent != NOTHING] == []
