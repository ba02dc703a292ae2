"""What goes into reading a list, and what comes of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from voicehang.protocol.lines import Message, MessageError, Value
from voicehang.protocol.words import WordList

SAMPLE = 200  # rows that settle a layout
MAX_LINES = 2_000_000  # also the most words
TOO_LONG = Message("lists-too-many-lines", most=MAX_LINES)

# The other ways to read a file. `lists-reading` in the wording names and describes them.
READINGS = ("words", "hints", "swap", "below", "phrases", "titles", "lines")

TITLE = Message("lists-title", item=0)
HEADER = Message("lists-header")
ABOVE_HEADER = Message("lists-above-header")
INSTRUCTION = Message("lists-instruction")
SETTING = Message("lists-setting")
NO_WORD = Message("lists-empty-column")
_NO_FAULT = (TITLE, HEADER, ABOVE_HEADER, INSTRUCTION, SETTING)
_MOST_REMARKS = 3
_T = TypeVar("_T")


def share(items: Sequence[_T], test: Callable[[_T], object]) -> float:
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


class ListError(MessageError):
    """A list or a word cannot be used."""

    def about(self, **subject: Value) -> Message:
        """The message with its file or item filled in, which the code that raised did not know."""
        return Message(self.message.name, **self.message.values | subject)


Place = tuple[str, ...]  # the headings that something is under, outermost first


class Entry(NamedTuple):
    line: int
    place: Place
    word: str
    hint: str = ""
    sentence: str = ""
    item: int = 0  # its position on a line of several words


class Skipped(NamedTuple):
    line: int  # in a workbook, the row; in a document, the paragraph or table row
    reason: Message


@dataclass(frozen=True)
class Reading:
    words: WordList
    skipped: tuple[Skipped, ...] = ()
    doubts: tuple[Message, ...] = ()  # what was ambiguous, and how it was taken

    def remarks(self) -> tuple[Message, ...]:
        """The first few doubts and faults. They name lines, so they give no word away."""
        faults = (
            Message("lists-remark", line=line, reason=reason)
            for line, reason in self.skipped
            if reason not in _NO_FAULT
        )
        remarks = list(islice(chain(self.doubts, faults), _MOST_REMARKS + 1))
        if len(remarks) > _MOST_REMARKS:
            remarks[-1] = Message("lists-more-remarks")
        if any("choose" in doubt.values for doubt in self.doubts):
            remarks.append(Message("lists-say-other"))
        return tuple(remarks)


@dataclass
class Remarks:
    """What a reader has to tell, gathered as it goes, and what the teacher has answered."""

    chosen: Collection[str] = ()  # of READINGS
    open_sheet: str = ""  # when the workbook was saved
    offered: dict[str, bool] = field(default_factory=dict)  # and whether with a doubt
    skipped: list[Skipped] = field(default_factory=list)
    doubts: dict[str, Message] = field(default_factory=dict)

    def skip(self, line: int, reason: Message) -> None:
        self.skipped.append(Skipped(line, reason))

    def note(self, name: str, **values: Value) -> None:
        """Each kind of doubt is kept once, for the first line that it applies to."""
        if name not in self.doubts:
            self.doubts[name] = Message(name, **values)

    def prefers(self, other: str, doubt: str = "", line: int = 0) -> bool:
        """Whether the teacher chose this other reading. If not, it is offered with the doubt."""
        self.offered[other] = bool(doubt) or self.offered.get(other, False)
        if doubt and other not in self.chosen:
            choose = Message("lists-choose", reading=Message("lists-reading", kind=other))
            self.note(doubt, line=line, choose=choose)
        return other in self.chosen
