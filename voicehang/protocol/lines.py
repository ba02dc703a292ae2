"""One line of the transcript, as it is printed and as it is spoken."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

Role = Literal["host", "assistant"]
Instrument = Literal["drum", "bass", "flute", "harp", "trumpet", "bells"]
Piece = Literal["piece-1", "piece-2", "piece-3", "piece-4", "piece-5", "piece-6"]
# Each is a file in audio/.
ToneName = Literal[
    "turn", "unclear", "hit", "miss", "win", "loss", "tick", "ring", "heartbeat", Piece, Instrument
]


@dataclass(frozen=True)
class Letter:
    """Within speech: say the name of this character. "A" is not the article."""

    character: str


Speech = tuple[str | Letter, ...]


class Message:
    """Something to say, in no language yet: an entry of the catalogue, and what to fill in."""

    def __init__(self, name: str, /, **values: "Value") -> None:
        self.name = name
        self.values = values

    @property
    def role(self) -> Role:
        """Who says it: the assistant what is in its file of the catalogue, the host the rest."""
        return "assistant" if self.name.startswith("assistant-") else "host"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Message({self.name!r}, **{self.values})"


Value = str | int | float | Letter | Message | Sequence["Value"]


class MessageError(Exception):
    """A fault whose cause and next step the player is told."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Line:
    """A worded message. `speech` is joined with nothing between its parts, and is never markup."""

    role: Role
    text: str
    speech: Speech
    dictated: bool = False  # the speech must not be printed, so no screen reader can say it

    @property
    def printed(self) -> str:
        """The line as the transcript shows it. The prefix is the same in every language."""
        return f"{self.role.capitalize()}: {self.text}"


def written(speech: Iterable[str | Letter]) -> str:
    """Return speech as text, with each named letter as a capital."""
    return "".join(part if isinstance(part, str) else part.character.upper() for part in speech)


def is_printable(text: str) -> bool:
    """Return whether the text has nothing hidden in it, but for joiners.

    Persian, Sinhala and other scripts need those between some letters.
    """
    joiners = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
    return all(character.isprintable() or character in joiners for character in text)
