"""Whisper's view of sound: a log-mel spectrogram of 80 bands, 100 frames a second."""

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.audio.pcm import RATE, Audio

Floats = NDArray[np.float32]

BANDS = 80
HOP = 160
WINDOW = 400
_PEAK = 0.5
_SILENT = 1e-5
_HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def _mel_filters() -> Floats:
    """Return triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    bins = np.fft.rfftfreq(WINDOW, 1 / RATE)
    low = edges[:-2]
    middle = edges[1:-1]
    high = edges[2:]
    triangles = np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle))
    filters: Floats = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters


_FILTERS = _mel_filters()


def is_silent(audio: Audio) -> bool:
    return not np.ptp(np.nan_to_num(audio, posinf=0, neginf=0)) > _SILENT


def levelled(audio: Audio) -> Audio:
    """Return the sound at a fixed peak, without any steady offset or broken samples."""
    audio = np.nan_to_num(audio, posinf=0, neginf=0)
    audio = audio - audio.mean()
    return np.asarray(audio * (_PEAK / max(float(np.abs(audio).max()), 1e-9)), np.float32)


def log_mel(audio: Audio, frames: int) -> Floats:
    """Return the spectrogram, bands by frames. Sound that is too short is followed by silence."""
    heard = min(frames, len(audio) // HOP + 2)
    padded = np.pad(audio, (WINDOW // 2, 2 * WINDOW))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:heard]
    power = np.zeros((BANDS, frames), np.float32)
    # einsum, unlike a matrix product, starts no BLAS threads.
    power[:, :heard] = np.einsum("bf,tf->bt", _FILTERS, np.abs(np.fft.rfft(pieces * _HANN)) ** 2)
    bels = np.log10(np.maximum(power, 1e-10))
    scaled: Floats = (np.maximum(bels, bels.max() - 8) + 4) / 4
    return scaled
