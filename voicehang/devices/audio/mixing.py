"""Mixes a tune's notes into one clip."""

from collections.abc import Iterable

import numpy as np

from voicehang.devices.audio import clips
from voicehang.devices.audio.clips import Clip, Samples
from voicehang.protocol.effects import Note

_RATE = 24000
_PEAK = 0.8  # that of a single tone


def mix(notes: Iterable[Note]) -> Clip | None:
    """Return the notes as one stereo sound, or None if none of their files can be read."""
    parts = [
        (round(note.at * _RATE), _played(clip, note))
        for note in notes
        if (clip := clips.tone(note.name))
    ]
    if not parts:
        return None
    mixed = np.zeros((max(start + len(samples) for start, samples in parts), 2), np.float32)
    for start, samples in parts:
        mixed[start : start + len(samples)] += samples
    mixed /= max(1.0, float(np.abs(mixed).max()) / _PEAK)
    return Clip(clips.to_frames(mixed), _RATE)


def _played(clip: Clip, note: Note) -> Samples:
    """Return the note's left and right samples. Fewer, played at the same rate, sound higher."""
    samples = clip.samples(round(_RATE / 2 ** (note.semitones / 12)), note.gain)
    sides = np.array([min(1, 1 - note.pan), min(1, 1 + note.pan)], np.float32)
    return samples[:, np.newaxis] * sides
