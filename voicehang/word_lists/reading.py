"""The values that pass between the steps of reading a list, and the result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeVar, get_args

from voicehang.protocol.lines import Message, MessageError, Value
from voicehang.protocol.words import WordList

SAMPLE_ROWS = 200  # how many rows are looked at to settle a layout
REPORT_EVERY = 1000  # lines or words, between two reports of progress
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
NOT_FAULTS = (TITLE, HEADER, ABOVE_HEADER, INSTRUCTION, SETTING)

MOST_QUOTED = 3  # examples in one doubt
_MOST_REMARKS = 3
# What a doubt may hold and still be told to a player.
_WORDLESS_VALUES = {"file", "group", "page", "sheet"}
_Item = TypeVar("_Item")


def share(items: Sequence[_Item], test: Callable[[_Item], object]) -> float:
    """Return the fraction of the items that pass the test, or 0 if there are none."""
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def quoted(texts: Iterable[str]) -> list[Message]:
    """Return each text in quotation marks, for a message."""
    return [Message("lists-quoted", text=text) for text in texts]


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
    respelling: str = ""  # how to say it
    variants: tuple[str, ...] = ()  # its other right spellings


class Skipped(NamedTuple):
    """A line, or an item on it, that gave no word."""

    line: int  # in a workbook, the row; in a document, the paragraph or table row
    reason: Message
    text: str  # as the file has it, so it is for the teacher alone


class Progress(NamedTuple):
    """How far the reading of a file has got."""

    unit: Literal["pages", "lines", "words"]
    done: int
    total: int = 0  # 0 if it is not known

    @property
    def message(self) -> Message:
        return Message("lists-progress", unit=self.unit, done=self.done, total=self.total)


ProgressCallback = Callable[[Progress], None]


def ignore_progress(_: Progress) -> None:
    """Stand in for the callback of a caller that shows no progress."""


class Doubt(NamedTuple):
    """Something to ask the teacher. Its message quotes words, so a pupil must not be shown it."""

    message: Message
    entries: tuple[str, ...]  # as `WordList.words` has them
    suggestion: str = ""  # what to write in place of the one entry, with its capitals
    respellings: tuple[str, ...] = ()  # the ways to say the one entry, if it has two sounds


@dataclass(frozen=True)
class Reading:
    """A list that was read, with what was left out of it and what was uncertain.

    Skipped lines and doubts quote the file, so they are for the teacher. A player gets `remarks`.
    """

    words: WordList
    skipped: tuple[Skipped, ...] = ()
    doubts: tuple[Message, ...] = ()  # about how the file was read
    checked: tuple[Doubt, ...] = ()  # what `checking.check` finds in the words

    @property
    def all_doubts(self) -> tuple[Message, ...]:
        return (*self.doubts, *(doubt.message for doubt in self.checked))

    def remarks(self) -> tuple[Message, ...]:
        """Return the first few doubts and faults. They name lines, so they give no word away."""
        doubts = list(dict.fromkeys(map(_for_a_player, self.all_doubts)))
        faults = (
            Message("lists-remark", line=line, reason=reason)
            for line, reason, _ in self.skipped
            if reason not in NOT_FAULTS
        )
        remarks = list(islice(chain(doubts, faults), _MOST_REMARKS + 1))
        if len(remarks) > _MOST_REMARKS:
            remarks[-1] = Message("lists-more-remarks")
        offers_other_reading = any("choose" in doubt.values for doubt in doubts)
        if offers_other_reading:
            remarks.append(Message("lists-say-other"))
        return tuple(remarks)


def _for_a_player(doubt: Message) -> Message:
    """Return a doubt without the text of its line, or only that there is one if it needs words."""
    if isinstance(about_line := doubt.values.get("doubt"), Message):
        return about_line
    return doubt if doubt.values.keys() <= _WORDLESS_VALUES else Message("lists-to-check")
