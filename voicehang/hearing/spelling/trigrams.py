"""Which letters follow which in a language. This settles a doubt between B and D, or M and N."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from voicehang.protocol.words import letters_of
from voicehang.system.resources import WORDLISTS, of_language

_EDGE = "#"
_SMOOTHING = 10  # how many sightings of a context count as much as the shorter context does
_ANY_LETTER = 0.1  # the share of letters that follow no rule, as in names and misspellings


class Trigrams:
    """An interpolated model of three letters in a row. It is too short-sighted to know any word."""

    def __init__(self, words: Iterable[str], alphabet: str) -> None:
        self._alphabet = alphabet
        text = "".join(f"{_EDGE}{letters_of(word, alphabet)}" for word in words) + _EDGE
        self._counts = Counter(text)
        self._counts.update(map("".join, pairwise(text)))
        self._counts.update(map("".join, zip(text, text[1:], text[2:], strict=False)))
        self._counts[""] = len(text)
        self._log_odds = cache(self._log_odds_of_last)

    def score(self, text: str) -> float:
        """Return the log of how much likelier the text's letters are than random ones.

        A run may start or stop in the middle of a word, so its ends are not scored as a word's.
        """
        letters = letters_of(text.lower(), self._alphabet)
        return sum(self._log_odds(letters[max(at - 2, 0) : at + 1]) for at in range(len(letters)))

    def _log_odds_of_last(self, letters: str) -> float:
        probability = uniform = 1 / len(self._alphabet)
        for start in reversed(range(len(letters))):
            seen = self._counts[letters[start:]]
            context = self._counts[letters[start:-1]]
            probability = (seen + _SMOOTHING * probability) / (context + _SMOOTHING)
        return math.log(_ANY_LETTER + (1 - _ANY_LETTER) * probability / uniform)


@cache
def trigrams_of(code: str, alphabet: str) -> Trigrams:
    """Return the model of a language, counted from its built-in list of common words."""
    words = (of_language(WORDLISTS, code) / "common.txt").read_text(encoding="utf-8").split()
    return Trigrams(words, alphabet)
