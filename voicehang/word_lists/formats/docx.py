"""The paragraphs and tables of a Word document, with its text boxes but not its page headers.

Only the parts that hold text and styles are opened. So templates and documents with macros are read
too, and a lost picture does no harm.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from itertools import count
from typing import Any

from lxml import etree

from voicehang.word_lists.formats.ooxml import with_usual_namespaces
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import COLUMNS, Emphasis, Row, Sheet, paragraph_row

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_W = f"{{{_NAMESPACE}}}"


def _xpath(path: str) -> Any:
    return etree.XPath(path, namespaces={"w": _NAMESPACE})


_IS_ON = "not(@w:val='0' or @w:val='false' or @w:val='off' or @w:val='none')"
# What a reader does not take for the document's words.
_UNSHOWN = (
    _xpath(".//w:del | .//w:moveFrom"),
    _xpath(f".//w:r[w:rPr/*[self::w:vanish or self::w:strike or self::w:dstrike][{_IS_ON}]]"),
    _xpath(f".//w:sdt[w:sdtPr/w:showingPlcHdr[{_IS_ON}]]//w:r"),  # "Click here to enter text."
    _xpath(".//*[local-name()='Fallback']"),  # a second copy of a text box, for old programs
    _xpath(".//w:rt"),  # how a word is said, in small letters above it
)
_IS_BOLD_OR_UNDERLINED = _xpath(f"boolean(w:rPr/*[self::w:b or self::w:u][{_IS_ON}])")
_IS_NUMBERED = _xpath("boolean(w:pPr/w:numPr/w:numId[@w:val!=0])")
_STYLE = _xpath("string(w:pPr/w:pStyle/@w:val)")
_NAME = _xpath("string(w:name/@w:val)")
_SPAN = _xpath("string(w:tcPr/w:gridSpan/@w:val)")
# What each element of a run stands for. A break of a column or a page ends a line too.
_CHARACTERS = {
    f"{_W}br": "\n",
    f"{_W}cr": "\n",
    f"{_W}tab": "\t",
    f"{_W}ptab": "\t",
    f"{_W}noBreakHyphen": "-",
}
_MOST_COLUMNS = 63  # Word's own limit


def read_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Return the whole document as one sheet."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    main_part = _related_part(archive, "", "officeDocument")
    body = _parse(archive, main_part).find(f"{_W}body")
    for find in _UNSHOWN:
        for element in find(body):
            element.clear()
    style_names = {}
    if styles_part := _related_part(archive, main_part, "styles"):
        styles = _parse(archive, styles_part).iter(f"{_W}style")
        style_names = {style.get(f"{_W}styleId"): _NAME(style).lower() for style in styles}
    return [Sheet("", _rows(body, style_names))]


def _parse(archive: zipfile.ZipFile, part: str) -> Any:
    parser = etree.XMLParser(resolve_entities=False)
    return etree.fromstring(with_usual_namespaces(archive.read(part)), parser)


def _related_part(archive: zipfile.ZipFile, part: str, kind: str) -> str:
    """Return the part of that kind which this one points to, or "". The package itself is ""."""
    folder, name = posixpath.split(part)
    relationships = posixpath.join(folder, "_rels", f"{name}.rels")
    parts = archive.namelist()
    for relationship in _parse(archive, relationships) if relationships in parts else ():
        if relationship.get("Type", "").endswith(f"/{kind}"):
            target = posixpath.normpath(posixpath.join(folder, relationship.get("Target")))
            return target.lstrip("/") if target.lstrip("/") in parts else ""
    return ""


def _rows(body: Any, style_names: dict[str, str]) -> Iterator[Row]:
    """Yield a row for each line of a paragraph, and for each row of a table that has text."""
    lines = count(1)
    table_numbers: dict[Any, int] = {}
    for block in _blocks(body):
        if block.find(f".//{_W}t") is None and block.find(f".//{_W}br") is None:
            next(lines)
        elif block.tag == f"{_W}p":
            style = style_names.get(_STYLE(block), "")
            is_heading = style.startswith(("heading", "title", "subtitle"))
            emphasis = Emphasis.HEADING if is_heading else _emphasis([block])
            is_list_item = style.startswith(("list bullet", "list number")) or _IS_NUMBERED(block)
            for text in _text(block).split("\n"):
                yield paragraph_row(next(lines), text, emphasis, is_list_item)
        else:
            table = next(block.iterancestors(f"{_W}tbl"))
            number = table_numbers.setdefault(table, len(table_numbers) + 1)
            emphasis = _emphasis(list(block.iter(f"{_W}p")))
            yield Row(next(lines), _cells(block), COLUMNS, emphasis=emphasis, table=number)


def _blocks(element: Any) -> Iterator[Any]:
    """Yield the paragraphs and the rows of tables. A row with tables in it is only their frame."""
    for child in element:
        if child.tag == f"{_W}tr" and child.find(f".//{_W}tbl") is None:
            yield child
            continue
        if child.tag == f"{_W}p":
            yield child
        yield from _blocks(child)


def _cells(table_row: Any) -> list[str]:
    """Return the text of each column. A merged cell has its text in the first."""
    cells = []
    for cell in table_row.iter(f"{_W}tc"):
        cells.append("\n".join(map(_text, cell.iter(f"{_W}p"))))
        cells += [""] * (min(int(_SPAN(cell) or 1), _MOST_COLUMNS) - 1)
    return cells


def _runs(paragraph: Any) -> Iterator[Any]:
    """Yield its runs of text, also those in links, form fields and tracked insertions.

    Those of a text box that is anchored in it belong to the box's own paragraphs.
    """
    for run in paragraph.iter(f"{_W}r"):
        if next(run.iterancestors(f"{_W}p")) is paragraph:
            yield run


def _run_text(run: Any) -> str:
    return "".join(
        (part.text or "") if part.tag == f"{_W}t" else _CHARACTERS.get(part.tag, "") for part in run
    )


def _text(paragraph: Any) -> str:
    return "".join(map(_run_text, _runs(paragraph)))


def _emphasis(paragraphs: list[Any]) -> Emphasis:
    """Return BOLD if all of their text is bold or underlined."""
    runs = (run for paragraph in paragraphs for run in _runs(paragraph) if _run_text(run).strip())
    return Emphasis.BOLD if all(map(_IS_BOLD_OR_UNDERLINED, runs)) else Emphasis.PLAIN
