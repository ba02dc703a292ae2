"""The real recordings, split into train, tune and test. No speaker is on two sides."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from voicehang.hearing.audio.pcm import Audio
from voicehang.hearing.audio.recordings import read_recording

# Weights are learned from `train`, and all else is chosen on `tune`. `test` is only for figures.
Side = Literal["train", "tune", "test"]

# Of the speakers who may not be trained on, these are in `test` and the rest in `tune`.
_TEST_SPEAKERS = {
    *("002", "019", "022-high", "030", "034", "047", "059", "072", "072b-high", "103"),
    *("speller-11", "speller-13", "speller-15", "speller-17", "speller-19"),
    "moodist-restaurant",
}
# These may be trained on, but are set aside.
_SET_ASIDE: dict[str, Side] = {
    **dict.fromkeys(("memory-03", "memory-14", "memory-19", "ami-MEE009+MEE012"), "tune"),
    **dict.fromkeys(("ami-FEO070+FEO072+MEE071+MEE073", "ami-FEE078+FEE080+FEE081+FEO079"), "test"),
}
# From these sources, one speaker or sound in so many goes to each of `test` and `tune`.
_ONE_IN = {
    "an4": 10,
    "speech-commands": 5,
    "speechocean762-children": 5,
    "esc-10": 5,
    "blanket": 5,
    "precise-community": 5,
    "conner-ir": 8,
}


@dataclass(frozen=True)
class Recording:
    path: Path
    kind: str
    label: str
    speaker: str
    source: str
    side: Side
    may_train: bool  # by its licence

    def sound(self) -> Audio:
        return np.concatenate(list(read_recording(self.path)))


def recordings(folder: Path, side: Side | None = None, *kinds: str) -> list[Recording]:
    """Return what the folder's manifest.tsv lists, or only one side, or only some kinds."""
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
        found = [_recording(folder, row) for row in csv.DictReader(file, delimiter="\t")]
    if side:
        found = [recording for recording in found if recording.side == side]
    if kinds:
        found = [recording for recording in found if recording.kind in kinds]
    return found


def _recording(folder: Path, row: dict[str, str]) -> Recording:
    return Recording(
        path=folder / row["file"],
        kind=row["kind"],
        label=row["label"],
        speaker=row["speaker"],
        source=row["source"],
        side=_side(row),
        may_train=row["use"] == "train",
    )


def _side(row: dict[str, str]) -> Side:
    """Assign a row to a side, by a hash that is the same on every machine."""
    if row["kind"] == "letter-es":
        return "test"  # there are too few to spare one
    if row["use"] != "train":
        return "test" if row["speaker"].removeprefix("app-") in _TEST_SPEAKERS else "tune"
    if row["speaker"] in _SET_ASIDE:
        return _SET_ASIDE[row["speaker"]]
    if (one_in := _ONE_IN.get(row["source"])) is None:
        return "train"
    name = row["file"] if row["kind"] in ("noise", "room") else row["speaker"]
    sides: dict[int, Side] = {0: "test", one_in // 2: "tune"}
    return sides.get(zlib.crc32(name.encode()) % one_in, "train")
