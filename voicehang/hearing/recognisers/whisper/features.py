"""Whisper's view of sound: a log-mel spectrogram of 80 bands, 100 frames a second."""

import numpy as np

from voicehang.hearing.audio.mel import Floats, mel_power
from voicehang.hearing.audio.pcm import Audio

_BANDS = 80
_PEAK = 0.5
_SILENT = 1e-5


def is_silent(audio: Audio) -> bool:
    return not np.ptp(np.nan_to_num(audio, posinf=0, neginf=0)) > _SILENT


def levelled(audio: Audio) -> Audio:
    """Return the sound at a fixed peak, without any steady offset or broken samples."""
    audio = np.nan_to_num(audio, posinf=0, neginf=0)
    audio = audio - audio.mean()
    return np.asarray(audio * (_PEAK / max(float(np.abs(audio).max()), 1e-9)), np.float32)


def log_mel(audio: Audio, frames: int) -> Floats:
    """Return the spectrogram, bands by frames. Sound that is too short is followed by silence."""
    heard = mel_power(audio, _BANDS)[:, :frames]
    power = np.zeros((_BANDS, frames), np.float32)
    power[:, : heard.shape[1]] = heard
    bels = np.log10(np.maximum(power, 1e-10))
    scaled: Floats = (np.maximum(bels, bels.max() - 8) + 4) / 4
    return scaled
