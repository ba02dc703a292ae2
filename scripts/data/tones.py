#!/usr/bin/env python3
"""Make the game's tones: python -m scripts.data.tones [FOLDER]

They differ in shape and not only in pitch: one note, the same note twice, two rising, two falling,
and two short tunes.
"""

import math
import struct
import sys
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path

RATE = 24000
PEAK = 0.8
BELL = (1.0, 0.25, 0.06)  # the strength of each harmonic
REED = (1.0, 0.45, 0.35, 0.15)  # low notes need overtones to be heard on small speakers

# Each note is (semitones above the A at 440 Hz, start, length), with times in milliseconds.
TONES = {
    "turn": (BELL, [(12, 0, 70)]),
    "unclear": (BELL, [(1, 0, 55), (1, 95, 55)]),
    "hit": (BELL, [(10, 0, 70), (17, 50, 90)]),
    "miss": (REED, [(-7, 0, 70), (-12, 55, 95)]),
    "win": (BELL, [(3, 0, 160), (7, 90, 160), (10, 180, 160), (15, 270, 330)]),
    "loss": (REED, [(-2, 0, 190), (-6, 150, 190), (-9, 300, 330)]),
}


def note(semitones: int, milliseconds: int, harmonics: Sequence[float]) -> Iterator[float]:
    """Yield a note's samples, with a soft attack and a decay to zero, so that it does not click."""
    step = 2 * math.pi * 440 * 2 ** (semitones / 12) / RATE
    length = RATE * milliseconds // 1000
    for index in range(length):
        envelope = min(index / (0.006 * RATE), 1) * (1 - index / length) ** 1.5
        yield envelope * sum(
            strength * math.sin(number * step * index)
            for number, strength in enumerate(harmonics, 1)
        )


def tone(harmonics: Sequence[float], notes: Sequence[tuple[int, int, int]]) -> bytes:
    """Mix the notes, and return them as 16-bit samples."""
    samples = [0.0] * (RATE * max(start + length for _, start, length in notes) // 1000)
    for semitones, start, length in notes:
        for index, value in enumerate(note(semitones, length, harmonics), RATE * start // 1000):
            samples[index] += value
    scale = PEAK * 32767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(value * scale) for value in samples))


def main(folder: Path) -> None:
    for name, (harmonics, notes) in TONES.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(tone(harmonics, notes))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "audio")
