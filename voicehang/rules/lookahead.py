"""The ruthless mode: play each answer out to the end against an expert, and keep the worst.

A set of words is an integer with one bit a word, which makes the whole game tree cheap to walk.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from voicehang.protocol.words import MARKS, plain

Places = tuple[int, ...]

# A large family keeps more traps open against a player who guesses otherwise than the expert.
_MISSES_PER_DOUBLING = 0.5
# Smaller families are rarely harder, and leaving them out bounds the time of a move.
_FAMILIES_TRIED = 3


class _Family(NamedTuple):
    """The words that have a letter in the same places."""

    places: Places
    words: int

    @property
    def misses(self) -> int:
        """Return what this answer costs the player."""
        return 0 if self.places else 1


def hardest_family(pool: Sequence[str], tried: str, letter: str, alphabet: str = "") -> Places:
    """Return the places of `letter` (none, for a miss) that cost the player most in the end."""
    tree = _GameTree([plain(word, alphabet) for word in pool])
    untried = [each for each in tree.letters if each not in tried and each != letter]

    def cost(family: _Family) -> float:
        breadth = _MISSES_PER_DOUBLING * math.log2(family.words.bit_count())
        return family.misses + tree.forced_misses(family.words, untried) + breadth

    return max(tree.families(tree.all_words, letter), key=cost).places


class _GameTree:
    def __init__(self, pool: Sequence[str]) -> None:
        self.all_words = (1 << len(pool)) - 1
        self.letters = sorted(set("".join(pool)).difference(MARKS))
        self._holders = dict.fromkeys(self.letters, 0)  # the words that hold each letter
        self._families: dict[str, dict[Places, int]] = {letter: {} for letter in self.letters}
        for index, word in enumerate(pool):
            bit = 1 << index
            for letter, places in _places_by_letter(word).items():
                self._holders[letter] |= bit
                families = self._families[letter]
                families[places] = families.get(places, 0) | bit

    def families(self, words: int, letter: str) -> list[_Family]:
        """Return the answers worth trying: the miss, if there is one, and the largest hits."""
        hits = [
            _Family(places, members & words)
            for places, members in self._families[letter].items()
            if members & words
        ]
        hits.sort(key=lambda family: -family.words.bit_count())
        lacking = words & ~self._holders[letter]
        miss = [_Family((), lacking)] if lacking else []
        return miss + hits[:_FAMILIES_TRIED]

    def forced_misses(self, words: int, untried: Sequence[str]) -> int:
        """Return the most misses to be had from a player who tries what most words hold."""
        if words.bit_count() == 1:
            return 0
        counts = {
            letter: count
            for letter in untried
            if (count := (self._holders[letter] & words).bit_count())
        }
        if not counts:
            return 0
        guess = max(counts, key=lambda letter: counts[letter])
        rest = [letter for letter in counts if letter != guess]
        most = 0
        for family in self.families(words, guess):
            # Each further miss rules out a word at least, so a small family cannot beat `most`.
            if family.misses + family.words.bit_count() - 1 > most:
                most = max(most, family.misses + self.forced_misses(family.words, rest))
        return most


def _places_by_letter(word: str) -> dict[str, Places]:
    found: dict[str, Places] = {}
    for place, character in enumerate(word):
        if character not in MARKS:
            found[character] = (*found.get(character, ()), place)
    return found
