"""Whether a stretch of sound is a copy of something that the game played, and how late."""

import numpy as np

from voicehang.hearing.recogniser import RATE, Audio

_BANDS = 64
_LOWEST_HZ = 100
_DEEPEST = 1e-3  # weak bands are raised by at most 30 dB


def best_match(heard: Audio, played: Audio) -> tuple[float, int]:
    """The highest correlation (0 to 1) of `heard` with a part of `played`, and where that starts.

    Both are whitened first. Otherwise any two voices of one pitch would look alike.
    """
    size = 1 << len(played).bit_length()
    heard_spectrum = np.fft.rfft(heard, size)
    bands = (np.abs(heard_spectrum[:-1]) ** 2).reshape(_BANDS, -1).mean(axis=1)
    if bands.max() < 1e-12 or not played.any():
        return 0.0, 0
    width = size // 2 // _BANDS
    weights = np.interp(
        np.arange(len(heard_spectrum)),
        (np.arange(_BANDS) + 0.5) * width,
        (bands / bands.max() + _DEEPEST) ** -0.5,
    )
    weights[: size * _LOWEST_HZ // RATE] = 0
    heard_spectrum = heard_spectrum * weights
    played_spectrum = np.fft.rfft(played, size) * weights

    places = len(played) - len(heard) + 1
    products = np.fft.irfft(played_spectrum * heard_spectrum.conj())[:places]
    running = np.concatenate([[0], np.cumsum(np.fft.irfft(played_spectrum)[: len(played)] ** 2)])
    played_energy = running[len(heard) :] - running[:places]
    heard_energy = 2 * np.sum(np.abs(heard_spectrum) ** 2) / size
    played_energy += played_energy.max() * _DEEPEST
    scores = np.abs(products) / np.sqrt(heard_energy * played_energy + 1e-30)
    place = int(scores.argmax())
    return float(scores[place]), place
