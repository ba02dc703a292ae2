"""One line of the transcript, as it is printed and as it is spoken."""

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
