"""Cuts a long recording into pieces no longer than those that the spotter was trained on."""

from collections.abc import Iterator

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio

LONGEST_WINDOW = 6 * RATE
_SHORTEST = 2 * RATE
_STEP = RATE // 100
_PAUSE = 15  # steps; the silence inside a letter such as H or X is shorter


def windows(audio: Audio) -> Iterator[Audio]:
    """Yield the sound in pieces, each cut at the quietest moment that is not too near its start."""
    while len(audio) > LONGEST_WINDOW:
        stretch = audio[_SHORTEST : min(LONGEST_WINDOW, len(audio) - RATE)]
        power = stretch[: len(stretch) // _STEP * _STEP].reshape(-1, _STEP).var(axis=1)
        quietest = int(np.convolve(power, np.hanning(_PAUSE), "valid").argmin()) + _PAUSE // 2
        cut = _SHORTEST + quietest * _STEP
        yield audio[:cut]
        audio = audio[cut:]
    yield audio
