"""Walk down a sheet, and give each row of entries with the headings and header above it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import group_name, marker_length, unmarked
from voicehang.word_lists.parse.headings import Column, Cues, is_capital, label
from voicehang.word_lists.parse.rows import CARD, HINT, WORDS, Row
from voicehang.word_lists.parse.titles import Titles
from voicehang.word_lists.reading import ABOVE_HEADER, HEADER, SAMPLE, TITLE, Place, Remarks, share


class Header(NamedTuple):
    columns: tuple[Column, ...] = ()  # none if the cells below must show what they are
    cells: tuple[str, ...] = ()


class Outline:
    def __init__(self, sheet: str, cues: Cues, remarks: Remarks) -> None:
        self._cues, self._remarks = cues, remarks
        self._levels: dict[str, str] = {}  # the open headings by their kind, such as "week"
        self._place: Place = (sheet,)
        self._header, self._table = Header(), 0
        self._after = ""  # see `Titles.why_no_entry`
        self._at_top = True

    def entries(self, rows: list[Row]) -> Iterator[tuple[Row, Place, Header]]:
        """Give it the sheet's rows a stretch at a time."""
        cues = self._cues
        self._rows, self._titles = rows, Titles(rows, cues, self._remarks)
        wide = [row for row in rows[:SAMPLE] if row.filled[1:] and row.separator != HINT]
        labels = sum(cues.is_section(row.filled[0]) for row in wide)
        self._labelled = labels > max(1, len(wide) / 2)  # each row starts with its week
        self._few_hints = share(rows[:SAMPLE], lambda row: row.filled[1:]) < 0.4
        top = next((i for i in range(len(rows))[:12] if self._at_top and self._header_at(i)), 0)
        listed = [r for r in rows[:top] if r.is_marked or r.head.isalpha() or r.head.islower()]
        if sum(cues.is_entry(row.head) and not cues.is_title(row.head) for row in listed) > 1:
            top = 0  # what is above the header is a list of its own
        for i, row in enumerate(rows):
            if row.table != self._table:
                self._header, self._table = Header(), row.table
            plain = self._after == "entry" and self._titles.is_like_the_rest(i)  # saves time
            if entry := row if plain else self._take(i, i < top):
                self._at_top, self._after = False, "entry"
                yield entry, self._place, self._header

    def _take(self, i: int, above_header: bool) -> Row | None:
        """The row if it has entries, without any heading at its start."""
        row = self._rows[i]
        first = row.filled[0]
        if header := self._header_at(i):
            self._header, reason = header, HEADER
        elif first.startswith(("#", "//", "```")) and not marker_length(first) and first != "#":
            if re.match(r"#[A-Z/]+[!?0]", first):
                return row  # #N/A and #REF! are faults
            reason = TITLE if re.match(r"#+ \W*[A-Z]", first) else Message("lists-comment")
        elif not row.head:
            reason = Message("lists-no-letters", item=0)
        elif row.separator == CARD or (
            self._header.columns and row.filled[1:] and row.separator != HINT
        ):
            return row
        elif rest := self._after_heading(row):
            self._open(unmarked(first))
            return rest
        elif why := self._titles.why_no_entry(i, self._after):
            reason = why
        elif not above_header:
            return row
        else:
            reason = TITLE
        if reason == TITLE:
            described = row.separator == HINT and self._cues.is_section(first)  # "Week 3: long A"
            self._open(row.text if described else first)
        self._after = "header" if reason == HEADER else self._after
        if row.line:
            self._remarks.skip(row.line, ABOVE_HEADER if above_header else reason)
        return None

    def _open(self, heading: str) -> None:
        """A numbered heading closes the last of its kind. Under one, a plain title is no group."""
        numbered = self._cues.patterns["numbered"].search(label(heading))
        kind = next(filter(None, numbered.groups()), "") if numbered else ""
        self._levels.pop("", None)
        while kind in self._levels:
            self._levels.popitem()
        if kind or not self._levels or self._cues.is_section(heading):
            self._levels[kind] = group_name(heading)
        self._place = (self._place[0], *self._levels.values())
        self._after = "title" if self._at_top else "section"

    def _after_heading(self, row: Row) -> Row | None:
        """The words of a line such as "Week 3: cat, dog, fish"."""
        cues, prefers = self._cues, self._remarks.prefers
        first, *items = row.filled
        if items and self._labelled and row.separator != HINT and cues.is_section(first):
            start = next(place for place, cell in enumerate(row.cells, 1) if cell.strip())
            return row._replace(cells=[""] * start + row.cells[start:])
        sub = is_capital(first) and cues.reads_as("subheading", first.partition(" ")[0])
        if items and row.separator == HINT:
            spaced = re.fullmatch(r"(\w+ +){3,}\w+", items[0]) and items[0].islower()
            titled = cues.is_title(first) or (sub and cues.matches("plural", first))
            prose = cues.matches("glue", items[0]) or cues.matches("clue", items[0])
            spaced = spaced and titled and not prose
            items = re.split(" +" if spaced else "[,;|\t]", items[0])
        among_words = self._few_hints and not self._at_top
        if sub and among_words and share(items, lambda item: item.strip().isalpha()) == 1:
            return row._replace(cells=items, separator=WORDS)  # "Bonus: knowledge"
        if (
            not items[1:]
            or any(map(cues.is_clue, items[:2]))
            or share(items[:9], cues.is_entry) <= 0.6
        ):
            return None
        may_head = self._at_top or self._few_hints or row.separator == HINT
        entry = first.isalpha() and first.islower() and not cues.matches("plural", first)
        headed = may_head and cues.reads_as("words", first) and not entry  # "word, world, worm"
        titled = headed or cues.is_title(first)
        if not titled and row.separator == HINT and is_capital(row.head) and items[2:]:
            if any(map(cues.is_clue, items[:50])):
                return None
            if items[4:] or sub or cues.matches("plural", first):
                titled = not prefers("hints", "lists-starts-with-title", row.line)
            else:
                titled = prefers("titles", "lists-hint-with-commas", row.line)
        return row._replace(cells=items, separator=WORDS) if titled else None

    def _header_at(self, i: int) -> Header | None:
        row, cues = self._rows[i], self._cues
        opens = self._after != "entry" or self._titles.has_gap(i)
        if not row.filled[1:] or row.separator == CARD or (row.is_marked and row.separator == HINT):
            return None
        if not (opens or cues.matches("repeated_header", row.head) or cues.is_section(row.head)):
            return None
        columns, below = cues.read_header(row.cells), self._rows[i + 1 : i + 30]
        header = Header(tuple(columns), tuple(row.cells[:200]))
        named = bool(columns) and cues.reads_as("words", row.cells[columns[0].word])
        if named and columns[0].hint is not None:
            return header
        above = [other.head for other in self._rows[:i][:12]] if self._at_top else []
        if not below or any(
            t[:1].islower() and cues.is_entry(t) and not cues.is_title(t) for t in above
        ):
            return None  # nothing follows, or an entry came first
        if not (self._at_top or is_capital(row.head) or cues.is_section(row.head)):
            return None
        if self._after == "header" and not (columns and columns[0].name):
            return None
        if not columns:
            return self._unnamed_header(row, below) if opens else None
        if any(cues.read_header(other.cells) for other in below[: 3 if named else 1]):
            return None  # "Title, My words", above the real one
        if columns[0].name:  # "Year 4, Week 2" may be only a title
            second = [text for other in below[:3] if (text := other.cell(columns[1].word))]
            return header if row.separator != HINT and not all(map(cues.is_clue, second)) else None
        under = [other.cell(columns[0].word) for other in below]
        if named and share(under, lambda cell: cell and not cues.is_clue(cell)) <= 1 / 3:
            return None
        # "word, world, worm" and "cat, dog, word" are rows of a grid.
        grid = all(cues.is_entry(cell) and not cues.is_clue(cell) for cell in below[0].filled)
        grid = grid and named and len(row.filled) > 2 and not all(map(is_capital, row.filled))
        return header if opens and not grid else None

    def _unnamed_header(self, row: Row, below: list[Row]) -> Header | None:
        """Such as "Foxes, Owls" or "ai, ay": known only by differing from what is under it."""
        cues, prefers = self._cues, self._remarks.prefers
        below = [other for other in below[:6] if other.table == row.table]
        names = {i: text for i, cell in enumerate(row.cells[:60]) if label(text := cell.strip())}
        under = {i: [text for other in below if (text := other.cell(i))] for i in names}
        if len(names) < 2 or not below[1:] or row.separator == HINT or row.filled[0][0].isdigit():
            return None
        if any(map(cues.is_clue, names.values())) or cues.is_title(below[0].head):
            return None

        def differs(i: int) -> bool:
            texts, sound = under[i] or [other.head for other in below], label(names[i])
            if is_capital(names[i]):
                return share(texts, is_capital) < 0.4
            return share(texts, re.compile(f".{sound}|{sound}.".replace(" ", ".")).search) > 0.7

        sure = row.emphasis > max(other.emphasis for other in below[:2])
        if not (sure or all(map(differs, names))) or cues.read_header(below[0].cells):
            return None
        if not all(under.values()) and row.separator in ",;" and not below[0].cells[1:]:
            return None  # a title with a comma in it
        sure |= self._titles.is_instruction(row) or not any(under.values())
        sure |= any(map(cues.hint_rank, names.values()))
        if prefers("lines", "" if sure else "lists-maybe-header", row.line):
            return None
        columns = [Column(i, name=group_name(name)) for i, name in names.items()]
        cells = [text for texts in under.values() for text in texts]
        words = share(
            cells, lambda t: cues.is_entry(t) and not (cues.is_clue(t) or cues.is_detail(t))
        )
        if words < 0.8 or not all(under.values()):
            columns = []
        elif len(columns) == 2 and prefers("hints", "lists-several-words", below[0].line):
            columns = [Column(columns[0].word, columns[1].word)]
        return Header(tuple(columns), tuple(row.cells[:200]))
