"""Whether a stretch of sound is a copy of something that the game played, and how late."""

from typing import NamedTuple

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.audio.vad import FRAME

_BANDS = 64
_LOWEST_HZ = 100
_DEEPEST = 1e-3  # weak bands are raised by at most 30 dB
_SOUNDING = 0.05
_TINY = 1e-24


class Match(NamedTuple):
    """Correlations, from 0 to 1. One shared consonant can raise `overall`, but not `steady`."""

    overall: float = 0.0
    steady: float = 0.0
    place: int = 0  # where in the played sound the match starts


def best_match(heard: Audio, played: Audio) -> Match:
    """Find the part of `played` that is most like `heard`, which is a whole number of frames.

    Both are whitened first. Otherwise any two voices of one pitch would look alike.
    """
    size = 1 << len(played).bit_length()
    heard_spectrum = np.fft.rfft(heard, size)
    bands = (np.abs(heard_spectrum[:-1]) ** 2).reshape(_BANDS, -1).mean(axis=1)
    if bands.max() < 1e-12 or not played.any():
        return Match()
    width = size // 2 // _BANDS
    weights = np.interp(
        np.arange(len(heard_spectrum)),
        (np.arange(_BANDS) + 0.5) * width,
        (bands / bands.max() + _DEEPEST) ** -0.5,
    ).astype(np.float32)
    weights[: size * _LOWEST_HZ // RATE] = 0
    heard_spectrum = heard_spectrum * weights
    played_spectrum = np.fft.rfft(played, size) * weights
    white_heard = np.fft.irfft(heard_spectrum)[: len(heard)].astype(np.float32)
    white_played = np.fft.irfft(played_spectrum)[: len(played)].astype(np.float32)

    places = len(played) - len(heard) + 1
    products = np.fft.irfft(played_spectrum * heard_spectrum.conj())[:places]
    running = np.concatenate([[0], np.cumsum(white_played**2, dtype=np.float64)])
    energies = running[len(heard) :] - running[:places]
    energies += energies.max() * _DEEPEST
    scores = np.abs(products) / np.sqrt(np.sum(white_heard**2) * energies + _TINY)
    place = int(scores.argmax())
    steady = _typical(white_heard, white_played[place : place + len(heard)])
    return Match(float(scores[place]), min(steady, float(scores[place])), place)


def _typical(heard: Audio, played: Audio) -> float:
    """Return the median correlation of the frames in which either has sound."""
    frames = np.stack([heard, played]).reshape(2, -1, FRAME)
    energies = (frames**2).sum(axis=2)
    rise = energies - energies.min(axis=1, keepdims=True)
    sounding = (rise >= _SOUNDING * rise.max(axis=1, keepdims=True)).any(axis=0)
    scores = np.abs((frames[0] * frames[1]).sum(axis=1)) / np.sqrt(energies.prod(axis=0) + _TINY)
    return float(np.median(scores[sounding]))
