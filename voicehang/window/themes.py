"""The colours. Text has a contrast of at least 7:1, and drawings of at least 4.5:1."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Tone = Literal["bare", "plain", "strong", "good", "bad", "red", "yellow"]


@dataclass(frozen=True)
class Pair:
    text: str
    ground: str


@dataclass(frozen=True)
class Theme:
    """`tones` colour text and controls: "bare" is the window itself, and "plain" a card on it.

    Each shape of a drawing is one of `paints` with an outline of `line`. On a light card the
    outline stands out, and on a dark one the paint does.
    """

    tones: Mapping[Tone, Pair]
    edge: str
    focus: str
    faint: str  # the hint in the entry box
    line: str
    paints: Mapping[str, str]


_PAINTS = {
    "wood": "#d9a05b",
    "rope": "#f1dcab",
    "grass": "#86c96f",
    "skin": "#ffd6ad",
    "tan": "#d69a68",
    "coral": "#ff8a75",
    "blue": "#7fb2f5",
    "plum": "#c3a2f2",
    "gold": "#ffd23f",
    "carrot": "#ff9f3d",
    "stone": "#c3cad4",
    "snow": "#ffffff",
    "water": "#a9dcf7",
}
_RED = Pair("#ffffff", "#ad1015")
_YELLOW = Pair("#000000", "#ffd60a")
_ON_BLACK = Pair("#ffee33", "#000000")

THEMES = {
    "light": Theme(
        tones={
            "bare": Pair("#18212f", "#f6f0e4"),
            "plain": Pair("#18212f", "#ffffff"),
            "strong": Pair("#ffffff", "#17458f"),
            "good": Pair("#0a4a22", "#d9f0d9"),
            "bad": Pair("#870d12", "#fde3df"),
            "red": _RED,
            "yellow": _YELLOW,
        },
        edge="#566072",
        focus="#0b3fd1",
        faint="#4a5364",
        line="#18212f",
        paints=_PAINTS,
    ),
    "dark": Theme(
        tones={
            "bare": Pair("#f3f5f9", "#10151e"),
            "plain": Pair("#f3f5f9", "#202938"),
            "strong": Pair("#0b1220", "#9cc7ff"),
            "good": Pair("#a9f0b8", "#12301e"),
            "bad": Pair("#ffc0b8", "#3d1618"),
            "red": _RED,
            "yellow": _YELLOW,
        },
        edge="#8f9cb1",
        focus="#ffd60a",
        faint="#b4bfd0",
        line="#10151e",
        paints=_PAINTS,
    ),
    "yellow": Theme(
        tones={
            "bare": _ON_BLACK,
            "plain": _ON_BLACK,
            "strong": Pair("#000000", "#ffee33"),
            "good": _ON_BLACK,
            "bad": _ON_BLACK,
            "red": _RED,
            "yellow": _YELLOW,
        },
        edge="#ffee33",
        focus="#ffffff",
        faint="#c9bb28",
        line="#000000",
        paints=dict.fromkeys(_PAINTS, "#ffee33") | {"snow": "#ffffff"},
    ),
}
