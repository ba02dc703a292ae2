"""Check each entry, and gather those that can be played into a list."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, pairwise

from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.cleaning import MAX_HINT, as_hint, as_word, with_capitals
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.variants import split_off_variants
from voicehang.word_lists.reading import (
    MAX_LINES,
    REPORT_EVERY,
    SAMPLE_ROWS,
    TOO_MANY_LINES,
    Entry,
    ListError,
    Place,
    Progress,
)


def checked_entries(entries: Iterable[Entry], cues: Cues, remarks: Remarks) -> Iterator[Entry]:
    """Yield one entry for each spelling that can be played, cleaned but with its capitals.

    A repeat is recorded as skipped, but is yielded too, since it may bring a hint.
    """
    entries = iter(entries)
    sample = list(islice(entries, SAMPLE_ROWS))
    one_letter_words = _one_letter_words(sample, cues)
    first_lines: dict[Place, dict[str, int]] = defaultdict(dict)
    for count, entry in enumerate(chain(sample, entries)):
        if count == MAX_LINES:
            raise ListError(TOO_MANY_LINES)
        if count and count % REPORT_EVERY == 0:
            remarks.progress(Progress("words", count))
        line = entry.line
        text, variants = entry.word, entry.variants
        if not text.isalpha():
            text, variants = split_off_variants(text, cues.alphabet, cues.dictionary)
        forms, note = cues.spellings(text)
        if not "".join(forms).isalpha() and cues.is_section(text):
            remarks.skip(line, Message("lists-title", item=entry.item), text)
            continue
        # "ice cream/lolly" gives "lolly", where "ice lolly" may have been meant.
        if len(forms) > 1 and len({form.count(" ") for form in forms}) > 1:
            remarks.note("lists-slash-in-phrase", line, text)
        seen = first_lines[entry.place]
        for form in forms:
            try:
                word = as_word(form, cues.alphabet, one_letter_words)
            except ListError as error:
                remarks.skip(line, error.about(item=entry.item), form)
                continue
            if word in seen:
                remarks.skip(line, Message("lists-repeat", item=entry.item, first=seen[word]), form)
            seen.setdefault(word, line)
            if not form.isascii():
                _note_odd_letters(line, form, remarks)
            hint, sentence = _clean_hint_and_sentence(entry, word, note, remarks)
            yield Entry(
                line,
                entry.place,
                word if form.islower() else with_capitals(word, form),
                hint,
                sentence,
                respelling=_respelling(entry.respelling, cues) if len(forms) == 1 else "",
                variants=variants if len(forms) == 1 else _variants_among(forms, word, cues),
            )


def as_list(name: str, entries: list[Entry], groups_at: Mapping[Place, list[str]]) -> WordList:
    """Build a list from checked entries. Where a word is repeated, what came first stands."""
    written: dict[str, str] = {}
    hints: dict[str, str] = {}
    sentences: dict[str, str] = {}
    respellings: dict[str, str] = {}
    variants: dict[str, tuple[str, ...]] = {}
    homes: dict[str, str] = {}
    for entry in entries:
        word = entry.word if entry.word.islower() else entry.word.lower()  # no copy if none is due
        written.setdefault(word, entry.word)
        if entry.hint:
            hints.setdefault(word, entry.hint)
        if entry.sentence:
            sentences.setdefault(word, entry.sentence)
        if entry.respelling:
            respellings.setdefault(word, entry.respelling)
        if entry.variants:
            variants.setdefault(word, entry.variants)
        if groups := groups_at[entry.place]:
            homes.setdefault(word, groups[-1])
    # In a list that is typed in capitals, they say nothing about any one word.
    is_in_capitals = sum(map(str.isupper, written.values())) > len(written) / 2
    capitals = {word: text for word, text in written.items() if text != word and not is_in_capitals}
    if len(capitals) <= len(written) / 2:  # "A" has its capital only to stand out; "I" needs it
        capitals = {word: text for word, text in capitals.items() if len(word) > 1 or word == "i"}
    return WordList(
        name,
        tuple(written),
        hints,
        capitals=capitals,
        sentences=sentences,
        variants=variants,
        respellings=respellings,
        homes=homes,
    )


def _clean_hint_and_sentence(
    entry: Entry, word: str, note: str, remarks: Remarks
) -> tuple[str, str]:
    """Return both as plain text. A hint that holds its word can serve as the sentence too."""
    typed_hint = entry.hint.strip() or note
    hint = as_hint(typed_hint) if typed_hint else ""
    sentence = as_hint(entry.sentence) if entry.sentence else ""
    if len(typed_hint) > MAX_HINT and hint.endswith("..."):
        remarks.note("lists-hint-cut", entry.line, f"{word}: {hint}", most=MAX_HINT)
    if hint and hint != sentence and _holds_word(hint, word):
        remarks.note("lists-hint-holds-word", entry.line, f"{word}: {hint}")
        return hint, sentence or hint
    return hint, sentence


def _holds_word(text: str, word: str) -> bool:
    """Whether the word stands whole in the text."""
    lower = text.lower()
    return word in lower and f" {word} " in re.sub(r"[^\w'-]+", " ", f" {lower} ")


def _note_odd_letters(line: int, text: str, remarks: Remarks) -> None:
    """Note a letter that is played as two, and one that suggests a wrong encoding."""
    if re.search("[ßæœ]", text.lower()):
        remarks.note("lists-joined-letter", line, text)
    for before, letter in pairwise(text):
        if before.islower() and letter.isupper() and not letter.isascii():  # "cafÃ©", "cafŽ"
            remarks.note("lists-odd-accent", line, text)


def _one_letter_words(sample: list[Entry], cues: Cues) -> str:
    """Return the letters that can be words in this list, as "a" and "I" are among sight words.

    None can if it has other lone letters or Roman numerals, or a letter heads words that start so.
    """
    allowed = cues.dictionary.rules.one_letter_words
    texts = [cues.bare(entry.word).lower() for entry in sample]
    letters = {text for text in texts if len(text) == 1 and text.isalpha()}
    if not letters or not letters <= set(allowed):
        return ""
    words = {text for text in texts if cues.is_entry(text)}
    has_numerals = not words.isdisjoint(("ii", "iii", "iv"))
    is_initial = all(word[0].upper() == sample[0].word.strip() for word in words)
    is_among_words = len(words | letters) > 2
    return allowed if is_among_words and not (has_numerals or is_initial) else ""


def _variants_among(forms: list[str], word: str, cues: Cues) -> tuple[str, ...]:
    """Return the other forms of "grey/gray" that are the same word, since they sound the same."""
    return tuple(form for form in map(str.lower, forms) if cues.dictionary.are_variants(word, form))


def _respelling(text: str, cues: Cues) -> str:
    """Return how a word is to be said, or "" if it is in symbols that a voice could not read."""
    try:
        return as_word(text, cues.alphabet) if text else ""
    except ListError:
        return ""
