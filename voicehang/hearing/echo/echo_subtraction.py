"""Takes the game's sound out of a finished stretch of speech, and spares the speech.

A live canceller mutes whatever is not clearly louder than the echo, and so the consonant that
tells P from E. Looking back over the whole stretch, less need be lost.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehang.hearing.audio.pcm import Audio

_SIZE, _HOP = 512, 128
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_MARGIN = 3.0  # what is left of the echo may be this many times its usual power
_TINY = 1e-12


def without(heard: Audio, played: Audio) -> Audio:
    """Return `heard` with the echo of `played` subtracted.

    Both are of one length and in step. Most of `heard` should be echo alone.
    """
    mixed = _spectra(heard)
    source = _spectra(played)
    power = np.abs(source) ** 2
    path = (mixed * source.conj()).sum(axis=0) / (power.sum(axis=0) + _TINY)
    rest = mixed - path * source
    # The room's own echoes follow no single path, so they are known only by their strength.
    left = np.abs(rest) ** 2 + _TINY
    loudest = np.argsort(power, axis=0)[-len(power) // 4 :]
    share = np.median(np.take_along_axis(left / (power + _TINY), loudest, axis=0), axis=0)
    kept = rest * left / (left + _MARGIN * share * power)
    audio = np.zeros(len(heard) + 2 * _SIZE, np.float32)
    for number, piece in enumerate(np.fft.irfft(kept) * _WINDOW):
        audio[number * _HOP :][:_SIZE] += piece * _HOP / (_WINDOW**2).sum()
    return audio[_SIZE:-_SIZE]


def _spectra(audio: Audio) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(np.pad(audio, _SIZE), _SIZE)[::_HOP] * _WINDOW)
