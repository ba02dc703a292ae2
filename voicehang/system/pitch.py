"""The pitch of a voice, by autocorrelation. It serves both hearing and the game's own voices."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 16000
FRAME = 512  # samples
VOICED = 0.6  # a frame with more periodicity than this has a pitch

_LOWEST_HERTZ = 70
_HIGHEST_HERTZ = 500
_NOISE_CORRELATION = 0.35  # this much counts as no periodicity, and twice as much as full
_LOUD_SHARE = 0.25  # of a recording's level; quieter frames are pauses


class Pitch(NamedTuple):
    periodicity: float  # how plainly there is a pitch, from 0 to 1
    hertz: float  # means nothing unless the periodicity is high


def frame_pitch(frame: NDArray[np.float32]) -> Pitch:
    """Estimate the pitch of `FRAME` samples at `RATE`, with a mean of 0 and not all silent."""
    power = np.abs(np.fft.rfft(frame, 2 * FRAME)) ** 2
    correlation = np.fft.irfft(power)[: RATE // _LOWEST_HERTZ]
    # A low rumble is like itself at every short lag; a voice falls away first and then returns.
    fallen = np.minimum.accumulate(correlation) < 0
    fallen[: RATE // _HIGHEST_HERTZ] = False
    overlap = 1 - np.arange(len(correlation)) / FRAME
    best = float(np.max(correlation * fallen / overlap) / correlation[0])
    period = max(int(np.argmax(correlation * fallen)), 1)
    periodicity = (best - _NOISE_CORRELATION) / _NOISE_CORRELATION
    return Pitch(min(max(periodicity, 0.0), 1.0), RATE / period)


def median_pitch(samples: NDArray[np.float32]) -> float | None:
    """Return the median pitch in hertz of a recording at `RATE`, or None if it is unvoiced."""
    if len(samples) < FRAME:
        return None
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[:: FRAME // 2]
    loud_frames = frames[frames.std(axis=1) > _LOUD_SHARE * samples.std()]
    pitches = [frame_pitch(frame - frame.mean()) for frame in loud_frames]
    voiced = [pitch.hertz for pitch in pitches if pitch.periodicity > VOICED]
    return float(np.median(voiced)) if voiced else None
