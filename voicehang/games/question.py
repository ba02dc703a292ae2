"""What a game asks when it wants something other than a guess.

A game subclasses `Question`, and puts it on its board. Hearing, typing, the switch and the window
then all follow from it, and whatever the player gives goes to the game's `move`.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple, Protocol

from voicehang.language.language import Language
from voicehang.protocol.intents import Care, Dictation, Expectation, Intent, ListeningFor, command
from voicehang.protocol.lines import Message


class TypedInput(NamedTuple):
    """What a typed line means."""

    intent: Intent
    sure: bool = True  # if not, the host asks before acting
    otherwise: Intent | None = None  # the command that it could also be, so the host asks which


class TypedLine(Protocol):
    """A typed line, with the readings of it that need more than a game knows."""

    @property
    def text(self) -> str: ...

    @property
    def language(self) -> Language: ...

    def as_key(self, answering: bool = False) -> Intent | None:
        """Return what the line means as one key. While `answering`, Y and N are yes and no."""

    def as_name(self) -> Intent | None:
        """Return the command, if the line names a file, a group or a player."""

    def ends_round_loosely(self, intent: Intent) -> bool:
        """Whether the intent would end the round, though the line does not name it."""


class SwitchChoices(NamedTuple):
    """What scanning offers, in this order."""

    letters: bool = False  # the whole alphabet
    commands: tuple[Intent, ...] = ()
    numbers: tuple[int, ...] = ()
    signs: tuple[Intent, ...] = ()  # commands that are seldom needed, and so are kept in a group


@dataclass(frozen=True)
class Question:
    """A question that takes yes or no, or letters. They reach the game as they would any time."""

    message: Message
    advice: Message  # how to answer it
    answers: tuple[str, ...] = ()  # those of "yes", "no" and "skip" that make sense
    numbers: tuple[int, ...] = ()  # those that answer it, for the window's keys
    _: KW_ONLY
    # Questions of one topic count as one, so that no letter of a spelling is dropped as stale.
    topic: object = None
    patience: float = 0.0  # if not 0, so many seconds of silence mean "done"

    # The runs that are read while it is open, such as "two and five" or "C, A, T".
    dictation: ClassVar[Dictation] = ""
    # Its answer must be kept from another player: it is not printed, shown or read back.
    private: ClassVar[bool] = False
    # It is about a word that is only spoken, which is lost if the voice fails.
    has_spoken_cue: ClassVar[bool] = False
    # It is put again after every move, even if it has not changed.
    asked_after_every_move: ClassVar[bool] = False
    # The move that "no, wait" makes. With none, the host says how to take something back.
    objection: ClassVar[Intent | None] = None
    # The move that "start again" makes. With none, it deals a new round.
    restart: ClassVar[Intent | None] = None

    @property
    def wanted(self) -> ListeningFor:
        """How to listen; see `Expectation`."""
        return "answer"

    @property
    def command_care(self) -> Mapping[str, Care]:
        """Commands that it listens for, or with other care, than their rows in the table say."""
        return {}

    @property
    def takes_yes_or_no(self) -> bool:
        """Whether the window shows its Yes and No buttons."""
        return "yes" in self.answers or "no" in self.answers

    def wording(self, language: Language) -> Message:
        """Return the question as the host puts it."""
        return self.message

    def help(self) -> Message:
        return Message("help-question", advice=self.advice, takes=self.dictation)

    def meaning(self, intent: Intent) -> Intent:
        """Return what the intent comes to while this question is open."""
        return intent

    def spoken_meaning(self, heard: Intent, language: Language) -> Intent:
        """Return what speech comes to, before it is printed or acted on."""
        return heard

    def listen(self, usual: Expectation) -> Expectation:
        """Return what hearing is told, given what it would be told for a guess."""
        return usual

    def echo_unchecked(self, heard: Intent) -> Message | None:
        """Return what to print for speech that the game checks itself, so that the host need not.

        None leaves it to the host, who prints what was heard and asks if in doubt.
        """
        return None

    def read_typed(self, line: TypedLine) -> TypedInput | None:
        """Return what a typed line means, or None to have it read as at any other time."""
        return None

    def correctable(self, move: Intent, before: str) -> str:
        """Return what "no, I said B" would replace after this move: a letter, "last" or nothing."""
        return before

    def switch_choices(self) -> SwitchChoices:
        return SwitchChoices(commands=tuple(command(answer) for answer in self.answers))


@dataclass(frozen=True)
class LettersQuestion(Question):
    """A question that is answered a letter at a time, and closed with "done"."""

    def meaning(self, intent: Intent) -> Intent:
        return command("yes") if intent == command("done") else intent

    def switch_choices(self) -> SwitchChoices:
        names = ["done" if answer == "yes" else answer for answer in self.answers]
        return SwitchChoices(letters=True, commands=tuple(command(name) for name in names))


def letters_after(so_far: str, intent: Intent) -> str:
    """Return a word that is being spelled, after more letters, a correction or an undo."""
    if intent.kind == "command":
        return so_far[:-1] if intent.value == "undo" else so_far
    kept = so_far[:-1] if intent.replaces else so_far
    return kept + intent.value
