"""Doubt a reading that left out much of its file, or something that was meant as a word."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voicehang.protocol.lines import Message
from voicehang.word_lists.checks.cures import with_accents_restored
from voicehang.word_lists.cleaning import MAX_WORD, has_letters, quotable
from voicehang.word_lists.dictionary import Dictionary
from voicehang.word_lists.parse.cues import Cues, label
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import Row, cell_text
from voicehang.word_lists.reading import HEADER, MOST_QUOTED, NOT_FAULTS, Entry, Skipped, quoted

_FEWEST_LOST = 3  # cells
_LONGEST_LABEL = 3  # spaces; with more it is prose
_LINES_OF_NOTES = 6  # that a worksheet may have around even a short list
# "because, people, friend and water", inside a sentence.
_RUN_OF_WORDS = re.compile(r"(?:\b[^\W\d]{2,20}, ){3,}[^\W\d]+")
_ACCENTS_MAY_BE_LOST = ("lists-sign", "lists-other-letters", "lists-one-letter")


def note_losses(
    rows: Sequence[Row],
    entries: Sequence[Entry],
    remarks: Remarks,
    cues: Cues,
    dictionaries: Sequence[Dictionary],
) -> None:
    """Compare a sheet's first rows with the entries that they gave, and note what is missing."""
    last_line = rows[-1].line
    kept = [entry for entry in entries if entry.line <= last_line]
    skipped = [skip for skip in remarks.skipped if skip.line <= last_line]
    _note_garbled(rows, skipped, remarks, dictionaries)

    for line, reason, text in skipped:
        run = _RUN_OF_WORDS.search(text)
        holds_run = run and reason != HEADER and not cues.reads_as("instruction", run[0])
        # "We will learn because, people and friend" loses its first word with the rest.
        runs_into_words = reason.values.get("item") and text.count(" ") > _LONGEST_LABEL
        if holds_run or runs_into_words:
            remarks.note("lists-words-in-note", line, text)

    lost = list(dict.fromkeys(_unused_cells(rows, kept, skipped, cues)))
    used = sum(1 + bool(entry.hint) + bool(entry.sentence) for entry in kept)
    notes = [skip.text for skip in skipped if _is_prose(skip)]
    if len(notes) > max(_LINES_OF_NOTES, 2 * len(kept)):
        lost += notes
    elif len(lost) < max(_FEWEST_LOST, used + 1):
        return
    examples = quoted(quotable(text, MAX_WORD) for text in lost[:MOST_QUOTED])
    remarks.tell(Message("lists-few-words", count=len(lost), examples=examples))


def note_capitals_lost(entries: Iterable[Entry], remarks: Remarks) -> None:
    """Note a word that comes again with other capitals, as "may" after "May". One is played."""
    first_written: dict[str, str] = {}
    for entry in entries:
        word = entry.word if entry.word.islower() else entry.word.lower()
        first = first_written.setdefault(word, entry.word)
        if first[0] != entry.word[0]:
            message = Message(
                "lists-same-but-capital", line=entry.line, entry=entry.word, first=first
            )
            remarks.tell(message)


def _note_garbled(
    rows: Sequence[Row],
    skipped: list[Skipped],
    remarks: Remarks,
    dictionaries: Sequence[Dictionary],
) -> None:
    """Note a word that was skipped because an accented letter had turned into a sign."""
    lines = {skip.line for skip in skipped if skip.reason.name in _ACCENTS_MAY_BE_LOST}
    for row in rows:
        for text in re.findall(r"[^\s,;]+", row.as_typed) if row.line in lines else ():
            may_be_word = not text.isascii() and 2 < len(text) <= MAX_WORD
            if may_be_word and (word := with_accents_restored(text, dictionaries)):
                remarks.tell(
                    Message("lists-garbled", entry=quotable(text, MAX_WORD), suggestion=word)
                )


def _unused_cells(
    rows: Sequence[Row], entries: list[Entry], skipped: list[Skipped], cues: Cues
) -> Iterator[str]:
    """Yield each cell with letters of which nothing reached the list, leaving titles aside."""
    texts = {
        text
        for entry in entries
        for text in (*entry.place, entry.word, entry.hint, entry.sentence, entry.respelling)
    }
    used = {word for text in texts for word in label(text).split()}
    not_for_play = {skip.line for skip in skipped if skip.reason in NOT_FAULTS or _is_prose(skip)}
    for row in rows:
        for text in () if row.line in not_for_play else map(cell_text, row.filled):
            words = label(cues.bare(text)).split()
            if has_letters(text) and used.isdisjoint(words) and not cues.is_detail(text):
                yield text


def _is_prose(skip: Skipped) -> bool:
    return skip.text.count(" ") > _LONGEST_LABEL and skip.reason.name != "lists-comment"
