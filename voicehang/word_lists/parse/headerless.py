"""The entries of rows with no header, whose cells must show whether they are words or hints."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from voicehang.word_lists.cleaning import (
    MAX_WORD,
    group_name,
    has_letters,
    marker_length,
    unmarked,
)
from voicehang.word_lists.parse.cues import Cues, is_sentence, label
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import (
    CARD,
    COMMAS,
    HINT,
    SPACES,
    WORDS,
    Row,
    cell_text,
    items_of,
)
from voicehang.word_lists.reading import NO_WORD, TITLE, Entry, OtherReading, Place, share

# Gives the entries of a row, which stands at that place.
Layout = Callable[[Row, Place], Iterable[Entry]]

_MOST_COLUMNS = 50  # that are looked at
_SPACE_BETWEEN_ENTRIES = re.compile(r"\s+(?![^(]{0,80}\)|[(\[])")  # not in or before brackets
_BEFORE_HINT = re.compile(r":| [-\u2013=] ")


class HeaderlessRows:
    """Chooses a layout from a sample of rows that are alike, and reads such rows by it.

    `share_of_sheet` is the fraction of the sheet's rows of entries that are like these.
    """

    def __init__(
        self, sample: list[Row], share_of_sheet: float, cues: Cues, remarks: Remarks
    ) -> None:
        self._sample = sample
        self._share_of_sheet = share_of_sheet
        self._cues = cues
        self._remarks = remarks
        self._is_only_row = len(sample) == 1 and share_of_sheet == 1
        self._separator = sample[0].separator if len(sample[0].cells) > 1 else ""
        has_columns = self._separator not in ("", HINT, WORDS)
        self._word_column = self._find_word_column() if has_columns else 0
        wide_rows = [row for row in sample if len(self._content(row)) > 1]
        # The content of each sample row that has more than a word.
        self._wide = [self._content(row)[:_MOST_COLUMNS] for row in wide_rows]
        self._first_row = (wide_rows or sample)[0]
        self._topic = ""  # kept from row to row, since merged cells name it only once

    def layout(self) -> Layout:
        """Return the function that gives the entries of such a row."""
        if not self._separator:
            return self._read_spaced_words if self._has_spaced_words() else self._read_whole_line
        if self._separator == WORDS or not self._wide:
            return self._read_words
        if self._has_hints_first():
            hint_first = not self._prefers("swap", "lists-hints-first")
            return partial(self._read_word_and_hint, hint_first=hint_first)
        return self._read_words if self._is_grid_of_words() else self._read_word_and_hint

    # ---- Choosing the layout ----

    def _prefers(self, other: OtherReading, doubt: str = "") -> bool:
        return self._remarks.prefers(other, doubt, self._first_row)

    def _find_word_column(self) -> int:
        """Return the first column that is not one of numbers, dates, topics or nothing."""
        cues = self._cues
        for column in range(_MOST_COLUMNS):
            rows = [row for row in self._sample if any(map(str.strip, row.cells[column + 1 : 60]))]
            cells = [row.cell(column) for row in rows]
            several = len(cells) > 1
            labels = sum(_is_filler(cell) or (several and _has_digit(cell)) for cell in cells)
            is_labels = labels > len(cells) / 2 and labels >= len(self._sample) / 3
            has_few_values = len(cells) > 3 and len(set(cells)) <= len(cells) / 2
            is_details = several and all(map(cues.is_detail, cells))
            next_cells = [row.cell(column + 1) for row in rows]
            is_topics = (has_few_values or is_details) and share(next_cells, cues.is_clue) <= 0.2
            if not (is_labels or is_topics):
                break
        return column

    def _has_hints_first(self) -> bool:
        """Whether the rows are such as "a small pet, cat"."""
        are_pairs = len(self._wide) > 1 and all(len(cells) == 2 for cells in self._wide)
        return (
            self._separator != HINT
            and are_pairs
            and share(self._wide, lambda cells: self._cues.is_clue(cells[0])) >= 0.5
            and all(self._cues.is_plain_entry(second) for _, second in self._wide)
        )

    def _is_grid_of_words(self) -> bool:
        """Whether every cell is a word, and not only the first of each row."""
        cues = self._cues
        rows = [[unmarked(cell) for cell in cells if not _is_filler(cell)] for cells in self._wide]
        later_cells = [cell for cells in rows for cell in cells[1:]]
        if self._separator in (HINT, CARD) or not later_cells:
            return False
        is_numbered = self._sample[0].is_marked and all(map(_has_later_number, self._wide))
        if is_numbered and not any(cues.is_clue(cell) for cells in rows for cell in cells):
            return True  # "1. cat, 6. dog", from a list set out in two columns
        if share(self._wide, self._has_clue) > 0.2:
            return False

        are_single_words = share(later_cells, lambda cell: " " not in cues.bare(cell)) >= 0.6
        long_rows = [cells for cells in rows if len(cells) > 2]
        are_pairs = len(long_rows) < len(rows) / 2
        if are_pairs:
            return are_single_words and self._are_pairs_of_words()
        for column in (1, 2):
            if len({cells[column] for cells in long_rows}) <= len(long_rows) / 2:
                return False  # a column that says "easy" again and again describes the words
        widest = max(map(len, long_rows))
        if not are_single_words and not self._is_only_row and widest < 6:
            return len(long_rows) == len(rows) and self._prefers("words", "lists-word-and-hint")
        # Three to a line could also be a word, its translation and its topic.
        is_unsure = not self._is_only_row and widest == 3 and self._separator in COMMAS
        return not self._prefers("hints", "lists-several-words" if is_unsure else "")

    def _are_pairs_of_words(self) -> bool:
        """Whether a row such as "cat, dog" is two words, and not a word and its hint.

        It is two if it is the only row, or if the rows are set out in columns for people to read.
        """
        is_set_out_for_reading = self._separator == SPACES or self._sample[0].table > 0
        if self._is_only_row or is_set_out_for_reading:
            return not self._prefers("hints", "lists-several-words")
        return self._prefers("words", "lists-word-and-hint")

    def _has_clue(self, cells: list[str]) -> bool:
        """Whether a hint follows the first cell, even one that its own commas have cut up."""
        if len(cells) > 5:
            return False
        _, second, *later = cells
        # In "apple,red, round, sweet", only the hint's commas have spaces after them.
        is_cut_up = (
            len(later) > 1
            and not second.startswith(" ")
            and all(cell.startswith(" ") for cell in later)
        )
        has_long_cell = any(len(cell.split()) > 4 for cell in later)
        return is_cut_up or has_long_cell or self._cues.is_clue(second)

    def _has_spaced_words(self) -> bool:
        """Whether the lines are words between spaces, and not phrases."""
        if self._share_of_sheet <= 0.5:
            return False
        cues = self._cues
        texts = [cues.bare(row.head) for row in self._sample if not is_sentence(row.head)]
        word_counts = [len(text.split()) for text in texts]
        too_long_to_play = share(texts, lambda text: len(text) > MAX_WORD) >= 0.5
        have_wide_spaces = share(texts, lambda text: "  " in text) > 0.7
        set_phrases = share(texts, lambda text: " " in text and cues.dictionary.lists(text.lower()))
        read_like_phrases = share(texts, lambda text: cues.matches("glue", text)) >= 0.5 or (
            len(texts) > 1 and set_phrases > 0.25
        )
        # A grid has the same number of words on each line but its last.
        is_grid = len(texts) > 2 and len(set(word_counts[:-1])) == 1 and word_counts[0] > 1

        if have_wide_spaces or (too_long_to_play and self._is_only_row):
            return not self._prefers("phrases")
        mostly_three_or_more = share(word_counts, lambda count: count > 2) > 0.6
        is_wide_grid = is_grid and word_counts[0] > 3
        if mostly_three_or_more and (is_wide_grid or not read_like_phrases):
            doubt = "lists-spaced-words" if min(word_counts) < 5 else ""
            return not self._prefers("phrases", doubt)
        is_unsure = (is_grid and not read_like_phrases) or (
            self._is_only_row and sum(word_counts) > 2
        )
        return is_unsure and self._prefers("words", "lists-one-entry")

    # ---- Reading a row ----

    def _read_whole_line(self, row: Row, place: Place) -> Iterable[Entry]:
        """Read a line as one entry, unless it is plainly a run of words or a title."""
        text = row.cells[0]
        if text.count(" ") < 2:
            return [Entry(row.line, place, text)]
        bare = self._cues.bare(text)
        if bare.count(" ") > 1:
            if len(bare) > MAX_WORD and bare.islower() and not self._cues.matches("glue", bare):
                return self._read_spaced_words(row, place)
            may_be_title = self._is_out_of_place(text)
            if may_be_title and self._remarks.prefers("titles", "lists-maybe-title", row):
                self._remarks.skip(row.line, TITLE, text)
                return []
        return [Entry(row.line, place, text)]

    def _is_out_of_place(self, text: str) -> bool:
        """Whether a phrase that could be played is unlike the sheet's other entries."""
        is_unlike = self._share_of_sheet < 1 / 3
        return is_unlike and self._cues.is_entry(text) and not self._cues.spellings(text).note

    def _read_spaced_words(self, row: Row, place: Place) -> Iterator[Entry]:
        words = _SPACE_BETWEEN_ENTRIES.split(unmarked(row.cells[0]))
        return self._read_words(row._replace(cells=words, separator=SPACES), place)

    def _read_words(self, row: Row, place: Place) -> Iterator[Entry]:
        """Read every cell as a word, which may carry its own hint: "cat: a pet"."""
        items = items_of(self._content(row))
        place = self._with_topic(row, place)
        for number, text in enumerate(items, start=1):
            item = number if len(items) > 1 else 0
            if text.isalpha():
                yield Entry(row.line, place, text, item=item)
            elif row.separator == "," or not _is_filler(text):
                text = self._cues.patterns["last_item"].sub("", unmarked(text))
                word, *after = _BEFORE_HINT.split(text, maxsplit=1)
                yield Entry(row.line, place, word, after[0] if after else "", item=item)

    def _read_word_and_hint(
        self, row: Row, place: Place, hint_first: bool = False
    ) -> Iterable[Entry]:
        """Read one cell as a word, and the others as its hint and perhaps an example."""
        cells = self._content(row)
        word, *rest = reversed(cells) if hint_first else cells
        if not rest and not row.cell(self._word_column):
            self._remarks.skip(row.line, NO_WORD, row.as_typed)
            return []
        hint = row.separator.join(rest)
        sentence = ""
        if len(rest) > 1 and self._are_separate_fields(row, rest):
            hint, sentence = self._hint_and_sentence(row, word, rest)
        elif len(rest) > 1 and not any(" " in cell.strip() for cell in rest):
            if self._remarks.prefers("words", "lists-hint-with-commas", row):
                return self._read_words(row, place)
        elif row.separator == HINT:
            hint = self._cues.patterns["leading_detail"].sub("", hint)
        return [Entry(row.line, self._with_topic(row, place), word, hint, sentence)]

    def _are_separate_fields(self, row: Row, rest: list[str]) -> bool:
        """Whether the cells after a word are columns, and not one hint with commas in it."""
        if row.separator not in COMMAS:
            return True
        width = len(rest) + 1
        all_as_wide = len(self._wide) > 1 and all(len(cells) == width for cells in self._wide)
        return all_as_wide and not rest[1].startswith(" ")

    def _hint_and_sentence(self, row: Row, word: str, fields: list[str]) -> tuple[str, str]:
        """Return the first field, and a later one that holds the word. Any others are a doubt."""
        hint, *spare = [field for field in fields if not _is_filler(field)] or [""]
        sentence = next((field for field in spare if label(unmarked(word)) in field.lower()), "")
        if sentence:
            spare.remove(sentence)
        if spare and row.separator != CARD:
            self._remarks.note("lists-spare-cells", row.line, row.as_typed)
        return hint, sentence

    def _content(self, row: Row) -> list[str]:
        """Return the filled cells from the word on, without a part of speech."""
        cells = row.cells[self._word_column :]
        if not any(cells):
            cells = row.cells
        first, *rest = [cell for cell in cells if cell.strip()] or row.filled
        if len(rest) > 4:
            return [first, *rest]
        without_details = [cell for cell in rest if not self._cues.is_detail(cell)]
        # In "noun, verb, adverb", the parts of speech are the words.
        if without_details != rest and self._cues.is_detail(first):
            return [first, *rest]
        return [first, *without_details]

    def _with_topic(self, row: Row, place: Place) -> Place:
        """Return the place with the topic that the column before the words last gave."""
        topic = row.cell(self._word_column - 1) if self._word_column else ""
        if topic and not _is_filler(topic) and self._cues.is_entry(topic):
            self._topic = group_name(topic)
        return (*place, self._topic) if self._topic else place


def _is_filler(cell: str) -> bool:
    """Whether a cell is only a number, a bullet or a blank to fill in."""
    return not has_letters(cell_text(cell))


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, unmarked(cell)))


def _has_later_number(cells: list[str]) -> bool:
    """Whether a cell after the first starts with a bullet or number, or is one before a word."""
    _, *middle, last = cells
    return marker_length(last) > 0 or any(map(str.isdigit, middle))
