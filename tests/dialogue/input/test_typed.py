from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.conversation import ALPHABET, ENGLISH, Conversation
from voicehang.dialogue.input.typed import read_typed
from voicehang.dialogue.prompts.rounds import Solve
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import letters_of

PLAYING, ASKING = Conversation("cat"), Conversation("cat")
ASKING.type("give up")


def read(text, yes_or_no=False, solving=""):
    session = (ASKING if yes_or_no else PLAYING).session
    if solving:
        expectation = replace(session.expectation, pattern=solving)
        session = replace(session, expectation=expectation).ask(Solve())
    return read_typed(session, text)[0]


@pytest.mark.parametrize(
    "text",
    [
        *("b", "B", "B.", " b  ", "Bravo.", "letter b", "Letter B.", "bee", "Be", "capital B"),
        *("B as in boy", "b for banana", "Um, B", "B, please", "letter bee", "Hangman, B"),
    ],
)
def test_what_dictation_types_is_one_guess(text):
    assert read(text) == Intent("letter", "b")


@pytest.mark.parametrize(
    ("text", "letter"),
    [("Are", "r"), ("X-ray.", "x"), ("É", "e"), ("e\u0301", "e"), ("Why?", "y"), ("zed", "z")],
)
def test_other_spellings(text, letter):
    assert read(text) == Intent("letter", letter)


def test_every_nato_word_is_its_letter():
    assert [read(ENGLISH.code_words[c]).value for c in ALPHABET] == list(ALPHABET)


@pytest.mark.parametrize(
    "text",
    ["8", "12", "!", ".", "ab", "a b", "c as in boy", "ß", "²", "\ufffd", "\x00", "b" * 5000],
)
def test_anything_else_is_nothing(text):
    assert read(text) == NOTHING


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("", command("repeat")),
        ("?", command("help")),
        ("-", command("slower")),
        ("Scratch that.", command("undo")),
        ("lives 08", command("lives", "8")),
        ("Lives twenty-one", command("lives", "21")),
        ('list "My Words.txt"', command("list", "My Words.txt")),
        ("List Animals.", command("list", "animals")),
        ("Solve Flower.", Intent("word", "flower")),
        ("solve don\u2019t", Intent("word", "don't")),
        ("6 hotel", Intent("word", "hotel")),
        ("6 chances", command("lives", "6")),
        ("solve help", Intent("word", "help")),
    ],
)
def test_commands_and_words(text, intent):
    assert read(text) == intent


def test_y_is_a_letter_unless_there_is_a_question():
    assert (read("y").kind, read("Y.", yes_or_no=True)) == ("letter", command("yes"))
    assert read("yankee", yes_or_no=True) == Intent("letter", "y")


def test_a_command_typed_when_a_word_is_wanted_is_not_charged_as_one():
    for text in ("help", "quit", "new game", "give up", "chances", "undo"):
        assert read(text, solving="____").kind == "command"


@pytest.mark.parametrize(
    ("text", "pattern", "intent"),
    [
        ("hotel", "_____", Intent("word", "hotel")),
        ("Bravo.", "___", Intent("letter", "b")),
        ("close", "_lo__", Intent("word", "close")),
        ("close", "_a___", command("quit")),
    ],
)
def test_a_letter_or_command_that_fits_the_pattern_is_the_word(text, pattern, intent):
    assert read(text, solving=pattern) == intent


def test_own_words_mean_a_letter_or_a_command_and_bad_lines_are_named():
    text = "# mine\nBanana = B\noops = scratch that\nbravo = d\nnonsense\npear = zz\n"
    own, problems = ENGLISH.with_own_words(text)
    assert own.own_words == {"banana": Intent("letter", "b"), "oops": command("undo")}
    assert [ENGLISH.text(problem).split()[1] for problem in problems] == ["4", "5", "6"]
    assert read_typed(replace(PLAYING.session, language=own), "banana") == (
        own.own_words["banana"],
        True,
        None,
    )


starts = st.sampled_from(["", "solve ", "list ", "lives ", "letter ", "b as in ", "position "])


@given(starts, st.text(), st.booleans(), st.sampled_from(["", "_é_ _"]))
def test_any_line_is_read_as_something_playable(start, text, yes_or_no, solving):
    intent = read(start + text, yes_or_no=yes_or_no, solving=solving)
    if intent.kind in ("letter", "word"):
        assert set(letters_of(intent.value)) <= set(ALPHABET)
        assert (len(letters_of(intent.value)) == 1) == (intent.kind == "letter")
    assert intent.argument.isprintable()
