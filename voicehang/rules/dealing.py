"""Which words a new round starts with."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from voicehang.protocol.words import WordList, shape_of

FEWEST_FOR_EVIL = 2

# Evil play on a large pool uses a random part of it. On the whole pool the same guesses would
# always end in the same word: E, A, O, I, U would leave "rhythm" every time.
_WHOLE_POOL_UP_TO = 300
_PART = 0.75
_LARGEST_POOL = 3000
# The game dodges into the largest family, which in a whole dictionary has the same few endings.
# So a built-in pool has only some last letters. Its families stay whole, as they are its traps.
_ENDINGS_PART = 0.4


@dataclass(frozen=True)
class Deal:
    words: tuple[str, ...]
    used: frozenset[str]  # as given, less the words that are back in play
    started_over: bool


def playable_lengths(word_list: WordList, evil: bool) -> list[int]:
    fewest = FEWEST_FOR_EVIL if evil else 1
    return [length for length, words in word_list.by_length.items() if len(words) >= fewest]


def deal(
    word_list: WordList,
    evil: bool,
    length: int,
    used: frozenset[str],
    last_word: str,
    chance: random.Random,
    level: str = "",
    narrow: Callable[[Sequence[str]], Sequence[str]] = lambda words: words,
) -> Deal | None:
    """No word in `used` comes until all have come. None if the list has too few of the length.

    A length of 0 is any length, and it comes before the level. `narrow` chooses among the words
    whose turn it could be.
    """
    candidates: Sequence[str] = word_list.words
    if length or evil:
        lengths = [n for n in playable_lengths(word_list, evil) if length in (0, n)]
        if not lengths:
            return None
        candidates = [word for n in lengths for word in word_list.by_length[n]]
    if level:
        candidates = [word for word in candidates if word_list.levels[word] == level] or candidates
    fresh = [word for word in candidates if word not in used]
    started_over = not fresh
    if started_over:
        used = used.difference(candidates)
        fresh = [word for word in candidates if evil or word != last_word] or list(candidates)
    played = used if word_list.built_in else None  # a teacher's seed must deal as it always has
    words = _evil_pool(fresh, chance, played) if evil else (chance.choice(narrow(fresh)),)
    return Deal(words, used, started_over)


def _evil_pool(
    words: list[str], chance: random.Random, played: Iterable[str] | None
) -> tuple[str, ...]:
    """Words of one shape, because spaces and hyphens are shown from the start. Shuffled.

    With `played`, a large pool is also varied in its endings.
    """
    shapes = [shape_of(word) for word in words]
    dodgeable = {shape: n for shape, n in Counter(shapes).items() if n >= FEWEST_FOR_EVIL}
    chosen = chance.choice([shape for shape in shapes if shape in dodgeable] or shapes)
    pool = [word for word, shape in zip(words, shapes, strict=True) if shape == chosen]
    if played is not None and len(pool) > _WHOLE_POOL_UP_TO:
        return _varied(pool, chance, played)
    part = min(_LARGEST_POOL, max(_WHOLE_POOL_UP_TO, int(len(pool) * _PART)))
    return tuple(chance.sample(pool, min(part, len(pool))))


def _varied(pool: Sequence[str], chance: random.Random, played: Iterable[str]) -> tuple[str, ...]:
    """The words with some last letters, those that have been played least."""
    times, sizes = (Counter(word[-1] for word in words) for words in (played, pool))
    endings = sorted(chance.sample(list(sizes), len(sizes)), key=times.__getitem__)
    kept: list[str] = []
    while len(kept) < _ENDINGS_PART * len(pool):
        ending = endings.pop(0)
        kept += [word for word in pool if word[-1] == ending]
    return tuple(chance.sample(kept, min(len(kept), _LARGEST_POOL)))
