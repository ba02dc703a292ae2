"""The text in the cells of an .xlsx workbook.

The XML is streamed, and styles are never read. Spreadsheet libraries build whole rows, style
tables or sheets in memory, so that a small file can cost them gigabytes.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from voicehang.lists.files import SAVE_AS
from voicehang.lists.reading import MAX_LINES, UnusableFileError

MAX_UNPACKED_MEGABYTES = 200
MAX_SHEETS = 100
_MAX_DEPTH = 100
_MAX_TAG = 1_000_000
_CHUNK = 65536
_DAMAGED = "is a damaged workbook, so save it again from your spreadsheet program"
_TOO_MANY = f"has more than the limit of {MAX_LINES:,} rows or cells of text, so split it up"
_TOO_LARGE = f"unpacks to more than the limit of {MAX_UNPACKED_MEGABYTES} MB, so split it up"
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")  # how Excel writes a control character
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,  # a missing part or shared string, or an unknown encoding
    OSError,
    OverflowError,
    RuntimeError,  # an encrypted part, or a zip feature that Python lacks
    ValueError,
)

Element = tuple[str, dict[str, str], str, str]  # name, attributes, text, the parent's name


class Workbook:
    """`sheets` names the visible sheets, first the one that was open when the file was saved."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            self._check()
            self._read_contents()
        except _FAULTS:
            raise UnusableFileError(_DAMAGED) from None

    def rows(self, sheet: str) -> Iterator[tuple[int, dict[int, str]]]:
        """Each row that holds anything: its number, and its text by column, counted from 0."""
        try:
            yield from self._rows(self.sheets[sheet])
        except _FAULTS:
            raise UnusableFileError(_DAMAGED) from None

    def _check(self) -> None:
        names = set(self._zip.namelist())
        if "word/document.xml" in names:
            raise UnusableFileError(f"is a Word file, {SAVE_AS}")
        if "content.xml" in names:
            raise UnusableFileError(f"is an OpenDocument file, {SAVE_AS}")
        if "xl/workbook.xml" not in names:
            raise UnusableFileError(f"is a zip file but not an .xlsx workbook, {SAVE_AS}")
        # zipfile never gives more than the size that a part declares.
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
            raise UnusableFileError(_TOO_LARGE)

    def _read_contents(self) -> None:
        places = {}
        self._strings: list[str] = []
        strings = ""
        for name, attributes, _, _ in self._elements("xl/_rels/workbook.xml.rels"):
            if name == "Relationship":
                place = posixpath.normpath(posixpath.join("/xl", attributes["Target"]))[1:]
                if attributes["Type"].endswith("/worksheet"):
                    places[attributes["Id"]] = place
                elif attributes["Type"].endswith("/sharedStrings"):
                    strings = place
        tabs, active = [], 0
        for name, attributes, _, _ in self._elements("xl/workbook.xml"):
            if name == "workbookView":
                active = int(attributes.get("activeTab", 0))
            elif name == "sheet":
                tabs.append(attributes)
            if len(tabs) > MAX_SHEETS:
                raise UnusableFileError(f"has more than {MAX_SHEETS} sheets, so split it up")
        self.sheets = {
            tab["name"]: places[link]
            for tab in tabs[active : active + 1] + tabs
            for key, link in tab.items()
            if key.endswith(":id") and link in places and tab.get("state", "visible") == "visible"
        }
        if len(set(self.sheets.values())) < len(self.sheets):
            raise ValueError("two sheets are one part")
        if strings:
            self._read_strings(strings)

    def _read_strings(self, part: str) -> None:
        runs = []
        for name, _, text, parent in self._elements(part):
            if name == "t" and parent != "rPh":  # rPh is a guide to pronunciation
                runs.append(text)
            elif name == "si":
                self._strings.append("".join(runs))
                runs = []
                if len(self._strings) > 2 * MAX_LINES:
                    raise UnusableFileError(_TOO_MANY)

    def _rows(self, part: str) -> Iterator[tuple[int, dict[int, str]]]:
        number, column, count, size = 0, -1, 0, 0
        cells: dict[int, str] = {}
        runs: list[str] = []
        for name, attributes, text, parent in self._elements(part):
            if name in ("v", "t") and parent in ("c", "is", "r"):
                runs.append(text)
            elif name == "c":
                column = _column(attributes["r"]) if "r" in attributes else column + 1
                if runs and (value := self._value(attributes.get("t"), "".join(runs))):
                    cells[column] = value
                    size += len(value)  # every cell may stand for one long shared string
                runs = []
            elif name == "row":
                number = int(attributes.get("r", number + 1))
                if cells:
                    yield number, cells
                cells, column, count = {}, -1, count + 1
            if count + len(cells) > MAX_LINES:
                raise UnusableFileError(_TOO_MANY)
            if size > MAX_UNPACKED_MEGABYTES * 10**6:
                raise UnusableFileError(_TOO_LARGE)

    def _value(self, kind: str | None, text: str) -> str:
        if kind == "b":  # the spelling words "true" and "false" become truth values when typed
            return "true" if text == "1" else "false"
        if kind == "s" and text:
            text = self._strings[int(text)]
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text

    def _elements(self, part: str) -> Iterator[Element]:
        """Each element as it closes, with its name's prefix dropped."""
        if self._zip.getinfo(part).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("only these two unpack a little at a time")
        closed: list[Element] = []
        opened: list[tuple[str, dict[str, str]]] = [("", {})]
        text: list[str] = []

        def start(name: str, attributes: dict[str, str]) -> None:
            opened.append((name.rpartition(":")[2], attributes))
            text.clear()
            if len(opened) > _MAX_DEPTH:
                raise ValueError("nested too deeply")

        def end(_: str) -> None:
            name, attributes = opened.pop()
            closed.append((name, attributes, "".join(text), opened[-1][0]))
            text.clear()

        def refuse(*_: object) -> None:
            raise ValueError("entities can expand without limit, and no workbook has any")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text.append, refuse
        quiet = 0
        with self._zip.open(part) as file:
            while chunk := file.read(_CHUNK):
                parser.Parse(chunk, False)
                quiet = 0 if closed else quiet + len(chunk)
                if quiet > _MAX_TAG:
                    raise ValueError("far longer than any cell")
                yield from closed
                closed.clear()
        parser.Parse(b"", True)
        yield from closed


def _column(reference: str) -> int:
    """0 for A1, 27 for AB1."""
    number = 0
    for letter in reference.rstrip("0123456789").upper()[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    if number < 1:
        raise ValueError("not the name of a cell")
    return number - 1
