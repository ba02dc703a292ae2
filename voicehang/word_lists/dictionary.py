"""A language's dictionary: which words exist, how common each is, and how else it is spelled."""

import lzma
import re
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path

import msgspec

from voicehang.system.resources import WORDLISTS, language_codes, of_language


class Rules(msgspec.Struct, frozen=True):
    """What a dictionary's `rules.toml` has. The English one describes each field."""

    accented: str
    one_letter_words: str
    prefixes: list[str]
    derivations: list[tuple[str, str]]
    slips: list[str]
    other_spelling: str
    foreign_article: str
    list_talk: str
    broken_off: str
    prose: str
    small_word_first: str


class _Lexicon:
    """The words of one file. Each line has a rank, some endings, and the stems that take them."""

    def __init__(self, path: Path) -> None:
        ranks: dict[str, dict[str, frozenset[str]]] = defaultdict(dict)
        self._longest_ending = 0
        for line in _lines(path):
            rank, endings, stems = (field.split(",") for field in line.split("\t"))
            ranks[rank[0]].update(dict.fromkeys(stems, frozenset(endings)))
            self._longest_ending = max(self._longest_ending, *map(len, endings))
        self._ranks = list(ranks.values())

    def rank(self, written: str) -> int | None:
        shortest_stem = max(len(written) - self._longest_ending, 0)
        for rank, endings_of in enumerate(self._ranks):
            for cut in range(shortest_stem, len(written) + 1):
                if written[cut:] in endings_of.get(written[:cut], ()):
                    return rank
        return None


class Dictionary:
    """The files of one folder, which `scripts.data.dictionaries` builds. Each is read when needed.

    Except where it says otherwise, a method takes a word in lower case.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.rules = msgspec.toml.decode((folder / "rules.toml").read_bytes(), type=Rules)

    def rank(self, written: str) -> int | None:
        """Return how uncommon a word is with just these capitals, from 0.

        It is None for a word that is too rare to be suggested, as for one that is absent.
        """
        return self._usual.rank(written)

    def is_usual(self, word: str) -> bool:
        """Whether the word has a rank, with a capital or without."""
        return self.rank(word) is not None or self.may_be_name(word)

    def lists(self, word: str) -> bool:
        """Whether it has this word or set phrase, however rare."""
        return self.is_usual(word) or self._rare.rank(word) is not None

    def may_be_name(self, word: str) -> bool:
        """Whether it has the word with a capital, as it has "May" and "London"."""
        return self.rank(word.capitalize()) is not None

    def is_name(self, word: str) -> bool:
        """Whether it has the word only with a capital, or among the rare, as most names are."""
        if self.rank(word) is not None:
            return False
        return self.may_be_name(word) or (" " not in word and self.lists(word))

    def knows_form(self, word: str) -> bool:
        """Whether it lists the word, or one that the word is regularly made from: "dog's"."""
        return self.lists(word) or any(map(self.lists, self.bases(word)))

    def bases(self, word: str) -> list[str]:
        """Return what the word could be regularly made from, whether or not those are words."""
        derivations = self.rules.derivations
        return [re.sub(old, new, word) for old, new in derivations if re.search(old, word)]

    def knows_word(self, word: str) -> bool:
        """Whether it knows the word's form, or each part between its hyphens: "ex-teacher"."""
        if self.knows_form(word):
            return True
        *starts, last = word.split("-")
        return (
            bool(starts)
            and len(last) > 1
            and self.knows_form(last)
            and all(part in self.rules.prefixes or self.knows_form(part) for part in starts)
        )

    def knows(self, entry: str) -> bool:
        """Whether it knows each word of the entry, or the whole as a set phrase."""
        return all(map(self.knows_word, entry.split())) or self.lists(entry)

    def are_variants(self, word: str, other: str) -> bool:
        """Whether they are two right spellings of one word or phrase: "colour" and "color"."""
        words, others = word.split(), other.split()
        if len(words) != len(others):  # "beehive" and "bee hive"
            return other in self._variants.get(word, ())
        return word != other and all(
            one == two or two in self._variants.get(one, ())
            for one, two in zip(words, others, strict=True)
        )

    @cached_property
    def _usual(self) -> _Lexicon:
        return _Lexicon(self._folder / "usual.xz")

    @cached_property
    def _rare(self) -> _Lexicon:
        return _Lexicon(self._folder / "rare.xz")

    @cached_property
    def _variants(self) -> dict[str, set[str]]:
        variants = defaultdict(set)
        for line in _lines(self._folder / "variants.xz"):
            spellings = line.split("\t")
            for spelling in spellings:
                variants[spelling].update(spellings)
        return variants


def _lines(path: Path) -> list[str]:
    return lzma.decompress(path.read_bytes()).decode().splitlines()


@cache
def load_dictionary(code: str) -> Dictionary:
    """Return a language's dictionary."""
    return Dictionary(of_language(WORDLISTS, code) / "dictionary")


def all_dictionaries(first: str) -> list[Dictionary]:
    """Return the dictionary of every language, starting with this one's."""
    return [load_dictionary(code) for code in dict.fromkeys([first, *language_codes()])]
