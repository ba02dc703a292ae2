"""The values that pass between the steps of reading a list, and the result."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeVar, get_args

from voicehang.protocol.lines import Message, MessageError, Value
from voicehang.protocol.words import WordList

SAMPLE_ROWS = 200  # how many rows are looked at to settle a layout
MAX_LINES = 2_000_000  # also the most words
TOO_MANY_LINES = Message("lists-too-many-lines", most=MAX_LINES)

# The other ways to read a file that could mean two things. `lists-reading` gives their names.
OtherReading = Literal[
    "words",  # every cell is a word, and none is a hint
    "hints",  # what follows a word on its row is its hint
    "swap",  # the other of two columns is played
    "below",  # each word has its hint on the next line
    "phrases",  # a line with spaces is one entry
    "titles",  # a line that may be a title is skipped
    "lines",  # a line that may be a title or a header is played
]
OTHER_READINGS: tuple[OtherReading, ...] = get_args(OtherReading)

# Reasons for skipping a line.
TITLE = Message("lists-title", item=0)
HEADER = Message("lists-header")
ABOVE_HEADER = Message("lists-above-header")
INSTRUCTION = Message("lists-instruction")
SETTING = Message("lists-setting")
NO_WORD = Message("lists-empty-column")
_NOT_FAULTS = (TITLE, HEADER, ABOVE_HEADER, INSTRUCTION, SETTING)

_MOST_REMARKS = 3
_Item = TypeVar("_Item")


def share(items: Sequence[_Item], test: Callable[[_Item], object]) -> float:
    """Return the fraction of the items that pass the test, or 0 if there are none."""
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


class ListError(MessageError):
    """A list or a word cannot be used."""

    def about(self, **subject: Value) -> Message:
        """Return the message with its file or item filled in, which the raiser did not know."""
        return Message(self.message.name, **self.message.values | subject)


# The headings that something is under, outermost first. The first is the name of its sheet.
Place = tuple[str, ...]


class Entry(NamedTuple):
    """A word as it was found in a file, with what the file says about it."""

    line: int
    place: Place
    word: str
    hint: str = ""
    sentence: str = ""
    item: int = 0  # its position, from 1, on a line of several words


class Skipped(NamedTuple):
    """A line, or an item on it, that gave no word."""

    line: int  # in a workbook, the row; in a document, the paragraph or table row
    reason: Message
    text: str  # as the file has it, so it is for the teacher alone


class Progress(NamedTuple):
    """How far the reading of a file has got."""

    unit: Literal["pages", "lines"]
    done: int
    total: int = 0  # 0 if it is not known

    @property
    def message(self) -> Message:
        return Message("lists-progress", unit=self.unit, done=self.done, total=self.total)


ProgressCallback = Callable[[Progress], None]


def ignore_progress(_: Progress) -> None:
    """Stand in for the callback of a caller that shows no progress."""


@dataclass(frozen=True)
class Reading:
    """A list that was read, with what was left out of it and what was uncertain."""

    words: WordList
    skipped: tuple[Skipped, ...] = ()
    doubts: tuple[Message, ...] = ()  # what was ambiguous, and how it was taken

    def remarks(self) -> tuple[Message, ...]:
        """Return the first few doubts and faults. They name lines, so they give no word away."""
        faults = (
            Message("lists-remark", line=line, reason=reason)
            for line, reason, _ in self.skipped
            if reason not in _NOT_FAULTS
        )
        remarks = list(islice(chain(self.doubts, faults), _MOST_REMARKS + 1))
        if len(remarks) > _MOST_REMARKS:
            remarks[-1] = Message("lists-more-remarks")
        offers_other_reading = any("choose" in doubt.values for doubt in self.doubts)
        if offers_other_reading:
            remarks.append(Message("lists-say-other"))
        return tuple(remarks)


@dataclass
class Remarks:
    """Collects skipped lines and doubts while a sheet is read, and holds the teacher's choices."""

    chosen: Collection[OtherReading] = ()
    progress: ProgressCallback = ignore_progress
    # Each other reading that would change the result, and whether a doubt mentions it.
    offered: dict[OtherReading, bool] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: dict[str, Message] = field(default_factory=dict)  # by the message's name
    open_sheet: str = ""  # the sheet that was showing when a workbook was saved

    def skip(self, line: int, reason: Message, text: str) -> None:
        """Record that this text, on this line, gave no word."""
        self.skipped.append(Skipped(line, reason, text))

    def note(self, name: str, **values: Value) -> None:
        """Record a doubt. Each kind is kept once, for the first line that it applies to."""
        if name not in self.doubts:
            self.doubts[name] = Message(name, **values)

    def prefers(self, other: OtherReading, doubt: str = "", line: int = 0) -> bool:
        """Offer another reading, and return whether the teacher has chosen it.

        Call this only where the answer matters, since the call is what puts the reading on offer.
        Unless it was chosen, the message named `doubt` tells the teacher about it.
        """
        self.offered[other] = bool(doubt) or self.offered.get(other, False)
        if doubt and other not in self.chosen:
            choose = Message("lists-choose", reading=Message("lists-reading", kind=other))
            self.note(doubt, line=line, choose=choose)
        return other in self.chosen
