"""Decide whether a row is a header, from what it says and from the rows around it."""

import re

from voicehang.word_lists.cleaning import group_name
from voicehang.word_lists.parse.columns import (
    MOST_CELLS,
    MOST_HEADINGS,
    Header,
    WordColumn,
    named_columns,
)
from voicehang.word_lists.parse.cues import Cues, is_capital, label
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import CARD, COMMAS, HINT, Row
from voicehang.word_lists.parse.titles import Previous, TitleFinder
from voicehang.word_lists.reading import share


class HeaderFinder:
    """Judges each of a batch of rows by its index."""

    def __init__(self, rows: list[Row], titles: TitleFinder, cues: Cues, remarks: Remarks) -> None:
        self._rows = rows
        self._titles = titles
        self._cues = cues
        self._remarks = remarks

    def header_at(self, index: int, previous: Previous, at_top: bool) -> Header | None:
        """Return the header that this row is, or None. `at_top` says that no entry has come yet."""
        cues = self._cues
        row = self._rows[index]
        if not row.has_several or row.separator == CARD:
            return None
        starts_block = self._titles.starts_block(index, previous)
        if not (
            starts_block or cues.matches("repeated_header", row.head) or cues.is_section(row.head)
        ):
            return None

        columns = named_columns(row.cells, cues)
        header = Header(tuple(columns), tuple(row.cells[:MOST_CELLS]))
        if columns and columns[0].hint is not None and self._says_words(row, columns):
            return header  # "Word, Hint" needs no more proof

        below = self._rows[index + 1 : index + 30]
        if not below or (at_top and self._has_entry_above(index)):
            return None
        if not (at_top or is_capital(row.head) or cues.is_section(row.head)):
            return None
        if not columns:
            return self._header_by_contrast(row, below) if starts_block else None
        return header if self._fits_rows_below(row, columns, below, starts_block) else None

    def _says_words(self, row: Row, columns: list[WordColumn]) -> bool:
        """Whether its first column of words has a heading such as "Word" or "Spelling"."""
        return self._cues.reads_as("words", row.cells[columns[0].word])

    def _has_entry_above(self, index: int) -> bool:
        heads = (row.head for row in self._rows[: min(index, 12)])
        return any(head[:1].islower() and self._cues.is_untitled_entry(head) for head in heads)

    def _fits_rows_below(
        self, row: Row, columns: list[WordColumn], below: list[Row], starts_block: bool
    ) -> bool:
        """Whether what is under a row that reads like a header bears that out."""
        cues = self._cues
        says_words = self._says_words(row, columns)
        nearest = below[:3] if says_words else below[:1]
        if any(named_columns(other.cells, cues) for other in nearest):
            return False  # "Title, My words", above the real header
        if columns[0].group:
            # "Year 4, Week 2" is only a title, unless the second column has words too.
            second_column = _texts_in(columns[1].word, below[:3])
            return row.separator != HINT and not all(map(cues.is_clue, second_column))
        if says_words:
            under = [other.cell(columns[0].word) for other in below]
            if share(under, lambda cell: cell and not cues.is_clue(cell)) <= 1 / 3:
                return False
            # "word, world, worm" and "cat, dog, word" are rows of a grid of words.
            could_be_words = len(row.filled) > 2 and not all(map(is_capital, row.filled))
            if could_be_words and all(map(cues.is_plain_entry, below[0].filled)):
                return False
        return starts_block

    def _header_by_contrast(self, row: Row, below: list[Row]) -> Header | None:
        """Return a header such as "Foxes, Owls" or "ai, ay", or None.

        No pattern knows its names. It is known only by differing from what is under it.
        """
        cues = self._cues
        below = [other for other in below[:6] if other.table == row.table]
        cells = enumerate(row.cells[:MOST_HEADINGS])
        names = {column: cell.strip() for column, cell in cells if label(cell.strip())}
        if len(names) < 2 or len(below) < 2 or row.separator == HINT:
            return None
        if any(map(cues.is_clue, names.values())):
            return None

        under = {column: _texts_in(column, below) for column in names}
        stands_out = row.emphasis > max(other.emphasis for other in below[:2])
        differs = all(_is_heading_of(names[column], under[column]) for column in names)
        if not (stands_out or differs) or named_columns(below[0].cells, cues):
            return None
        is_title_with_comma = (
            row.separator in ("", *COMMAS) and len(below[0].cells) == 1 and not all(under.values())
        )
        if is_title_with_comma:
            return None

        is_sure = stands_out or self._titles.is_instruction(row) or not any(under.values())
        if self._remarks.prefers("lines", "" if is_sure else "lists-maybe-header", row):
            return None
        columns = self._group_columns(names, under, below[0])
        return Header(tuple(columns), tuple(row.cells[:MOST_CELLS]))

    def _group_columns(
        self, names: dict[int, str], under: dict[int, list[str]], first_row: Row
    ) -> list[WordColumn]:
        """Return each column as a group of words, or none if some hold anything else."""
        cues = self._cues
        cells = [text for texts in under.values() for text in texts]
        words = share(cells, lambda text: cues.is_plain_entry(text) and not cues.is_detail(text))
        if words < 0.8 or not all(under.values()):
            return []
        if len(names) == 2 and self._remarks.prefers("hints", "lists-several-words", first_row):
            word, hint = names
            return [WordColumn(word, hint)]
        return [WordColumn(column, group=group_name(name)) for column, name in names.items()]


def _texts_in(column: int, rows: list[Row]) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def _is_heading_of(name: str, texts: list[str]) -> bool:
    """Whether it has a capital that they lack, or is a spelling pattern that they hold.

    "ai" heads "rain" and "snail", and "a-e" heads "cake".
    """
    if is_capital(name):
        return share(texts, is_capital) < 0.4
    letters = label(name).replace(" ", ".")
    return share(texts, re.compile(f".{letters}|{letters}.").search) > 0.7
