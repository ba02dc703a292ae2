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
from voicehang.word_lists.parse.rows import COLUMNS, Row, Sheet
from voicehang.word_lists.reading import ListError, Remarks

_STRICT_NAMESPACE = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)")


class _StrictBook(zipfile.ZipFile):
    """Gives a "Strict Open XML" workbook the usual namespaces, as openpyxl knows no others."""

    def open(self, *part: Any, **options: Any) -> IO[bytes]:
        with super().open(*part, **options) as file:
            return io.BytesIO(
                _STRICT_NAMESPACE.sub(rb"schemas.openxmlformats.org/\1/2006", file.read())
            )


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return the visible sheets, and tell `remarks` which was open."""
    warnings.filterwarnings("ignore", module="openpyxl")  # of what it would lose in saving
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if _STRICT_NAMESPACE.search(reader.archive.read("xl/workbook.xml")):
        reader.archive = _StrictBook(io.BytesIO(data))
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
        cells = list(map(_text, values))
        while cells and not cells[-1]:
            cells.pop()
        yield Row(number, cells, COLUMNS)


def _text(value: object) -> str:
    if isinstance(value, bool):  # what the spelling words "true" and "false" become when typed
        return str(value).lower()
    return "" if value is None else without_escapes(unescape(str(value)))
