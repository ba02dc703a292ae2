"""Doubt the entries that no dictionary knows: typing mistakes, fragments and garbled accents."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.checks.cures import cure, is_a_slip, with_accents_restored
from voicehang.word_lists.dictionary import Dictionary
from voicehang.word_lists.reading import MOST_QUOTED, SAMPLE_ROWS, Doubt, quoted, share

_LONGEST_TRANSLATION = 3  # words
_LONGEST_INITIALS = 4  # letters
_LIKE_A_KNOWN_NAME = 0.85  # as difflib measures it: about one letter in seven may differ


def unknown_entries(words: WordList, dictionaries: Sequence[Dictionary]) -> Iterator[Doubt]:
    """Yield a doubt for each entry that is not known. The game's own dictionary comes first.

    A list that is mostly unknown gets one doubt, or none if it plainly teaches another language.
    """
    sample = words.words[:SAMPLE_ROWS]
    in_use = _dictionaries_in_use(sample, dictionaries)
    strange = [
        entry
        for entry in sample
        if not _is_known(entry, in_use)
        and not is_a_slip(entry, in_use[0])
        and not with_accents_restored(entry, dictionaries)
    ]
    is_foreign = _teaches_another_language(words, strange, dictionaries[0])
    is_unreadable = not is_foreign and len(strange) > max(2, len(sample) / 2)
    is_of_names = _is_of_names(words, in_use[0])
    if is_unreadable and not is_of_names:
        examples = strange[:MOST_QUOTED]
        message = Message("lists-mostly-unknown", entries=quoted(map(words.written, examples)))
        yield Doubt(message, tuple(examples))

    # Where many are rightly unknown, looking for a cure for each would take too long.
    for entry in sample if is_foreign or is_unreadable or is_of_names else words.words:
        written = words.written(entry)
        is_initials = written.isupper() and len(written) <= _LONGEST_INITIALS
        if restored := _with_accents(written, in_use[0], dictionaries):
            message = Message("lists-garbled", entry=written, suggestion=restored)
            yield Doubt(message, (entry,), restored)
        elif not (is_foreign or is_unreadable or is_initials or _is_known(entry, in_use)):
            suggestion = _cured(written, in_use)
            if not (is_of_names and _may_be_rare_name(written, suggestion, in_use[0])):
                name = "lists-misspelled" if suggestion else "lists-unknown-word"
                message = Message(name, entry=written, suggestion=suggestion)
                yield Doubt(message, (entry,), suggestion)


def _may_be_rare_name(written: str, suggestion: str, dictionary: Dictionary) -> bool:
    """Whether it has a capital, and is not close enough to a known word to be a slip."""
    is_close = SequenceMatcher(a=written, b=suggestion).ratio() > _LIKE_A_KNOWN_NAME
    return written[0].isupper() and not (is_close or is_a_slip(written.lower(), dictionary))


def _is_known(entry: str, dictionaries: Sequence[Dictionary]) -> bool:
    return any(dictionary.knows(entry) for dictionary in dictionaries)


def _dictionaries_in_use(
    sample: Sequence[str], dictionaries: Sequence[Dictionary]
) -> list[Dictionary]:
    """Return those of the languages that the list is in, the main one first.

    One word is not enough, since "posible" is far more often bad English than good Spanish.
    """
    own, *others = dictionaries
    unknown = [entry for entry in sample if not own.knows(entry)]
    in_use = [own]
    for other in others if unknown else ():
        if share(sample, other.knows) > share(sample, own.knows):
            in_use.insert(0, other)
        elif sum(map(other.knows, unknown)) >= max(3, len(sample) / 4):
            in_use.append(other)
    return in_use


def _teaches_another_language(words: WordList, strange: list[str], own: Dictionary) -> bool:
    """Whether many entries are strange, and they come with foreign articles or translations."""
    sample = words.words[:SAMPLE_ROWS]
    hints = [words.hints.get(entry, "") for entry in sample]
    have_articles = share(sample, re.compile(own.rules.foreign_article).search) >= 0.5
    have_translations = share(hints, lambda hint: 0 < len(hint.split()) <= _LONGEST_TRANSLATION)
    if have_articles:
        return len(strange) >= len(sample) / 4 and bool(strange)
    return have_translations > 0.8 and len(strange) > max(1, len(sample) / 3)


def _is_of_names(words: WordList, dictionary: Dictionary) -> bool:
    """Whether it is a list of people or places, of which no dictionary could have them all."""
    known = [entry for entry in words.words[:SAMPLE_ROWS] if dictionary.lists(entry)]
    names = share(known, lambda entry: entry in words.capitals and dictionary.may_be_name(entry))
    return len(known) > 2 and names >= 0.8


def _with_accents(written: str, main: Dictionary, dictionaries: Sequence[Dictionary]) -> str:
    """Return the entry with the accents that became marks, or "" if it has none such."""
    if written.isascii() and written.isalpha():
        return ""
    restored = " ".join(
        word if main.knows_form(word.lower()) else with_accents_restored(word, dictionaries) or word
        for word in written.split()
    )
    return restored if restored != written else ""


def _cured(written: str, dictionaries: Sequence[Dictionary]) -> str:
    """Return the entry with each unknown word put right, or "" if one cannot be."""
    main = dictionaries[0]
    joined = written.replace(" ", "")
    if main.lists(joined.lower()):  # "beau tiful"
        return joined
    cured = [
        word if _is_known(word.lower(), dictionaries) else cure(word, main)
        for word in written.split()
    ]
    return " ".join(cured) if all(cured) else ""
