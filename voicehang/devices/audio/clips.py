"""Pieces of sound: reading, trimming, levelling and measuring them."""

import functools
import io
from dataclasses import dataclass

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voicehang.protocol.lines import ToneName
from voicehang.system import pitch
from voicehang.system.resources import AUDIO

Samples = NDArray[np.float32]
HEARING_RATE = 16000
_PEAK = 0.9


@dataclass(frozen=True, eq=False)
class Clip:
    frames: NDArray[np.int16]
    rate: int

    def samples(self, rate: int, gain: float = 1.0) -> Samples:
        scaled = self.frames * np.float32(gain / 32768)
        result: Samples = soxr.resample(scaled, self.rate, rate)
        return result


def to_frames(samples: Samples) -> NDArray[np.int16]:
    frames: NDArray[np.int16] = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
    return frames


@functools.cache
def tone(name: ToneName) -> Clip | None:
    """None if the file is missing or damaged: the game plays on without it."""
    try:
        return Clip(
            *soundfile.read(io.BytesIO((AUDIO / f"{name}.wav").read_bytes()), dtype="int16")
        )
    except (OSError, soundfile.SoundFileError):
        return None


def read_speech(data: bytes) -> Clip | None:
    """A WAV or AIFF file, at full level and without silence at either end. None if it is mute."""
    try:
        channels, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        return None
    samples = np.nan_to_num(channels[:, 0])
    peak = np.abs(samples).max(initial=0)
    if peak < 0.003:
        return None
    # The bar is low enough to keep the breath of an F or an H.
    sound = np.flatnonzero(np.abs(samples) > 0.004 * peak)
    margin = rate // 500
    kept = samples[max(sound[0] - margin, 0) : sound[-1] + margin]
    return Clip(to_frames(kept * (_PEAK / peak)), rate)


def median_pitch(clip: Clip) -> float | None:
    """Return the clip's median pitch in hertz, or None if none of it is voiced."""
    return pitch.median_pitch(clip.samples(pitch.RATE))
