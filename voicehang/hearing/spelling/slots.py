"""Turns the letter head's frames into slots: one for each moment at which something was said.

Speech recognition calls such a row of slots a confusion network.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.spelling.symbols import SHARED

Frames = NDArray[np.float32]  # for each 40 ms, the log-probability of each symbol; `GAP` is first
Slot = Mapping[str, float]  # the probability of each symbol, and of `GAP` for none

_FAINTEST = 0.03  # the least probability of a symbol, in one frame, that makes a slot
_NEAREST = 3  # frames; spikes that are closer than this are one
_TEMPERATURE = 1.3  # the head is too sure of voices that it has not met
FIRST_TWIN = 0.7  # of two letters with one name; many speakers have another name for the second


def slots_of(frames: Frames, symbols: Sequence[str]) -> list[Slot]:
    """Return the slots, in order."""
    spikes = _spikes(1 - np.exp(frames[:, 0]))
    edges = [0, *((one + other + 1) // 2 for one, other in pairwise(spikes)), len(frames)]
    return [slot_of(frames[start:stop], symbols) for start, stop in pairwise(edges) if spikes]


def slot_of(frames: Frames, symbols: Sequence[str]) -> Slot:
    """Return the probability of each symbol, given that these frames hold one at most."""
    before = 0.0  # CTC's three states: gaps, then the symbol, then gaps again
    during = after = np.full(len(symbols), -np.inf)
    for frame in frames:
        after = np.logaddexp(after, during) + frame[0]
        during = np.logaddexp(during, before) + frame
        before += frame[0]
    scores = np.logaddexp(during, after)
    scores[0] = before
    weights = np.exp((scores - scores.max()) / _TEMPERATURE)
    slot = dict(zip(symbols, (weights / weights.sum()).tolist(), strict=True))
    for symbol in symbols:
        if SHARED in symbol:
            first, second = symbol.split(SHARED)
            probability = slot.pop(symbol)
            slot[first] += probability * FIRST_TWIN
            slot[second] += probability * (1 - FIRST_TWIN)
    return slot


def _spikes(activity: NDArray[np.float32]) -> list[int]:
    """Return the frames at which the probability of any symbol peaks."""
    spikes: list[int] = []
    for frame in np.argsort(-activity, kind="stable").tolist():
        if activity[frame] < _FAINTEST:
            break
        if all(_is_apart(activity, frame, spike) for spike in spikes):
            spikes.append(frame)
    return sorted(spikes)


def _is_apart(activity: NDArray[np.float32], frame: int, spike: int) -> bool:
    """Return whether a frame is far enough from a higher spike, and not merely on its slope."""
    first, last = sorted((frame, spike))
    if last - first >= 2 * _NEAREST:
        return True
    return last - first >= _NEAREST and bool(activity[first:last].min() < activity[frame] / 2)
