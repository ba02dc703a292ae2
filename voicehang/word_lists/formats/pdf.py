"""The lines and columns of a PDF, worked out from where its letters stand."""

import ctypes
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Any

import pypdfium2
from pypdfium2 import raw

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import marker_length
from voicehang.word_lists.parse.rows import SPACES, Row, Sheets
from voicehang.word_lists.reading import ListError, Remarks

_GAP = 0.7  # between columns, in lines' heights
_MARGIN = 55  # points, within which a page has its header and footer
_ENTRY = re.compile(r"[^ ]+( [^ ]+)?(:| [-\u2013=] | \()")


@dataclass
class _Cell:
    text: str
    left: float
    bottom: float
    right: float
    top: float
    size: float  # the height of a line
    emphasis: int

    def take(self, other: "_Cell", between: str) -> None:
        self.text += between + other.text
        self.bottom, self.right = min(self.bottom, other.bottom), max(self.right, other.right)
        self.left = min(self.left, other.left)
        self.emphasis &= other.emphasis

    def is_beside(self, other: "_Cell") -> bool:
        """Whether the other is to the right of this one, and level with some of it."""
        level = min(self.top, other.top) - max(self.bottom, other.bottom) > other.size * 0.3
        return level and other.left > self.right - other.size


def sheets(data: bytes, remarks: Remarks) -> Sheets:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == raw.FPDF_ERR_PASSWORD
        raise ListError(Message("lists-locked" if locked else "lists-damaged")) from None
    pages = [_lines(_cells(page), *page.get_size()) for page in document]
    if not any(pages):
        raise ListError(Message("lists-scanned"))
    for number, (page, lines) in enumerate(zip(document, pages, strict=True), 1):
        if not lines and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
            remarks.note("lists-scanned-page", page=number)
    return [("", _rows([line for lines in pages for line in lines]))]


def _cells(page: Any) -> list[_Cell]:
    """Runs of letters with no wide gap, in the order that they were written."""
    text, font = page.get_textpage(), ctypes.create_string_buffer(200)
    cells, space, widest = list[_Cell](), "", _GAP
    for i in range(text.count_chars()):
        letter = chr(min(raw.FPDFText_GetUnicode(text, i), sys.maxunicode))
        if letter.isspace():
            space, widest = " ", widest if raw.FPDFText_IsGenerated(text, i) else 1
            continue
        left, bottom, right, top = text.get_charbox(i, loose=True)
        raw.FPDFText_GetFontInfo(text, i, font, len(font), None)
        letter = "-" if letter in "\x02\ufffe" else letter  # a hyphen at the end of a line
        new = _Cell(letter, left, bottom, right, top, top - bottom, b"bold" in font.value.lower())
        last = cells[-1] if cells else new
        is_marker = len(last.text) < 9 and marker_length(last.text + "\t") >= len(last.text)
        if cells and last.is_beside(new) and (left - last.right < new.size * widest or is_marker):
            last.take(new, space or " " * (left - last.right > new.size / 2))
            last.size = max(new.size, last.size * (not is_marker))
        else:
            cells.append(new)
        space, widest = "", _GAP
    return cells


def _lines(cells: list[_Cell], width: float, height: float) -> list[list[_Cell]]:
    """Without the page's footer, and with its header as a heading."""
    lines: list[list[_Cell]] = []
    for cell in cells:
        if lines and lines[-1][-1].is_beside(cell):
            lines[-1].append(cell)
        elif lines and _wraps(lines[-1], cell, width):
            lines[-1][-1].take(cell, " ")
        else:
            lines.append([cell])
        if lines[1:] and " " in lines[-1][0].text and lines[-2][-1].is_beside(lines[-1][0]):
            lines[-2:] = [lines[-2] + lines[-1]]  # a tall cell, whose first line was higher
    for cell in (line[0] for line in lines if not line[1:] and " " in line[0].text):
        if cell.bottom > height - _MARGIN and all(
            c.top < height - _MARGIN for c in cells if c is not cell
        ):
            cell.emphasis = 2
    lowest = min((cell.bottom for cell in cells if cell.top > _MARGIN), default=0)
    return [line for line in lines if line[0].top > min(_MARGIN, lowest - 2 * line[0].size)]


def _wraps(line: list[_Cell], cell: _Cell, width: float) -> bool:
    """Whether it goes on from the line above, in a table's cell or at the edge of the page."""
    last = line[-1]
    under = -1 < (last.bottom - cell.top) / (cell.size or 1) < 0.6 and cell.left < last.right
    alike = abs(cell.size - last.size) < cell.size / 6 and cell.emphasis == last.emphasis
    if not (under and alike) or " " not in last.text or marker_length(cell.text):
        return False
    if line[1:]:
        return cell.left > line[-2].right
    if _ENTRY.match(cell.text) or last.text.count(" ") < 3:
        return False
    first_word = (cell.right - cell.left) * len(cell.text.split()[0]) / len(cell.text)
    at_edge = last.right + first_word > width * 0.8 and not last.text.endswith((".", "!", "?"))
    in_cell = last.left > width / 4 and _nearest(cell, [last])[0] < 3 and cell.text[0].islower()
    return (at_edge and last.text.count(" ") > 5) or in_cell


def _rows(lines: list[list[_Cell]]) -> Iterator[Row]:
    size = median(line[0].size for line in lines)
    steps = [min(c.bottom for c in a) - max(c.top for c in b) for a, b in pairwise(lines)]
    usual, number, columns = median(max(step, 0) for step in steps or [0]), 0, lines[0]
    for line, step in zip(lines, [0, *steps], strict=True):
        number += 2 if step > usual + size * 0.6 else 1
        # A row with empty cells keeps to the columns of the last full one.
        apart, places = zip(*(_nearest(cell, columns) for cell in line), strict=True)
        if len(set(places)) < len(line) or (not line[1:] and apart[0] > size):
            columns, places = line, tuple(range(len(line)))
        texts = dict(zip(places, (cell.text for cell in line), strict=True))
        cells = [texts.get(place, "") for place in range(max(places) + 1)]
        emphasis = min(cell.emphasis or cell.size > size * 1.2 for cell in line)
        yield Row(number, cells, SPACES if cells[1:] else "", emphasis=emphasis)


def _nearest(cell: _Cell, columns: list[_Cell]) -> tuple[float, int]:
    """How far it is from a column, and which. Columns line up at the left or in the middle."""
    middle = (cell.left + cell.right) / 2
    return min(
        (min(abs(cell.left - other.left), abs(middle - (other.left + other.right) / 2)), place)
        for place, other in enumerate(columns)
    )
