"""What happens to the game."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from voicehang.protocol.intents import Intent, Judgement
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Progress, Score
from voicehang.protocol.words import WordList

Part = Literal["microphone", "speaker", "voice", "model", "reader", "window", "storage", "room"]
Choosable = Literal["host_voice", "assistant_voice", "microphone", "speaker"]


class Event(Struct, frozen=True):
    """Any thread may post one to the inbox."""


class Typed(Event, frozen=True):
    """One line, from the terminal, a pipe or the window's entry box. Escape alone is a line."""

    text: str


class Pressed(Event, frozen=True):
    """A key of the terminal that types nothing, named as in a command's shortcuts: "Left"."""

    key: str


class Chosen(Event, frozen=True):
    """A control of the window was used."""

    intent: Intent


class Heard(Event, frozen=True):
    """An utterance ended. `turn` is that of the expectation in force when it began."""

    turn: int
    judgement: Judgement


class Switched(Event, frozen=True):
    """One key, or the start of one sound, while scanning. A key has no turn."""

    turn: int | None = None


class Sampled(Event, frozen=True):
    """A training sample was stored, or was not, because of `problem`."""

    turn: int
    letter: str
    problem: Message | None = None


class Interrupted(Event, frozen=True):
    """The player spoke over the game's voice."""


class StillSpelling(Event, frozen=True):
    """The player has begun to speak while letters are wanted, so they may not have finished."""


class CutOff(Event, frozen=True):
    """The closing pause is ending this player's words too soon. They paused for so long.

    `turn` is that of the expectation in force when the words began.
    """

    pause_ms: int
    turn: int


class EchoFound(Event, frozen=True):
    """Whether the game's own sound reaches the microphone. Posted when that changes."""

    loudspeakers: bool


class Reached(Event, frozen=True):
    """Everything queued before the mark with this number has been played."""

    mark: int


class Elapsed(Event, frozen=True):
    """The timer with this number ran out."""

    timer: int


class Notice(Event, frozen=True):
    """News from a part, posted once for each change. The host says `message`, if any.

    `working` is whether the part can be used now, or None if that did not change.
    """

    part: Part
    message: Message | None = None
    working: bool | None = None


class Offered(Event, frozen=True):
    """The values that a setting can take on this machine, as (value, name to say)."""

    setting: Choosable
    options: tuple[tuple[str, str | Message], ...]


class ListLoaded(Event, frozen=True):
    """The list that was asked for, or None. `remarks` say why not, or what was skipped."""

    source: str
    words: WordList | None
    remarks: tuple[Message, ...] = ()
    changed: bool = False  # nobody asked: it is the list in play, which has changed
    progress: Progress | None = None  # the player's, if opening the list has added to it
    misspelled: frozenset[str] = frozenset()  # of the missed words, those that wait to be spelled


class ClassChanged(Event, frozen=True):
    """Who is in the class now, and what there is to say about the task that was asked for."""

    everyone: tuple[str, ...]
    remarks: tuple[Message, ...] = ()
    question: Message | None = None  # to be answered before the list can be shared


class DeskClosed(Event, frozen=True):
    failed: bool = False  # it crashed, or never opened


class ScoreLoaded(Event, frozen=True):
    score: Score


class LookedUp(Event, frozen=True):
    word: str
    meaning: str  # empty if none is known


class NewDay(Event, frozen=True):
    day: int  # as `date.toordinal` counts


class InputEnded(Event, frozen=True):
    """Standard input is closed."""


class Closed(Event, frozen=True):
    """Leave at once: Ctrl-C, a signal, a closed output, or the window's Close."""


Post = Callable[[Event], None]
