"""One row of the command table."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Care, Intent, ListeningFor, command

Handler = Callable[[Session, Intent], Session]


@dataclass(frozen=True)
class Command:
    # As in sentences.yaml. It may end in a colon and an argument, as "tried: left" does. A row with
    # no argument serves any that has no row of its own.
    name: str
    run: Handler
    _: KW_ONLY
    # How carefully it is taken when heard. A harmless one also needs only one selection in a scan.
    care: Care = "usual"
    heard: Sequence[ListeningFor] = ("guess", "answer")  # the prompts at which it is listened for
    ends_round: bool = False  # so it is checked when heard or clicked in the middle of one
    aside: bool = False  # an open question is still open afterwards
    is_answer: bool = False  # it is yes or no, which cannot itself be confirmed
    needs_window: bool = False
    key: str | None = None  # typed on a line by itself
    shortcuts: Sequence[str] = ()  # keys of the window and the terminal that type nothing
    help: str = ""  # the group of "more help" that names it; see `guidance.HELP_PAGES`
    example: str = ""  # the argument that help names it with
    menu: str = ""  # the scanning menu that offers it; see `scan_menu.py`
    offers: Callable[[Session], Sequence[object]] | None = None  # its arguments there

    @property
    def intent(self) -> Intent:
        name, _, argument = self.name.partition(": ")
        return command(name, argument)
