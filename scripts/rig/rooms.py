"""What rooms, headsets and distance do to 16 kHz sound."""

from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000
Audio = NDArray[Any]


def silence(seconds: float) -> Audio:
    return np.zeros(round(seconds * RATE), np.float32)


def joined(*parts: Audio | float) -> Audio:
    """Join sounds one after another. A number is that many seconds of silence."""
    return np.concatenate(
        [part if isinstance(part, np.ndarray) else silence(part) for part in parts]
    )


def gain(audio: Audio, db: float) -> Audio:
    return (audio * 10 ** (db / 20)).astype(np.float32)


def speech_level(audio: Audio) -> float:
    """Return the RMS of the frames within 30 dB of the loudest, so that pauses do not count."""
    power = (audio[: len(audio) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 1000].mean()))


def at_level(audio: Audio, db: float) -> Audio:
    """Scale the audio so that its speech level is `db` dBFS."""
    return gain(audio / speech_level(audio), db)


def pink_noise(samples: int, seed: int = 0) -> Audio:
    """Return noise like a fan's, with an RMS of 1."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(samples))
    hertz = np.fft.rfftfreq(samples, 1 / RATE)
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 100)), samples)
    return (noise / noise.std()).astype(np.float32)


def with_noise(audio: Audio, snr_db: float = 10, seed: int = 0) -> Audio:
    """Add pink noise, which starts 1 s before the audio and ends 0.6 s after it."""
    padded = joined(1.0, audio, 0.6)
    mixed = padded + gain(pink_noise(len(padded), seed), -snr_db) * speech_level(audio)
    return mixed / max(np.abs(mixed).max(), 1)


def reverberant(audio: Audio, seconds: float = 0.5, direct_db: float = 0, seed: int = 0) -> Audio:
    """Add reverberation with an RT60 of `seconds`, `direct_db` weaker than the direct sound."""
    length = round(seconds * RATE)
    response = np.random.default_rng(seed).standard_normal(length)
    response *= 10 ** (-3 * np.arange(length) / length)
    response[:48] = 0
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    size = len(audio) + length
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size), size)
    return (wet * np.abs(audio).max() / np.abs(wet).max()).astype(np.float32)


def headset(audio: Audio) -> Audio:
    """Keep only what a headset that samples at 8 kHz would."""
    return soxr.resample(soxr.resample(audio, RATE, 8000), 8000, RATE)


def too_quiet(audio: Audio) -> Audio:
    """Lower the audio by 30 dB, and round it to 16 bits."""
    return (np.round(gain(audio, -30) * 32768) / 32768).astype(np.float32)
