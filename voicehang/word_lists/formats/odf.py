"""The sheets of an OpenDocument spreadsheet, or the paragraphs and tables of a text."""

import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import odfdo
from odfdo.security import security

from voicehang.protocol.lines import Message
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import COLUMNS, Emphasis, Row, Sheet, paragraph_row
from voicehang.word_lists.reading import MAX_LINES, ListError

# Comments, footnotes, deleted text and the descriptions of pictures.
_ASIDES = ("office:annotation", "text:note", "text:tracked-changes", "svg:title", "svg:desc")
_SHOWN = f"not({' or '.join(f'ancestor::{tag}' for tag in _ASIDES)})"
_PARAGRAPHS = f"descendant::*[self::text:p or self::text:h][{_SHOWN}]"
# A row with a table inside it is only a frame, and does not count as a table's row.
_TABLE_ROWS = "descendant::table:table-row[not(.//table:table)]"
_IN_TABLE_ROW = "ancestor::table:table-row[1][not(.//table:table)]"
_PARAGRAPHS_AND_ROWS = f"{_PARAGRAPHS}[not({_IN_TABLE_ROW})] | {_TABLE_ROWS}"
# A spreadsheet turns the spelling words "true" and "false" into these types, shown in capitals.
_TRUTH_TYPES = ("boolean", "float")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_THAT_ZIP_PACKS = 1032  # to one
_MOST_COLUMNS = 16384
_MOST_SPACES = 9  # in a row; more would mean the same


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return a text as one sheet, or a spreadsheet's visible sheets."""
    # Empty rows pack very well, and `files` has already held the unpacked size to its limit.
    security.max_compression_ratio = _MOST_THAT_ZIP_PACKS
    document = odfdo.Document(io.BytesIO(data))
    if document.body.tag == "office:text":
        return [Sheet("", _text_rows(document))]
    if document.body.tag != "office:spreadsheet":
        raise ListError(Message("lists-other-format", kind="opendocument"))
    if "settings.xml" in document.parts:
        item = document.settings.get_element("//config:config-item[@config:name='ActiveTable']")
        remarks.open_sheet = item.text if item else ""
    hidden_styles = _styles_where(document, "style:table-properties/@table:display='false'")
    return [
        Sheet(table.get_attribute_string("table:name") or "", _sheet_rows(table))
        for table in document.body.get_elements("table:table")
        if table.get_attribute("table:style-name") not in hidden_styles
    ]


def _styles_where(document: Any, condition: str) -> set[str]:
    """Return the names of the styles that meet an XPath condition."""
    return set(map(str, document.content.xpath(f"//style:style[{condition}]/@style:name")))


def _sheet_rows(table: Any) -> Iterator[Row]:
    """Yield a spreadsheet's filled rows. A run of equal rows is stored once, with a count."""
    line = 1
    # odfdo is slow to wrap an element, so the empty rows are only counted.
    for bare_row in table._xml_element.iter(f"{_TABLE}table-row"):
        repeats = int(bare_row.get(f"{_TABLE}number-rows-repeated", 1))
        if any(map(str.strip, bare_row.itertext())):
            cells = _cells(odfdo.Element.from_tag(bare_row))
            for repeat in range(min(repeats, MAX_LINES + 1)):
                yield Row(line + repeat, cells, COLUMNS)
        line += repeats


def _text_rows(document: Any) -> Iterator[Row]:
    """Yield a row for each line of a paragraph, and for each row of a table."""
    bold_styles = _styles_where(document, "style:text-properties/@fo:font-weight='bold'")
    based_on_titles = _styles_where(document, "contains(@style:parent-style-name, 'itle')")
    title_styles = {"Title", "Subtitle", *based_on_titles}
    lines = count(1)
    table_numbers: dict[str, int] = {}
    for block in document.body.get_elements(_PARAGRAPHS_AND_ROWS):
        emphasis = _emphasis(block, bold_styles)
        if block.tag == "table:table-row":
            table_name = str(block.xpath("ancestor::table:table/@table:name"))
            table = table_numbers.setdefault(table_name, len(table_numbers) + 1)
            yield Row(next(lines), _cells(block), COLUMNS, emphasis=emphasis, table=table)
            continue
        if block.tag == "text:h" or block.style in title_styles:
            emphasis = Emphasis.HEADING
        is_list_item = block.parent.tag == "text:list-item"
        for text in _text(block).split("\n"):
            yield paragraph_row(next(lines), text, emphasis, is_list_item)


def _emphasis(block: Any, bold_styles: set[str]) -> Emphasis:
    """Return BOLD if every piece of its text lies inside a bold style."""
    for text in block.xpath(".//text()[normalize-space()]"):
        if bold_styles.isdisjoint(text.parent.xpath("ancestor-or-self::*/@text:style-name")):
            return Emphasis.PLAIN
    return Emphasis.BOLD


def _cells(row: Any) -> list[str]:
    """Return its cells as far as the last filled one. It is padded with thousands of empty ones."""
    cells: list[str] = []
    column = 0
    for cell in row.children:
        if column >= _MOST_COLUMNS:
            break
        repeats = cell.get_attribute_integer("table:number-columns-repeated") or 1
        if text := "\n".join(map(_text, cell.get_elements(_PARAGRAPHS))):
            if cell.get_attribute("office:value-type") in _TRUTH_TYPES:
                text = text.lower()
            cells += [""] * (column - len(cells))
            cells += [text] * min(repeats, _MOST_COLUMNS)
        column += repeats
    return cells


def _text(element: Any) -> str:
    """Return what a reader sees of it. odfdo's own text adds links' addresses, and comments."""
    if element.tag == "text:s":
        return " " * min(element.get_attribute_integer("text:c") or 1, _MOST_SPACES)
    if element.tag in ("text:tab", "text:line-break"):
        return str(element)
    parts = [str(element.text)]
    for child in element.children:
        if child.tag not in _ASIDES and not child.tag.startswith("draw:"):
            parts.append(_text(child))
        parts.append(child.tail or "")
    return "".join(parts)
