"""Cut lines of text into rows of cells, such as a table has."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from voicehang.word_lists.cleaning import marker_length, unmarked, without_escapes
from voicehang.word_lists.parse.headings import Cues
from voicehang.word_lists.reading import MAX_LINES, SETTING, TOO_LONG, ListError, Remarks

COLUMNS = "\t"  # tabs, bars and a table's cells: never part of a hint
SPACES = " "  # columns that are only lined up
HINT = ":"  # a colon, a dash or an equals sign: all that follows is the hint
CARD = "card"  # the fields of a flashcard, which are never a row of words
WORDS = "words"  # what follows a heading on its line

_QUOTED = r'"((?:[^"]|"")*+)" *+'
_CELL_OF_LINES = re.compile(r'"(?<![^,;\t\n]")(?:(?:[^"\n]|"")*+\n?){1,21}+"(?=[,;\t]| *$)', re.M)
_SEPARATOR = re.compile(
    r"[,;\t|]|(?<= )[•·](?= +\w)"
    r"|(?P<hint>\s?[-=]+>|:+|=+|[\u2014→]|(?<=\w) ?[#~@>]{2,}|\s--?\s?|--?\s|--|\s\u2013|\u2013\s)"
)
_BRACKETS = re.compile(r"\([^()\t]{0,200}\)|\[[^\[\]\t]{0,200}\]")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,3}[.)]\s*[^\W\d])")
_GLOSS = re.compile(r"([a-zA-Z][a-zA-Z .'-]{1,50}?) +([\u0400-\u1dff\u3040-\ud7af].*)")  # cat 猫
_PLAIN_PAIR = re.compile(r"[^\W\d]+,[\w .]+")
_HTML = re.compile(r"</?[a-z]+[^<>]{0,500}>|&#?\w{2,8};")
_CARDS = re.compile(r'[^;"|]{1,40}?(\t|,| - |: |[:=#~@>]{1,4})[^;|]+?(;|\||[#~@/]{2})')
_SETTING = re.compile(  # Excel's and Anki's
    r'"?(sep)=([,;\t|])"?\s*|#(separator|html|tags|deck|notetype|[a-z ]*columns?):(.*)'
)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


class Row(NamedTuple):
    """What every format gives: a line, a paragraph, or a row of a table."""

    line: int
    cells: list[str]  # with their outer spaces, but not their quotes
    separator: str = ""  # a comma, a semicolon, or one of those above
    text: str = ""  # the whole line, if it was cut into the cells
    emphasis: int = 0  # 1 if it is bold or large, 2 if it is styled as a heading
    table: int = 0  # which table of a document it is in

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def head(self) -> str:
        """The first thing on the row that has letters, without its bullet or number."""
        texts = (unmarked(cell + "\t") for cell in self.cells)
        return next((text for text in texts if any(map(str.isalpha, text))), "")

    @property
    def is_marked(self) -> bool:
        first = self.filled[0]
        return first[0].isdigit() or marker_length(first + "\t") > 0

    def cell(self, place: int | None) -> str:
        return self.cells[place].strip() if place is not None and place < len(self.cells) else ""


Sheets = Iterable[tuple[str, Iterable[Row]]]  # by name; a document has one, with no name


def text_rows(text: str, cues: Cues, remarks: Remarks) -> Iterator[Row]:
    """Each line has its own separator, unless the file names one or its header sets one."""
    text = without_escapes(text).replace("\ufeff", "")
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    if text.count("\n") > MAX_LINES:
        raise ListError(TOO_LONG)
    number, fixed, anki = 1, "", dict[str, str]()
    # Within a quoted cell, a line ends with a carriage return. A stray quote takes no lines.
    for line in _CELL_OF_LINES.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        if line.isalpha():
            yield Row(number, [line])
        elif number <= 20 and (setting := _SETTING.fullmatch(line)):
            remarks.skip(number, SETTING)
            if setting[3]:
                anki[setting[3]] = setting[4].strip()
            named = anki.get("separator", "tab")
            fixed = setting[2] or _NAMED.get(named.lower(), named[:1] or "\t")
        elif anki and line.strip():
            yield from _anki_note(_cut(number, line, fixed), anki)
        elif number > 20 and fixed in ("", ",") and _PLAIN_PAIR.fullmatch(line):
            yield Row(number, line.split(","), ",", line)  # as below, but sooner
        elif line:
            for card in _cards(line, cues):
                if (row := _split(number, card, cues, fixed)).filled:
                    yield row
            if number <= 20 and not fixed and row.separator in (",", ";", "\t"):
                # Where words do not come first, the first mark on a line may be part of a hint.
                header = cues.read_header(row.cells)
                fixed = row.separator if header and header[0].word else ""
        number += 1 + line.count("\r")


def opened(row: Row, cues: Cues) -> Iterator[Row]:
    """A cell may hold a whole line, such as "cat: a pet", or a column of several lines."""
    filled = row.filled
    lines = filled[0].split("\n") if filled else []
    if lines[1:] and not (filled[1:] and any(map(cues.is_clue, lines))):
        for texts in zip_longest(*(cell.strip().split("\n") for cell in row.cells), fillvalue=""):
            yield from opened(row._replace(cells=list(texts)), cues)
    elif len(filled) == 1 and not filled[0].isalpha():
        empty = next(place for place, cell in enumerate(row.cells) if cell.strip())
        inner = _split(row.line, filled[0].replace('"', "").lstrip(",;| ").replace("\r", " "), cues)
        if inner.filled:
            cells = row.cells[:empty] + inner.cells
            yield row._replace(cells=cells, separator=inner.separator, text=inner.text)
    elif filled:
        yield row


def items_of(cells: list[str]) -> list[str]:
    """The words in cells that may each hold several."""
    items = (item for cell in cells for item in re.split(r"[,;](?![^()]{0,80}\))", cell))
    return [item for item in items if item.strip()]


def _anki_note(row: Row, settings: dict[str, str]) -> Iterator[Row]:
    """Its fields, under its deck as a heading, without the columns that Anki keeps for itself."""
    kinds = ("guid", "notetype", "deck", "tags")
    own = {settings.get(f"{kind} column"): kind for kind in kinds}
    fields = []
    for place, cell in enumerate(map(_without_html, row.cells), 1):
        if str(place) not in own:
            fields.append(cell)
        elif own[str(place)] == "deck" and cell.strip():
            yield Row(0, [cell.replace("::", " - ")], emphasis=2)
    if any(map(str.strip, fields)):
        yield Row(row.line, fields, CARD)


def _without_html(text: str) -> str:
    text = re.sub(r"</?(br|div|p|li|td)\b[^<>]*>|\[sound:[^\[\]]*\]", " ", text)
    return html.unescape(re.sub(r"</?[a-z][^<>]*>", "", text))


def _cards(line: str, cues: Cues) -> list[str]:
    """Quizlet may put all its cards on one line: "cat,a pet;dog,it barks"."""
    if (first := _CARDS.match(line)) and not _HTML.search(line):
        inner, outer = map(re.escape, first.groups())
        between = rf"(?:{outer})++(?=[^;,|]{{1,40}}?{inner}|\s*$)"
        cards = re.split(between, line, maxsplit=MAX_LINES)
        fronts, _, backs = zip(*(card.partition(first[1]) for card in cards[:2]), strict=True)
        if not any(map(cues.is_clue, fronts)) and (cards[2:] or all(map(cues.is_clue, backs))):
            return [card for card in cards if card.strip()]
    return [line]


def _split(number: int, line: str, cues: Cues, fixed: str = "") -> Row:
    if "\t" in line and _HTML.search(line):
        return Row(number, list(map(_without_html, _cut(number, line, "\t").cells)), CARD)
    quoted = re.match(rf" *{_QUOTED}(?:([,;\t|])|$)", line)
    if (fixed := fixed if fixed in line else "") or quoted:
        row = _cut(number, line, fixed or (quoted and quoted[2]) or ",")
        return next(opened(row, cues), row)
    start = marker_length(line)
    if not start or not line[start:].strip():
        return _split_entry(number, line, cues)
    parts = [part.strip(" \t,;") for part in _NEXT_NUMBER.split(line.strip(), maxsplit=MAX_LINES)]
    if parts[1:] and not any(_SEPARATOR.search(unmarked(p)) or cues.is_clue(p) for p in parts):
        return Row(number, parts, COLUMNS, line)  # 1. cat  2. dog
    row = _split_entry(number, line[start:].lstrip(), cues)
    return row._replace(cells=[f"{line[:start].strip()}\t{row.cells[0]}", *row.cells[1:]])


def _split_entry(number: int, line: str, cues: Cues) -> Row:
    """At its first separator outside brackets."""
    found = _SEPARATOR.search(_masked(line), len(line) - len(line.lstrip()))
    if line[:1] == "\t" and not found:
        return _cut(number, line, "\t")
    before = line[: found.start()] if found else line
    # "ice  cream" is one phrase with a stray space.
    parts = re.split(r"\s{2,}", line.strip(), maxsplit=MAX_LINES) if "  " in before.strip() else []
    if parts[1:] and cues.is_clue(parts[1]) and not (parts[2:] and cues.is_clue(parts[2])):
        return Row(number, [parts[0], " ".join(parts[1:])], HINT, line)
    if parts[2:] or (parts and "   " in before.strip()):
        return Row(number, parts, SPACES, line)
    if gloss := _GLOSS.fullmatch(line):
        return Row(number, [gloss[1], gloss[2]], HINT, line)
    if not found:
        loose = re.fullmatch(r"\s*(\w+)(?:-| / )(\w+ .*)", line)  # but not "well-known fact"
        if loose and cues.is_clue(loose[2]):
            return Row(number, [loose[1], loose[2]], HINT, line)
        return Row(number, [line])
    if "\t" in line.strip() and not cues.is_entry(before):
        return _cut(number, line, "\t")
    if found["hint"]:
        return Row(number, [before, line[found.end() :]], HINT, line)
    return _cut(number, line, found[0])


def _masked(line: str) -> str:
    return _BRACKETS.sub(lambda inside: "x" * len(inside[0]), line)


def _cut(number: int, line: str, separator: str) -> Row:
    """The csv module would drop a quote that does not enclose a whole cell, as in a hint."""
    if line.count(separator) > MAX_LINES:
        raise ListError(TOO_LONG)
    cells = line.split(separator)
    if '"' in line or "(" in line:
        mark = re.escape(separator)
        aside = r"(?<= )\([^()\t\"]{0,80}\)"
        cell = rf"{mark}(?:( *+){_QUOTED}(?={mark}|\Z)|((?:{aside}|[^{mark}])*+))"
        found = re.findall(cell, separator + line)
        cells = [bare or spaces + quoted.replace('""', '"') for spaces, quoted, bare in found]
    return Row(number, cells, separator if separator in ",;" else COLUMNS, line)
