#!/usr/bin/env python3
"""Make the game's tones: python -m scripts.data.tones [FOLDER]

They differ in shape and not only in pitch. Some are played as they are. The rest are single sounds,
from which voicehang/games/sounds.py builds the word, the danger and the win.
"""

import math
import struct
import sys
import wave
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

RATE = 24000
PEAK = 0.8

# A timbre gives the strength of each partial, by its ratio to the note's own frequency.
Timbre = Mapping[float, float]
BELL: Timbre = {1: 1.0, 2: 0.25, 3: 0.06}
REED: Timbre = {1: 1.0, 2: 0.45, 3: 0.35, 4: 0.15}  # small speakers need a low note's overtones
WOOD: Timbre = {1: 1.0, 2.57: 0.6, 4.1: 0.3}
METAL: Timbre = {1: 1.0, 2.76: 0.7, 5.4: 0.4}
SKIN: Timbre = {1: 1.0, 1.59: 0.6, 2.14: 0.5, 2.65: 0.35, 3.6: 0.25}
PIPE: Timbre = {1: 1.0, 3: 0.1}
STRING: Timbre = {1: 1.0, 2: 0.6, 3: 0.3, 5: 0.15}
BRASS: Timbre = {1: 0.6, 2: 0.9, 3: 1.0, 4: 0.7, 5: 0.5, 6: 0.3}


class Note(NamedTuple):
    semitones: int  # above the A at 440 Hz
    start: int  # in milliseconds, as is the length
    length: int
    slide: int = 0  # the semitones by which it has risen at its end


TONES = {
    "turn": (BELL, [Note(12, 0, 70)]),
    "unclear": (BELL, [Note(1, 0, 55), Note(1, 95, 55)]),
    "hit": (BELL, [Note(10, 0, 70), Note(17, 50, 90)]),
    "miss": (REED, [Note(-7, 0, 70), Note(-12, 55, 95)]),
    "win": (BELL, [Note(3, 0, 160), Note(7, 90, 160), Note(10, 180, 160), Note(15, 270, 330)]),
    "loss": (REED, [Note(-2, 0, 190), Note(-6, 150, 190), Note(-9, 300, 330)]),
    # The places of a word.
    "tick": (WOOD, [Note(3, 0, 22)]),
    "ring": (BELL, [Note(3, 0, 260)]),
    # The pieces: a knock, a thump, a slide up, a slide down, three taps and a clang.
    "piece-1": (WOOD, [Note(-4, 0, 90)]),
    "piece-2": (SKIN, [Note(-15, 0, 200, slide=-4)]),
    "piece-3": (PIPE, [Note(14, 0, 200, slide=9)]),
    "piece-4": (PIPE, [Note(31, 0, 200, slide=-7)]),
    "piece-5": (WOOD, [Note(8, 0, 45), Note(8, 75, 45), Note(8, 150, 45)]),
    "piece-6": (METAL, [Note(-1, 0, 300)]),
    "heartbeat": (SKIN, [Note(-24, 0, 75), Note(-27, 105, 85)]),
    # The band. The parts in sounds.py count their semitones from these notes.
    "drum": (SKIN, [Note(-4, 0, 70, slide=-5)]),
    "bass": (STRING, [Note(-21, 0, 380)]),
    "flute": (PIPE, [Note(22, 0, 220)]),
    "harp": (STRING, [Note(-5, 0, 300)]),
    "trumpet": (BRASS, [Note(2, 0, 200)]),
    "bells": (METAL, [Note(27, 0, 500)]),
}


def sound(note: Note, timbre: Timbre) -> Iterator[float]:
    """Yield a note's samples, with a soft attack and a decay to zero, so that it does not click."""
    length = RATE * note.length // 1000
    phase = 0.0
    for index in range(length):
        envelope = min(index / (0.006 * RATE), 1) * (1 - index / length) ** 1.5
        yield envelope * sum(
            strength * math.sin(ratio * phase) for ratio, strength in timbre.items()
        )
        semitones = note.semitones + note.slide * index / length
        phase += 2 * math.pi * 440 * 2 ** (semitones / 12) / RATE


def tone(timbre: Timbre, notes: Sequence[Note]) -> bytes:
    """Mix the notes, and return them as 16-bit samples."""
    samples = [0.0] * (RATE * max(note.start + note.length for note in notes) // 1000)
    for note in notes:
        for index, value in enumerate(sound(note, timbre), RATE * note.start // 1000):
            samples[index] += value
    scale = PEAK * 32767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(value * scale) for value in samples))


def main(folder: Path) -> None:
    for name, (timbre, notes) in TONES.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(tone(timbre, notes))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "audio")
