"""The lists that ship with the game. Tests vouch for them, so they load without checks."""

import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from voicehang.protocol.words import Stock, WordList
from voicehang.system.resources import ENGLISH, WORDLISTS, of_language


def load_builtin(name: str, code: str = ENGLISH) -> WordList:
    """`name` is one of `resources.list_names(code)`."""
    return _load(name, of_language(WORDLISTS, code))


@cache
def _load(name: str, folder: Path) -> WordList:
    if name == "everyday":
        return _everyday(folder)
    themes = sorted(folder.glob("themes/*.txt"))
    for theme in themes:
        if theme.stem == name:
            hints = _hints(theme, folder)
            return WordList(name, tuple(hints), hints, built_in=True)
    words, everyday = _lines(folder / f"{name}.txt"), _load("everyday", folder)

    def of_these(facts: Mapping[str, str]) -> dict[str, str]:
        return {word: facts[word] for word in words if word in facts}

    # A theme may use a word in another sense than the everyday one.
    hints = {word: hint for theme in themes for word, hint in _hints(theme, folder).items()}
    hints.update(everyday.hints)
    return WordList(name, words, of_these(hints), of_these(everyday.categories), built_in=True)


def load_stock(code: str = ENGLISH) -> Stock:
    daily = _lines(of_language(WORDLISTS, code) / "daily.txt")
    return Stock(load_builtin("everyday", code), load_builtin("common", code), daily)


def look_up(word: str, code: str = ENGLISH) -> str:
    """What a word of any built-in list means, or "". The file is read only when asked."""
    start = f"{word}\t"
    with (of_language(WORDLISTS, code) / "meanings.tsv").open(encoding="utf-8") as lines:
        meaning = next((line.removeprefix(start) for line in lines if line.startswith(start)), "")
    return meaning.strip() or load_builtin("everyday", code).hints.get(word, "")


def _everyday(folder: Path) -> WordList:
    clues, categories, levels = {}, {}, {}
    for line in _lines(folder / "everyday.tsv"):
        word, category, level, clue = line.split("\t")
        clues[word], categories[word], levels[word] = clue, sys.intern(category), sys.intern(level)
    return WordList("everyday", tuple(clues), clues, categories, levels, built_in=True)


def _hints(theme: Path, folder: Path) -> dict[str, str]:
    """Its lines are words with their hints, or else categories of the everyday list."""
    lines = dict(line.partition(": ")[::2] for line in _lines(theme))
    if all(lines.values()):
        return lines
    everyday = _load("everyday", folder)
    return {
        w: everyday.hints[w] for w, category in everyday.categories.items() if category in lines
    }


def _lines(path: Path) -> tuple[str, ...]:
    return tuple(filter(None, path.read_text(encoding="utf-8").splitlines()))
