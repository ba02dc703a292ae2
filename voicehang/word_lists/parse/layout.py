"""Find the entries in a sheet's rows.

Rows that are alike share one layout, which the first of them settle: named columns, a word and its
hint, or all words. Where two would fit, `Remarks.prefers` lets the teacher choose.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from voicehang.word_lists.parse.columns import Header
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.headerless import HeaderlessRows, Layout
from voicehang.word_lists.parse.joining import join_rows
from voicehang.word_lists.parse.outline import EntryRow, Outline
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import Row
from voicehang.word_lists.parse.tables import HeadedTable
from voicehang.word_lists.reading import SAMPLE_ROWS, Entry

_BATCH_ROWS = 100_000  # held in memory at once


class _RowKind(NamedTuple):
    """What rows must have in common to share a layout."""

    header: Header
    table: int
    separator: str  # none for a row of one cell, or under a header that names columns


def find_entries(rows: Iterable[Row], sheet: str, cues: Cues, remarks: Remarks) -> Iterator[Entry]:
    """Yield a sheet's entries as they were typed, and tell `remarks` what was left out."""
    outline = Outline(sheet, cues, remarks)
    layouts: dict[_RowKind, Layout] = {}
    for batch in _batches(iter(rows), cues):
        entry_rows = list(outline.entry_rows(join_rows(batch, cues, remarks)))
        kinds = list(map(_kind_of, entry_rows))
        rows_by_kind = defaultdict(list)
        for kind, entry_row in zip(kinds, entry_rows, strict=True):
            rows_by_kind[kind].append(entry_row.row)
        for kind, alike in rows_by_kind.items():
            if kind in layouts:
                continue
            sample = alike[:SAMPLE_ROWS]
            if kind.header.columns:
                layouts[kind] = HeadedTable(sample, kind.header, cues, remarks).entries
            else:
                share_of_sheet = len(alike) / len(entry_rows)
                layouts[kind] = HeaderlessRows(sample, share_of_sheet, cues, remarks).layout()
        for kind, entry_row in zip(kinds, entry_rows, strict=True):
            yield from layouts[kind](entry_row.row, entry_row.place)


def _batches(rows: Iterator[Row], cues: Cues) -> Iterator[list[Row]]:
    """Yield the rows in batches, without parting a word from a hint on the next row."""
    while batch := list(islice(rows, _BATCH_ROWS)):
        if not cues.is_clue(batch[-1].head):
            batch += islice(rows, 1)
        yield batch


def _kind_of(entry_row: EntryRow) -> _RowKind:
    row, _, header = entry_row
    separator_matters = len(row.cells) > 1 and not header.columns
    return _RowKind(header, row.table, row.separator if separator_matters else "")
