"""Walk down a sheet, and give each row of entries with the headings and header above it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import group_name, marker_length, unmarked
from voicehang.word_lists.parse.columns import Header
from voicehang.word_lists.parse.cues import Cues, label
from voicehang.word_lists.parse.headers import HeaderFinder
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import CARD, HINT, Row
from voicehang.word_lists.parse.run_in_headings import RunInHeadings
from voicehang.word_lists.parse.titles import Previous, TitleFinder
from voicehang.word_lists.reading import ABOVE_HEADER, HEADER, TITLE, Place

_TOP_ROWS = 12  # a header this near the top makes what is above it a preamble
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/]+[!?0]")  # "#REF!", "#DIV/0"
_MARKDOWN_HEADING = re.compile(r"#+ \W*[A-Z]")


class EntryRow(NamedTuple):
    """A row that holds entries, and what it is under."""

    row: Row
    place: Place
    header: Header


class Outline:
    """Keeps track of the open headings and the current header of one sheet."""

    def __init__(self, sheet: str, cues: Cues, remarks: Remarks) -> None:
        self._sheet = sheet
        self._cues = cues
        self._remarks = remarks
        # By their kind, such as "week", outermost first. One with no number has the kind "".
        self._open_headings: dict[str, str] = {}
        self._place: Place = (sheet,)
        self._header = Header()
        self._table = 0
        self._previous = Previous.NOTHING
        self._at_top = True  # until the first entry

    def entry_rows(self, rows: list[Row]) -> Iterator[EntryRow]:
        """Yield the rows that hold entries, and record the others as skipped.

        A long sheet may be given a batch at a time, in order.
        """
        self._rows = rows
        self._titles = TitleFinder(rows, self._cues, self._remarks)
        self._headers = HeaderFinder(rows, self._titles, self._cues, self._remarks)
        self._run_in_headings = RunInHeadings(rows, self._cues, self._remarks)
        preamble = self._preamble_length() if self._at_top else 0
        for index, row in enumerate(rows):
            if row.table != self._table:
                self._table = row.table
                self._header = Header()
            if self._previous is Previous.ENTRY and self._titles.is_like_the_rest(index):
                yield EntryRow(row, self._place, self._header)  # the quick way, for most rows
            elif entries := self._read_row(index, in_preamble=index < preamble):
                self._at_top = False
                self._previous = Previous.ENTRY
                yield EntryRow(entries, self._place, self._header)

    def _preamble_length(self) -> int:
        """Return how many rows come before a header near the top, unless they are a list too."""
        top = range(min(len(self._rows), _TOP_ROWS))
        length = next((index for index in top if self._header_at(index)), 0)
        entries = [
            row
            for row in self._rows[:length]
            if (row.is_marked or row.head.isalpha() or row.head.islower())
            and self._cues.is_untitled_entry(row.head)
        ]
        return 0 if len(entries) > 1 else length

    def _header_at(self, index: int) -> Header | None:
        return self._headers.header_at(index, self._previous, self._at_top)

    def _read_row(self, index: int, in_preamble: bool) -> Row | None:
        """Return the row without any heading at its start, or skip it if it has no entries."""
        row = self._rows[index]
        first = row.filled[0]
        is_under_header = self._header.columns and row.has_several and row.separator != HINT
        if header := self._header_at(index):
            self._header = header
            reason = HEADER
        elif _is_comment(first):
            if _SPREADSHEET_ERROR.match(first):
                return row  # to be reported as a fault, and not passed over
            reason = TITLE if _MARKDOWN_HEADING.match(first) else Message("lists-comment")
        elif not row.head:
            reason = Message("lists-no-letters", item=0)
        elif row.separator == CARD or is_under_header:
            return row
        elif words := self._run_in_headings.words_after_heading(row, self._at_top):
            self._open_heading(unmarked(first))
            return words
        elif why_not := self._titles.reason_to_skip(index, self._previous):
            reason = why_not
        elif in_preamble:
            reason = TITLE
        else:
            return row

        if reason == TITLE:
            has_subtitle = row.separator == HINT and self._cues.is_section(first)
            self._open_heading(row.text if has_subtitle else first)  # "Week 3: long A"
        elif reason == HEADER:
            self._previous = Previous.HEADER
        if row.line:
            self._remarks.skip(row.line, ABOVE_HEADER if in_preamble else reason, row.as_typed)
        return None

    def _open_heading(self, heading: str) -> None:
        """Put the rows that follow under this heading.

        "Week 2" closes "Week 1" and all that was inside it, but not "Term 1". Any heading closes
        one with no number. Under a numbered heading, a plain title is not a group.
        """
        kind = self._kind_of(heading)
        self._open_headings.pop("", None)
        while kind in self._open_headings:
            self._open_headings.popitem()
        if not self._open_headings or self._cues.is_section(heading):
            self._open_headings[kind] = group_name(heading)
        self._place = (self._sheet, *self._open_headings.values())
        self._previous = Previous.OPENING_TITLE if self._at_top else Previous.LATER_HEADING

    def _kind_of(self, heading: str) -> str:
        """Return "week" for "Week 3", "group" for "Red group", and "" for "Animals"."""
        numbered = self._cues.patterns["numbered"].search(label(heading))
        return next((part for part in numbered.groups() if part), "") if numbered else ""


def _is_comment(text: str) -> bool:
    """Whether it starts as a comment or Markdown does. "#1" is a number, and "#" heads numbers."""
    return text.startswith(("#", "//", "```")) and not marker_length(text) and text != "#"
