"""All that the dialogue knows of a game. A game never calls out: it returns what is to be said."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from voicehang.language.language import Language
from voicehang.protocol.effects import Effect
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Progress, Result, Score
from voicehang.protocol.settings import Settings
from voicehang.protocol.words import Stock, WordList, plain

News = Sequence[Message | Effect]

FROM_THE_LIST = ("hangman", "spelling")  # the games that work through the player's list


@dataclass(frozen=True)
class Table:
    """What a game is given to play with."""

    language: Language
    settings: Settings
    word_list: WordList
    soundalikes: Mapping[str, frozenset[str]]
    stock: Stock
    score: Score
    aloud: bool  # the game's own voices are heard, so a line need not be printed to be known
    audible: bool = True  # they could be, though a screen reader may do the talking
    capitals: Mapping[str, str] = field(default_factory=dict)  # of the word that a helper chose

    def written(self, word: str) -> str:
        return self.capitals.get(word) or self.word_list.written(word)

    def known(self, word: str) -> str:
        """The word as a list writes it, accents and all, or "" if none has it."""
        words, alphabet = (*self.word_list.words, *self.stock.words), self.language.alphabet
        return word if word in words else next((w for w in words if plain(w, alphabet) == word), "")


@dataclass(frozen=True)
class Dealing:
    """What is remembered from one round to the next."""

    game: str = "hangman"
    seed: int = 0
    number: int = 0  # rounds dealt so far
    chosen_word: str = ""  # a helper's word for the first round
    day: int = 0  # today, as `date.toordinal` counts
    progress: Progress = field(default_factory=Progress)
    remembered: bool = False  # whether that is saved for the next launch
    before: "Game | None" = None  # the round that the new one follows

    def dice(self) -> random.Random:
        return random.Random(f"{self.seed} {self.number}")


@dataclass(frozen=True)
class Question:
    """What a game asks when it wants no guess. Yes and no reach it as commands."""

    takes: Literal["numbers", "word", "secret", "spelling"]
    message: Message
    advice: Message  # how to answer it
    answers: tuple[str, ...] = ()  # those of "yes", "no" and "skip" that make sense
    numbers: tuple[int, ...] = ()
    letter: str = ""  # that it is about. The message is given its name and its code word


@dataclass(frozen=True)
class Board:
    """How a round stands, for the dialogue and the window. It holds no secret."""

    pattern: str
    lives: int
    chances: int
    list_name: str = ""
    hits: str = ""
    misses: str = ""
    practice: bool = False
    begun: bool = False  # dealing again would lose something
    level: str = ""
    question: Question | None = None
    tally: Message | None = None  # of a match that goes on from round to round
    if_left: Result | None = None  # to record if the player leaves it unfinished
    result: Result | None = None  # once the round is over
    clue: str = ""  # the same


class Opening(NamedTuple):
    game: "Game | None"  # None if the list has no words for it
    news: News
    freed: frozenset[str] = frozenset()  # used words that are back in play


class Turn(NamedTuple):
    game: "Game"  # the same object, if the move changed nothing
    news: News


class Game(Protocol):
    """One round, as a value that never changes."""

    name: ClassVar[str]

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening: ...

    def move(self, table: Table, intent: Intent, source: Source) -> Turn:
        """Take a guess, or a command whose row hands it to the game."""

    @property
    def view(self) -> Board: ...

    @property
    def spent(self) -> str:
        """The word that this round has used up, if any."""

    def likely_replies(self, table: Table) -> Sequence[Message]:
        """Lines to render ahead. They must not depend on a secret, or a delay would tell it."""

    def save(self) -> dict[str, Any]: ...

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Game | None":
        """None, or msgspec's `ValidationError`, if the data is no unfinished round."""


def deck(game: str, list_name: str) -> str:
    """The name under which progress is kept. Spelling goes through a list on its own."""
    return f"{list_name}/{game}" if game == "spelling" else list_name


def spelled(so_far: str, intent: Intent) -> str:
    """A word that is being spelled, after more letters, a correction or an undo."""
    if intent.kind == "command":
        return so_far[:-1] if intent.value == "undo" else so_far
    return (so_far[:-1] if intent.replaces else so_far) + intent.value
