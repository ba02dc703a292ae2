"""Labelled clips, and how they are stored between the steps."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np

# These labels are not classes.
ROOM = "<room>"  # a room's impulse response
BACKGROUND = "<background>"  # a conversation with no transcript
UNLABELLED = "<unlabelled>"  # speech that teaches by its transcript alone


@dataclass(frozen=True)
class Clip:
    samples: np.ndarray  # 16 kHz, int16
    label: str  # a short form of the sentence file, or a class such as TALK
    text: str  # every word that is said
    speaker: str
    # A speech engine, or for a person "cut" (out of running speech), "whole" or "child".
    source: str

    @property
    def sound(self) -> np.ndarray:
        return self.samples.astype(np.float32) / 32768


def make_clip(audio: np.ndarray, label: str, text: str, speaker: str, source: str) -> Clip:
    """Return a clip of this audio, peak-normalised and in 16 bits."""
    peak = max(float(np.abs(audio).max()), 1e-6)
    return Clip((audio / peak * 32000).astype(np.int16), label, text, speaker, source)


def save(clips: list[Clip], path: Path) -> None:
    """Write the clips atomically, so that an interrupted run leaves no half file."""
    partial = path.with_suffix(".part")
    partial.write_bytes(pickle.dumps(clips))
    partial.replace(path)


def load(folder: Path) -> list[Clip]:
    """Return all the clips that were saved in this folder."""
    paths = sorted(folder.glob("*.clips"))
    return [clip for path in paths for clip in pickle.loads(path.read_bytes())]
