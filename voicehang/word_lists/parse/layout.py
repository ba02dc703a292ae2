"""Decide which cells are words and which are hints.

Rows that are alike share one layout, which the first of them settle: named columns, a word and its
hint, or all words. Where two would fit, `Remarks.prefers` lets the teacher choose.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from voicehang.word_lists.cleaning import MAX_WORD, group_name, marker_length, unmarked
from voicehang.word_lists.parse.headings import Cues, is_capital, is_sentence, label
from voicehang.word_lists.parse.joining import joined
from voicehang.word_lists.parse.outline import Header, Outline
from voicehang.word_lists.parse.rows import CARD, HINT, SPACES, WORDS, Row, items_of
from voicehang.word_lists.parse.tables import Table
from voicehang.word_lists.reading import NO_WORD, SAMPLE, TITLE, Entry, Place, Remarks, share

Layout = Callable[[Row, Place], Iterable[Entry]]
_STRETCH = 100_000  # rows held at once


def entries(rows: Iterable[Row], sheet: str, cues: Cues, remarks: Remarks) -> Iterator[Entry]:
    outline, rows = Outline(sheet, cues, remarks), iter(rows)
    layouts: dict[tuple[Header, int, str], Layout] = {}
    while stretch := list(islice(rows, _STRETCH)):
        stretch += islice(rows, not cues.is_clue(stretch[-1].head))  # its hint may be the next row
        body = list(outline.entries(joined(stretch, cues, remarks)))
        kinds = [
            (header, row.table, row.separator if row.cells[1:] and not header.columns else "")
            for row, _, header in body
        ]
        alike = defaultdict(list)
        for kind, (row, _, _) in zip(kinds, body, strict=True):
            alike[kind].append(row)
        for kind in (kind for kind in alike if kind not in layouts):
            sample, part = alike[kind][:SAMPLE], len(alike[kind]) / len(body)
            if kind[0].columns:
                layouts[kind] = Table(sample, kind[0], cues, remarks).entries
            else:
                layouts[kind] = _Loose(sample, part, cues, remarks).layout()
        for kind, (row, place, _) in zip(kinds, body, strict=True):
            yield from layouts[kind](row, place)


def _is_number(cell: str) -> bool:
    """A cell that is only a number, a bullet or a blank to fill in."""
    return not any(map(str.isalpha, unmarked(cell + "\t")))


class _Loose:
    """Rows with no header. `part` is their share of all the sheet's rows."""

    def __init__(self, sample: list[Row], part: float, cues: Cues, remarks: Remarks) -> None:
        self._sample, self._part, self._cues, self._remarks = sample, part, cues, remarks
        self._alone = len(sample) == part == 1
        self._separator = sample[0].separator if sample[0].cells[1:] else ""
        self._lead = 0 if self._separator in ("", HINT, WORDS) else self._leading_columns()
        wide = [row for row in sample if self._own(row)[1:]]
        self._wide = [self._own(row)[:50] for row in wide]
        self._prefers = partial(remarks.prefers, line=(wide or sample)[0].line)
        self._short = share(sample, lambda row: row.head.count(" ") < 2) > 0.7
        self._topic = ""  # merged cells name it only on its first row

    def layout(self) -> Layout:
        cues, wide = self._cues, self._wide
        if not self._separator:
            return self._spaced_words if self._has_spaced_words() else self._line
        if self._separator == WORDS or not wide:
            return self._words
        if self._separator != HINT and wide[1:] and all(len(cells) == 2 for cells in wide):
            clues = share(wide, lambda cells: cues.is_clue(cells[0]))
            if clues >= 0.5 and all(cues.is_entry(w) and not cues.is_clue(w) for _, w in wide):
                return partial(self._hinted, swap=not self._prefers("swap", "lists-hints-first"))
        return self._words if self._is_grid() else self._hinted

    def _leading_columns(self) -> int:
        """How many columns of numbers, dates, topics or nothing come before the words."""
        for lead in range(50):
            rows = [row for row in self._sample if any(map(str.strip, row.cells[lead + 1 : 60]))]
            column, following = ([row.cell(i) for row in rows] for i in (lead, lead + 1))
            labels = sum(
                _is_number(cell) or (len(column) > 1 and any(map(str.isdigit, unmarked(cell))))
                for cell in column
            )
            few = len(column) > 3 and len(set(column)) <= len(column) / 2
            topics = few or (column[1:] and all(map(self._cues.is_detail, column)))
            if (not topics or share(following, self._cues.is_clue) > 0.2) and (
                labels <= len(column) / 2 or labels < len(self._sample) / 3
            ):
                break
        return lead

    def _own(self, row: Row) -> list[str]:
        """The cells that hold anything, without the row's number or a part of speech."""
        cells = row.cells[self._lead :] if any(row.cells[self._lead :]) else row.cells
        if cells[1:] and 0 < len(cells[0]) <= marker_length(cells[0] + "\t"):
            cells = cells[row.separator != HINT :]
        first, *rest = [cell for cell in cells if cell.strip()] or row.filled
        kept = [cell for cell in rest if len(rest) > 4 or not self._cues.is_detail(cell)]
        return [first, *(rest if kept != rest and self._cues.is_detail(first) else kept)]

    def _is_grid(self) -> bool:
        cues, first = self._cues, self._sample[0]
        rows = [[unmarked(cell) for cell in cells if not _is_number(cell)] for cells in self._wide]
        later = [cell for cells in rows for cell in cells[1:]]
        if self._separator in (HINT, CARD) or not later:
            return False
        numbered = all(
            any(marker_length(c) or c.isdigit() for c in w[1:-1]) or marker_length(w[-1])
            for w in self._wide
        )
        if numbered and first.is_marked and not any(map(cues.is_clue, chain(*rows))):
            return True  # "1. cat, 6. dog", from a list set out in two columns
        if share(self._wide, self._has_clue) > 0.2:
            return False
        single = share(later, lambda cell: " " not in cues.bare(cell)) >= 0.6
        long = [cells for cells in rows if len(cells) > 2]
        if len(long) < len(rows) / 2:
            if single and (self._alone or self._separator == SPACES or first.table):
                return not self._prefers("hints", "lists-several-words")
            return single and self._prefers("words", "lists-word-and-hint")
        if any(len({cells[i] for cells in long}) <= len(long) / 2 for i in (1, 2)):
            return False  # a column that says "easy" again and again describes the words
        widest = max(map(len, long))
        if not single and not self._alone and widest < 6:
            return len(long) == len(rows) and self._prefers("words", "lists-word-and-hint")
        # Three to a line could also be a word, its translation and its topic.
        unsure = not self._alone and widest == 3 and self._separator in ",;"
        return not self._prefers("hints", "lists-several-words" if unsure else "")

    def _has_clue(self, cells: list[str]) -> bool:
        """One follows, or only the hint's commas have spaces: "apple,red, round, sweet"."""
        spaced = [cell.startswith(" ") for cell in cells[1:]]
        commas = len(spaced) > 2 and spaced == [False] + [True] * len(spaced[1:])
        long = any(len(cell.split()) > 4 for cell in cells[2:])
        return len(cells) <= 5 and (commas or long or self._cues.is_clue(cells[1]))

    def _has_spaced_words(self) -> bool:
        """Whether the lines are words between spaces, and not phrases."""
        texts = [self._cues.bare(row.head) for row in self._sample if not is_sentence(row.head)]
        sizes = [len(text.split()) for text in texts]
        long = share(texts, lambda text: len(text) > MAX_WORD) >= 0.5
        even = len(sizes) > 2 and len(set(sizes[:-1])) == 1 and sizes[0] > 1
        glued = share(texts, partial(self._cues.matches, "glue")) >= 0.5
        if self._part <= 0.5:
            return False
        if (long and (self._alone or even or not glued)) or share(texts, lambda t: "  " in t) > 0.7:
            return not self._prefers("phrases")
        if share(sizes, lambda size: size > 2) > 0.6 and (not glued or (even and sizes[0] > 3)):
            return not self._prefers("phrases", "lists-spaced-words" if min(sizes) < 5 else "")
        unsure = long or (even and not glued) or (self._alone and sum(sizes) > 2)
        return unsure and self._prefers("words", "lists-one-entry")

    def _line(self, row: Row, place: Place) -> Iterable[Entry]:
        text = row.cells[0]
        if text.count(" ") > 1 and (bare := self._cues.bare(text)).count(" ") > 1:
            if len(bare) > MAX_WORD and bare.islower() and not self._cues.matches("glue", bare):
                return self._spaced_words(row, place)
            odd = self._part < 1 / 3 or (self._short and is_capital(bare) and not bare.istitle())
            odd = odd and self._cues.is_entry(text) and not self._cues.spellings(text)[1]
            if odd and self._remarks.prefers("titles", "lists-maybe-title", row.line):
                self._remarks.skip(row.line, TITLE)
                return ()
        return (Entry(row.line, place, text),)

    def _spaced_words(self, row: Row, place: Place) -> Iterator[Entry]:
        words = re.split(r"\s+(?![^(]{0,80}\)|[(\[])", unmarked(row.cells[0]))
        return self._words(row._replace(cells=words, separator=SPACES), place)

    def _words(self, row: Row, place: Place) -> Iterator[Entry]:
        items, place = items_of(self._own(row)), self._with_topic(row, place)
        for item, text in enumerate(items, 1 if items[1:] else 0):
            if text.isalpha():
                yield Entry(row.line, place, text, item=item)
            elif row.separator == "," or not _is_number(text):
                text = self._cues.patterns["last_item"].sub("", unmarked(text))
                word, *hint = re.split(r":| [-\u2013=] ", text, maxsplit=1)
                yield Entry(row.line, place, word, "".join(hint), item=item)

    def _hinted(self, row: Row, place: Place, swap: bool = False) -> Iterable[Entry]:
        word, *rest = self._own(row)[:: -1 if swap else 1]
        if not rest and not row.cell(self._lead):
            self._remarks.skip(row.line, NO_WORD)
            return ()
        hint, sentence = row.separator.join(rest), ""
        even = rest[1:] and self._wide[1:] and all(len(w) == len(rest) + 1 for w in self._wide)
        if rest[1:] and (row.separator not in ",;" or (even and not rest[1].startswith(" "))):
            hint, *spare = [cell for cell in rest if not _is_number(cell)] or [""]
            sentence = next((cell for cell in spare if label(unmarked(word)) in cell.lower()), "")
            if len(spare) > bool(sentence) and row.separator != CARD:
                self._remarks.note("lists-spare-cells", line=row.line)
        elif rest[1:] and not any(" " in cell.strip() for cell in rest):
            if self._remarks.prefers("words", "lists-hint-with-commas", row.line):
                return self._words(row, place)
        elif row.separator == HINT:
            hint = self._cues.patterns["leading_detail"].sub("", hint)
        return (Entry(row.line, self._with_topic(row, place), word, hint, sentence),)

    def _with_topic(self, row: Row, place: Place) -> Place:
        topic = row.cell(self._lead - 1) if self._lead else ""
        if topic and not _is_number(topic) and self._cues.is_entry(topic):
            self._topic = group_name(topic)
        return (*place, self._topic) if self._topic else place
