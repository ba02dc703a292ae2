"""Rows of cells, which is what every format of file is turned into."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from voicehang.word_lists.cleaning import cell_marker_length, has_letters, unmarked

# What parted a row's cells, as `Row.separator` has it.
COMMAS = (",", ";")  # either may also be part of a hint
COLUMNS = "\t"  # tabs, bars and a table's cells: never part of a hint
SPACES = " "  # columns that are only lined up
HINT = ":"  # a colon, a dash or an equals sign: all that follows is the hint
CARD = "card"  # the fields of a flashcard, which are never a row of words
WORDS = "words"  # the words that followed a heading on its line

_COMMA_OUTSIDE_BRACKETS = re.compile(r"[,;](?![^()]{0,80}\))")


class Emphasis(IntEnum):
    """How much a document makes a row stand out."""

    PLAIN = 0
    BOLD = 1  # or underlined, or large
    HEADING = 2  # styled as a heading or a title


class Row(NamedTuple):
    """A line, a paragraph, or a row of a table."""

    line: int  # from 1; 0 for a heading that is no line of the file, such as an Anki deck
    cells: list[str]  # with their outer spaces, but not their quotes
    separator: str = ""  # one of those above, or none
    text: str = ""  # the whole line, if it was cut into the cells
    emphasis: Emphasis = Emphasis.PLAIN
    table: int = 0  # which table of a document it is in, from 1

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty, without their outer spaces."""
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def has_several(self) -> bool:
        """Whether more than one cell is filled."""
        return len(self.filled) > 1

    @property
    def first_filled_column(self) -> int:
        return next(column for column, cell in enumerate(self.cells) if cell.strip())

    @property
    def head(self) -> str:
        """The first thing on the row that has letters, without its bullet or number."""
        for cell in self.cells:
            text = cell_text(cell)
            if has_letters(text):
                return text
        return ""

    @property
    def as_typed(self) -> str:
        """The whole row as one line of text."""
        return self.text or ", ".join(self.filled)

    @property
    def is_marked(self) -> bool:
        """Whether it starts with a bullet or a number."""
        first = self.filled[0]
        return first[0].isdigit() or cell_marker_length(first) > 0

    def cell(self, column: int | None) -> str:
        """Return that column's text, or "" if the row has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column].strip()


class Sheet(NamedTuple):
    """One sheet of a workbook. Any other file is a single sheet with no name."""

    name: str
    rows: Iterable[Row]


def paragraph_row(line: int, text: str, emphasis: Emphasis, is_list_item: bool) -> Row:
    """Return a line of a document, with the bullet that a list item shows but does not store."""
    if is_list_item and text.strip() and emphasis != Emphasis.HEADING:
        text = f"• {text}"
    return Row(line, [text], emphasis=emphasis)


def cell_text(cell: str) -> str:
    """Return a cell without its bullet or number, which may be all that it holds."""
    return unmarked(cell + "\t")


def items_of(cells: list[str]) -> list[str]:
    """Return the words in cells that may each hold several, parted by commas or semicolons."""
    return [item for cell in cells for item in _COMMA_OUTSIDE_BRACKETS.split(cell) if item.strip()]
