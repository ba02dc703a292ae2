"""The lists that ship with the game. Tests vouch for them, so they load without checks."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from voicehang.protocol.words import Borrowed, Stock, WordList
from voicehang.system.resources import ENGLISH, WORDLISTS, of_language, read_table
from voicehang.word_lists.heteronyms import load_heteronyms

_Fact = TypeVar("_Fact")


def load_builtin(name: str, code: str = ENGLISH) -> WordList:
    """Return the built-in list whose name is one of `resources.list_names(code)`."""
    return _load(name, code)


def load_stock(code: str = ENGLISH) -> Stock:
    """Return the built-in words that games draw on, whatever list the player has chosen."""
    daily = _lines(of_language(WORDLISTS, code) / "daily.txt")
    everyday, common = load_builtin("everyday", code), load_builtin("common", code)
    return Stock(everyday, common, daily, partial(borrow, code=code))


def borrow(written: str, code: str = ENGLISH) -> Borrowed:
    """Return the built-in sentence, clue and respelling of any word, as far as it has them.

    The sentences are read on the first call, so that the launch does not wait for them.
    """
    if name := _names(code).get(written):
        return name
    word = written.lower()
    senses = load_heteronyms(code).get(word)
    clue = load_builtin("everyday", code).hints.get(word) or (
        senses[0].gloss if senses else look_up(word, code)
    )
    return Borrowed(_sentences(code).get(word, ""), clue, _respellings(code).get(word, ""))


def look_up(word: str, code: str = ENGLISH) -> str:
    """Return what a word of any built-in list means, or "".

    The meanings are searched on disk each time, since they are many and seldom asked for.
    """
    start = f"{word}\t"
    with (of_language(WORDLISTS, code) / "meanings.tsv").open(encoding="utf-8") as lines:
        meaning = next((line.removeprefix(start) for line in lines if line.startswith(start)), "")
    return meaning.strip() or load_builtin("everyday", code).hints.get(word, "")


@cache
def _load(name: str, code: str) -> WordList:
    """Read a list, and add its words' other spellings and how to say them."""
    words = _read(name, code)
    variants = {} if name.startswith("uk-") else _variants(code)  # in England, "center" is wrong
    return replace(
        words,
        variants=_only(words.words, variants),
        respellings=_only(words.words, _respellings(code)),
    )


def _read(name: str, code: str) -> WordList:
    """Read the everyday list, a theme, a school list, or bare words that borrow their hints."""
    folder = of_language(WORDLISTS, code)
    if name == "everyday":
        return _read_everyday(folder)
    if (school_list := folder / "school" / f"{name}.txt").is_file():
        return _read_school_list(school_list, code)
    themes = sorted(folder.glob("themes/*.txt"))
    for theme in themes:
        if theme.stem == name:
            hints = _read_theme(theme, code)
            return WordList(name, tuple(hints), hints, built_in=True)

    words = _lines(folder / f"{name}.txt")
    everyday = load_builtin("everyday", code)
    hints = {word: hint for theme in themes for word, hint in _read_theme(theme, code).items()}
    hints.update(everyday.hints)  # a theme may use a word in a rarer sense
    categories = _only(words, everyday.categories)
    return WordList(name, words, _only(words, hints), categories, built_in=True)


def _read_school_list(path: Path, code: str) -> WordList:
    """Read a word from each line, with its capitals. A line such as "# Year 1" starts a group."""
    written = {}
    homes = {}
    group = ""
    for line in _lines(path):
        if line.startswith("# "):
            group = line.removeprefix("# ")
            continue
        written[line.lower()] = line
        if group:
            homes[line.lower()] = group
    words = tuple(written)
    everyday = load_builtin("everyday", code)
    return WordList(
        path.stem,
        words,
        hints=_only(words, everyday.hints),
        categories=_only(words, everyday.categories),
        built_in=True,
        capitals={word: form for word, form in written.items() if form != word},
        sentences=_only(words, _sentences(code)),
        groups={
            group: tuple(word for word in homes if homes[word] == group)
            for group in dict.fromkeys(homes.values())
        },
        homes=homes,
    )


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


def _read_theme(theme: Path, code: str) -> dict[str, str]:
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
    everyday = load_builtin("everyday", code)
    return {
        word: everyday.hints[word]
        for word, category in everyday.categories.items()
        if category in categories
    }


@cache
def _sentences(code: str) -> Mapping[str, str]:
    sentences = dict(read_table("sentences.tsv", code))
    return sentences | {word: senses[0].sentence for word, senses in load_heteronyms(code).items()}


@cache
def _respellings(code: str) -> Mapping[str, str]:
    """Return what to give a voice for each word that has two sounds, or that voices misread."""
    misread = dict(read_table("respellings.tsv", code))
    return misread | {word: senses[0].respelling for word, senses in load_heteronyms(code).items()}


@cache
def _variants(code: str) -> Mapping[str, tuple[str, ...]]:
    return {word: tuple(others) for word, *others in read_table("variants.tsv", code)}


@cache
def _names(code: str) -> Mapping[str, Borrowed]:
    """Return the names that are other words without their capital, such as March."""
    rows = read_table("names.tsv", code)
    return {name: Borrowed(sentence, clue, respelling) for name, clue, respelling, sentence in rows}


def _only(words: Iterable[str], facts: Mapping[str, _Fact]) -> dict[str, _Fact]:
    return {word: facts[word] for word in words if word in facts}


def _lines(path: Path) -> tuple[str, ...]:
    return tuple(line for line in path.read_text(encoding="utf-8").splitlines() if line)
