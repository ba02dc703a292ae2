"""Synthetic speech and other sounds, as 16 kHz arrays."""

import functools
import io
import subprocess

import numpy as np
import soundfile
import soxr

from scripts.rig.rooms import RATE, Audio, at_level, joined

PLAYER = "en-gb+m2"


@functools.cache
def spoken(text: str, voice: str = PLAYER, rate: int = 150) -> Audio:
    """Return eSpeak's speech at -20 dBFS, with no silence before or after it."""
    command = ["espeak-ng", "-v", voice, "-s", str(rate), "--stdout", text]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    audio, native_rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return at_level(trimmed(soxr.resample(audio, native_rate, RATE)), -20)


def trimmed(audio: Audio, below_db: float = 40) -> Audio:
    """Cut off the ends that are more than `below_db` below the loudest 10 ms."""
    power = (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-below_db / 10))
    return audio[loud[0] * 160 : (loud[-1] + 1) * 160]


def hum(seconds: float = 0.5, pitch: float = 140) -> Audio:
    time = np.arange(round(seconds * RATE)) / RATE
    wave = sum(np.sin(2 * np.pi * pitch * n * time) / n**2 for n in range(1, 5))
    fade = np.minimum(np.minimum(time, time[::-1]) / 0.03, 1)
    return (0.1 * wave * fade).astype(np.float32)


def click(seed: int = 0) -> Audio:
    burst = np.random.default_rng(seed).standard_normal(400) * np.exp(-np.arange(400) / 60)
    return (0.2 * burst).astype(np.float32)


def faded(audio: Audio, seconds: float = 0.015) -> Audio:
    """Fade both ends, so that a piece cut out of a word does not click."""
    time = np.arange(len(audio)) / RATE
    return (audio * np.minimum(np.minimum(time, time[::-1]) / seconds, 1)).astype(np.float32)


def stuttered(word: Audio, start: float = 0.2, gap: float = 0.4, times: int = 2) -> Audio:
    """Repeat the first `start` seconds before the word, as in "Al- Al- Alpha"."""
    false_start = joined(faded(word[: round(start * RATE)]), gap)
    return joined(np.tile(false_start, times), word)


def blocked(word: Audio, share: float = 0.45, gap: float = 0.5) -> Audio:
    """Put a silence after that share of the word, as in "Ho- ... -tel"."""
    cut = round(share * len(word))
    return joined(faded(word[:cut]), gap, faded(word[cut:]))
