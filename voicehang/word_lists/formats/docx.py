"""The paragraphs and tables of a Word document, with its text boxes but not its page headers."""

import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import docx
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from voicehang.word_lists.parse.rows import COLUMNS, Row, Sheets
from voicehang.word_lists.reading import Remarks

# A text box is stored twice, the second time for old programs.
_SHOWN = "not(ancestor::*[local-name()='Fallback'] or ancestor::w:del or ancestor::w:moveFrom)"
_BLOCKS = XPath(f".//w:p[{_SHOWN}] | .//w:tr[{_SHOWN}]", namespaces=nsmap)
_RUNS = XPath(f".//w:r[{_SHOWN} and not(w:rPr/w:vanish[not(@w:val)])]", namespaces=nsmap)


def sheets(data: bytes, remarks: Remarks) -> Sheets:
    return [("", _rows(docx.Document(io.BytesIO(data))))]


def _rows(document: Any) -> Iterator[Row]:
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    lines, tables, done = count(1), dict[Any, int](), set()
    for block in _BLOCKS(document.element.body):
        if block.tag == qn("w:p") and block not in done:
            style = styles.get(block.style, "")
            heading = style.startswith(("heading", "title", "subtitle"))
            listed = style.startswith(("list bullet", "list number")) or block.xpath(
                "w:pPr/w:numPr/w:numId[@w:val!=0]"
            )
            for text in _text(block).split("\n"):
                text = f"• {text}" if listed and text.strip() and not heading else text
                yield Row(next(lines), [text], emphasis=2 if heading else _is_bold([block]))
        elif block.tag == qn("w:tr") and not block.xpath(".//w:tbl"):  # else it is only a frame
            cells, paragraphs = [], list(block.iter(qn("w:p")))
            for cell in block.iter(qn("w:tc")):
                cells.append("\n".join(map(_text, cell.iter(qn("w:p")))))
                cells += [""] * (min(cell.grid_span, 63) - 1)
            done.update(paragraphs)
            table = tables.setdefault(block.getparent(), len(tables) + 1)
            yield Row(next(lines), cells, COLUMNS, emphasis=_is_bold(paragraphs), table=table)


def _runs(paragraph: Any) -> list[Any]:
    """Also those in links, form fields and tracked insertions."""
    return [run for run in _RUNS(paragraph) if next(run.iterancestors(qn("w:p"))) is paragraph]


def _text(paragraph: Any) -> str:
    return "".join(run.text for run in _runs(paragraph))


def _is_bold(paragraphs: list[Any]) -> bool:
    runs = [run for paragraph in paragraphs for run in _runs(paragraph) if run.text.strip()]
    return all(
        run.xpath(
            "w:rPr/*[self::w:b or self::w:u][not(@w:val='0' or @w:val='false' or @w:val='none')]"
        )
        for run in runs
    )
