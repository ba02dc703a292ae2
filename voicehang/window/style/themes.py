"""The colour schemes, which themes.yaml holds and explains."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

# What a pair of colours is for: "bare" is the window itself, and "plain" a card or button on it.
Tone = Literal["bare", "plain", "strong", "good", "bad", "red", "yellow"]


@dataclass(frozen=True)
class ColourPair:
    text: str
    background: str


@dataclass(frozen=True)
class Theme:
    """One colour scheme. Each colour is written as "#rrggbb"."""

    tones: dict[Tone, ColourPair]
    edge: str  # the border of a card
    focus: str  # the focus ring
    faint: str  # the placeholder in a text box
    line: str  # the outline of a drawing
    paints: dict[str, str]  # the colours of the drawings, by their names in the SVG files


_FILE = Path(__file__).parent / "themes.yaml"
THEMES = msgspec.yaml.decode(_FILE.read_bytes(), type=dict[str, Theme])
