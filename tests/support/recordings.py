"""Real recordings of people, for the tests that can use them."""

import csv
import os
from dataclasses import dataclass
from pathlib import Path

import pytest

_CHECKOUT = Path(__file__).resolve().parents[2]
FOLDER = Path(os.environ.get("VOICEHANG_RECORDINGS") or _CHECKOUT.parent / "shared" / "speech")

needs_recordings = pytest.mark.skipif(
    not (FOLDER / "manifest.tsv").is_file(),
    reason="no real recordings: set VOICEHANG_RECORDINGS to a folder with a manifest.tsv",
)


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    label: str
    speaker: str
    use: str


def clips(kind=None, speaker=None, folder=FOLDER):
    """The clips that the folder's manifest lists, all or of one kind or speaker."""
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    return [
        Clip(folder / row["file"], row["kind"], row["label"], row["speaker"], row["use"])
        for row in rows
        if kind in (None, row["kind"]) and speaker in (None, row["speaker"])
    ]
