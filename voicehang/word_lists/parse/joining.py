"""Bring each entry onto one row, where a file has spread it over several."""

import re
from collections import Counter
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import unmarked
from voicehang.word_lists.parse.cues import Cues, HintHeading, is_capital
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import CARD, COLUMNS, HINT, Emphasis, Row
from voicehang.word_lists.reading import INSTRUCTION, SAMPLE_ROWS, share

_BARE_NUMBER = re.compile(r"^(\s*\d{1,7}) +(?=[^\W\d])")
# The patterns of `headings.toml` that know the name of a field.
_WORD_LABELS = ("words", "maybe_words")
_FIELD_LABELS = (*_WORD_LABELS, "form_label", "other_column", "hints", "meanings", "examples")


def join_rows(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """Return the rows with each word's hint and example moved onto the word's own row."""
    rows = _with_dots_after_numbers(rows)
    if _is_sideways(rows, cues):
        words, hints = rows
        remarks.skip(hints.line, Message("lists-hint-row"), hints.as_typed)
        pairs = [
            [word, hints.cell(column)] for column, word in enumerate(words.cells) if word.strip()
        ]
        return [Row(words.line, pair, CARD) for pair in pairs[1:]]  # the first is the header
    rows = _without_detail_lines(rows, cues, remarks)
    rows = _join_labelled_fields(rows, cues, remarks)
    return _join_hints_below(rows, cues, remarks)


def _with_dots_after_numbers(rows: list[Row]) -> list[Row]:
    """Turn "3 cat" into "3. cat", if most rows are so. "3 blind mice" alone has a digit in it."""
    if share(rows[:SAMPLE_ROWS], lambda row: _BARE_NUMBER.match(row.filled[0])) <= 0.5:
        return rows
    return [
        row._replace(cells=[_BARE_NUMBER.sub(r"\1. ", cell) for cell in row.cells]) for row in rows
    ]


def _is_sideways(rows: list[Row], cues: Cues) -> bool:
    """Whether they are one row of words and one of hints, each with its heading at the left."""
    if len(rows) != 2:
        return False
    words, hints = rows
    return (
        cues.reads_as("words", words.cells[0])
        and cues.hint_heading(hints.cells[0]) is not None
        and not any(map(cues.hint_heading, words.cells[:40]))
    )


def _without_detail_lines(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """Drop parts of speech on lines of their own, each between a word and its definition."""
    if share(rows[:SAMPLE_ROWS], lambda row: cues.is_detail(row.head)) < 0.15:
        return rows
    detail_lines = {
        row.line: row.as_typed
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        if cues.is_detail(row.text or row.head)
        and _is_lone_word(above, cues)
        and _definition_in(below, cues)
    }
    for line, text in detail_lines.items():
        remarks.skip(line, INSTRUCTION, text)
    return [row for row in rows if row.line not in detail_lines]


def _join_labelled_fields(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """Read lines such as "Word: cat" and "Example: The cat sat." as the fields of one entry.

    A field that is neither a word nor a hint, such as "Rule:", is skipped.
    """
    labels = _field_labels(rows[:SAMPLE_ROWS], cues)
    if not labels:
        return rows
    joined: list[Row] = []
    for row in rows:
        if not (_is_labelled(row) and row.head in labels):
            joined.append(row)
        elif any(cues.reads_as(name, row.head) for name in _WORD_LABELS):
            joined.append(Row(row.line, row.filled[1:]))
        elif joined and cues.hint_heading(row.head):
            entry = joined[-1]
            joined[-1] = entry._replace(cells=[*entry.filled, row.filled[1]], separator=CARD)
        else:
            remarks.skip(row.line, INSTRUCTION, row.as_typed)
    return joined or rows


def _field_labels(sample: list[Row], cues: Cues) -> set[str]:
    """Return the known names of fields that come too often to be entries."""
    counts = Counter(
        row.head
        for row in sample
        # "Word: Hint" is a header, however often it comes.
        if _is_labelled(row) and cues.hint_heading(row.filled[1]) != HintHeading.HINT
    )
    labels = set()
    for text, count in counts.items():
        most_for_an_entry = 1 if is_capital(text) else max(2, len(counts))
        if count > most_for_an_entry and any(cues.reads_as(name, text) for name in _FIELD_LABELS):
            labels.add(text)
    return labels


def _is_labelled(row: Row) -> bool:
    return row.separator == HINT and row.has_several


def _join_hints_below(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """Add to each word the lines of definition under it, if the list is set out that way."""
    sample = rows[:SAMPLE_ROWS]
    gaps = [lower.line > upper.line + 1 for upper, lower in pairwise(sample)]
    # Where blank lines part the entries, only the first line of a paragraph is a word.
    in_paragraphs = 0.15 < share(gaps, bool) < 0.7
    if not _has_hints_below(sample, gaps, in_paragraphs, cues, remarks):
        return rows

    joined = rows[:1]
    after_word = _is_lone_word(rows[0], cues)
    for upper, row in pairwise(rows):
        entry = joined[-1]
        cells = entry.cells if entry.separator == CARD else [entry.head]
        hint = _definition_in(row, cues) if after_word else ""
        is_second_of_paragraph = in_paragraphs and row.line == upper.line + 1 and len(cells) == 1
        if after_word and not hint and is_second_of_paragraph:
            hint = row.text or row.head
        if hint:
            cells = _with_hint_line(cells, hint)
            joined[-1] = entry._replace(cells=cells, separator=CARD, emphasis=Emphasis.PLAIN)
        else:
            joined.append(row)
            after_word = _is_lone_word(row, cues)
    return joined


def _has_hints_below(
    sample: list[Row], gaps: list[bool], in_paragraphs: bool, cues: Cues, remarks: Remarks
) -> bool:
    """Whether most words have a definition under them, or the teacher says that pairs are so."""
    under_words = [
        _definition_in(lower, cues)
        for (upper, lower), gap in zip(pairwise(sample), gaps, strict=True)
        if _is_lone_word(upper, cues) and not (in_paragraphs and gap)
    ]
    long_definitions = sum(text.count(" ") > 1 for text in under_words)
    if share(under_words, bool) >= 0.6 and long_definitions >= max(2, len(under_words) / 3):
        return True
    gaps_within_pairs = gaps[::2]
    gaps_between_pairs = gaps[1::2]
    in_pairs = len(gaps) > 4 and all(gaps_between_pairs) and not any(gaps_within_pairs)
    if in_pairs and len(under_words) > 2:
        return remarks.prefers("below", "lists-maybe-pairs", sample[1])
    return False


def _with_hint_line(cells: list[str], text: str) -> list[str]:
    """Return the cells with the text as a new one, or as the rest of a hint that was wrapped."""
    *earlier, last = cells
    is_wrapped = earlier and text[0].islower() and not last.endswith(".")
    return [*earlier, f"{last} {text}"] if is_wrapped else [*cells, text]


def _is_lone_word(row: Row, cues: Cues) -> bool:
    """Whether the row has one entry and no hint, so that its hint may be on the next."""
    texts = [cell for cell in row.filled[:9] if unmarked(cell) and not cues.is_detail(cell)]
    if len(texts) > 1 or not cues.is_untitled_entry(row.head):
        return False
    is_short = cues.bare(row.head).count(" ") < 2
    return is_short or not cues.is_clue(row.head)


def _definition_in(row: Row, cues: Cues) -> str:
    """Return the row's text if it reads like a definition, or else ""."""
    is_entry_with_hint = (
        row.separator in (HINT, COLUMNS) and row.has_several and not cues.is_clue(row.head)
    )
    is_table_row = row.has_several and not row.text
    if is_entry_with_hint or is_table_row or cues.is_section(row.head):
        return ""
    text = unmarked(row.text or row.filled[0])
    starts_with_phrase = " " in cues.bare(row.head)
    return text if starts_with_phrase and (cues.is_clue(text) or text.endswith(".")) else ""
