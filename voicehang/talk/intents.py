"""What the player means, whether it was spoken, typed, scanned or clicked."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["letter", "command", "word", "none"]
Action = Literal["accept", "confirm", "ignore"]
ListeningFor = Literal["guess", "answer", "word", "wake", "switch", "sample"]

# On loudspeakers a screen reader is heard too, so the player's speech starts with this word.
ATTENTION_WORD = "hangman"


@dataclass(frozen=True)
class Intent:
    """A letter ("b"), a command by its main name ("lives", argument "8"), or a word to solve."""

    kind: Kind
    value: str = ""
    argument: str = ""


NOTHING = Intent("none")


def command(name: str, argument: str = "") -> Intent:
    return Intent("command", name, argument)


@dataclass(frozen=True)
class Expectation:
    """What hearing may know of the game: public facts only, never the secret word.

    `wanted` is one of:
    guess   letters, commands, and "solve" with a word; not yes or no
    answer  the same, and yes and no
    word    a bare word, after "solve" alone; also stop, help, repeat and quit
    wake    "wake up" alone
    switch  any one sound, which is not recognised
    sample  the letter `sample`, to be learned; also stop, skip, help, repeat and quit
    """

    turn: int = 0
    wanted: ListeningFor = "guess"
    tried: frozenset[str] = frozenset()
    words: tuple[str, ...] = ()  # the whole list in play, for "solve"
    needs_attention_word: bool = False
    sample: str = ""


@dataclass(frozen=True)
class Judgement:
    """What a recogniser makes of one utterance."""

    intent: Intent = NOTHING
    action: Action = "ignore"
    confidence: float = 0.0
    unfinished: bool = False  # sounds like the start of a phrase: "um", "letter", "B as in"
    attempt: bool = False  # ignored, though it sounded meant for the game: unclear, or two letters
