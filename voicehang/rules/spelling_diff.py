"""Where a spelling differs from its word."""

from difflib import SequenceMatcher
from itertools import takewhile
from typing import Literal, NamedTuple


class Edit(NamedTuple):
    """One change that would put a spelling right."""

    kind: Literal["swap", "replace", "insert", "delete"]
    place: int  # how many of the word's letters come before it
    given: str
    right: str


def edits(given: str, word: str) -> list[Edit]:
    """Return the changes that turn `given` into `word`, from left to right.

    Of a double letter, it is the second that is missing or extra.
    """
    prefix = _common_prefix_length(given, word)
    suffix = _common_prefix_length(given[prefix:][::-1], word[prefix:][::-1])
    given = given[prefix : len(given) - suffix]
    word = word[prefix : len(word) - suffix]
    if len(word) == 2 and given == word[::-1]:
        return [Edit("swap", prefix, given, word)]
    opcodes = SequenceMatcher(None, given, word).get_opcodes()
    return [
        Edit(kind, prefix + word_start, given[given_start:given_end], word[word_start:word_end])
        for kind, given_start, given_end, word_start, word_end in opcodes
        if kind != "equal"
    ]


def resembles(given: str, word: str) -> bool:
    """Whether the two have more than half of their letters in common, in order."""
    return similarity(given, word) > 0.5


def similarity(given: str, word: str) -> float:
    """Return the share of their letters that the two have in common, in order."""
    return SequenceMatcher(None, given, word).ratio()


def _common_prefix_length(one: str, other: str) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
