"""Check each entry, and gather those that can be played into a list."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.cleaning import MAX_HINT, as_hint, as_word, with_capitals
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.reading import (
    MAX_LINES,
    TOO_MANY_LINES,
    Entry,
    ListError,
    Place,
    Progress,
    Remarks,
)

_ENTRIES_BETWEEN_REPORTS = 1000


def checked_entries(entries: Iterable[Entry], cues: Cues, remarks: Remarks) -> Iterator[Entry]:
    """Yield one entry for each spelling that can be played, cleaned but with its capitals.

    A repeat is recorded as skipped, but is yielded too, since it may bring a hint.
    """
    first_lines: dict[Place, dict[str, int]] = defaultdict(dict)
    for count, entry in enumerate(entries):
        if count == MAX_LINES:
            raise ListError(TOO_MANY_LINES)
        line = entry.line
        if count % _ENTRIES_BETWEEN_REPORTS == 0:
            remarks.progress(Progress("lines", line))
        forms, note = cues.spellings(entry.word)
        if not "".join(forms).isalpha() and cues.is_section(entry.word):
            remarks.skip(line, Message("lists-title", item=entry.item), entry.word)
            continue
        # "ice cream/lolly" gives "lolly", where "ice lolly" may have been meant.
        if len(forms) > 1 and len({form.count(" ") for form in forms}) > 1:
            remarks.note("lists-slash-in-phrase", line=line)
        seen = first_lines[entry.place]
        for form in forms:
            try:
                word = as_word(form, cues.alphabet)
            except ListError as error:
                remarks.skip(line, error.about(item=entry.item), form)
                continue
            if word in seen:
                remarks.skip(line, Message("lists-repeat", item=entry.item, first=seen[word]), form)
            seen.setdefault(word, line)
            if not form.isascii():
                _note_odd_letters(line, form, remarks)
            hint, sentence = _clean_hint_and_sentence(entry, word, note, remarks)
            written = word if form.islower() else with_capitals(word, form)
            yield Entry(line, entry.place, written, hint, sentence)


def as_list(name: str, entries: list[Entry], groups_at: Mapping[Place, list[str]]) -> WordList:
    """Build a list from checked entries. Where a word is repeated, what came first stands."""
    written: dict[str, str] = {}
    hints: dict[str, str] = {}
    sentences: dict[str, str] = {}
    homes: dict[str, str] = {}
    for entry in entries:
        word = entry.word if entry.word.islower() else entry.word.lower()  # no copy if none is due
        written.setdefault(word, entry.word)
        if entry.hint:
            hints.setdefault(word, entry.hint)
        if entry.sentence:
            sentences.setdefault(word, entry.sentence)
        if groups := groups_at[entry.place]:
            homes.setdefault(word, groups[-1])
    # In a list that is typed in capitals, they say nothing about any one word.
    is_in_capitals = sum(map(str.isupper, written.values())) > len(written) / 2
    capitals = {word: text for word, text in written.items() if text != word and not is_in_capitals}
    return WordList(
        name, tuple(written), hints, capitals=capitals, sentences=sentences, homes=homes
    )


def _clean_hint_and_sentence(
    entry: Entry, word: str, note: str, remarks: Remarks
) -> tuple[str, str]:
    """Return both as plain text. A hint that holds its word can serve as the sentence too."""
    typed_hint = entry.hint.strip() or note
    hint = as_hint(typed_hint) if typed_hint else ""
    sentence = as_hint(entry.sentence) if entry.sentence else ""
    if len(typed_hint) > MAX_HINT and hint.endswith("..."):
        remarks.note("lists-hint-cut", line=entry.line, most=MAX_HINT)
    if hint and hint != sentence and _holds_word(hint, word):
        remarks.note("lists-hint-holds-word", line=entry.line)
        return hint, sentence or hint
    return hint, sentence


def _holds_word(text: str, word: str) -> bool:
    """Whether the word stands whole in the text."""
    lower = text.lower()
    return word in lower and f" {word} " in re.sub(r"[^\w'-]+", " ", f" {lower} ")


def _note_odd_letters(line: int, text: str, remarks: Remarks) -> None:
    """Note a letter that is played as two, and one that suggests a wrong encoding."""
    if re.search("[ßæœ]", text.lower()):
        remarks.note("lists-joined-letter", line=line)
    for before, letter in pairwise(text):
        if before.islower() and letter.isupper() and not letter.isascii():  # "cafÃ©", "cafŽ"
            remarks.note("lists-odd-accent", line=line)
