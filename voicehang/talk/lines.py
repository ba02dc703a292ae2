"""One line of the transcript, as it is printed and as it is spoken."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Role = Literal["host", "assistant"]
ToneName = Literal["turn", "hit", "miss", "win", "loss"]


@dataclass(frozen=True)
class Letter:
    """Within speech: say the name of this character. "A" is not the article."""

    character: str


Speech = tuple[str | Letter, ...]


@dataclass(frozen=True)
class Line:
    """`speech` is joined with nothing between its parts, and its text is never markup."""

    role: Role
    text: str
    speech: Speech


@dataclass(frozen=True)
class Style:
    """How lines are worded."""

    long: bool = False
    reader: bool = False  # a screen reader reads the printed text
    typing: bool = False  # there is no microphone
    scanning: bool = False

    @property
    def say(self) -> str:
        return "choose" if self.scanning else "type" if self.typing else "say"


def written(speech: Iterable[str | Letter]) -> str:
    return "".join(p if isinstance(p, str) else p.character.upper() for p in speech)


def line(role: Role, *speech: str | Letter) -> Line:
    """A line that is printed just as it is spoken."""
    return Line(role, written(speech), speech)


def listed(items: Iterable[str | Letter], last: str = ", ") -> Speech:
    """The items with commas between them, and `last` before the final one."""
    parts: list[str | Letter] = []
    for item in items:
        parts += [", ", item]
    if len(parts) > 2:
        parts[-2] = last
    return tuple(parts[1:])
