"""Tell a title or a note from an entry: by what it says, or by how it differs from the entries."""

import re
from collections import Counter
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import has_letters, unmarked
from voicehang.word_lists.parse.cues import Cues, is_capital, is_sentence, label
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import HINT, Emphasis, Row
from voicehang.word_lists.reading import HEADER, INSTRUCTION, SAMPLE_ROWS, TITLE, share

_LONGEST_TITLE_BLOCK = 6  # rows between blank lines
_BLANK_OR_NUMBER = re.compile(r"__|\.\.\.|\d")


class Previous(Enum):
    """What came last before a row, leaving aside notes and comments."""

    NOTHING = auto()
    OPENING_TITLE = auto()  # a title before the first entry
    LATER_HEADING = auto()
    HEADER = auto()
    ENTRY = auto()


class _Trait(Enum):
    """A way in which a row can be like or unlike the entries around it."""

    CAPITAL = auto()
    MARKED = auto()  # with a bullet or a number
    HINTED = auto()  # a second cell has letters
    HINT_AFTER_COLON = auto()
    BOLD = auto()  # or more than bold
    HEADING_STYLE = auto()


class _Position(NamedTuple):
    """Where a row stands."""

    row_index: int
    at_top: bool  # only titles and notes have come before it
    starts_block: bool  # it does not follow straight on from an entry
    under_header: bool


class _Candidate(NamedTuple):
    """A row that could be played, but may be a title."""

    text: str
    word_count: int
    has_capital: bool
    has_odd_capital: bool  # the entries mostly have none, and it is no name such as "Monday"
    is_set_apart: bool  # it has a capital, and blank lines part it from the entries


class TitleFinder:
    """Judges each of a batch of rows by its index. The first rows show what entries are like."""

    def __init__(self, rows: list[Row], cues: Cues, remarks: Remarks) -> None:
        self._rows = rows
        self._cues = cues
        self._remarks = remarks
        sample = rows[:SAMPLE_ROWS]
        gaps = [lower.line > upper.line + 1 for upper, lower in pairwise(sample)]
        self._is_double_spaced = share(gaps, bool) > 0.6
        self._is_mostly_sentences = share(sample, lambda row: is_sentence(row.head)) > 0.5
        self._has_sections = sum(cues.is_section(row.head) for row in sample) > 1
        # The traits of each row that may be an entry, by its index.
        self._entries = {
            index: _traits_of(row)
            for index, row in enumerate(sample)
            if cues.is_untitled_entry(row.head) and not self.is_instruction(row)
        }
        self._trait_counts = Counter(trait for traits in self._entries.values() for trait in traits)
        self._single_words = [index for index in self._entries if " " not in rows[index].head][:40]
        self._paragraph_titles = self._find_paragraph_titles(len(sample))
        self._had_title_in_capitals = False

    def starts_block(self, index: int, previous: Previous) -> bool:
        """Whether the row does not follow straight on from an entry."""
        return previous is not Previous.ENTRY or self._has_gap_above(index)

    def is_like_the_rest(self, index: int) -> bool:
        """Whether it starts with one word and nothing sets it apart, as most rows of a list do."""
        row = self._rows[index]
        word = row.cells[0] if row.cells[0].isalpha() else row.head
        if not word.isalpha() or row.emphasis == Emphasis.HEADING:
            return False
        if len(row.cells) > 1 and self._cues.matches("repeated_header", word):
            return False
        if word.islower():
            return not row.cells[0].startswith(("#", "//", "`"))
        return (
            index > SAMPLE_ROWS
            and not self._has_gap_above(index)
            and self._share_with(_Trait.CAPITAL, index) > 0.9
        )

    def is_instruction(self, row: Row) -> bool:
        """Whether it speaks to the pupil, or is part of a form.

        "Name: ____" is, but "date: a sweet fruit" is an entry.
        """
        cues = self._cues
        first, *rest = row.filled
        if not cues.reads_as("form_label", first):
            text = unmarked(" ".join(row.filled[:9]))
            return is_capital(text) and cues.reads_as("instruction", text)
        second = rest[0] if rest else ""
        is_left_open = row.separator == HINT and not second
        has_blank_or_number = bool(_BLANK_OR_NUMBER.search(first + second))
        is_filled_in = is_capital(first) and is_capital(second)
        is_form_field = is_left_open or has_blank_or_number or is_filled_in
        return is_form_field and not cues.is_clue(second) and not row.is_marked

    def reason_to_skip(self, index: int, previous: Previous) -> Message | None:
        """Return why the row is no entry, or None if it is one."""
        row = self._rows[index]
        first, *rest = row.filled
        position = _Position(
            index,
            at_top=previous in (Previous.NOTHING, Previous.OPENING_TITLE),
            starts_block=self.starts_block(index, previous),
            under_header=previous is Previous.HEADER,
        )
        is_hinted_like_the_rest = (
            rest
            and self._share_with(_Trait.HINTED, index) >= 0.5
            and (self._cues.is_clue(" ".join(rest[:2])) or not position.starts_block)
        )
        if self.is_instruction(row) and not is_hinted_like_the_rest:
            return INSTRUCTION
        has_heading_style = row.emphasis == Emphasis.HEADING and self._stands_out(index)
        if has_heading_style or self._cues.is_section(first):
            return TITLE if is_capital(first) or not rest else None
        if not row.is_marked and not rest:
            return self._reason_to_skip_lone_cell(position)

        if not row.is_marked and self._is_title_in_two_parts(position):
            return TITLE
        trait = _Trait.MARKED if row.is_marked else _Trait.HINTED
        is_one_of_several = rest and not position.at_top and self._trait_counts[_Trait.HINTED] > 2
        if is_one_of_several:
            return None
        if self._share_with(trait, index) < 0.5 and self._has_odd_capital(index):
            return TITLE if self._is_title_by_contrast(position) else None
        return None

    def _reason_to_skip_lone_cell(self, position: _Position) -> Message | None:
        """Judge a row of one cell, with no bullet or number."""
        cues = self._cues
        index, at_top, starts_block, under_header = position
        row = self._rows[index]
        text = row.filled[0]
        capital = is_capital(text)
        may_be_header = starts_block and not under_header and (at_top or capital)
        if may_be_header and cues.reads_as("words", text):
            is_doubtful = self._looks_like_next(index) and not cues.reads_as("plain_header", text)
            return None if is_doubtful and self._prefers_to_play(index) else HEADER
        if is_sentence(text) and not self._is_mostly_sentences:
            return Message("lists-sentence")
        if (at_top or (starts_block and capital)) and cues.is_title(text):
            return TITLE
        if row.separator == HINT and (capital or at_top):  # "Animals:"
            colons_are_rare = self._share_with(_Trait.HINT_AFTER_COLON, index) < 0.5
            return TITLE if colons_are_rare or (starts_block and capital) else None
        if not cues.is_entry(text):
            return TITLE if at_top and capital and " " in text else None
        if starts_block and self._has_odd_capital(index) and cues.reads_as("maybe_words", text):
            return None if self._could_be_a_word(index) and self._prefers_to_play(index) else HEADER
        return TITLE if (capital or starts_block) and self._is_title_by_contrast(position) else None

    def _is_title_in_two_parts(self, position: _Position) -> bool:
        """Whether it is such as "Spellings - Week 3", which looks like a word and its hint."""
        cues = self._cues
        first, second, *_ = self._rows[position.row_index].filled
        reads_as_title = cues.is_title(first) or (is_capital(first) and cues.is_title(second))
        return position.at_top and reads_as_title and not cues.is_clue(second)

    def _is_title_by_contrast(self, position: _Position) -> bool:
        """Weigh the signs that "Farm animals" is a title, though it could be played.

        One strong sign or three weak ones make a title. Near the line between the two, the teacher
        is told of the doubt, and may choose the other way.
        """
        index = position.row_index
        if self._entries.keys() <= {index}:
            return False  # there is nothing to contrast it with
        candidate = self._candidate_at(position)
        has_strong_sign = self._has_strong_sign(candidate, position)
        weak_signs = self._count_weak_signs(candidate, position)
        follows_section = (
            self._has_sections and index > 0 and self._cues.is_section(self._rows[index - 1].head)
        )
        signs_needed = 2 if candidate.has_odd_capital and follows_section else 3
        if has_strong_sign or weak_signs >= signs_needed:
            self._had_title_in_capitals |= candidate.text.isupper()
            could_be_a_name = candidate.text.istitle() and not position.at_top
            is_sure = has_strong_sign or (weak_signs >= 3 and not could_be_a_name)
            if is_sure and not self._could_be_a_word(index):
                return not self._remarks.prefers("lines")
            return not self._prefers_to_play(index)

        was_asked_to_skip = candidate.has_odd_capital and "titles" in self._remarks.chosen
        if was_asked_to_skip or self._is_doubtful(candidate, position):
            return self._remarks.prefers("titles", "lists-maybe-title", self._rows[index])
        return False

    def _prefers_to_play(self, index: int) -> bool:
        """Tell the teacher that the row is skipped, and return whether they have it played."""
        return self._remarks.prefers("lines", "lists-maybe-word", self._rows[index])

    def _looks_like_next(self, index: int) -> bool:
        """Whether it is one word that is set out just as the entry under it is."""
        if index + 1 == len(self._rows) or self._has_gap_above(index + 1):
            return False
        row, below = self._rows[index : index + 2]
        text = row.as_typed.strip()
        has_like_case = text.islower() or (
            not self._has_odd_capital(index) and text.isupper() == below.head.isupper()
        )
        has_like_form = row.emphasis == below.emphasis and not (
            below.is_marked or below.has_several
        )
        return text.isalpha() and has_like_case and has_like_form and index + 1 in self._entries

    def _could_be_a_word(self, index: int) -> bool:
        """Whether it is one plain word that has its own capital, or is all that a section holds."""
        text = self._rows[index].as_typed.strip()
        below = self._rows[index + 1 : index + 2]
        if not text.isalpha() or self._stands_out(index):
            return False
        is_alone = (
            index > 0
            and self._cues.is_section(self._rows[index - 1].head)
            and all(self._cues.is_section(row.head) for row in below)
        )
        return is_alone or self._cues.is_name(text)

    def _candidate_at(self, position: _Position) -> _Candidate:
        text = self._rows[position.row_index].head
        is_name = self._cues.reads_as("name", text)
        return _Candidate(
            text,
            word_count=len(label(self._cues.bare(text) or text).split()),
            has_capital=is_capital(text),
            has_odd_capital=self._has_odd_capital(position.row_index) and not is_name,
            is_set_apart=is_capital(text) and self._is_set_apart(position),
        )

    def _has_strong_sign(self, candidate: _Candidate, position: _Position) -> bool:
        """Whether anything shows, by itself, that the row is a title."""
        cues = self._cues
        text, word_count, capital, odd_capital, _ = candidate
        index, at_top, starts_block, _ = position
        below = [row.filled[0] for row in self._rows[index + 1 : index + 3]]
        next_text = below[0] if below else ""
        is_phrase = word_count > 1
        could_be_title = capital or is_phrase

        titles_its_paragraph = index in self._paragraph_titles
        is_over_marked = starts_block and could_be_title and self._is_over_marked_entries(position)
        is_emphasised = self._stands_out(index) and (
            at_top or (capital and (starts_block or is_phrase or odd_capital))
        )
        is_in_capitals_again = odd_capital and text.isupper() and self._had_title_in_capitals
        is_stock_phrase = (
            capital
            and (odd_capital or self._has_gap_above(index))
            and (cues.reads_as("subheading", text) or cues.reads_as("greeting", text))
        )
        is_over_header = at_top and could_be_title and cues.reads_as("words", next_text)
        is_over_section = at_top and capital and len(below) > 1 and cues.is_section(next_text)
        return (
            titles_its_paragraph
            or is_over_marked
            or is_emphasised
            or is_in_capitals_again
            or is_stock_phrase
            or is_over_header
            or is_over_section
        )

    def _count_weak_signs(self, candidate: _Candidate, position: _Position) -> int:
        """Count what is more often true of a title than of an entry."""
        text, word_count, capital, odd_capital, set_apart = candidate
        index = position.row_index
        is_phrase_set_apart = set_apart and word_count > 1
        is_phrase_or_plural = capital and (word_count > 1 or self._cues.matches("plural", text))
        alone_has_no_hint = (
            capital
            and not self._rows[index].has_several
            and self._share_with(_Trait.HINTED, index) > 0.8
        )
        is_in_capitals = odd_capital and text.isupper() and len(text) > 4  # but not "BBC"
        signs = [
            odd_capital,
            set_apart,
            is_phrase_set_apart,
            is_phrase_or_plural,
            alone_has_no_hint,
            is_in_capitals,
        ]
        return signs.count(True)

    def _is_doubtful(self, candidate: _Candidate, position: _Position) -> bool:
        """Whether a row with too few signs is still enough like a title to tell the teacher."""
        text, word_count, _, odd_capital, set_apart = candidate
        stands_apart = set_apart and (position.at_top or self._has_gap_above(position.row_index))
        if not stands_apart and self._has_own_capital(position.row_index):
            return False
        if not position.starts_block and self._cues.starts_with_name(text):
            return False
        # A name has a capital on each word, so "Many thanks" is unlikely wherever it stands.
        if odd_capital and word_count > 1 and text == text.capitalize():
            return True
        has_some_sign = odd_capital or set_apart
        has_two_rows_below = position.row_index + 2 < len(self._rows)
        stands_like_a_title = position.starts_block and not position.under_header
        return has_some_sign and stands_like_a_title and has_two_rows_below

    def _has_own_capital(self, index: int) -> bool:
        """Whether it is a name, or could be one as "Mercury" is among others with capitals."""
        text = self._rows[index].head
        may_be_name = self._cues.dictionary.may_be_name(text.lower())
        among_names = self._share_with(_Trait.CAPITAL, index) > 0
        return self._cues.is_name(text) or (may_be_name and among_names)

    def _find_paragraph_titles(self, sample_size: int) -> list[int]:
        """Return the rows that title their paragraphs, if most paragraphs start alike.

        Such are "Animals" over its words, and then "Food" over its own.
        """
        rows = self._rows
        starts = [
            index for index in range(sample_size - 1) if index == 0 or self._has_gap_above(index)
        ]
        titles = [
            index
            for index in starts
            if is_capital(rows[index].head)
            and not rows[index].has_several
            and not is_capital(rows[index + 1].head)
            and not self._has_gap_above(index + 1)
        ]
        return titles if len(titles) > max(1, len(starts) / 2) else []

    def _has_gap_above(self, index: int) -> bool:
        """Whether the edge of a table, or more blank lines than usual, are above this row."""
        if not 0 < index < len(self._rows):
            return False
        upper = self._rows[index - 1]
        lower = self._rows[index]
        usual_step = 2 if self._is_double_spaced else 1
        return upper.table != lower.table or lower.line > upper.line + usual_step

    def _has_odd_capital(self, index: int) -> bool:
        """Whether it has a capital, in a list whose words mostly have none."""
        words = [self._entries[other] for other in self._single_words if other != index]
        if len(words) > 1:
            with_capitals = share(words, lambda traits: _Trait.CAPITAL in traits)
        else:
            with_capitals = self._share_with(_Trait.CAPITAL, index)
        most = 0.4 if len(words) > 4 else 0.25
        return is_capital(self._rows[index].head) and with_capitals <= most

    def _is_set_apart(self, position: _Position) -> bool:
        """Whether its paragraph is short, and has nothing else but more titles or notes."""
        rows = self._rows
        index = position.row_index
        upwards = range(index, max(index - _LONGEST_TITLE_BLOCK, 0), -1)
        downwards = range(index + 1, index + 1 + _LONGEST_TITLE_BLOCK)
        start = next((above for above in upwards if self._has_gap_above(above)), None)
        end = next((below for below in downwards if self._has_gap_above(below)), len(rows))
        if start is None and position.at_top:
            start = index
        is_last = end == len(rows)
        if start is None or end - start > _LONGEST_TITLE_BLOCK:
            return False
        others = [row.text or row.head for row in rows[start:index] + rows[index + 1 : end]]
        if not others and not is_last:
            return True
        others_are_titles = all(is_capital(text) and " " in text for text in others)
        return others_are_titles and self._has_odd_capital(index)

    def _stands_out(self, index: int) -> bool:
        """Whether it has an emphasis that most entries lack."""
        emphasis = self._rows[index].emphasis
        if emphasis == Emphasis.PLAIN:
            return False
        trait = _Trait.HEADING_STYLE if emphasis == Emphasis.HEADING else _Trait.BOLD
        return self._share_with(trait, index) <= 0.4

    def _is_over_marked_entries(self, position: _Position) -> bool:
        """Whether numbered or bulleted entries start below, after any more titles."""
        if self._share_with(_Trait.MARKED, position.row_index) < 0.5:
            return False
        for row in self._rows[position.row_index + 1 : position.row_index + 12]:
            if row.is_marked:
                return True
            if row.head.islower() or (not position.at_top and self._cues.is_section(row.head)):
                break
        return False

    def _share_with(self, trait: _Trait, index: int) -> float:
        """Return the fraction of entries with the trait, leaving out the row at `index`."""
        having = self._trait_counts[trait]
        total = len(self._entries)
        if index in self._entries:
            total -= 1
            if trait in self._entries[index]:
                having -= 1
        return having / max(total, 1)


def _traits_of(row: Row) -> set[_Trait]:
    is_hinted = sum(map(has_letters, row.cells[:9])) > 1
    traits = {
        _Trait.CAPITAL: is_capital(row.head),
        _Trait.MARKED: row.is_marked,
        _Trait.HINTED: is_hinted,
        _Trait.HINT_AFTER_COLON: is_hinted and row.separator == HINT,
        _Trait.BOLD: row.emphasis >= Emphasis.BOLD,
        _Trait.HEADING_STYLE: row.emphasis == Emphasis.HEADING and row.line > 0,
    }
    return {trait for trait, present in traits.items() if present}
