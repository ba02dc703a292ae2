"""The entries of a table whose header names its columns."""

from collections.abc import Iterator

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import group_name
from voicehang.word_lists.parse.headings import Column, Cues
from voicehang.word_lists.parse.outline import Header
from voicehang.word_lists.parse.rows import Row, items_of
from voicehang.word_lists.reading import NO_WORD, Entry, Place, Remarks, share


class Table:
    def __init__(self, sample: list[Row], header: Header, cues: Cues, remarks: Remarks) -> None:
        self._cues, self._remarks = cues, remarks
        self._names = {i: cell.strip() for i, cell in enumerate(header.cells) if cell.strip()}
        self._width = max(self._names) + 1
        # The last value in each column such as "Week": merged cells give it only once.
        groups = (i for i, name in self._names.items() if cues.reads_as("group_column", name))
        self._words = [column.word for column in header.columns]
        self._groups = {i: "" for i in groups if i not in self._words}
        columns = [c for c in header.columns if not (c.name and _never_varies(c, sample))]
        self._columns = [self._with_hints(column, sample) for column in columns or header.columns]

    def _with_hints(self, column: Column, sample: list[Row]) -> Column:
        """Without a heading such as "Hint", take the first later column that reads like hints."""
        cues, prefers, line = self._cues, self._remarks.prefers, sample[0].line
        if column.hint is not None:
            name = self._names[column.hint]
            doubt = "" if cues.reads_as("own_language", name) else "lists-first-language"
            swap = cues.reads_as("language", name) and prefers("swap", doubt, line)
            return column._replace(word=column.hint, hint=column.word) if swap else column
        end = min((i for i in self._words if i > column.word), default=self._width + 1)
        later = {
            i: [cell for row in sample if (cell := row.cell(i))]
            for i in range(column.word + 1, end)
            if i not in self._names or not cues.reads_as("other_column", self._names[i])
        }
        for i, cells in later.items():
            if share(cells, lambda cell: " " in cell and not cues.is_section(cell)) > 0.5:
                return column._replace(hint=i)
        for i, cells in later.items():
            words = share(cells, lambda cell: cues.is_entry(cell) and not cues.is_detail(cell))
            if words > 0.5 and prefers("hints", "lists-no-hint-column", line):
                return column._replace(hint=i)
        return column

    def entries(self, row: Row, place: Place) -> Iterator[Entry]:
        for i in self._groups:
            if text := row.cell(i):
                named = text[1:] and text[0].isalpha()
                self._groups[i] = group_name(text if named else f"{self._names[i].title()} {text}")
        place = (*place, *filter(None, self._groups.values()))
        if not any(row.cell(column.word) for column in self._columns):
            self._remarks.skip(row.line, NO_WORD)
        for i, column in enumerate(self._columns):
            text, item = row.cell(column.word), i + 1 if self._columns[1:] else 0
            if column.name and self._cues.is_section(text):
                self._columns[i] = column._replace(name=group_name(text))  # one under another
                self._remarks.skip(row.line, Message("lists-title", item=item))
            elif text:
                hint, under = (
                    self._hint(row, column.hint),
                    (*place, column.name) if column.name else place,
                )
                for word in [text] if hint else items_of([text]):
                    yield Entry(row.line, under, word, hint, row.cell(column.sentence), item)

    def _hint(self, row: Row, place: int | None) -> str:
        """Cells beyond the header's width come from unquoted commas, which belong to the hint."""
        if place is None:
            return ""
        cells = row.cells[place : place + 1 + max(len(row.cells) - self._width, 0)]
        if row.separator in (",", ";"):
            return row.separator.join(cells).rstrip(" " + row.separator)
        # Extra tabs may line the hints up.
        return next(filter(str.strip, cells), "") if place == self._width - 1 else row.cell(place)


def _never_varies(column: Column, sample: list[Row]) -> bool:
    """A column that says "done" on every row is no group of words."""
    return len(sample) > 2 and len({row.cell(column.word) for row in sample}) == 1
