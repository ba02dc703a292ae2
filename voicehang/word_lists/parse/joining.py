"""Bring each entry onto one row, where a file has spread it over several."""

import re
from collections import Counter
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.word_lists.cleaning import unmarked
from voicehang.word_lists.parse.headings import Cues, is_capital, is_sentence
from voicehang.word_lists.parse.rows import CARD, HINT, Row
from voicehang.word_lists.reading import INSTRUCTION, SAMPLE, Remarks, share

_BARE_NUMBER = re.compile(r"^(\s*\d{1,7}) +(?=[^\W\d])")


def joined(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    # "3 cat" is a numbered line only among others; "3 blind mice" alone has a digit in it.
    if share(rows[:SAMPLE], lambda row: _BARE_NUMBER.match(row.filled[0])) > 0.5:
        rows = [r._replace(cells=[_BARE_NUMBER.sub(r"\1. ", c) for c in r.cells]) for r in rows]
    words, hints = rows[0].cells[0], rows[-1].cells[0]
    sideways = len(rows) == 2 and cues.reads_as("words", words) and cues.hint_rank(hints)
    if sideways and not any(map(cues.hint_rank, rows[0].cells[:40])):
        remarks.skip(rows[1].line, Message("lists-hint-row"))
        pairs = [[word, rows[1].cell(i)] for i, word in enumerate(rows[0].cells) if word.strip()]
        return [Row(rows[0].line, pair, CARD) for pair in pairs[1:]]
    rows = _with_fields(_without_details(rows, cues, remarks), cues, remarks)
    return _with_hints_below(rows, cues, remarks)


def _without_details(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """Parts of speech on lines of their own, each between a word and its definition."""
    if share(rows[:SAMPLE], lambda row: cues.is_detail(row.head)) < 0.15:
        return rows
    found = {
        row.line
        for word, row, hint in zip(rows, rows[1:], rows[2:], strict=False)
        if cues.is_detail(row.text or row.head) and _is_word(word, cues) and _prose(hint, cues)
    }
    for line in found:
        remarks.skip(line, INSTRUCTION)
    return [row for row in rows if row.line not in found]


def _with_fields(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    """A label that keeps coming, such as "Example:" or "Rule:", names a field and is no word."""
    pairs = [row for row in rows[:SAMPLE] if row.separator == HINT and row.filled[1:]]
    labels = Counter(row.head for row in pairs if cues.hint_rank(row.filled[1]) != 1)
    named = ("words", "maybe_words", "form_label", "other_column", "hints", "meanings", "examples")
    often = [t for t, n in labels.items() if n > (1 if is_capital(t) else max(2, len(labels)))]
    fields = [t for t in often if any(cues.reads_as(k, t) for k in named)]
    done: list[Row] = []
    for row in rows if fields else ():
        if row.separator == HINT and row.filled[1:] and row.head in fields:
            if cues.reads_as("words", row.head) or cues.reads_as("maybe_words", row.head):
                row = Row(row.line, row.filled[1:])
            elif done and cues.hint_rank(row.head):
                done[-1] = done[-1]._replace(
                    cells=[*done[-1].filled, row.filled[1]], separator=CARD
                )
                continue
            else:
                remarks.skip(row.line, INSTRUCTION)
                continue
        done.append(row)
    return done or rows


def _with_hints_below(rows: list[Row], cues: Cues, remarks: Remarks) -> list[Row]:
    pairs = list(pairwise(rows[:SAMPLE]))
    gaps = [lower.line > upper.line + 1 for upper, lower in pairs]
    # Where blank lines part the entries, only the first line of a paragraph is a word.
    parted = 0.15 < share(gaps, bool) < 0.7
    under = [
        _prose(lower, cues)
        for (upper, lower), gap in zip(pairs, gaps, strict=True)
        if _is_word(upper, cues) and not (parted and gap)
    ]
    long = sum(text.count(" ") > 1 for text in under)
    if share(under, bool) < 0.6 or long < max(2, len(under) / 3):
        in_twos = len(gaps) > 4 and all(gaps[1::2]) and not any(gaps[::2]) and len(under) > 2
        if not in_twos or not remarks.prefers("below", "lists-maybe-pairs", rows[1].line):
            return rows
    done, taking = rows[:1], _is_word(rows[0], cues)
    for upper, row in pairwise(rows):
        entry = done[-1]
        cells = entry.cells if entry.separator == CARD else [entry.head]
        close = parted and row.line == upper.line + 1 and not cells[1:]
        if taking and (text := _prose(row, cues) or close * (row.text or row.head)):
            if cells[1:] and text[0].islower() and cells[-1][-1] != ".":
                cells, text = cells[:-1], f"{cells[-1]} {text}"  # a line that was wrapped
            done[-1] = entry._replace(cells=[*cells, text], separator=CARD, emphasis=0)
        else:
            done.append(row)
            taking = _is_word(row, cues)
    return done


def _is_word(row: Row, cues: Cues) -> bool:
    texts = [cell for cell in row.filled[:9] if unmarked(cell) and not cues.is_detail(cell)]
    if texts[1:] or not cues.is_entry(row.head) or cues.is_title(row.head):
        return False
    return cues.bare(row.head).count(" ") < 2 or not (cues.is_clue(row.head) or _prose(row, cues))


def _prose(row: Row, cues: Cues) -> str:
    """The row's text if it reads like a definition, and not like an entry with its own hint."""
    text = unmarked(row.text or row.filled[0])
    long = cues.is_clue(text) and (" " in cues.bare(row.head) or is_sentence(text))
    own_hint = row.separator in (HINT, "\t") and row.filled[1:] and not cues.is_clue(row.head)
    if own_hint or cues.is_section(row.head) or (row.filled[1:] and not row.text):
        return ""
    return text if long or (text.endswith(".") and " " in cues.bare(row.head)) else ""
