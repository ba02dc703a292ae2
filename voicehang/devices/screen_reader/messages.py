"""What the game and the screen reader's bridge send each other."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Speak:
    text: str


@dataclass(frozen=True)
class Braille:
    text: str


Request = Speak | Braille


@dataclass(frozen=True)
class Refused:
    """The bridge's only reply: this screen reader is running, but did not take the text."""

    reader: str
