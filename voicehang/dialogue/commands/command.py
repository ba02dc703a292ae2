"""One row of the command table."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from voicehang.protocol.intents import Care, Intent, ListeningFor, command

if TYPE_CHECKING:
    from voicehang.dialogue.session import Session

Run = Callable[["Session", Intent], "Session"]


@dataclass(frozen=True)
class Command:
    """`name` may end in a colon and an argument. A row with none serves any other argument."""

    name: str
    run: Run
    _: KW_ONLY
    care: Care = "usual"  # when heard; a harmless one also needs only one selection in a scan
    ends_round: bool = False  # so it is checked when heard in the middle of one
    heard: Sequence[ListeningFor] = ("guess", "answer")  # at which prompts it is listened for
    aside: bool = False  # an open question is still open afterwards
    needs_window: bool = False
    key: str | None = None  # typed on a line by itself
    shortcuts: Sequence[str] = ()  # in the window
    help: str = ""  # the group of "more help" that names it
    example: str = ""  # the argument that help names it with
    menu: str = ""  # the scanning menu that offers it
    offers: Callable[["Session"], Sequence[object]] | None = None  # its arguments there

    @property
    def intent(self) -> Intent:
        name, _, argument = self.name.partition(": ")
        return command(name, argument)
