"""Which words a new round starts with."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from voicehang.protocol.words import WordList, shape_of

FEWEST_FOR_EVIL = 2
SHORTEST_TO_GUESS = 2  # letters. A school list has "a" and "I", which can only be spelled

# Evil play dodges into the largest family of words, and in a large pool that always has the same
# few endings: E, A, O, I, U would leave "rhythm" every time. So a large pool keeps only the words
# with some last letters. Their families stay whole, as those are its traps.
_WHOLE_POOL_UP_TO = 300
_SHARE_KEPT = 0.4
_LARGEST_POOL = 3000


@dataclass(frozen=True)
class Deal:
    words: tuple[str, ...]  # one for classic play, and the whole pool for evil play
    freed: frozenset[str]  # used words that are back in play, because all had been used

    @property
    def started_over(self) -> bool:
        return bool(self.freed)


def playable_lengths(
    word_list: WordList, evil: bool, shortest: int = SHORTEST_TO_GUESS
) -> list[int]:
    """Return the lengths of which the list has enough words for a round."""
    fewest = FEWEST_FOR_EVIL if evil else 1
    by_length = word_list.by_length.items()
    return [length for length, words in by_length if length >= shortest and len(words) >= fewest]


def deal(
    word_list: WordList,
    evil: bool,
    length: int,
    used: frozenset[str],
    last_word: str,
    rng: random.Random,
    level: str = "",
    narrow: Callable[[Sequence[str]], Sequence[str]] | None = None,
    shortest: int = SHORTEST_TO_GUESS,
) -> Deal | None:
    """Draw a round's words, or return None if the list has too few of the length.

    No word in `used` comes until all have come. A length of 0 is any length, and the length
    matters more than the level. `narrow` chooses among the words whose turn it could be. A word
    shorter than `shortest` comes only from a list that has no others.
    """
    candidates: Sequence[str] = [
        word for word in word_list.words if len(word) >= shortest
    ] or word_list.words
    if length or evil:
        playable = playable_lengths(word_list, evil, shortest)
        lengths = [each for each in playable if length in (0, each)]
        if not lengths:
            return None
        candidates = [word for each in lengths for word in word_list.by_length[each]]
    if level:
        candidates = [word for word in candidates if word_list.levels[word] == level] or candidates

    fresh = [word for word in candidates if word not in used]
    freed: frozenset[str] = frozenset()
    if not fresh:
        freed = frozenset(candidates)
        fresh = [word for word in candidates if evil or word != last_word] or list(candidates)
    if evil:
        return Deal(_evil_pool(fresh, rng, played=used - freed), freed)
    return Deal((rng.choice(narrow(fresh) if narrow else fresh),), freed)


def _evil_pool(words: list[str], rng: random.Random, played: Iterable[str]) -> tuple[str, ...]:
    """Return shuffled words of one shape, since spaces and hyphens are shown from the start."""
    shapes = [shape_of(word) for word in words]
    sizes = Counter(shapes)
    dodgeable = [shape for shape in shapes if sizes[shape] >= FEWEST_FOR_EVIL]
    chosen = rng.choice(dodgeable or shapes)
    pool = [word for word, shape in zip(words, shapes, strict=True) if shape == chosen]
    if len(pool) > _WHOLE_POOL_UP_TO:
        pool = _with_rarely_played_endings(pool, rng, played)
    return tuple(rng.sample(pool, min(len(pool), _LARGEST_POOL)))


def _with_rarely_played_endings(
    pool: Sequence[str], rng: random.Random, played: Iterable[str]
) -> list[str]:
    """Return a share of the pool: the words whose last letters have been played least."""
    times_played = Counter(word[-1] for word in played)
    endings = list(dict.fromkeys(word[-1] for word in pool))
    shuffled = rng.sample(endings, len(endings))
    kept: list[str] = []
    for ending in sorted(shuffled, key=lambda ending: times_played[ending]):
        if len(kept) >= _SHARE_KEPT * len(pool):
            break
        kept += [word for word in pool if word[-1] == ending]
    return kept
