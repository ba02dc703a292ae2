"""Find a heading that shares its line with its words, as in "Week 3: cat, dog, fish"."""

import re

from voicehang.word_lists.parse.cues import Cues, is_capital
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import HINT, WORDS, Row
from voicehang.word_lists.reading import SAMPLE_ROWS, share

_FOUR_OR_MORE_WORDS = re.compile(r"(\w+ +){3,}\w+")


class RunInHeadings:
    """Tells "Pets: cat, dog, hen" from a word and its hint, in the light of the other rows."""

    def __init__(self, rows: list[Row], cues: Cues, remarks: Remarks) -> None:
        self._cues = cues
        self._remarks = remarks
        sample = rows[:SAMPLE_ROWS]
        wide = [row for row in sample if row.has_several and row.separator != HINT]
        sections = sum(cues.is_section(row.filled[0]) for row in wide)
        self._rows_start_with_sections = sections > max(1, len(wide) / 2)  # "Week 1,rain"
        self._has_few_hints = share(sample, lambda row: row.has_several) < 0.4

    def words_after_heading(self, row: Row, at_top: bool) -> Row | None:
        """Return the row without its first cell if that is a heading, or else None.

        `at_top` says that no entry has come yet.
        """
        cues = self._cues
        first, *items = row.filled
        if not items:
            return None
        if self._rows_start_with_sections and row.separator != HINT and cues.is_section(first):
            start = row.first_filled_column + 1
            return row._replace(cells=[""] * start + row.cells[start:])
        if row.separator == HINT:
            items = self._split_items(first, items[0])
        words = row._replace(cells=items, separator=WORDS)

        is_among_bare_words = self._has_few_hints and not at_top
        are_single_words = bool(items) and all(item.strip().isalpha() for item in items)
        if is_among_bare_words and are_single_words and self._is_subheading(first):
            return words  # "Bonus: knowledge"
        are_several_entries = (
            len(items) > 1
            and not any(map(cues.is_clue, items[:2]))
            and share(items[:9], cues.is_entry) > 0.6
        )
        return words if are_several_entries and self._heads(row, items, at_top) else None

    def _split_items(self, first: str, rest: str) -> list[str]:
        """Split what follows the colon at commas, or at spaces if it is plainly a run of words."""
        cues = self._cues
        is_run_of_words = (
            _FOUR_OR_MORE_WORDS.fullmatch(rest) and rest.islower() and cues.is_title(first)
        )
        if is_run_of_words and not (cues.matches("glue", rest) or cues.matches("clue", rest)):
            return re.split(" +", rest)
        return re.split("[,;|\t]", rest)

    def _heads(self, row: Row, items: list[str], at_top: bool) -> bool:
        """Whether the row's first cell is a heading for the entries that follow it."""
        cues = self._cues
        first = row.filled[0]
        is_plural = cues.matches("plural", first)
        may_be_heading = at_top or row.separator == HINT
        is_itself_a_word = first.isalpha() and first.islower() and not is_plural  # "word, world"
        heads_words = may_be_heading and cues.reads_as("words", first) and not is_itself_a_word
        if heads_words or cues.is_title(first):
            # With no colon, "Spelling, Reading" or "This week we learn rain, play" may lose a word.
            is_like_items = first.isalpha() and is_capital(first) == is_capital(items[0])
            may_hold_word = row.separator != HINT and (is_like_items or cues.is_clue(first))
            return not (may_hold_word and self._remarks.prefers("lines", "lists-first-cell", row))

        # "Pets: cat, dog, hen" could be either, so the teacher is told how it was taken.
        could_be_either = row.separator == HINT and is_capital(row.head) and len(items) > 2
        if not could_be_either or any(map(cues.is_clue, items[:50])):
            return False
        if len(items) > 4 or is_plural or self._is_subheading(first):
            return not self._remarks.prefers("hints", "lists-starts-with-title", row)
        return self._remarks.prefers("titles", "lists-hint-with-commas", row)

    def _is_subheading(self, text: str) -> bool:
        """Whether it starts with a word such as "Bonus" or "Challenge"."""
        return is_capital(text) and self._cues.reads_as("subheading", text.partition(" ")[0])
