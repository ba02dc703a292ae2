"""Rows for a spreadsheet, in which users' text stays text."""

import csv
import io
import itertools
from collections.abc import Iterable, Mapping, Sequence

from voicehang.devices.terminal.screen import printable

_COLUMN_WIDTH = 18  # characters


def line(cells: Iterable[object]) -> str:
    """Return one line of CSV, without its line ending."""
    row = io.StringIO()
    csv.writer(row, lineterminator="").writerow(map(_cell, cells))
    return row.getvalue()


def workbook(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    """Return an Excel workbook with these sheets, by their titles.

    Unlike CSV, it can say that a name such as 007 or 3-4 is text.
    """
    import openpyxl
    from openpyxl.styles import Alignment, Font

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_format.defaultColWidth = _COLUMN_WIDTH
        sheet.freeze_panes = "B2"  # the first row and column stay in view
        for row in rows:
            sheet.append([cell if isinstance(cell, int) else printable(str(cell)) for cell in row])
        wrapped = Alignment(wrap_text=True, vertical="top", horizontal="left")
        for cell in itertools.chain.from_iterable(sheet.rows):
            cell.alignment = wrapped
            if isinstance(cell.value, str):
                cell.data_type = "s"
        for cell in sheet[1]:
            cell.font = Font(bold=True)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _cell(value: object) -> str:
    """Return text that a spreadsheet cannot take for a formula, wherever it splits the line."""
    parts = printable(str(value)).split(";")  # the separator in much of Europe
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in parts)


def _starts_formula(text: str) -> bool:
    first = text.replace('"', " ").lstrip()[:1]
    return first in set("=+-@\uff1d\uff0b\uff0d\uff20")  # with their full-width forms
