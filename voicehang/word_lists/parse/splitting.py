"""Cut lines of text into rows of cells, such as a table has."""

import html
import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from voicehang.word_lists.cleaning import marker_length, unmarked, without_escapes
from voicehang.word_lists.parse.columns import named_columns
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import CARD, COLUMNS, COMMAS, HINT, SPACES, Emphasis, Row
from voicehang.word_lists.reading import MAX_LINES, SETTING, TOO_MANY_LINES, ListError

_TOP_LINES = 20  # only these may hold a setting, or a header that fixes the separator

_QUOTED = r'"((?:[^"]|"")*+)" *+'
_QUOTED_FIRST_CELL = re.compile(rf" *{_QUOTED}(?:(?P<separator>[,;\t|])|$)")
# A whole cell in quotes, of up to 21 lines. The limit stops a stray quote from taking the file.
_QUOTED_LINES = re.compile(r'"(?<![^,;\t\n]")(?:(?:[^"\n]|"")*+\n?){1,21}+"(?=[,;\t]| *$)', re.M)
# A mark between cells, or else one between a word and its hint.
_SEPARATOR = re.compile(
    r"[,;\t|]|(?<= )[•·](?= +\w)"
    r"|(?P<hint>\s?[-=]+>|:+|=+|→|(?<=\w) ?[#~@>]{2,}|\s--?\s?|--?\s|--|\s\u2013|\u2013\s"
    r"|\u2014(?!\w\b(?! \w)))"  # one letter is no hint
)
_BRACKETS = re.compile(r"\([^()\t]{0,200}\)|\[[^\[\]\t]{0,200}\]")
_BEFORE_A_NUMBERED_ITEM = re.compile(r"\s(?=\d{1,3}[.)]\s*[^\W\d])")
# A word, and its translation in another script: "cat 猫".
_GLOSS = re.compile(r"([a-zA-Z][a-zA-Z .'-]{1,50}?) +([\u0400-\u1dff\u3040-\ud7af].*)")
_RULED_LINE = re.compile(r"\s*[-=_~*]{3,}\s*")  # it counts as a blank one
_PLAIN_PAIR = re.compile(r"[^\W\d]+,[\w .]+")
_HTML = re.compile(r"</?[a-z]+[^<>]{0,500}>|&#?\w{2,8};")
_FIRST_OF_SEVERAL_CARDS = re.compile(
    r'[^;"|]{1,40}?(?P<between_sides>\t|,| - |: |[:=#~@>]{1,4})'
    r"[^;|]+?(?P<between_cards>;|\||[#~@/]{2})"
)
# Excel's "sep=;", or one of Anki's, such as "#separator:tab".
_SETTING = re.compile(
    r'"?sep=(?P<separator>[,;\t|])"?\s*'
    r"|#(?P<name>separator|html|tags|deck|notetype|[a-z ]*columns?):(?P<value>.*)"
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}


def text_rows(text: str, cues: Cues, remarks: Remarks) -> Iterator[Row]:
    """Yield the rows of a text file.

    Each line has its own separator, unless the file names one or its header fixes one.
    """
    fixed_separator = ""
    anki_settings: dict[str, str] = {}
    for number, line in _numbered_lines(text):
        near_top = number <= _TOP_LINES
        if line.isalpha():
            yield Row(number, [line])
        elif near_top and (setting := _SETTING.fullmatch(line)):
            remarks.skip(number, SETTING, line)
            if setting["name"]:
                anki_settings[setting["name"]] = setting["value"].strip()
            fixed_separator = setting["separator"] or _anki_separator(anki_settings)
        elif anki_settings and line.strip():
            yield from _anki_rows(_cut(number, line, fixed_separator), anki_settings)
        elif not near_top and fixed_separator in ("", ",") and _PLAIN_PAIR.fullmatch(line):
            yield Row(number, line.split(","), ",", line)  # as below, but faster for a long list
        elif line and not _RULED_LINE.fullmatch(line):
            rows = [_split(number, card, cues, fixed_separator) for card in _cards(line, cues)]
            yield from (row for row in rows if row.filled)
            if rows and near_top and not fixed_separator:
                fixed_separator = _separator_fixed_by(rows[-1], cues)


def split_cells(row: Row, cues: Cues) -> Iterator[Row]:
    """Yield a row that came in cells, cut further where a cell holds more than one thing.

    A cell may hold a column of several lines, or a whole line such as "cat: a pet".
    An empty row gives nothing.
    """
    filled = row.filled
    if not filled:
        return
    lines = filled[0].split("\n")
    # Beside other cells, lines that read like a hint are one wrapped text.
    if len(lines) > 1 and not (len(filled) > 1 and any(map(cues.is_clue, lines))):
        columns = [cell.strip().split("\n") for cell in row.cells]
        for cells in zip_longest(*columns, fillvalue=""):
            yield from split_cells(row._replace(cells=list(cells)), cues)
    elif len(filled) == 1 and not filled[0].isalpha():
        line = filled[0].replace('"', "").lstrip(",;| ").replace("\r", " ")
        inner = _split(row.line, line, cues)
        if inner.filled:
            cells_before = row.cells[: row.first_filled_column]
            yield row._replace(
                cells=cells_before + inner.cells, separator=inner.separator, text=inner.text
            )
    else:
        yield row


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number. A quoted cell keeps its lines, as carriage returns."""
    text = without_escapes(text).replace("\ufeff", "")
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    if text.count("\n") > MAX_LINES:
        raise ListError(TOO_MANY_LINES)
    text = _QUOTED_LINES.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    number = 1
    for line in text.split("\n"):
        yield number, line
        number += 1 + line.count("\r")


def _separator_fixed_by(row: Row, cues: Cues) -> str:
    """Return the row's separator if it is a header whose words do not come first, or else "".

    Under such a header, the first mark on a line may be part of a hint.
    """
    if row.separator not in (*COMMAS, COLUMNS):
        return ""
    columns = named_columns(row.cells, cues)
    return row.separator if columns and columns[0].word > 0 else ""


def _anki_separator(settings: Mapping[str, str]) -> str:
    """Return the separator that Anki's settings give, by its name or as itself."""
    given = settings.get("separator") or "tab"
    return _ANKI_SEPARATORS.get(given.lower(), given[0])


def _anki_rows(note: Row, settings: Mapping[str, str]) -> Iterator[Row]:
    """Yield a note's deck as a heading, then its fields without Anki's own columns."""
    own_columns = {
        settings.get(f"{kind} column"): kind for kind in ("guid", "notetype", "deck", "tags")
    }
    fields = []
    for number, cell in enumerate(map(_without_html, note.cells), start=1):
        kind = own_columns.get(str(number))
        if kind is None:
            fields.append(cell)
        elif kind == "deck" and cell.strip():
            yield Row(0, [cell.replace("::", " - ")], emphasis=Emphasis.HEADING)
    if any(map(str.strip, fields)):
        yield Row(note.line, fields, CARD)


def _without_html(text: str) -> str:
    text = re.sub(r"</?(br|div|p|li|td)\b[^<>]*>|\[sound:[^\[\]]*\]", " ", text)
    return html.unescape(re.sub(r"</?[a-z][^<>]*>", "", text))


def _cards(line: str, cues: Cues) -> list[str]:
    """Return the cards of a line such as Quizlet's "cat,a pet;dog,it barks", or just the line."""
    first = _FIRST_OF_SEVERAL_CARDS.match(line)
    if not first or _HTML.search(line):
        return [line]
    between_sides = first["between_sides"]
    next_front = rf"[^;,|]{{1,40}}?{re.escape(between_sides)}"
    between_cards = rf"(?:{re.escape(first['between_cards'])})++(?={next_front}|\s*$)"
    cards = re.split(between_cards, line, maxsplit=MAX_LINES)
    first_two = [card.partition(between_sides) for card in cards[:2]]
    fronts_are_words = not any(cues.is_clue(front) for front, _, _ in first_two)
    backs_are_clues = all(cues.is_clue(back) for _, _, back in first_two)
    if fronts_are_words and (len(cards) > 2 or backs_are_clues):
        return [card for card in cards if card.strip()]
    return [line]


def _split(number: int, line: str, cues: Cues, fixed_separator: str = "") -> Row:
    """Cut one line into cells. A bullet or number stays with the first."""
    is_exported_card = "\t" in line and _HTML.search(line)
    if is_exported_card:
        return Row(number, list(map(_without_html, _cut(number, line, "\t").cells)), CARD)
    if separator := _known_separator(line, fixed_separator):
        row = _cut(number, line, separator)
        return next(split_cells(row, cues), row)

    marker_end = marker_length(line)
    if not marker_end or not line[marker_end:].strip():
        return _split_unmarked(number, line, cues)
    parts = _BEFORE_A_NUMBERED_ITEM.split(line.strip(), maxsplit=MAX_LINES)
    items = [part.strip(" \t,;") for part in parts]
    if len(items) > 1 and not any(
        _SEPARATOR.search(unmarked(item)) or cues.is_clue(item) for item in items
    ):
        return Row(number, items, COLUMNS, line)  # "1. cat  2. dog"
    marker = line[:marker_end].strip()
    row = _split_unmarked(number, line[marker_end:].lstrip(), cues)
    first, *rest = row.cells
    return row._replace(cells=[f"{marker}\t{first}", *rest])


def _known_separator(line: str, fixed_separator: str) -> str:
    """Return the file's separator if the line has it, or the one after a quoted cell, or ""."""
    if fixed_separator and fixed_separator in line:
        return fixed_separator
    if quoted := _QUOTED_FIRST_CELL.match(line):
        return quoted["separator"] or ","
    return ""


def _split_unmarked(number: int, line: str, cues: Cues) -> Row:
    """Cut a line by its first separator outside brackets, or by wide spaces before that."""
    indent = len(line) - len(line.lstrip())
    masked = _BRACKETS.sub(lambda brackets: "x" * len(brackets[0]), line)
    separator = _SEPARATOR.search(masked, indent)
    before = line[: separator.start()] if separator else line
    if row := _split_at_spaces(number, line, before.strip(), cues):
        return row
    if gloss := _GLOSS.fullmatch(line):
        return Row(number, list(gloss.groups()), HINT, line)
    if not separator:
        # "cat-a small pet" is a word and its hint, but "well-known fact" is not.
        pair = re.fullmatch(r"\s*(?P<word>\w+)(?:-| / )(?P<hint>\w+ .*)", line)
        if pair and cues.is_clue(pair["hint"]):
            return Row(number, [pair["word"], pair["hint"]], HINT, line)
        return Row(number, [line])
    if "\t" in line.strip() and not cues.is_entry(before):
        return _cut(number, line, "\t")
    if separator["hint"]:
        return Row(number, [before, line[separator.end() :]], HINT, line)
    return _cut(number, line, separator[0])


def _split_at_spaces(number: int, line: str, before_separator: str, cues: Cues) -> Row | None:
    """Cut a line whose cells are lined up with spaces, or return None if it is not one."""
    if "  " not in before_separator:
        return None
    parts = re.split(r"\s{2,}", line.strip(), maxsplit=MAX_LINES)
    first, *rest = parts
    second_clue_follows = len(rest) > 1 and cues.is_clue(rest[1])
    if cues.is_clue(rest[0]) and not second_clue_follows:
        return Row(number, [first, " ".join(rest)], HINT, line)
    # One gap of only two spaces is a slip inside a phrase: "ice  cream".
    if len(parts) > 2 or "   " in before_separator:
        return Row(number, parts, SPACES, line)
    return None


def _cut(number: int, line: str, separator: str) -> Row:
    """Cut a line at each separator that is outside quotes and brackets.

    The csv module would drop a quote that does not enclose a whole cell, as in a hint.
    """
    if line.count(separator) > MAX_LINES:
        raise ListError(TOO_MANY_LINES)
    if '"' in line or "(" in line:
        mark = re.escape(separator)
        aside = r"(?<= )\([^()\t\"]{0,80}\)"
        cell = rf"{mark}(?:( *+){_QUOTED}(?={mark}|\Z)|((?:{aside}|[^{mark}])*+))"
        cells = [
            unquoted or spaces + quoted.replace('""', '"')
            for spaces, quoted, unquoted in re.findall(cell, separator + line)
        ]
    else:
        cells = line.split(separator)
    return Row(number, cells, separator if separator in COMMAS else COLUMNS, line)
