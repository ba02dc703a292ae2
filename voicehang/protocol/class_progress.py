"""The class against the list: how each player stands with each word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Standing = Literal["known", "shaky", "missed", "untried"]


@dataclass(frozen=True)
class ClassProgress:
    """A table with a column for each word and a row for each player."""

    words: tuple[str, ...] = ()  # with the teacher's capitals
    hints: tuple[str, ...] = ()
    rows: Mapping[str, tuple[Standing, ...]] = field(default_factory=dict)  # by the player's name
