"""What a word is made of: letters to guess, and marks that are shown from the start."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

MARKS = " -'"
BLANK = "_"
LONGEST_SPELLING = 60  # letters

# Letters that Unicode does not split into a plain letter and an accent.
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}


@dataclass(frozen=True, eq=False)
class WordList:
    """Distinct words, in lower case and NFC, made of letters and `MARKS`.

    `groups` has every week, lesson, sheet or column of the file in order, even when `words` holds
    only one of them. A word may be in several. `readings` names the other ways in which the file
    could be read, such as "words only". Both are chosen in the same way: see `load_list`.
    """

    name: str
    words: tuple[str, ...]
    hints: Mapping[str, str] = field(default_factory=dict)
    categories: Mapping[str, str] = field(default_factory=dict)
    levels: Mapping[str, str] = field(default_factory=dict)  # of every word, or of none
    built_in: bool = False
    capitals: Mapping[str, str] = field(default_factory=dict)  # only where there are any
    sentences: Mapping[str, str] = field(default_factory=dict)  # examples, which hold their word
    variants: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # other right spellings
    respellings: Mapping[str, str] = field(default_factory=dict)  # what the voice is given to say
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    group: str = ""  # the one that `words` holds, if any
    homes: Mapping[str, str] = field(default_factory=dict)  # the first group of each word
    readings: tuple[str, ...] = ()
    reading: str = ""  # those that were chosen, if not the usual one
    identity: str = ""  # of a list in the library, whose name may change

    @property
    def key(self) -> str:
        """What the list's progress is kept under."""
        return self.identity or self.name

    @property
    def choices(self) -> tuple[str, ...]:
        """The names of the groups and the other readings."""
        return (*self.groups, *self.readings)

    def choice(self, name: str | None = None) -> str:
        """Return what `load_list` needs for one of the `choices`, or with no name for this list."""
        parts = [*self.reading.split(": "), self.group if name is None else name]
        return ": ".join(part for part in dict.fromkeys(parts) if part)

    def written(self, word: str) -> str:
        """Return the word with the teacher's capitals, character for character: "February"."""
        return self.capitals.get(word, word)

    def group_of(self, word: str) -> str | None:
        """Return the chosen group, or else the first that holds the word."""
        return self.group or self.homes.get(word)

    @cached_property
    def by_length(self) -> Mapping[int, list[str]]:
        """The words by their number of letters, shortest first."""
        groups: dict[int, list[str]] = {}
        for word in self.words:
            groups.setdefault(len(letters_of(word)), []).append(word)
        return dict(sorted(groups.items()))


class Borrowed(NamedTuple):
    """What the built-in lists can lend to a bare word. All three are in one sense, or are ""."""

    sentence: str = ""
    clue: str = ""
    respelling: str = ""


@dataclass(frozen=True, eq=False)
class Stock:
    """The built-in words that games draw on, whatever list the player has chosen.

    `borrow` takes any word, with the capitals that it must have: "March" is not "march".
    """

    everyday: WordList = field(default_factory=lambda: WordList("", ()))
    common: WordList = field(default_factory=lambda: WordList("", ()))
    daily: tuple[str, ...] = ()  # in the order of their days
    borrow: Callable[[str], Borrowed] = lambda _: Borrowed()

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every built-in word, once."""
        return tuple(dict.fromkeys(self.common.words + self.everyday.words))


def plain(word: str, alphabet: str = "") -> str:
    """Return the word as it is guessed, character for character: "café" is "cafe".

    A letter of the `alphabet` keeps its accent, as ñ does in Spanish. Here and below, give it
    wherever letters are compared. It makes no difference to a length.
    """
    if word.isascii():
        return word
    return "".join(letter if letter in alphabet else _without_accent(letter) for letter in word)


def _without_accent(letter: str) -> str:
    return _STROKED.get(letter) or unicodedata.normalize("NFD", letter)[0]


def tidy(text: str, alphabet: str = "") -> str:
    """Return the text in lower case and single spaces, without accents or added punctuation."""
    text = plain(unicodedata.normalize("NFC", text).lower(), alphabet)
    return " ".join(re.sub(r"[.,!?¡¿;:\"«»\u201c\u201d]|(?<=\w)-(?=\w)", " ", text).split())


def letters_of(word: str, alphabet: str = "") -> str:
    """Return the plain letters alone: "ice cream" is "icecream"."""
    bare = plain(word, alphabet)
    return bare if bare.isalpha() else "".join(c for c in bare if c not in MARKS)


def places_of(letter: str, word: str, alphabet: str = "") -> tuple[int, ...]:
    """Return where a plain letter stands in the word, counted from 0, marks included."""
    return tuple(place for place, c in enumerate(plain(word, alphabet)) if c == letter)


def misfit(word: str, pattern: str, tried: Collection[str], alphabet: str = "") -> int | None:
    """Return the first position, from 1, at which the word goes against what is known.

    0 means that its length is wrong, and None that it fits.
    """
    letters = letters_of(word, alphabet)
    cells = letters_of(pattern, alphabet)
    if len(letters) != len(cells):
        return 0
    for number, (letter, cell) in enumerate(zip(letters, cells, strict=True), start=1):
        if letter != cell and (cell != BLANK or letter in tried):
            return number
    return None


def shape_of(word: str) -> str:
    """Return the pattern before any guess: "ice cream" is "___ _____"."""
    if word.isalpha():
        return BLANK * len(word)
    return "".join(c if c in MARKS else BLANK for c in word)
