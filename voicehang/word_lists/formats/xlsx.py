"""The text in the cells of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import without_escapes
from voicehang.word_lists.formats.ooxml import with_usual_namespaces
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import COLUMNS, Row, Sheet
from voicehang.word_lists.reading import ListError

# Formatting leaves cells and rows with nothing in them. Those that name their place can go.
_EMPTY_CELLS = re.compile(rb"""(?:<c r="[^<>]*+(?:(?<=/)>|></c>))++""")
_EMPTY_ROWS = re.compile(rb"""(?:<row r="[^<>]*+(?:(?<=/)>|>\s*+</row>)\s*+)++""")


class _PlainBook(zipfile.ZipFile):
    """Gives openpyxl each part in the only namespaces that it knows, and without empty cells.

    It would take many seconds to build the cells of a sheet that is formatted to its last row.
    """

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._parts: dict[object, bytes] = {}  # a sheet is opened twice

    def open(self, name: Any, *mode: Any, **options: Any) -> IO[bytes]:
        if name not in self._parts:
            with super().open(name, *mode, **options) as file:
                xml = with_usual_namespaces(file.read())
            self._parts[name] = _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", xml))
        return io.BytesIO(self._parts[name])


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return the visible sheets, and tell `remarks` which was open."""
    warnings.filterwarnings("ignore", module="openpyxl")  # of what it would lose in saving
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = _PlainBook(data)
    # Not `load_workbook`: it reads the styles too, and refuses a book for one that it dislikes.
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    reader.read_worksheets()
    book = reader.wb
    # openpyxl passes over a sheet that it cannot find, and says nothing.
    if any(tab.state == "visible" and tab.name not in book for tab in reader.parser.sheets):
        raise ListError(Message("lists-damaged"))
    remarks.open_sheet = book.active.title if book.active else ""
    return [Sheet(tab.title, _rows(tab)) for tab in book.worksheets if tab.sheet_state == "visible"]


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs declare too few rows, and others a million
    for number, values in enumerate(sheet.values, 1):
        if values:
            cells = list(map(_text, values))
            while cells and not cells[-1]:
                cells.pop()
            yield Row(number, cells, COLUMNS)


def _text(value: object) -> str:
    if isinstance(value, bool):  # what the spelling words "true" and "false" become when typed
        return str(value).lower()
    return "" if value is None else without_escapes(unescape(str(value)))
