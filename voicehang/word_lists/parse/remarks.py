"""What is noted while a sheet is read: skipped lines, doubts, and other ways to read it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from voicehang.protocol.lines import Message, Value
from voicehang.word_lists.cleaning import quotable
from voicehang.word_lists.parse.rows import Row
from voicehang.word_lists.reading import OtherReading, ProgressCallback, Skipped, ignore_progress

_MOST_OF_A_KIND = 10  # doubts about a file
_FOR_EACH_LINE = ("lists-maybe-title", "lists-maybe-word", "lists-words-in-note")


@dataclass
class Remarks:
    """Collects skipped lines and doubts while a sheet is read, and holds the teacher's choices."""

    chosen: Collection[OtherReading] = ()
    progress: ProgressCallback = ignore_progress
    # Each other reading that would change the result, and whether a doubt mentions it.
    offered: dict[OtherReading, bool] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    # The text of each line that has a doubt, by the name of the doubt's message.
    doubted_lines: dict[str, dict[int, str]] = field(default_factory=dict)
    open_sheet: str = ""  # the sheet that was showing when a workbook was saved
    _told: Counter[str] = field(default_factory=Counter)

    def skip(self, line: int, reason: Message, text: str) -> None:
        """Record that this text, on this line, gave no word."""
        self.skipped.append(Skipped(line, reason, text))

    def tell(self, doubt: Message) -> None:
        """Record a doubt, unless there are many of its kind already."""
        self._told[doubt.name] += 1
        if self._told[doubt.name] <= _MOST_OF_A_KIND and doubt not in self.doubts:
            self.doubts.append(doubt)

    def note(self, name: str, line: int, text: str, **values: Value) -> None:
        """Record a doubt about a line, and quote it. Most kinds are told of for one line only."""
        lines = self.doubted_lines.setdefault(name, {})
        if line not in lines and len(lines) < (_MOST_OF_A_KIND if name in _FOR_EACH_LINE else 1):
            lines[line] = text
            doubt = Message(name, line=line, **values)
            self.doubts.append(Message("lists-with-line", doubt=doubt, text=quotable(text, 80)))

    def prefers(self, other: OtherReading, doubt: str = "", row: Row | None = None) -> bool:
        """Offer another reading, and return whether the teacher has chosen it.

        Call this only where the answer matters, since the call is what puts the reading on offer.
        Unless it was chosen, the message named `doubt` tells the teacher about that `row`.
        """
        self.offered[other] = bool(doubt) or self.offered.get(other, False)
        if doubt and row and other not in self.chosen:
            choose = Message("lists-choose", reading=Message("lists-reading", kind=other))
            self.note(doubt, row.line, row.as_typed, choose=choose)
        return other in self.chosen
