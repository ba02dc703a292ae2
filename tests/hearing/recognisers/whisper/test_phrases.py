import pytest

from voicehang.hearing.recognisers.whisper.models import SEVERAL, TALK
from voicehang.hearing.recognisers.whisper.phrases import Phrases
from voicehang.language.loading import load_language
from voicehang.protocol.intents import NOTHING, Expectation, Intent, command

PHRASES = Phrases(load_language(), ["b", "z", "bravo", "foxtrot", "undo"])


def read(text, **facts):
    return PHRASES.read(text, Expectation(**facts))


def test_every_spoken_form_is_read_back_from_the_way_whisper_writes_it():
    wrong = [
        form
        for form, intent in PHRASES.spoken.items()
        if read(f"{form.capitalize()}.").intent != intent
    ]
    assert wrong == []


@pytest.mark.parametrize(
    "text",
    [
        *("B.", "Bee!", "be", "Bravo.", "Letter B.", "The letter B", "letter bravo", "BB", "B, B."),
        *("Um, B.", "Uh, um, letter B, please.", "B as in boy.", "Be is in boy", "B for boy"),
        *("B as in Bravo", "B, Bravo", "Bravo. Bravo. Bravo.", "Hangman, B.", "B, um, B"),
    ],
)
def test_one_guess_of_b(text):
    assert read(text).intent == Intent("letter", "b")


@pytest.mark.parametrize(
    "text", ["B, D.", "BD", "B or D", "C-A-T", "Alpha, Bravo", "N. O.", "D as in boy"]
)
def test_different_letters_are_no_guess(text):
    assert (read(text).intent, read(text).form) == (NOTHING, SEVERAL)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "...",
        "8",
        "as in boy",
        "{0} as in {",
    ],
)
def test_other_talk_is_nothing(text):
    assert (read(text).intent, read(text).form) == (NOTHING, TALK)


@pytest.mark.parametrize(
    "text",
    ["Um.", "Letter", "B as in", "B for", "Solve.", "List", "Lives", "Position", "Evil", "Hangman"],
)
def test_beginnings_are_unfinished(text):
    assert read(text).unfinished


@pytest.mark.parametrize(
    "text", ["B.", "A.", "X.", "Undo.", "Lives 8.", "Solve flower.", "8", "Eight."]
)
def test_whole_phrases_are_finished(text):
    assert not read(text).unfinished


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Lives 8.", command("lives", "8")),
        ("Position twenty-one", command("position", "21")),
        ("Loud speakers.", command("loudspeakers")),
        ("Light colors.", command("colours", "light")),
        ("Solve echo.", Intent("word", "echo")),
        ("Solve, ice cream, please.", Intent("word", "ice cream")),
        ("K as in knife", Intent("letter", "k")),
    ],
)
def test_whispers_spellings(text, intent):
    assert read(text).intent == intent


def test_another_spelling_has_the_same_class():
    assert [read(text).form for text in ("Fox trot", "Zed", "Bee", "Gallows")] == [
        "foxtrot",
        "z",
        "b",
        TALK,
    ]


def test_a_bare_word_loses_its_fillers_and_repeats():
    assert PHRASES.offered("Um, flower. Flower.", False).intent.value == "flower"
    assert PHRASES.offered("Salvwater", True).intent.value == "water"
    assert PHRASES.offered("this is much too long to be a word", False).intent == NOTHING


def test_a_sentence_has_the_class_of_its_short_form():
    phrases = map(read, ["Is there a B?", "I'll try Bravo.", "Undo, please."])
    assert [(p.form, p.worded) for p in phrases] == [("b", True), ("bravo", True), ("undo", True)]


def test_the_question_and_the_pattern_are_passed_on():
    assert read("Maybe later.", wanted="answer").intent == command("no")
    assert read("Winter.", pattern="_i____").intent == Intent("word", "winter")
    assert read("Winter.", pattern="_a____").intent == NOTHING
