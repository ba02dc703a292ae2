"""The round as one line of braille, and what a screen reader is given in a terminal."""

import shutil
import subprocess
import sys

import pytest

from tests.support.conversation import Conversation
from voicehang.app.transcript import lines_to_print
from voicehang.protocol.effects import Braille

needs_liblouis = pytest.mark.skipif(not shutil.which("lou_translate"), reason="needs liblouis")
TABLES = [
    "en-ueb-g1.ctb",
    "en-ueb-g2.ctb",
    "en-us-g2.ctb",
    "en-GB-g2.ctb",
    "es-g1.ctb",
    "es-g2.ctb",
]
# These do not define Unicode's braille themselves. NVDA adds the second file to every table.
COMPUTER_BRAILLE = ["en-us-comp8.ctb,braille-patterns.cti", "en-us-comp6.ctb,braille-patterns.cti"]


def latest(game):
    return [effect.text for effect in game.recent if isinstance(effect, Braille)][-1]


def through_liblouis(text, table):
    command = ["lou_translate", f"unicode.dis,{table}"]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.rstrip("\n").replace(" ", "⠀")


def test_each_move_gives_the_pattern_the_misses_and_the_chances():
    game = Conversation("father", screen_reader=True, confirm="never")
    assert latest(game) == "⠤⠤⠤⠤⠤⠤⠀⠀⠼⠋"
    game.type(*"atherz")
    assert latest(game) == "⠤⠁⠞⠓⠑⠗⠀⠀⠵⠀⠀⠼⠑"
    game.type("solve zzzzzz", "quebec")
    assert latest(game) == "⠤⠁⠞⠓⠑⠗⠀⠀⠵⠟⠀⠀⠼⠙"
    game.type("undo")
    assert latest(game) == "⠤⠁⠞⠓⠑⠗⠀⠀⠵⠀⠀⠼⠑"


def test_a_hint_is_not_covered_by_the_line():
    game = Conversation("cat", screen_reader=True)
    game.type("hint")
    assert not any(isinstance(effect, Braille) for effect in game.recent)


def test_marks_accents_and_the_spanish_letter_take_one_cell_each():
    game = Conversation("ñú d'a-b", screen_reader=True, language="es", classic_lives=12)
    game.type("ñ", "u")
    assert latest(game) == "⠻⠥⠀⠤⠄⠤⠿⠤⠀⠀⠼⠁⠃"


@needs_liblouis
@pytest.mark.parametrize("table", TABLES + COMPUTER_BRAILLE)
def test_no_table_changes_a_cell(table):
    game = Conversation("father", screen_reader=True)
    game.type(*"atherzq")
    assert through_liblouis(latest(game), table) == latest(game)


@needs_liblouis
def test_the_cells_are_the_letters_of_uncontracted_braille():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    game = Conversation(alphabet, screen_reader=True)
    game.type(*alphabet[1:])
    assert latest(game)[1:26] == through_liblouis(alphabet[1:], "en-ueb-g1.ctb")


def test_a_reader_in_a_terminal_gets_no_prefix_and_no_row_of_blanks():
    game = Conversation("better", screen_reader=True, terminal=True)
    assert game.opening[-1] == "Assistant: 6 letters."
    game.type("e")
    printed = lines_to_print(game.session, game.recent)
    assert printed[:3] == ["E, yes.", "2 and 5.", "blank, E, 2 blanks, E, blank."]
    assert printed[3:] == ([latest(game)] if sys.platform == "linux" else [])


@pytest.mark.parametrize("terminal", [False, True])
def test_on_request_only_a_terminal_gets_more_than_ascii(terminal):
    game = Conversation("better", terminal=terminal)
    game.type("e", "braille")
    cells = ["⠤⠑⠤⠤⠑⠤⠀⠀⠼⠋"] if terminal else []
    assert lines_to_print(game.session, game.recent) == ["Assistant: -e--e-", *cells]
