"""Which word was said: Whisper's own spelling, or a word of the list that is close to it.

Every word of the list is treated alike. Nothing here knows the secret.
"""

import difflib
import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.whisper.models import Hearing
from voicehang.rules.words import plain

_CHUNK = 20_000
_ROUGHLY_ALIKE = 150
_RESCORED = 4
# Letters that are easily heard for one another count as one when looking for neighbours.
_ALIKE = ("aeiouy", "bp", "ckqgx", "dt", "fv", "szj", "mn", "l", "r", "w", "h")
_GROUPS = np.zeros(256, np.uint8)
for _number, _letters in enumerate(_ALIKE, start=1):
    _GROUPS[list(_letters.encode())] = _number


class WordFinder:
    """Keeps eight bytes for each word: a bit for each pair of neighbouring sounds in it."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._marks = np.zeros(len(words), np.uint64)
        for at in range(0, len(words), _CHUNK):
            self._marks[at : at + _CHUNK] = _marks(words[at : at + _CHUNK])

    def neighbours(self, heard: str) -> dict[str, float]:
        """The words of the list that are spelled most like this, and how alike, up to 1."""
        (mark,) = _marks([heard])
        distance = np.bitwise_count(self._marks ^ mark)
        within = np.searchsorted(np.cumsum(np.bincount(distance)), _ROUGHLY_ALIKE)
        nearest = np.flatnonzero(distance <= within)
        nearest = nearest[np.argsort(distance[nearest], kind="stable")[: 10 * _ROUGHLY_ALIKE]]
        matcher = difflib.SequenceMatcher(None, b=_letters_of(heard))
        alike = {}
        for word in (self.words[at] for at in nearest):
            matcher.set_seq1(_letters_of(word))
            alike[word] = matcher.ratio()
        return alike

    def choose(self, heard: Mapping[str, float], hearing: Hearing, frame: str) -> tuple[str, float]:
        """The likeliest word and its chance. `heard` is Whisper's spellings, best first."""
        alike: dict[str, float] = {}
        for spelling in heard:
            for word, ratio in self.neighbours(spelling).items():
                alike[word] = max(alike.get(word, 0), ratio)
        listed = sorted(alike, key=alike.__getitem__, reverse=True)[:_RESCORED]
        # The shorter the list, the more it means that a word is on it.
        bonus = 2.5 + 0.4 * max(0.0, math.log(15_000 / max(len(self.words), 20)))
        scores = {}
        for word in listed:
            found = [s for h, s in heard.items() if _letters_of(h) == _letters_of(word)]
            text = frame.format(plain(word))
            scores[word] = max([*found, hearing.score(f"{text[0].upper()}{text[1:]}.")]) + bonus
        taken = {_letters_of(word) for word in listed}
        scores |= {h: score for h, score in heard.items() if _letters_of(h) not in taken}
        best = max(scores, key=scores.__getitem__)
        return best, 1 / sum(math.exp(score - scores[best]) for score in scores.values())


def _letters_of(word: str) -> str:
    return "".join(filter(str.isalpha, plain(word)))


def _marks(words: Iterable[str]) -> NDArray[np.uint64]:
    text = "\n".join(["", *map(plain, words), ""]).encode("ascii", "replace")
    letters = np.frombuffer(text.translate(None, b" -'"), np.uint8)
    groups = _GROUPS[letters].astype(np.uint64)
    bits = np.uint64(1) << (groups[:-1] * np.uint64(13) + groups[1:]) % np.uint64(61)
    bits[groups[:-1] == groups[1:]] = 0
    return np.bitwise_or.reduceat(bits, np.flatnonzero(letters[:-1] == ord("\n")))
