"""Where a spelling differs from its word."""

from difflib import SequenceMatcher
from typing import Literal, NamedTuple


class Slip(NamedTuple):
    kind: Literal["swap", "replace", "insert", "delete"]  # what would put it right
    place: int  # how many of the word's letters come before it
    given: str
    right: str


def slips(given: str, word: str) -> list[Slip]:
    """From left to right. Of a double letter, it is the second that is missing or extra."""
    start = _shared(given, word)
    end = _shared(given[start:][::-1], word[start:][::-1])
    given, word = given[start : len(given) - end], word[start : len(word) - end]
    if len(word) == 2 and given == word[::-1]:
        return [Slip("swap", start, given, word)]
    return [
        Slip(kind, start + first, given[at:to], word[first:stop])
        for kind, at, to, first, stop in SequenceMatcher(None, given, word).get_opcodes()
        if kind != "equal"
    ]


def resembles(given: str, word: str) -> bool:
    return SequenceMatcher(None, given, word).ratio() > 0.5


def _shared(one: str, other: str) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
