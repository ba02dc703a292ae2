"""Tell a title or a note from an entry: by what it says, or by how it differs from the entries."""

import re
from collections import Counter
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import marker_length, unmarked
from voicehang.word_lists.parse.headings import Cues, is_capital, is_sentence, label
from voicehang.word_lists.parse.rows import HINT, Row
from voicehang.word_lists.reading import HEADER, INSTRUCTION, SAMPLE, TITLE, Remarks, share


def _traits(row: Row) -> dict[str, bool]:
    hinted = sum(any(map(str.isalpha, cell)) for cell in row.cells[:9]) > 1
    return {
        "capital": is_capital(row.head),
        "short": row.head.count(" ") < 2,
        "marked": row.is_marked,
        "hinted": hinted,
        "colon": hinted and row.separator == HINT,
        "emphasis 1": row.emphasis > 0,
        "emphasis 2": row.emphasis > 1 and row.line > 0,
    }


class Titles:
    """Judges each of a stretch of rows by its number, from 0."""

    def __init__(self, rows: list[Row], cues: Cues, remarks: Remarks) -> None:
        self._rows, self._cues, self._remarks = rows, cues, remarks
        sample = rows[:SAMPLE]
        self._spaced = share(list(pairwise(sample)), lambda r: r[1].line > r[0].line + 1) > 0.6
        self._sentences = share(sample, lambda row: is_sentence(row.head)) > 0.5
        self._entries = {i: _traits(row) for i, row in enumerate(sample) if self._may_be_entry(row)}
        self._counts = Counter(t for has in self._entries.values() for t in has if has[t])
        self._words = [(i, has) for i, has in self._entries.items() if " " not in rows[i].head][:40]
        # Lines that start paragraphs alike: "Animals" over its words, and "Food" over its own.
        starts = [i for i in range(len(sample) - 1) if not i or self.has_gap(i)]
        over = [i for i in starts if is_capital(rows[i].head) > is_capital(rows[i + 1].head)]
        over = [i for i in over if not rows[i].filled[1:] and not self.has_gap(i + 1)]
        self._parallel = over if len(over) > max(1, len(starts) / 2) else []
        self._has_sections = sum(cues.is_section(row.head) for row in sample) > 1
        self._shouted = False  # whether a title was all in capitals

    def has_gap(self, i: int) -> bool:
        """Whether a blank line or the edge of a table is above this row."""
        if not 0 < i < len(self._rows):
            return False
        upper, lower = self._rows[i - 1], self._rows[i]
        return upper.table != lower.table or lower.line > upper.line + 1 + self._spaced

    def is_like_the_rest(self, i: int) -> bool:
        """True of most rows in a long list: it starts with one word, and nothing sets it apart."""
        row = self._rows[i]
        word = row.cells[0] if row.cells[0].isalpha() else row.head
        if not word.isalpha() or (row.cells[1:] and self._cues.matches("repeated_header", word)):
            return False
        if word.islower():
            return not row.cells[0].startswith(("#", "//", "`"))
        return i > SAMPLE and not self.has_gap(i) and self._usually("capital", i) > 0.9

    def is_instruction(self, row: Row) -> bool:
        """Also true of "Name: ____", but not of "date: a sweet fruit"."""
        first, second = [*row.filled, ""][:2]
        if not self._cues.reads_as("form_label", first):
            text = unmarked(" ".join(row.filled[:9]))
            return is_capital(text) and self._cues.reads_as("instruction", text)
        blank = re.search(r"__|\.\.\.|\d", first + second) or (row.separator == HINT and not second)
        filled_in = blank or (is_capital(first) and is_capital(second))
        return bool(filled_in) and not self._cues.is_clue(second) and not row.is_marked

    def why_no_entry(self, i: int, after: str) -> Message | None:
        """`after` is what came last: "", an opening "title", a "header", "section" or "entry"."""
        row, cues = self._rows[i], self._cues
        first, *rest = row.filled
        top, capital = after in ("", "title"), is_capital(first)
        opens = after != "entry" or self.has_gap(i)
        hinted = (
            rest
            and self._usually("hinted", i) >= 0.5
            and (cues.is_clue(" ".join(rest[:2])) or not opens)
        )
        if self.is_instruction(row) and not hinted:
            return INSTRUCTION
        if cues.is_section(first) or (row.emphasis == 2 and self._stands_out(i)):
            return TITLE if opens or capital or not rest else None
        if row.is_marked or rest:
            if not row.is_marked and self._is_titled_pair(i, top, opens):
                return TITLE
            unlike = self._usually("marked" if row.is_marked else "hinted", i) < 0.5
            return self._by_contrast(i, after) if unlike and self._is_odd(i) else None
        if opens and after != "header" and (top or capital) and cues.reads_as("words", first):
            return HEADER
        if is_sentence(first) and not self._sentences:
            return Message("lists-sentence")
        if (top or (opens and capital)) and cues.is_title(first):
            return TITLE
        if row.separator == HINT and (capital or top):  # "Animals:"
            return TITLE if self._usually("colon", i) < 0.5 or (opens and capital) else None
        if not cues.is_entry(first):
            return TITLE if top and capital and " " in first else None
        if self._is_odd(i) and opens and cues.reads_as("maybe_words", first):
            return HEADER
        return self._by_contrast(i, after) if capital or opens else None

    def _is_titled_pair(self, i: int, top: bool, opens: bool) -> bool:
        """Such as "Spellings - Week 3"."""
        cues, (first, second, *_) = self._cues, self._rows[i].filled
        if opens and is_capital(first) and self._over_numbers(i, top):
            return True
        named = is_capital(first) and (cues.is_title(second) or cues.reads_as("words", first))
        return top and (named or cues.is_title(first)) and not cues.is_clue(second)

    def _by_contrast(self, i: int, after: str) -> Message | None:
        """Weigh the signs that "Farm animals" is a title, though it could be played."""
        cues, row, prefers = self._cues, self._rows[i], self._remarks.prefers
        if self._entries.keys() <= {i}:
            return None
        text, top = row.head, after in ("", "title")
        under, *more = [row.filled[0] for row in self._rows[i + 1 : i + 3]] or [""]
        capital, size = is_capital(text), len(label(cues.bare(text) or text).split())
        odd = self._is_odd(i) and not cues.reads_as("name", text)
        opens, apart = after != "entry" or self.has_gap(i), capital and self._is_apart(i, top)
        weak = (
            odd,
            apart,
            apart and size > 1,
            capital and (size > 1 or cues.matches("plural", text)),
            capital and not row.filled[1:] and self._usually("hinted", i) > 0.8,
            capital and opens and size > 2 and self._usually("short", i) > 0.8,
            odd and text.isupper() and len(text) > 4,
        )
        strong = (
            i in self._parallel,
            opens and re.fullmatch(r"[-=_~*]{3,}", under),
            opens and (capital or size > 1) and self._over_numbers(i, top),
            (top or (capital and (opens or size > 1 or odd))) and self._stands_out(i),
            odd and text.isupper() and self._shouted,
            capital and (odd or self.has_gap(i)) and cues.reads_as("subheading", text),
            capital and (odd or self.has_gap(i)) and cues.reads_as("greeting", text),
            top and (capital or size > 1) and cues.reads_as("words", under),
            top and capital and more and cues.is_section(under),
        )
        subheading = self._has_sections and i and cues.is_section(self._rows[i - 1].head)
        if any(strong) or sum(weak) > (1 if odd and subheading else 2):
            self._shouted |= text.isupper()
            sure = any(strong) or (sum(weak) > 2 and (top or not text.istitle()))
            return None if prefers("lines", "" if sure else "lists-maybe-word", row.line) else TITLE
        # A name has a capital on each word, so "Many thanks" is unlikely wherever it stands.
        unlikely = odd and size > 1 and text == text.capitalize()
        unsure = unlikely or (
            (odd or apart or (top and sum(weak) > 1)) and opens and after != "header" and more
        )
        if unsure or (odd and "titles" in self._remarks.chosen):
            return TITLE if prefers("titles", "lists-maybe-title", row.line) else None
        return None

    def _is_odd(self, i: int) -> bool:
        """Whether it has a capital, in a list whose words mostly have none."""
        words = [has["capital"] for n, has in self._words if n != i]
        usually = share(words, bool) if words[1:] else self._usually("capital", i)
        return is_capital(self._rows[i].head) and usually <= (0.4 if words[4:] else 0.25)

    def _is_apart(self, i: int, top: bool) -> bool:
        """Whether its paragraph is short, and has nothing else but more titles or notes."""
        start = next((n for n in range(i, max(i - 6, 0), -1) if self.has_gap(n)), i if top else -1)
        end = next((n for n in range(i + 1, i + 7) if self.has_gap(n)), len(self._rows))
        if start < 0 or end - start > 6 or (top and end == len(self._rows)):
            return False
        others = [row.text or row.head for row in self._rows[start:i] + self._rows[i + 1 : end]]
        alone = not others and end < len(self._rows)
        return alone or (self._is_odd(i) and all(is_capital(t) and " " in t for t in others))

    def _may_be_entry(self, row: Row) -> bool:
        cues = self._cues
        return cues.is_entry(row.head) and not (cues.is_title(row.head) or self.is_instruction(row))

    def _usually(self, trait: str, i: int) -> float:
        """The share of the other entries that have it."""
        own = self._entries.get(i, {})
        return (self._counts[trait] - own.get(trait, 0)) / max(len(self._entries) - bool(own), 1)

    def _stands_out(self, i: int) -> bool:
        emphasis = self._rows[i].emphasis
        return emphasis > 0 and self._usually(f"emphasis {emphasis:d}", i) <= 0.4

    def _over_numbers(self, i: int, top: bool) -> bool:
        """Whether numbered or bulleted entries start below, after any more titles."""
        for row in self._rows[i + 1 : i + 12] if self._usually("marked", i) >= 0.5 else ():
            if marker_length(row.filled[0] + "\t") or row.filled[0][0].isdigit():
                return True
            if row.head.islower() or (not top and self._cues.is_section(row.head)):
                break
        return False
