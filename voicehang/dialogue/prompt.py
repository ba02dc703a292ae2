"""What the host is waiting for. Prompts are kept on a stack, and the top one is asked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from voicehang.protocol.intents import Care, Dictation, Intent, ListeningFor
from voicehang.protocol.lines import Message

if TYPE_CHECKING:
    from voicehang.dialogue.session import Session


@dataclass(frozen=True)
class Prompt:
    """A prompt owns its question, what it takes and what follows."""

    wanted: ClassVar[ListeningFor] = "answer"
    fleeting: ClassVar[bool] = False  # closed by anything but its answer or an aside
    care: ClassVar[dict[str, Care]] = {}  # for commands, where it differs from their rows'
    of_the_game: ClassVar[bool] = False  # it puts the game's own question
    dictation: ClassVar[Dictation] = ""

    def question(self, s: "Session") -> Message | None:
        return None

    def help(self, s: "Session") -> Message:
        return Message("help-scanning" if s.settings.scan else "help-now", wanted=self.wanted)

    def advice(self, s: "Session") -> Message:
        """For input that was not understood."""
        return Message("prompt-advice", wanted=self.wanted)

    def meaning(self, intent: Intent) -> Intent:
        """What the intent comes to while this prompt is on top."""
        return intent

    def answer(self, s: "Session", yes: bool) -> "Session":
        return s.refuse(Message("prompt-no-question"))

    def objection(self, s: "Session") -> "Session":
        """The player said "no, wait" or the like. Where no costs something, that is not it."""
        return self.answer(s, yes=False)

    def stop(self, s: "Session") -> "Session | None":
        """The player said stop. None leaves that to the prompt below."""
        return None

    def move(self, s: "Session", intent: Intent) -> "Session | None":
        """The player made a move in the game. None leaves that to the prompt below."""
        return None
