"""The ruthless level: play each answer out to the end against an expert, and keep the worst.

A set of words is an integer with one bit a word, which makes the whole game tree cheap to walk.
"""

import math
from collections.abc import Sequence

from voicehang.protocol.words import MARKS, plain

Places = tuple[int, ...]

# A large family keeps more traps open against a player who guesses otherwise than the expert.
_MISSES_PER_DOUBLING = 0.5
# Smaller families are rarely harder, and leaving them out bounds the time of a move.
_FAMILIES_TRIED = 3


def hardest_family(pool: Sequence[str], tried: str, letter: str, alphabet: str = "") -> Places:
    """The places of `letter` (none, for a miss) that cost the player most in the end."""
    tree = _Tree([plain(word, alphabet) for word in pool])
    untried = [c for c in tree.letters if c not in tried and c != letter]

    def cost(family: tuple[Places, int]) -> float:
        places, words = family
        breadth = _MISSES_PER_DOUBLING * math.log2(words.bit_count())
        return (not places) + tree.forced_misses(words, untried) + breadth

    return max(tree.choices(tree.everything, letter), key=cost)[0]


class _Tree:
    def __init__(self, pool: Sequence[str]) -> None:
        self.everything = (1 << len(pool)) - 1
        self.letters = sorted(set("".join(pool)).difference(MARKS))
        self._holders = dict.fromkeys(self.letters, 0)
        self._families: dict[str, dict[Places, int]] = {c: {} for c in self.letters}
        for index, word in enumerate(pool):
            found: dict[str, Places] = {}
            for place, c in enumerate(word):
                if c in self._holders:
                    found[c] = (*found.get(c, ()), place)
            bit = 1 << index
            for c, places in found.items():
                self._holders[c] |= bit
                self._families[c][places] = self._families[c].get(places, 0) | bit

    def choices(self, words: int, letter: str) -> list[tuple[Places, int]]:
        """The miss, if there is one, and the largest families of hits."""
        hits = [(p, kept) for p, bits in self._families[letter].items() if (kept := bits & words)]
        hits.sort(key=lambda family: -family[1].bit_count())
        missing = words & ~self._holders[letter]
        return ([((), missing)] if missing else []) + hits[:_FAMILIES_TRIED]

    def forced_misses(self, words: int, untried: Sequence[str]) -> int:
        """The most misses to be had from a player who tries the letter that most words hold."""
        if words.bit_count() == 1:
            return 0
        counts = {c: n for c in untried if (n := (self._holders[c] & words).bit_count())}
        if not counts:
            return 0
        letter = max(counts, key=counts.__getitem__)
        rest = [c for c in counts if c != letter]
        most = 0
        for places, kept in self.choices(words, letter):
            # Each miss rules out a word at least, so a small family cannot beat a high count.
            if kept.bit_count() - bool(places) > most:
                most = max(most, (not places) + self.forced_misses(kept, rest))
        return most
