"""Which word was said: Whisper's own spelling, or a word of the list that is close to it or to
the sounds that the spotter heard.

Every word of the list is treated alike. Nothing here knows the secret.
"""

import difflib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.audio.mel import Floats
from voicehang.hearing.recognisers.whisper.alignment import fits, span, table
from voicehang.hearing.recognisers.whisper.lexicon import Lexicon
from voicehang.protocol.words import plain

_CHUNK = 20_000
_ROUGHLY_ALIKE = 150
_BY_SPELLING, _BY_SOUND = 3, 4  # how many words of the list Whisper is asked about
LISTED = 2.5
SOUND_WEIGHT = 0.45
_FITS, _FITS_SPELLING = 3.0, 0.1  # for a word that fits the pattern
_RARE_WORD, _NO_SUCH_WORD = 1.0, 5.0  # not in the dictionary, and on the list or not
# Letters that are easily heard for one another count as one when looking for neighbours.
_ALIKE = ("aeiouy", "bp", "ckqgx", "dt", "fv", "szj", "mn", "l", "r", "w", "h")
_GROUPS = np.zeros(256, np.uint8)
for _number, _letters in enumerate(_ALIKE, start=1):
    _GROUPS[list(_letters.encode())] = _number


class WordFinder:
    """An index of one word list, by spelling and by sound."""

    def __init__(self, words: Sequence[str], lexicon: Lexicon) -> None:
        self.words = words
        self._lexicon = lexicon
        entries = lexicon.entries(words)
        self._sounded = list(entries)
        self._sounds = table([*entries.values()])
        # Eight bytes for each word: a bit for each pair of neighbouring letters in it.
        self._marks = np.zeros(len(words), np.uint64)
        for at in range(0, len(words), _CHUNK):
            self._marks[at : at + _CHUNK] = _marks(words[at : at + _CHUNK])

    def neighbours(self, heard: str) -> dict[str, float]:
        """Return the list's words that are spelled most like this, and how alike, up to 1."""
        (mark,) = _marks([heard])
        distance = np.bitwise_count(self._marks ^ mark)
        within = np.searchsorted(np.cumsum(np.bincount(distance)), _ROUGHLY_ALIKE)
        nearest = np.flatnonzero(distance <= within)
        nearest = nearest[np.argsort(distance[nearest], kind="stable")[: 10 * _ROUGHLY_ALIKE]]
        matcher = difflib.SequenceMatcher(None, b=self._letters_of(heard))
        alike = {}
        for word in (self.words[at] for at in nearest.tolist()):
            matcher.set_seq1(self._letters_of(word))
            alike[word] = matcher.ratio()
        return alike

    def choose(
        self,
        heard: Mapping[str, float],
        score: Callable[[str], float],
        frames: Floats,
        around: tuple[str, str],
        may_be: Callable[[str], bool],
    ) -> tuple[str, float]:
        """Return the likeliest word and its probability.

        `heard` is Whisper's spellings and `score` its opinion of any other. `frames` is what the
        spotter heard, and `around` the text on each side. `may_be` is whether a word fits.
        """
        before, after = around

        def if_it_fits(bonus: float, word: str) -> float:
            return bonus if may_be(word) else 0.0

        alike: dict[str, float] = {}
        for spelling in heard:
            for word, ratio in self.neighbours(spelling).items():
                alike[word] = max(alike.get(word, 0), ratio)
        start = self._lexicon.roughly(before)
        end = self._lexicon.roughly(after)
        # Only the word's own frames are searched, as a list may be long.
        first = self._lexicon.roughly(next(iter(heard)))
        if first:
            frames = frames[span(frames, start, first, end)]
            start = b""
            end = b""
        sounded = fits(frames, self._sounds, start, end)
        nearest = {self._sounded[at]: sounded[at] for at in np.argsort(-sounded)[:_ROUGHLY_ALIKE]}
        listed = sorted(alike, key=lambda word: -alike[word] - if_it_fits(_FITS_SPELLING, word))[
            :_BY_SPELLING
        ]
        listed += sorted(nearest, key=lambda word: -nearest[word] - if_it_fits(_FITS, word))[
            :_BY_SOUND
        ]
        listed += [word for word, ratio in alike.items() if ratio == 1]

        # The shorter the list, the more it means that a word is on it.
        bonus = LISTED + 0.4 * max(0.0, math.log(15_000 / max(len(self.words), 20)))
        taken = set(map(self._letters_of, listed))
        priors = dict.fromkeys(listed, bonus) | {
            word: 0.0 for word in heard if self._letters_of(word) not in taken
        }
        said = self._lexicon.look_up(priors)
        fit = dict(
            zip(said, fits(frames, table([*said.values()]), start, end).tolist(), strict=True)
        )
        for word in priors:
            priors[word] += if_it_fits(_FITS, word)
            if word in fit:
                priors[word] += SOUND_WEIGHT * (fit[word] - max(fit.values()))
            elif fit:
                priors[word] -= _RARE_WORD if word in listed else _NO_SUCH_WORD

        spelled = {self._letters_of(word): value for word, value in reversed(list(heard.items()))}
        scores = {
            word: spelled[self._letters_of(word)] + priors[word]
            for word in priors
            if self._letters_of(word) in spelled
        }
        # Asking Whisper is slow, and it likes no other word better than those that it wrote.
        for word in sorted(priors, key=priors.__getitem__, reverse=True):
            if word not in scores and max(heard.values()) + priors[word] > max(scores.values()):
                scores[word] = score(word) + priors[word]
        best = max(scores, key=scores.__getitem__)
        return best, 1 / sum(math.exp(value - scores[best]) for value in scores.values())

    def _letters_of(self, word: str) -> str:
        return "".join(filter(str.isalpha, plain(word, self._lexicon.alphabet)))


def _marks(words: Iterable[str]) -> NDArray[np.uint64]:
    """Return 64 bits for each word, which mark the pairs of neighbouring letters in it."""
    text = "\n".join(["", *map(plain, words), ""]).encode("ascii", "replace")
    letters = np.frombuffer(text.translate(None, b" -'"), np.uint8)
    groups = _GROUPS[letters].astype(np.uint64)
    bits = np.uint64(1) << (groups[:-1] * np.uint64(13) + groups[1:]) % np.uint64(61)
    bits[groups[:-1] == groups[1:]] = 0
    return np.bitwise_or.reduceat(bits, np.flatnonzero(letters[:-1] == ord("\n")))
