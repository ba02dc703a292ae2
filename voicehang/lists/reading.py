"""What comes of reading a list."""

from dataclasses import dataclass
from typing import NamedTuple

from voicehang.rules.words import WordList


class ListError(Exception):
    """A list or a word cannot be used. The message is one sentence, for the player."""


class Skipped(NamedTuple):
    line: int  # in a workbook, the row
    reason: str


@dataclass(frozen=True)
class Reading:
    words: WordList
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()  # sentences on what was ambiguous, and how it was taken
