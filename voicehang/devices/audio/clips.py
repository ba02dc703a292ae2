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
from voicehang.system.log_limits import limited_logger
from voicehang.system.resources import AUDIO

Samples = NDArray[np.float32]  # from -1 to 1
HEARING_RATE = 16000

_SPEECH_PEAK = 0.9
_MUTE_PEAK = 0.003
_SILENT_SHARE = 0.004  # of the peak; low enough to keep the breath of an F or an H

logger = limited_logger(__name__)


@dataclass(frozen=True, eq=False)
class Clip:
    """Sound, kept as 16-bit frames to save memory. In stereo, each frame is a row of two."""

    frames: NDArray[np.int16]
    rate: int

    def samples(self, rate: int, gain: float = 1.0) -> Samples:
        """Return the sound as one channel, resampled to `rate` and multiplied by `gain`."""
        return self.in_channels(1, rate, gain)[:, 0]

    def in_channels(self, count: int, rate: int, gain: float = 1.0) -> Samples:
        """As `samples`, but with a column for each of one or two channels."""
        scaled = self.frames.reshape(len(self.frames), -1) * np.float32(gain / 32768)
        if scaled.shape[1] > count:
            scaled = scaled.mean(axis=1, keepdims=True)
        resampled: Samples = soxr.resample(scaled, self.rate, rate)
        return np.repeat(resampled, count // resampled.shape[1], axis=1)


def to_frames(samples: Samples) -> NDArray[np.int16]:
    """Return the samples as 16-bit integers, clipping any that are beyond full scale."""
    frames: NDArray[np.int16] = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
    return frames


@functools.cache
def tone(name: ToneName) -> Clip | None:
    """Return a tone, or None if its file is missing or damaged: the game plays on without it."""
    try:
        content = (AUDIO / f"{name}.wav").read_bytes()
        frames, rate = soundfile.read(io.BytesIO(content), dtype="int16")
    except (OSError, soundfile.SoundFileError):
        logger.exception("The tone %s cannot be read", name)
        return None
    return Clip(frames, rate)


def read_speech(sound_file: bytes) -> Clip | None:
    """Return a WAV or AIFF file's sound at full level, without silence at either end.

    Return None if the file is mute or cannot be read.
    """
    try:
        channels, rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        logger.warning("A speech engine's file cannot be read", exc_info=True)
        return None
    samples = np.nan_to_num(channels[:, 0])
    peak = np.abs(samples).max(initial=0)
    if peak < _MUTE_PEAK:
        return None
    sounding = np.flatnonzero(np.abs(samples) > _SILENT_SHARE * peak)
    margin = rate // 500  # two milliseconds
    kept = samples[max(sounding[0] - margin, 0) : sounding[-1] + margin]
    return Clip(to_frames(kept * (_SPEECH_PEAK / peak)), rate)


def median_pitch(clip: Clip) -> float | None:
    """Return the clip's median pitch in hertz, or None if none of it is voiced."""
    return pitch.median_pitch(clip.samples(pitch.RATE))
