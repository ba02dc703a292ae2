"""The lines and columns of a PDF, worked out from where its letters stand.

Words are gathered into cells, cells into lines, and lines into rows with columns.
Positions are in points, from the bottom left of the page.
"""

import ctypes
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, repeat
from statistics import median
from typing import Any

import pypdfium2
from pypdfium2 import raw

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import cell_marker_length, marker_length
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import SPACES, Emphasis, Row, Sheet
from voicehang.word_lists.reading import ListError, Progress

# The gap that parts two columns, in heights of a line. It must be wider where a space was typed.
_COLUMN_GAP = 0.7
_COLUMN_GAP_AT_A_SPACE = 1.0
_WIDEST_USUAL_LETTER = 0.6  # on average over a word
_MARGIN = 55  # points, within which a page has its header and footer
_END_OF_LINE_HYPHENS = "\x02\ufffe"  # what PDFium gives for them
_WORD = re.compile(r"\S+")
_WORD_WITH_HINT = re.compile(r"[^ ]+( [^ ]+)?(:| [-\u2013=] | \()")


@dataclass
class _Cell:
    """A run of text, and the box around it."""

    text: str
    left: float
    bottom: float
    right: float
    top: float
    line_height: float
    emphasis: Emphasis

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_only_a_marker(self) -> bool:
        """Whether it is a bullet or a number, which belongs to what follows at any distance."""
        return len(self.text) < 9 and cell_marker_length(self.text) >= len(self.text)

    def extend(self, other: "_Cell", between: str) -> None:
        """Add the other's text, and grow to hold it."""
        self.text += between + other.text
        self.left = min(self.left, other.left)
        self.bottom = min(self.bottom, other.bottom)
        self.right = max(self.right, other.right)
        self.emphasis = min(self.emphasis, other.emphasis)

    def is_left_of(self, other: "_Cell") -> bool:
        """Whether the other is to the right of this one, and level with some of it."""
        overlap = min(self.top, other.top) - max(self.bottom, other.bottom)
        return overlap > other.line_height * 0.3 and other.left > self.right - other.line_height

    def misalignment(self, other: "_Cell") -> float:
        """Return how far the two are from lining up, at the left or in the middle."""
        return min(abs(self.left - other.left), abs(self.middle - other.middle))


_Line = list[_Cell]


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return all the pages as one sheet, and note a page that is only a picture."""
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == raw.FPDF_ERR_PASSWORD
        raise ListError(Message("lists-locked" if locked else "lists-damaged")) from None
    pages = []
    for page in document:
        pages.append(_lines_of(page))
        remarks.progress(Progress("pages", len(pages), len(document)))
    if not any(pages):
        raise ListError(Message("lists-scanned"))
    for number, (page, lines) in enumerate(zip(document, pages, strict=True), 1):
        if not lines and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
            remarks.tell(Message("lists-scanned-page", page=number))
    return [Sheet("", _rows([line for lines in pages for line in lines]))]


def _cells_of(page: Any) -> list[_Cell]:
    """Return the runs of words with no wide gap, in the order in which they were written."""
    text_page = page.get_textpage()
    codes = map(raw.FPDFText_GetUnicode, repeat(text_page.raw), range(text_page.count_chars()))
    text = "".join(chr(min(code, sys.maxunicode)) for code in codes)
    cells: list[_Cell] = []
    last_end = 0
    for word in _WORD.finditer(text):
        spaces = range(last_end, word.start())
        after_space = bool(spaces)
        was_typed = not all(raw.FPDFText_IsGenerated(text_page.raw, index) for index in spaces)
        column_gap = _COLUMN_GAP_AT_A_SPACE if was_typed else _COLUMN_GAP
        for piece in _pieces(text_page, text, *word.span()):
            if cells and _continues(cells[-1], piece, column_gap):
                _add_piece(cells[-1], piece, after_space)
            else:
                cells.append(piece)
            after_space = False
            column_gap = _COLUMN_GAP
        last_end = word.end()
    return cells


def _pieces(text_page: Any, text: str, start: int, end: int) -> list[_Cell]:
    """Return a word as one cell, or each of its characters if they may not stand together.

    Asking where every letter is would take several times as long.
    """
    word = text[start:end]
    if len(word) > 2 and word[:-1].isalpha():
        first, last = (_letter(text_page, index, text[index]) for index in (start, end - 1))
        usual_width = len(word) * first.line_height * _WIDEST_USUAL_LETTER
        if first.is_left_of(last) and last.right - first.left < usual_width:
            first.line_height = max(first.line_height, last.line_height)
            first.extend(last, word[1:-1])
            return [first]
    return [_letter(text_page, index, text[index]) for index in range(start, end)]


def _letter(text_page: Any, index: int, character: str) -> _Cell:
    """Return one character as a cell of its own."""
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text_page.raw, index, box)
    font = ctypes.create_string_buffer(200)
    raw.FPDFText_GetFontInfo(text_page.raw, index, font, len(font), None)
    emphasis = Emphasis.BOLD if b"bold" in font.value.lower() else Emphasis.PLAIN
    text = "-" if character in _END_OF_LINE_HYPHENS else character
    return _Cell(text, box.left, box.bottom, box.right, box.top, box.top - box.bottom, emphasis)


def _continues(cell: _Cell, piece: _Cell, column_gap: float) -> bool:
    is_close = piece.left - cell.right < piece.line_height * column_gap
    return cell.is_left_of(piece) and (is_close or cell.is_only_a_marker)


def _add_piece(cell: _Cell, piece: _Cell, after_space: bool) -> None:
    if cell.is_only_a_marker:  # a bullet's font says nothing of the size of the text
        cell.line_height = piece.line_height
    else:
        cell.line_height = max(cell.line_height, piece.line_height)
    starts_a_word = after_space or piece.left - cell.right > piece.line_height / 2
    cell.extend(piece, " " if starts_a_word else "")


def _lines_of(page: Any) -> list[_Line]:
    """Return a page's lines, without its footer, and with its header marked as a heading."""
    cells = _cells_of(page)
    width, height = page.get_size()
    lines = _gather_lines(cells, width)

    top_margin = height - _MARGIN
    for first, *rest in lines:
        may_be_header = not rest and " " in first.text and first.bottom > top_margin
        if may_be_header and all(cell.top < top_margin for cell in cells if cell is not first):
            first.emphasis = Emphasis.HEADING

    # A footer is in the bottom margin, and well below the rest.
    lowest = min((cell.bottom for cell in cells if cell.top > _MARGIN), default=0)
    return [line for line in lines if line[0].top > min(_MARGIN, lowest - 2 * line[0].line_height)]


def _gather_lines(cells: list[_Cell], page_width: float) -> list[_Line]:
    """Put cells that stand side by side on one line, and join text that was wrapped."""
    lines: list[_Line] = []
    for cell in cells:
        if lines and lines[-1][-1].is_left_of(cell):
            lines[-1].append(cell)
        elif lines and _is_wrapped_from(lines[-1], cell, page_width):
            lines[-1][-1].extend(cell, " ")
        else:
            lines.append([cell])
        # A tall cell may start higher than its neighbour, and come level only as it grows.
        first = lines[-1][0]
        if len(lines) > 1 and " " in first.text and lines[-2][-1].is_left_of(first):
            rest_of_line = lines.pop()
            lines[-1] += rest_of_line
    return lines


def _is_wrapped_from(line: _Line, cell: _Cell, page_width: float) -> bool:
    """Whether the cell goes on from the line above, inside a table's cell or at the page's edge."""
    above = line[-1]
    lines_between = (above.bottom - cell.top) / (cell.line_height or 1)
    is_just_under = -1 < lines_between < 0.6 and cell.left < above.right
    same_size = abs(cell.line_height - above.line_height) < cell.line_height / 6
    if not (is_just_under and same_size and cell.emphasis == above.emphasis):
        return False
    spaces_above = above.text.count(" ")
    if spaces_above == 0 or marker_length(cell.text):
        return False
    if len(line) > 1:
        return cell.left > line[-2].right  # it is under the last column alone
    if _WORD_WITH_HINT.match(cell.text) or spaces_above < 3:
        return False
    first_word_width = (cell.right - cell.left) * len(cell.text.split()[0]) / len(cell.text)
    had_no_room = above.right + first_word_width > page_width * 0.8
    at_page_edge = had_no_room and spaces_above > 5 and not above.text.endswith((".", "!", "?"))
    in_later_column = above.left > page_width / 4 and cell.misalignment(above) < 3
    return at_page_edge or (in_later_column and cell.text[0].islower())


def _rows(lines: list[_Line]) -> Iterator[Row]:
    """Yield each line with its cells in their columns. A wide gap counts as a blank line."""
    usual_height = median(line[0].line_height for line in lines)
    gaps = [
        min(cell.bottom for cell in upper) - max(cell.top for cell in lower)
        for upper, lower in pairwise(lines)
    ]
    usual_gap = median(max(gap, 0) for gap in gaps) if gaps else 0
    number = 0
    columns = lines[0]
    for line, gap in zip(lines, [0, *gaps], strict=True):
        number += 2 if gap > usual_gap + usual_height * 0.6 else 1
        # A row with empty cells keeps to the columns of the last row that set them.
        places = [_nearest_column(cell, columns) for cell in line]
        two_share_a_column = len(set(places)) < len(line)
        is_lone_and_astray = (
            len(line) == 1 and line[0].misalignment(columns[places[0]]) > usual_height
        )
        if two_share_a_column or is_lone_and_astray:
            columns = line
            places = list(range(len(line)))
        cells = [""] * (max(places) + 1)
        for place, cell in zip(places, line, strict=True):
            cells[place] = cell.text
        emphasis = min(_emphasis(cell, usual_height) for cell in line)
        yield Row(number, cells, SPACES if len(cells) > 1 else "", emphasis=emphasis)


def _nearest_column(cell: _Cell, columns: _Line) -> int:
    return min(range(len(columns)), key=lambda place: cell.misalignment(columns[place]))


def _emphasis(cell: _Cell, usual_height: float) -> Emphasis:
    """Return the cell's emphasis, with large print counting as bold."""
    is_large = cell.line_height > usual_height * 1.2
    return max(cell.emphasis, Emphasis.BOLD) if is_large else cell.emphasis
