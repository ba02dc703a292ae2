"""The lists that ship with the game. Tests vouch for them, so they load without checks."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from voicehang.protocol.words import Stock, WordList
from voicehang.system.resources import ENGLISH, WORDLISTS, of_language


def load_builtin(name: str, code: str = ENGLISH) -> WordList:
    """Return the built-in list whose name is one of `resources.list_names(code)`."""
    return _load(name, of_language(WORDLISTS, code))


def load_stock(code: str = ENGLISH) -> Stock:
    """Return the built-in words that games draw on, whatever list the player has chosen."""
    daily = _lines(of_language(WORDLISTS, code) / "daily.txt")
    return Stock(load_builtin("everyday", code), load_builtin("common", code), daily)


def look_up(word: str, code: str = ENGLISH) -> str:
    """Return what a word of any built-in list means, or "".

    The meanings are searched on disk each time, since they are many and seldom asked for.
    """
    start = f"{word}\t"
    with (of_language(WORDLISTS, code) / "meanings.tsv").open(encoding="utf-8") as lines:
        meaning = next((line.removeprefix(start) for line in lines if line.startswith(start)), "")
    return meaning.strip() or load_builtin("everyday", code).hints.get(word, "")


@cache
def _load(name: str, folder: Path) -> WordList:
    """Read the everyday list, a theme, or a list of bare words that borrows hints from those."""
    if name == "everyday":
        return _read_everyday(folder)
    themes = sorted(folder.glob("themes/*.txt"))
    for theme in themes:
        if theme.stem == name:
            hints = _read_theme(theme, folder)
            return WordList(name, tuple(hints), hints, built_in=True)

    words = _lines(folder / f"{name}.txt")
    everyday = _load("everyday", folder)
    hints = {word: hint for theme in themes for word, hint in _read_theme(theme, folder).items()}
    hints.update(everyday.hints)  # a theme may use a word in a rarer sense
    categories = _only(words, everyday.categories)
    return WordList(name, words, _only(words, hints), categories, built_in=True)


def _read_everyday(folder: Path) -> WordList:
    hints = {}
    categories = {}
    levels = {}
    for line in _lines(folder / "everyday.tsv"):
        word, category, level, hint = line.split("\t")
        hints[word] = hint
        categories[word] = sys.intern(category)  # thousands of words share a few of these
        levels[word] = sys.intern(level)
    return WordList("everyday", tuple(hints), hints, categories, levels, built_in=True)


def _read_theme(theme: Path, folder: Path) -> dict[str, str]:
    """Return a theme's words with their hints.

    Its lines are either "word: hint", or the categories of the everyday list that make it up.
    """
    hints = {}
    for line in _lines(theme):
        word, _, hint = line.partition(": ")
        hints[word] = hint
    if all(hints.values()):
        return hints
    categories = set(hints)
    everyday = _load("everyday", folder)
    return {
        word: everyday.hints[word]
        for word, category in everyday.categories.items()
        if category in categories
    }


def _only(words: Iterable[str], facts: Mapping[str, str]) -> dict[str, str]:
    return {word: facts[word] for word in words if word in facts}


def _lines(path: Path) -> tuple[str, ...]:
    return tuple(line for line in path.read_text(encoding="utf-8").splitlines() if line)
