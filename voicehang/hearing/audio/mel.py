"""The mel spectrogram, with 100 frames a second, that the speech and speaker models start from."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.audio.pcm import RATE, Audio

Floats = NDArray[np.float32]

HOP = 160
_WINDOW = 400
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def mel_power(audio: Audio, bands: int) -> Floats:
    """Return the power in each band, bands by frames, up to the last frame that holds any sound."""
    padded = np.pad(audio, (_WINDOW // 2, 2 * _WINDOW))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP]
    spectra = np.abs(np.fft.rfft(pieces[: len(audio) // HOP + 2] * _HANN)) ** 2
    # einsum, unlike a matrix product, starts no BLAS threads.
    power: Floats = np.einsum("bf,tf->bt", _filters(bands), spectra)
    return power


@cache
def _filters(bands: int) -> Floats:
    """Return triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    bins = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    low = edges[:-2]
    middle = edges[1:-1]
    high = edges[2:]
    triangles = np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle))
    filters: Floats = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters
