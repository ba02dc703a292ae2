"""The sheets of an OpenDocument spreadsheet, or the paragraphs and tables of a text."""

import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import odfdo

from voicehang.protocol.lines import Message
from voicehang.word_lists.parse.rows import COLUMNS, Row, Sheets
from voicehang.word_lists.reading import MAX_LINES, ListError, Remarks

_ASIDES = ("office:annotation", "text:note", "text:tracked-changes", "svg:title", "svg:desc")
_SHOWN = f"not({' or '.join(f'ancestor::{tag}' for tag in _ASIDES)})"
_PARAGRAPHS = f"descendant::*[self::text:p or self::text:h][{_SHOWN}]"
_IN_TABLE = "ancestor::table:table-row[1][not(.//table:table)]"  # not one that only frames tables
_TYPED = ("boolean", "float")  # what the spelling words "true" and "false" become
_MOST_CELLS = 16384


def sheets(data: bytes, remarks: Remarks) -> Sheets:
    document = odfdo.Document(io.BytesIO(data))
    if document.body.tag == "office:text":
        return [("", _text_rows(document))]
    if document.body.tag != "office:spreadsheet":
        raise ListError(Message("lists-other-format", kind="opendocument"))
    if "settings.xml" in document.parts:
        item = document.settings.get_element("//config:config-item[@config:name='ActiveTable']")
        remarks.open_sheet = item.text if item else ""
    tables = document.body.get_elements("table:table")
    hidden = _styles(document, "style:table-properties/@table:display='false'")
    return [
        (t.get_attribute_string("table:name") or "", _sheet_rows(t))
        for t in tables
        if t.get_attribute("table:style-name") not in hidden
    ]


def _styles(document: Any, test: str) -> set[str]:
    return set(map(str, document.content.xpath(f"//style:style[{test}]/@style:name")))


def _sheet_rows(table: Any) -> Iterator[Row]:
    line = 1
    for row in table.get_elements("descendant::table:table-row"):
        cells, repeats = _cells(row), row.repeated or 1
        yield from (
            Row(line + n, cells, COLUMNS)
            for n in range(min(repeats, MAX_LINES + 1) if cells else 0)
        )
        line += repeats


def _text_rows(document: Any) -> Iterator[Row]:
    bold = _styles(document, "style:text-properties/@fo:font-weight='bold'")
    titles = {"Title", "Subtitle"} | _styles(document, "contains(@style:parent-style-name, 'itle')")
    lines, rows = count(1), "descendant::table:table-row[not(.//table:table)]"
    tables = dict[str, int]()
    for block in document.body.get_elements(f"{_PARAGRAPHS}[not({_IN_TABLE})] | {rows}"):
        styles = [
            set(text.parent.xpath("ancestor-or-self::*/@text:style-name"))
            for text in block.xpath(".//text()[normalize-space()]")
        ]
        emphasis = int(all(names & bold for names in styles))
        if block.tag == "table:table-row":
            table = tables.setdefault(
                str(block.xpath("ancestor::table:table/@table:name")), len(tables) + 1
            )
            yield Row(next(lines), _cells(block), COLUMNS, emphasis=emphasis, table=table)
            continue
        heading = block.tag == "text:h" or block.style in titles
        for text in _text(block).split("\n"):
            listed = block.parent.tag == "text:list-item" and text.strip() and not heading
            yield Row(
                next(lines), [f"• {text}" if listed else text], emphasis=2 if heading else emphasis
            )


def _cells(row: Any) -> list[str]:
    """As far as the last filled one: a row is padded with thousands that are empty."""
    cells, place = list[str](), 0
    for cell in row.children:
        repeats = cell.get_attribute_integer("table:number-columns-repeated") or 1
        if place < _MOST_CELLS and (text := "\n".join(map(_text, cell.get_elements(_PARAGRAPHS)))):
            text = text.lower() if cell.get_attribute("office:value-type") in _TYPED else text
            cells += [""] * (place - len(cells)) + [text] * min(repeats, _MOST_CELLS)
        place += repeats
    return cells


def _text(element: Any) -> str:
    """odfdo's own text has each link's address, and each comment."""
    if element.tag in ("text:s", "text:tab", "text:line-break"):
        return (
            " " * min(element.get_attribute_integer("text:c") or 1, 9)
            if element.tag == "text:s"
            else str(element)
        )
    inner = (
        "" if c.tag in _ASIDES or c.tag.startswith("draw:") else _text(c) for c in element.children
    )
    return str(element.text) + "".join(
        t + (c.tail or "") for t, c in zip(inner, element.children, strict=True)
    )
