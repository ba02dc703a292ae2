"""The entries of a table whose header names its columns."""

from collections.abc import Iterator

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import group_name
from voicehang.word_lists.parse.columns import Header, WordColumn
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import COMMAS, Row, items_of
from voicehang.word_lists.reading import NO_WORD, Entry, Place, share


class HeadedTable:
    """Reads the rows under one header, in order. A sample of them settles what it leaves open."""

    def __init__(self, sample: list[Row], header: Header, cues: Cues, remarks: Remarks) -> None:
        self._cues = cues
        self._remarks = remarks
        self._headings = {
            column: cell.strip() for column, cell in enumerate(header.cells) if cell.strip()
        }
        self._width = max(self._headings) + 1
        self._word_columns = [column.word for column in header.columns]
        # The last value in each column such as "Week", since merged cells give it only once.
        self._current_groups = {
            column: ""
            for column, heading in self._headings.items()
            if cues.reads_as("group_column", heading) and column not in self._word_columns
        }
        useful = [column for column in header.columns if not _is_constant_group(column, sample)]
        self._columns = [self._settle_hints(column, sample) for column in useful or header.columns]

    def entries(self, row: Row, place: Place) -> Iterator[Entry]:
        """Yield the row's entries, one or more from each column of words."""
        place = (*place, *self._groups_at(row))
        if not any(row.cell(column.word) for column in self._columns):
            self._remarks.skip(row.line, NO_WORD, row.as_typed)
        for index, column in enumerate(self._columns):
            text = row.cell(column.word)
            item = index + 1 if len(self._columns) > 1 else 0
            if column.group and self._cues.is_section(text):  # one group under another
                self._columns[index] = column._replace(group=group_name(text))
                self._remarks.skip(row.line, Message("lists-title", item=item), text)
            elif text:
                hint = self._hint(row, column.hint)
                sentence = row.cell(column.sentence)
                respelling = row.cell(column.respelling)
                own_place = (*place, column.group) if column.group else place
                for word in [text] if hint else items_of([text]):
                    yield Entry(row.line, own_place, word, hint, sentence, item, respelling)

    def _settle_hints(self, column: WordColumn, sample: list[Row]) -> WordColumn:
        """Find its hints if no heading names them, or swap two languages if the teacher asks."""
        if column.hint is None:
            return column._replace(hint=self._find_hint_column(column.word, sample))
        heading = self._headings[column.hint]
        if self._cues.reads_as("language", heading):
            hints_are_in_own_language = self._cues.reads_as("own_language", heading)
            doubt = "" if hints_are_in_own_language else "lists-first-language"
            if self._remarks.prefers("swap", doubt, sample[0]):
                return column._replace(word=column.hint, hint=column.word)
        return column

    def _find_hint_column(self, word_column: int, sample: list[Row]) -> int | None:
        """Return the first later column of phrases, or of single words if the teacher asks."""
        cues = self._cues
        later_word_columns = [column for column in self._word_columns if column > word_column]
        end = min(later_word_columns, default=self._width + 1)
        candidates = {
            column: [row.cell(column) for row in sample if row.cell(column)]
            for column in range(word_column + 1, end)
            if column not in self._headings
            or not cues.reads_as("other_column", self._headings[column])
        }
        for column, cells in candidates.items():
            if share(cells, lambda cell: " " in cell and not cues.is_section(cell)) > 0.5:
                return column
        for column, cells in candidates.items():
            are_words = share(cells, lambda cell: cues.is_entry(cell) and not cues.is_detail(cell))
            if are_words > 0.5 and self._remarks.prefers(
                "hints", "lists-no-hint-column", sample[0]
            ):
                return column
        return None

    def _groups_at(self, row: Row) -> list[str]:
        """Return the groups that the row is in by columns such as "Week", where 3 is "Week 3"."""
        for column in self._current_groups:
            if text := row.cell(column):
                is_a_name = len(text) > 1 and text[0].isalpha()
                name = text if is_a_name else f"{self._headings[column].title()} {text}"
                self._current_groups[column] = group_name(name)
        return [group for group in self._current_groups.values() if group]

    def _hint(self, row: Row, column: int | None) -> str:
        """Return the row's hint, with what was pushed beyond the header's width."""
        if column is None:
            return ""
        extra_cells = max(len(row.cells) - self._width, 0)
        cells = row.cells[column : column + 1 + extra_cells]
        if row.separator in COMMAS:  # the hint's own commas, which were not quoted
            return row.separator.join(cells).rstrip(" " + row.separator)
        if column == self._width - 1:  # extra tabs, which line the hints up
            return next((cell for cell in cells if cell.strip()), "")
        return row.cell(column)


def _is_constant_group(column: WordColumn, sample: list[Row]) -> bool:
    """Whether a supposed group says the same on every row, such as "done"."""
    values = {row.cell(column.word) for row in sample}
    return bool(column.group) and len(sample) > 2 and len(values) == 1
