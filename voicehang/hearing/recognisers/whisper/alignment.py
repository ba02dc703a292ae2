"""CTC alignment: how well words fit the phones that the spotter heard, frame by frame."""

import math
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.audio.mel import Floats
from voicehang.hearing.recognisers.whisper.lexicon import Lexicon

_CHUNK = 4000
_SLACK = 0.9  # for each sound of a phrase
_EARLIEST = 0.01  # for each frame, so that a gap goes with the middle
_NEVER = np.float32(-1e9)


class Shortlist:
    """A few phrases, to be recognised by their sounds alone."""

    def __init__(self, phrases: Collection[str], lexicon: Lexicon, attention_word: str) -> None:
        said = lexicon.look_up([*phrases, attention_word])
        self._attention = said.pop(attention_word, b"")
        self._phrases = list(said)
        self._sounds = table([*said.values()])

    def match(self, frames: Floats, addressed: bool) -> tuple[str, float]:
        """Return the best-fitting phrase and its fit, up to 1.

        The phrase is "" unless it fits nearly as well as any run of phones could.
        """
        if not self._phrases:
            return "", 0.0
        scores = fits(frames, self._sounds, self._attention if addressed else b"")
        best = int(scores.argmax())
        short = float(frames.max(axis=1).sum() - scores[best])
        near = short <= _SLACK * np.count_nonzero(self._sounds[best])
        return self._phrases[best] if near else "", math.exp(-short)


def table(pronunciations: Sequence[bytes]) -> NDArray[np.uint8]:
    """Return a matrix with one pronunciation to a row, padded with zeros."""
    width = max(map(len, pronunciations), default=1)
    joined = b"".join(sounds.ljust(width, b"\0") for sounds in pronunciations)
    return np.frombuffer(joined, np.uint8).reshape(len(pronunciations), width)


def fits(
    frames: Floats, rows: NDArray[np.uint8], before: bytes = b"", after: bytes = b""
) -> Floats:
    """Return the log-probability of each row's best alignment, between `before` and `after`."""
    lengths = np.count_nonzero(rows, axis=1)
    scores = np.empty(len(rows), np.float32)
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for part in np.array_split(alike, len(alike) // _CHUNK + 1):
            start = np.tile(table([before]), (len(part), 1))
            end = np.tile(table([after]), (len(part), 1))
            scores[part] = _aligned(frames, np.hstack([start, rows[part, :length], end]))[-1]
    return scores


def span(frames: Floats, before: bytes, middle: bytes, after: bytes) -> slice:
    """Return the frames between the last phone of `before` and the first of `after`."""

    def end_of(frames: Floats, first: bytes, rest: bytes) -> int:
        if not first:
            return 0
        so_far = _aligned(frames, table([first]))[:, 0]
        still_to_come = _aligned(frames[::-1], table([rest[::-1]]))[::-1, 0]
        return (
            int((so_far[:-1] + still_to_come[1:] - _EARLIEST * np.arange(len(frames) - 1)).argmax())
            + 1
        )

    start = end_of(frames, before, middle + after)
    stop = len(frames) - end_of(frames[::-1], after[::-1], (before + middle)[::-1])
    return slice(start, max(stop, start + 1))


def _aligned(frames: Floats, rows: NDArray[np.uint8]) -> Floats:
    """Return, for each frame and row, the score of having said the whole row by then.

    Viterbi over CTC: each frame is one of the phones, in order, or a gap between them.
    """
    sounds = rows.T.astype(np.intp)
    best = np.empty((len(frames), len(rows)), np.float32)
    inside = np.full(sounds.shape, _NEVER)
    gaps = np.full((len(sounds) + 1, sounds.shape[1]), _NEVER)
    gaps[0] = 0
    for at, frame in enumerate(frames):
        reached = np.maximum(inside, gaps[:-1])
        np.maximum(reached[1:], inside[:-1], out=reached[1:])
        np.maximum(gaps[1:], inside, out=gaps[1:])
        gaps += frame[0]
        inside = reached + frame[sounds]
        best[at] = np.maximum(inside[-1], gaps[-1])
    return best
