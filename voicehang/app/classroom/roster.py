"""Reading a roster, which has one pupil on each line or row."""

import csv
import itertools
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicehang.app.classroom.pupils import NewPupil
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.words import tidy
from voicehang.storage import formats, names, places
from voicehang.storage.folder import cause
from voicehang.system.resources import language_codes
from voicehang.word_lists.cleaning import group_name, quotable
from voicehang.word_lists.files import sheets_of
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.reading import ListError

MOST_PUPILS = 2000
_LARGEST_MB = 5
_COLUMNS = ("given", "surname", "group")
_HEADER_WITHIN = 6  # rows. Any above it are a title
# A number or a bullet before a name, a comment, Excel's own first line, or a line of signs.
_NOT_A_NAME = re.compile(r"^\s*(\d{1,4}[.)]|[-*•])\s+|^# .*|^sep=.$|^[-=_`~*]{3,}\w*$")
# Spreadsheets put these round text that runs from right to left.
_DIRECTION_MARKS = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class _Row(NamedTuple):
    line: int
    cells: list[str]
    surname_first: bool = False  # it was written as "Surname, Given"


def read_roster(path: Path, language: Language) -> list[NewPupil]:
    """Return the pupils in a text file, a spreadsheet or a document. Raises MessageError."""
    file = quotable(path.name, 80)
    try:
        content = formats.read_bytes(path, _LARGEST_MB)
        if content is None:
            raise MessageError(Message("lists-not-found", file=file))
        if content.startswith((b"PK", b"%PDF")):
            return _pupils(_document_rows(content, language))
        return pupils_in(formats.text_of(content))
    except OSError as error:
        raise MessageError(Message("roster-unreadable", file=file, cause=cause(error))) from None
    except (formats.DamagedError, ListError):
        raise MessageError(Message("roster-other-format", file=file)) from None


def pupils_in(text: str) -> list[NewPupil]:
    """Return the pupils in typed or pasted text. Raises MessageError."""
    return _pupils(_text_rows(text))


def _text_rows(text: str, first_line: int = 1) -> Iterator[_Row]:
    """Yield the rows, cut at whichever separator the most lines have."""
    lines = [_NOT_A_NAME.sub("", line) for line in text.splitlines()]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    separator = max("\t;|,", key=lambda each: sum(each in line for line in unquoted))
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            surname_first = separator == "," and ", " in unquoted[reader.line_num - 1]
            yield _Row(first_line + reader.line_num - 1, cells, surname_first)
    except csv.Error:
        raise MessageError(
            Message("roster-quotes", line=first_line + reader.line_num - 1)
        ) from None


def _document_rows(content: bytes, language: Language) -> Iterator[_Row]:
    """Yield the rows of a document, or of the sheet that was open when a workbook was saved."""
    remarks = Remarks()
    sheets = sheets_of(content, Cues(language), remarks)
    for sheet in sorted(sheets, key=lambda sheet: sheet.name != remarks.open_sheet)[:1]:
        for row in sheet.rows:
            # A cell that was cut up as a word and its hint is taken whole.
            yield from _text_rows(row.text, row.line) if row.text else [_Row(row.line, row.cells)]


def _pupils(all_rows: Iterable[_Row]) -> list[NewPupil]:
    tidied = (row._replace(cells=[_tidy(cell) for cell in row.cells]) for row in all_rows)
    filled = (row for row in tidied if any(row.cells))
    rows = list(itertools.islice(filled, MOST_PUPILS + _HEADER_WITHIN + 1))
    columns: list[str] = []
    for place, row in enumerate(rows[:_HEADER_WITHIN]):
        kinds = [_headings().get(_comparable(cell), "") for cell in row.cells]
        if {"given", "surname"}.intersection(kinds):
            columns = kinds if len(kinds) > 1 else []
            rows = [other for other in rows[place + 1 :] if other.cells != row.cells]
            break
    if len(rows) > MOST_PUPILS:
        raise MessageError(Message("roster-too-many", most=MOST_PUPILS))

    pupils = []
    for row in rows:
        pupil = _by_columns(row, columns) if columns else NewPupil(_name_in(row))
        if not names.is_name(pupil.name):
            raise MessageError(Message("roster-not-a-name", line=row.line, most=names.LONGEST))
        pupils.append(pupil)
    if not pupils:
        raise MessageError(Message("roster-empty"))
    return pupils


def _by_columns(row: _Row, columns: list[str]) -> NewPupil:
    def cells(kind: str) -> str:
        of_kind = (cell for cell, each in zip(row.cells, columns, strict=False) if each == kind)
        return " ".join(of_kind)

    name = places.given_name_first(f"{cells('given')} {cells('surname')}")
    return NewPupil(name, group_name(cells("group")))


def _name_in(row: _Row) -> str:
    """Return the name in a row that has no headings. Numbers, dates and addresses are left out."""
    filled = [cell for cell in row.cells if cell]
    parts = [cell for cell in filled if not re.search(r"^\d|@", cell)] or filled
    if len(parts) > 2:
        raise MessageError(Message("roster-several", line=row.line))
    return places.given_name_first((", " if row.surname_first else " ").join(parts))


def _tidy(cell: str) -> str:
    return places.tidy_name(_DIRECTION_MARKS.sub("", cell))


def _comparable(heading: str) -> str:
    return "".join(filter(str.isalnum, tidy(heading)))


@cache
def _headings() -> dict[str, str]:
    """Return the kind of column that each heading stands for, in any language."""
    return {
        _comparable(heading): kind
        for code in language_codes()
        for kind in _COLUMNS
        for heading in load_language(code).text(Message("roster-headings", kind=kind)).split(",")
    }
