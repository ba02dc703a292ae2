"""The whole state of a game. Every change makes a new `Session`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.prompt import Prompt
from voicehang.games.game import Board, Dealing, Game, Question, Table
from voicehang.language.language import Language
from voicehang.protocol.class_progress import Register
from voicehang.protocol.effects import Effect, SaveSettings, Say, StartTimer
from voicehang.protocol.intents import Expectation, Intent, Source
from voicehang.protocol.lines import Line, Message
from voicehang.protocol.results import Score
from voicehang.protocol.settings import UNNAMED, Settings
from voicehang.protocol.view import Panel
from voicehang.protocol.words import Stock, WordList

_P = TypeVar("_P", bound=Prompt)


@dataclass(frozen=True)
class Scan:
    """Where scanning stands. `path` holds the index of each group that was entered."""

    phase: Literal["waiting", "offering", "confirming", "resting"] = "waiting"
    path: tuple[int, ...] = ()
    index: int = 0
    passes: int = 0
    timer: int = 0


@dataclass(frozen=True)
class Screen:
    """What only the window shows."""

    panel: Panel = "game"
    outdated: bool = False  # the menu's choices have changed since the deal
    host: str = ""
    assistant: str = ""
    hints: Mapping[str, str] = field(default_factory=dict)  # of this round, by their kind
    heard: str = ""
    invalid: bool = False
    speaking: bool = False
    news: tuple[str, ...] = ()
    news_number: int = 0
    register: Register = field(default_factory=Register)
    full_screen: bool = False


@dataclass(frozen=True)
class Surroundings:
    """What is known of the launch and the devices."""

    keyboard_only: bool = False
    only_training: bool = False
    can_be_plugged_in: bool = True  # False if the library for microphones is missing
    microphone: Literal["unknown", "working", "missing", "lost"] = "unknown"
    window: bool = False
    voiceless: frozenset[str] = frozenset()  # what keeps the voices from being heard
    loudspeakers: bool = False
    typed: bool = False
    input_ended: bool = False
    options: Mapping[str, tuple[tuple[str, str | Message], ...]] = field(default_factory=dict)

    @property
    def can_listen(self) -> bool:
        return not self.keyboard_only and self.microphone in ("unknown", "working")


@dataclass(frozen=True)
class Session:
    language: Language
    word_list: WordList
    settings: Settings = field(default_factory=Settings)
    commands: Mapping[Intent, Command] = field(default_factory=dict)
    player: str = UNNAMED
    players: tuple[str, ...] = ()  # all who have a profile here
    list_names: tuple[str, ...] = ()
    own_list: str = ""  # the latest word list that came from a file
    readings: tuple[str, ...] = ()  # the others that the list offered when it was read as usual
    missed: WordList | None = None  # the words that are due, while they stand in for the list
    capitals: Mapping[str, str] = field(default_factory=dict)  # of the word that a helper chose
    soundalikes: Mapping[str, frozenset[str]] = field(default_factory=dict)
    stock: Stock = field(default_factory=Stock)
    score: Score = field(default_factory=Score)
    samples: Mapping[str, int] = field(default_factory=dict)  # how many of each letter are stored
    around: Surroundings = field(default_factory=Surroundings)
    offered: Language | None = None  # the system's, if a new player should be asked about it
    # What is going on.
    dealing: Dealing = field(default_factory=Dealing)
    game: Game | None = None  # None while the list has too few words for it
    prompts: tuple[Prompt, ...] = (Prompt(),)  # the lowest is that of the round
    scan: Scan = field(default_factory=Scan)
    screen: Screen = field(default_factory=Screen)
    ended: bool = False
    # What has just been.
    last_reply: tuple[Line, ...] = ()
    asked: tuple[Prompt, ...] = ()  # the prompts as they stood at the end of that reply
    lapsed: bool = False  # a question ran out of time, and its answer may still be on the way
    last_guess: str = ""  # what "no, I said B" would take back
    named: str = ""  # the letter last heard by its name, until the player shows if that was right
    disputed: bool = False  # it was asked about, or taken back
    failed_tries: int = 0
    position: int = 0  # the place in the word that was last read
    help_page: int = 0
    # Numbers by which stale events are known.
    expectation: Expectation = field(default_factory=Expectation)
    timers: int = 0
    hold_timer: int = 0  # runs from an interruption until the input that should follow it
    mark: int = 0
    to_dictate: tuple[int, tuple[Line, ...]] = (0, ())  # a timer, and the lines that wait for it
    # The step under way.
    source: Source = "hand"
    outbox: tuple[Effect, ...] = ()

    @property
    def table(self) -> Table:
        audible = not self.around.voiceless
        aloud = audible and not self.settings.screen_reader
        words = self.list_in_play, self.soundalikes, self.stock
        return Table(
            self.language, self.settings, *words, self.score, aloud, audible, self.capitals
        )

    @property
    def list_in_play(self) -> WordList:
        """Evil play needs more words than the usual list has."""
        evil = self.settings.evil and self.dealing.game != "spelling"
        too_few = evil and self.word_list is self.stock.everyday
        return self.missed or (self.stock.common if too_few else self.word_list)

    @property
    def has_levels(self) -> bool:
        return bool(self.list_in_play.levels)

    @property
    def question(self) -> Question | None:
        """The game's own, once its round has been taken up."""
        return self.game.view.question if self.game and self.prompts[0].of_the_game else None

    @property
    def secret(self) -> bool:
        """Whether what is said or typed now must be kept from the other player."""
        question = self.game and self.game.view.question
        return bool(question and question.takes == "secret")

    @property
    def spelling(self) -> bool:
        """Whether letters now add to a spelling, and are no guesses."""
        return bool(self.question and self.question.takes == "spelling")

    @property
    def live(self) -> Board | None:
        """The round, unless it is over."""
        return self.game.view if self.game and not self.game.view.result else None

    @property
    def hears_reader(self) -> bool:
        """Whether a screen reader's speech may reach the microphone."""
        settings = self.settings
        exposed = self.around.loudspeakers or not settings.headphones
        return settings.screen_reader and exposed and not self.around.keyboard_only

    @property
    def instant_keys(self) -> bool:
        """Whether a key acts with no Enter just now."""
        by_the_line = self.settings.scan or self.prompt.wanted == "word" or self.question
        return self.settings.instant_keys and not by_the_line

    @property
    def prompt(self) -> Prompt:
        return self.prompts[-1]

    def find(self, kind: type[_P]) -> _P | None:
        return next((prompt for prompt in self.prompts if isinstance(prompt, kind)), None)

    def ask(self, prompt: Prompt) -> "Session":
        """The prompt goes on top, in place of any other of its kind."""
        return replace(self, prompts=(*self.move_on().close(type(prompt)).prompts, prompt))

    def close(self, kind: type[Prompt]) -> "Session":
        return replace(self, prompts=tuple(p for p in self.prompts if not isinstance(p, kind)))

    def move_on(self) -> "Session":
        return replace(self, prompts=tuple(p for p in self.prompts if not p.fleeting))

    def rest_on(self, prompt: Prompt) -> "Session":
        """Change the lowest prompt."""
        return replace(self, prompts=(prompt, *self.prompts[1:]))

    def worded(self, message: Message) -> list[Line]:
        by = "switch" if self.settings.scan else "voice" if self.around.can_listen else "keys"
        long = self.settings.wording == "long"
        return self.language.catalogue.lines(message, {"by": by, "long": long})

    def do(self, *news: Effect | Message | Line) -> "Session":
        effects: list[Effect] = []
        for item in news:
            if isinstance(item, Message | Line):
                lines = [item] if isinstance(item, Line) else self.worded(item)
                effects += (Say(line, aloud=not self.settings.screen_reader) for line in lines)
            else:
                effects.append(item)
        return replace(self, outbox=(*self.outbox, *effects))

    def say(self, name: str, /, **values: Any) -> "Session":
        return self.do(Message(name, **values))

    def refuse(self, advice: Message) -> "Session":
        return self.on_screen(invalid=True).say("host-invalid", advice=advice)

    def start_timer(self, seconds: float) -> "Session":
        """The new timer's number is `timers`."""
        return replace(self, timers=self.timers + 1).do(StartTimer(self.timers + 1, seconds))

    def set_for_now(self, **changes: Any) -> "Session":
        return replace(self, settings=replace(self.settings, **changes))

    def set(self, **changes: Any) -> "Session":
        """Change settings, and save them."""
        return self.set_for_now(**changes).do(SaveSettings(changes))

    def to_deal(self, **changes: Any) -> "Session":
        return replace(self, dealing=replace(self.dealing, **changes))

    def on_screen(self, **changes: Any) -> "Session":
        return replace(self, screen=replace(self.screen, **changes))

    def knowing(self, **changes: Any) -> "Session":
        return replace(self, around=replace(self.around, **changes))
