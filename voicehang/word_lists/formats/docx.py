"""The paragraphs and tables of a Word document, with its text boxes but not its page headers."""

import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import docx
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from voicehang.word_lists.parse.rows import COLUMNS, Emphasis, Row, Sheet, paragraph_row
from voicehang.word_lists.reading import Remarks

# Not deleted or moved away, and not the second copy of a text box, which is for old programs.
_SHOWN = "not(ancestor::*[local-name()='Fallback'] or ancestor::w:del or ancestor::w:moveFrom)"
_PARAGRAPHS_AND_ROWS = XPath(f".//w:p[{_SHOWN}] | .//w:tr[{_SHOWN}]", namespaces=nsmap)
_RUNS = XPath(f".//w:r[{_SHOWN} and not(w:rPr/w:vanish[not(@w:val)])]", namespaces=nsmap)
_BOLD_OR_UNDERLINED = (
    "w:rPr/*[self::w:b or self::w:u][not(@w:val='0' or @w:val='false' or @w:val='none')]"
)
_NUMBERED = "w:pPr/w:numPr/w:numId[@w:val!=0]"
_MOST_COLUMNS = 63  # Word's own limit


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return the whole document as one sheet."""
    return [Sheet("", _rows(docx.Document(io.BytesIO(data))))]


def _rows(document: Any) -> Iterator[Row]:
    """Yield a row for each line of a paragraph, and for each row of a table."""
    style_names = {style.style_id: (style.name or "").lower() for style in document.styles}
    lines = count(1)
    table_numbers: dict[Any, int] = {}
    read_with_their_row = set()
    for block in _PARAGRAPHS_AND_ROWS(document.element.body):
        if block.tag == qn("w:p") and block not in read_with_their_row:
            style = style_names.get(block.style, "")
            is_heading = style.startswith(("heading", "title", "subtitle"))
            emphasis = Emphasis.HEADING if is_heading else _emphasis([block])
            has_list_style = style.startswith(("list bullet", "list number"))
            is_list_item = has_list_style or bool(block.xpath(_NUMBERED))
            for text in _text(block).split("\n"):
                yield paragraph_row(next(lines), text, emphasis, is_list_item)
        elif block.tag == qn("w:tr") and not block.xpath(".//w:tbl"):  # else it only frames tables
            paragraphs = list(block.iter(qn("w:p")))
            read_with_their_row.update(paragraphs)
            table = table_numbers.setdefault(block.getparent(), len(table_numbers) + 1)
            emphasis = _emphasis(paragraphs)
            yield Row(next(lines), _cells(block), COLUMNS, emphasis=emphasis, table=table)


def _cells(table_row: Any) -> list[str]:
    """Return the text of each column. A merged cell has its text in the first."""
    cells = []
    for cell in table_row.iter(qn("w:tc")):
        cells.append("\n".join(map(_text, cell.iter(qn("w:p")))))
        cells += [""] * (min(cell.grid_span, _MOST_COLUMNS) - 1)
    return cells


def _runs(paragraph: Any) -> list[Any]:
    """Return its runs of text, also those in links, form fields and tracked insertions.

    Those of a text box that is anchored in it belong to the box's own paragraphs.
    """
    return [run for run in _RUNS(paragraph) if next(run.iterancestors(qn("w:p"))) is paragraph]


def _text(paragraph: Any) -> str:
    return "".join(run.text for run in _runs(paragraph))


def _emphasis(paragraphs: list[Any]) -> Emphasis:
    """Return BOLD if all of their text is bold or underlined."""
    runs = [run for paragraph in paragraphs for run in _runs(paragraph) if run.text.strip()]
    is_bold = all(run.xpath(_BOLD_OR_UNDERLINED) for run in runs)
    return Emphasis.BOLD if is_bold else Emphasis.PLAIN
