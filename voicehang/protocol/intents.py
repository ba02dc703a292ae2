"""What the player means, whether it was spoken, typed, scanned or clicked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehang.protocol.spelling import Cell
from voicehang.protocol.voice_memory import Exemplar, VoiceMemory
from voicehang.protocol.words import misfit

Kind = Literal["letter", "command", "word", "none"]
# "key" is a single typed letter, which cannot be a mistake of the game's. "hand" is any other
# typing, or a click.
Source = Literal["voice", "scan", "hand", "key"]
Action = Literal["accept", "confirm", "ignore"]
ListeningFor = Literal["guess", "answer", "word", "wake", "switch", "sample"]
# What a game's own question takes beside commands: "two and five", or "C, A, T".
Dictation = Literal["", "numbers", "letters"]
# How much a mishearing would cost, and so how careful hearing is:
# trust     acted on even when in doubt
# harmless  asked about when in doubt, but not merely for the echo or the talk around it
# usual     asked about when there is any cause
# check     always asked about
Care = Literal["trust", "harmless", "usual", "check"]


@dataclass(frozen=True)
class Intent:
    """A letter ("b"), a command by its main name ("lives", argument "8"), or a word to solve."""

    kind: Kind
    value: str = ""
    argument: str = ""
    # In a correction, the guess that this letter is meant in place of: a letter, or "last".
    # A "no" that has it is an objection, such as "no, wait", and not a refusal.
    replaces: str = field(default="", compare=False)
    spelled: bool = field(default=False, compare=False)  # a word that was given as "C, A, T"
    # A letter or a spelling as it was given: with its capitals, and with any doubts of hearing.
    cells: tuple[Cell, ...] = field(default=(), compare=False, repr=False)


NOTHING = Intent("none")

# For each letter's name that was heard, how often the player had meant each letter, or had said
# that it was wrong when asked, or had taken it back.
ConfusionCounts = Mapping[str, Mapping[str, int]]
REFUSED, UNDONE = "refused", "undone"


def command(name: str, argument: str = "") -> Intent:
    return Intent("command", name, argument)


@dataclass(frozen=True)
class Expectation:
    """What hearing may know of the game: public facts only, never the secret word.

    The open prompt fills it in from the command table. `wanted` is how to listen:
    guess   for letters, commands, and "solve" with a word
    answer  the same, after a question that takes yes or no
    word    for a bare word, after "solve" alone
    wake    for little, and without stopping the game's speech
    switch  for any one sound, which is not recognised
    sample  for the letter `sample`, to be learned
    """

    turn: int = 0
    wanted: ListeningFor = "guess"
    pattern: str = ""  # empty when no round is in play
    tried: frozenset[str] = frozenset()
    alphabet: str = ""
    words: tuple[str, ...] = ()  # the whole list in play, for "solve"
    needs_attention_word: bool = False
    sample: str = ""
    dictation: Dictation = ""  # for `Sentences.dictated`
    asked_about: Intent | None = None  # what the game heard, if it is asking whether that is right
    confusion_counts: ConfusionCounts = field(default_factory=dict)
    voice_memory: VoiceMemory = ()
    # What is taken now, and how carefully. The rest is ignored.
    letters: Care | None = "usual"
    solutions: Care | None = "check"
    commands: Mapping[str, Care] = field(default_factory=dict)

    def fits(self, word: str) -> bool:
        """Whether the word could be the answer. It may be heard as two, but not as a sentence."""
        parted = len(word.split()) <= len(self.pattern.replace("-", " ").split()) + 1
        agrees = misfit(word, self.pattern, self.tried, self.alphabet) is None
        return bool(self.pattern) and parted and agrees

    def care(self, intent: Intent) -> Care | None:
        """Return how carefully the intent is taken, or None if it is not listened for."""
        if intent.kind == "command":
            return self.commands.get(intent.value)
        return {"letter": self.letters, "word": self.solutions}.get(intent.kind)

    def trusting_guesses(self) -> "Expectation":
        """Return the same, but with any letter or word that is listened for taken unasked."""
        return replace(
            self,
            letters="trust" if self.letters else None,
            solutions="trust" if self.solutions else None,
        )


@dataclass(frozen=True)
class Judgement:
    """What hearing made of one utterance. The dialogue obeys `action`."""

    intent: Intent = NOTHING
    action: Action = "ignore"
    confidence: float = 0.0
    attempt: bool = False  # not understood, though it was probably the player speaking to the game
    by_name: bool = False  # it rests on a letter's name alone
    rival: str = ""  # another letter that it may well have been
    is_clear: bool = field(default=False, compare=False)  # the sound alone left no doubt
    exemplar: Exemplar | None = field(default=None, compare=False)  # of a name, to learn it by
    reason: str = field(default="", compare=False)  # a few English words, for `hear` and the log
