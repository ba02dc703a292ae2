"""Rows for a spreadsheet, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from voicehang.devices.terminal.screen import printable
from voicehang.storage.folder import drafted

Row = Sequence[object]

_COLUMN_WIDTH = 18  # characters
_MOST_ROWS = 1_000_000  # Excel's limit is a little higher


def line(cells: Iterable[object]) -> str:
    """Return one line of CSV, without its line ending."""
    row = io.StringIO()
    csv.writer(row, lineterminator="").writerow(map(_cell, cells))
    return row.getvalue()


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    """Write the rows in the form that Excel reads as UTF-8. Raises OSError."""
    with drafted(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        file.writelines(f"{line(row)}\r\n" for row in rows)


def write_workbook(path: Path, sheets: Mapping[str, Iterable[Row]]) -> None:
    """Write an Excel workbook with these sheets, by their titles. Raises OSError.

    Unlike CSV, it can say that a name such as 007 or 3-4 is text. Rows are written as they come,
    and those that one sheet has no room for go on in another, under the same heading.
    """
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    def text_cell(sheet: Any, text: str) -> Any:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    def value(sheet: Any, content: object) -> object:
        if isinstance(content, int):
            return content
        text = printable(str(content))
        # Any other text stays text by itself, and a cell of its own for each would be slow.
        return text_cell(sheet, text) if text.startswith(("=", "#")) else text or None

    def start_sheet(title: str, heading: Row) -> Any:
        sheet = book.create_sheet(title)
        sheet.sheet_format.defaultColWidth = _COLUMN_WIDTH
        sheet.freeze_panes = "B2"  # the first row and column stay in view
        cells = [text_cell(sheet, printable(str(content))) for content in heading]
        for cell in cells:
            cell.font = Font(bold=True)
        sheet.append(cells)
        return sheet

    with drafted(path) as draft, draft.open("wb") as file:
        book = openpyxl.Workbook(write_only=True)
        for title, all_rows in sheets.items():
            rows = iter(all_rows)
            heading = next(rows, ())
            sheet = start_sheet(title, heading)
            for number, row in enumerate(rows):
                if number and number % _MOST_ROWS == 0:
                    sheet = start_sheet(f"{title} {number // _MOST_ROWS + 1}", heading)
                sheet.append([value(sheet, content) for content in row])
        book.save(file)


def _cell(value: object) -> str:
    """Return text that a spreadsheet cannot take for a formula, wherever it splits the line."""
    parts = printable(str(value)).split(";")  # the separator in much of Europe
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in parts)


def _starts_formula(text: str) -> bool:
    first = text.replace('"', " ").lstrip()[:1]
    return first in set("=+-@\uff1d\uff0b\uff0d\uff20")  # with their full-width forms
