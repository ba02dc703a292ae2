"""The manual agrees with the game."""

import re
from pathlib import Path

import pytest

from tests.support.game import play, run
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.language.loading import load_language
from voicehang.protocol.intents import command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PLAYING = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")


def command_rows():
    tables = PLAYING[PLAYING.index("## Commands") : PLAYING.index("## Screen readers")]
    for commands, keys in re.findall(r"^\| (`.*?) \|(.*?)\|", tables, re.MULTILINE):
        phrases = re.findall("`(.*?)`", commands.replace("NAME", "food").replace("N", "4"))
        sentences = load_language().sentences
        meant = (
            command("done") if phrase == "done" else sentences.read(phrase).intent
            for phrase in phrases
        )
        rows = {intent if intent in COMMANDS else command(intent.value) for intent in meant}
        yield rows, [key.strip() for key in keys.split(",") if key.strip()]


def test_the_manuals_tables_hold_exactly_the_commands():
    assert {row for rows, _ in command_rows() for row in rows} == COMMANDS.keys()


def test_the_spanish_page_names_real_commands():
    page = (ROOT / "docs" / "espanol.md").read_text(encoding="utf-8")
    phrases = re.findall("`(.*?)`", " ".join(re.findall(r"^\| `.*? \|", page, re.MULTILINE)))
    spanish = load_language("es")
    assert {spanish.sentences.forms[spanish.tidy(phrase)].kind for phrase in phrases} == {"command"}


def test_each_key_stands_beside_its_command():
    for intent, row in COMMANDS.items():
        if row.key is not None:
            shown = {"": "Enter", "\x1b": "Escape"}.get(row.key, row.key)
            assert any(intent in rows and shown in keys for rows, keys in command_rows()), intent


def test_every_option_is_described():
    options = set(re.findall(r"--[a-z-]+", run("--help").stdout)) - {"--help", "--version"}
    assert {option for option in options if f"`{option}" not in PLAYING} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_scripts_and_tests_that_a_page_names_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    scripts = [ROOT / path for path in re.findall(r"\bscripts/[\w/-]+(?:\.\w+)?", text)]
    assert [path for path in links + scripts if not path.exists()] == []
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    assert [name for name in re.findall(r"`(test_\w+)`", text) if f"def {name}(" not in tests] == []


def test_the_game_still_says_what_the_readme_shows():
    readme = PAGES[0].read_text(encoding="utf-8")
    guesses = re.findall(r"^ +You: (.*)", readme, re.MULTILINE)
    words = re.findall(r"^ +(Assistant: .*)", readme, re.MULTILINE)
    typed = "\n".join(guess for guess in guesses if len(guess) == 1)
    lines = play("--word", re.search(r"The word was (\w+)", readme)[1], typed=typed)
    assert [line for line in lines if line.startswith("Assistant")] == words
