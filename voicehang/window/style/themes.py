"""The colour schemes, which themes.yaml holds and explains."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

Tone = Literal["bare", "plain", "strong", "good", "bad", "red", "yellow"]


@dataclass(frozen=True)
class Pair:
    text: str
    ground: str


@dataclass(frozen=True)
class Theme:
    tones: dict[Tone, Pair]
    edge: str
    focus: str
    faint: str
    line: str
    paints: dict[str, str]


_FILE = Path(__file__).parent / "themes.yaml"
THEMES = msgspec.yaml.decode(_FILE.read_bytes(), type=dict[str, Theme])
