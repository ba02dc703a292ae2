"""A list as the rows that a teacher edits, and the merging of two people's changes to them."""

import difflib
from collections.abc import Collection, Iterable, Sequence

import msgspec

from voicehang.language.language import Language
from voicehang.protocol.words import WordList
from voicehang.storage.classroom.library import ListEntry
from voicehang.word_lists.checking import check
from voicehang.word_lists.cleaning import as_hint, as_word, group_name, with_capitals
from voicehang.word_lists.dictionary import load_dictionary
from voicehang.word_lists.reading import ListError

Entries = tuple[ListEntry, ...]

_LEAST_LIKENESS = 0.6  # of a mended word to its misspelling, as difflib measures it
_MOST_COMPARISONS = 10_000


def entries_of(words: WordList) -> Entries:
    """Return an entry for each of the list's words."""
    groups: dict[str, list[str]] = {}
    for group, members in words.groups.items():
        for word in members:
            groups.setdefault(word, []).append(group)
    return tuple(
        ListEntry(
            words.written(word),
            words.hints.get(word, ""),
            words.sentences.get(word, ""),
            tuple(groups.get(word, ())),
            words.variants.get(word, ()),
            words.respellings.get(word, ""),
        )
        for word in words.words
    )


def cleaned(entry: ListEntry, language: Language) -> ListEntry:
    """Return the entry by the rules of a list. Raises ListError if its word cannot be played."""
    one_letter_words = load_dictionary(language.code).rules.one_letter_words
    word = as_word(entry.word, language.alphabet, one_letter_words)
    return ListEntry(
        with_capitals(word, entry.word.strip()),
        as_hint(entry.hint),
        as_hint(entry.sentence),
        _distinct(map(group_name, entry.groups)),
        _distinct(as_word(variant, language.alphabet) for variant in entry.variants),
        as_hint(entry.respelling),
    )


def playable(entries: Iterable[ListEntry], language: Language) -> Entries:
    """Return the entries that can be played, cleaned, and with a repeated word's made one."""
    by_word: dict[str, ListEntry] = {}
    for typed in entries:
        try:
            entry = cleaned(typed, language)
        except ListError:
            continue
        if first := by_word.get(entry.key):
            groups = _distinct((*first.groups, *entry.groups))
            entry = msgspec.structs.replace(_merged(ListEntry(""), first, entry), groups=groups)
        by_word[entry.key] = entry
    return tuple(by_word.values())


def word_list_of(name: str, entries: Entries, group_order: Sequence[str] = ()) -> WordList:
    """Return the list that has these playable entries. Groups not in `group_order` come last."""
    groups: dict[str, list[str]] = {group: [] for group in group_order}
    for entry in entries:
        for group in entry.groups:
            groups.setdefault(group, []).append(entry.key)
    return WordList(
        name,
        tuple(entry.key for entry in entries),
        hints={entry.key: entry.hint for entry in entries if entry.hint},
        capitals={entry.key: entry.word for entry in entries if entry.word != entry.key},
        sentences={entry.key: entry.sentence for entry in entries if entry.sentence},
        variants={entry.key: entry.variants for entry in entries if entry.variants},
        respellings={entry.key: entry.respelling for entry in entries if entry.respelling},
        groups={group: tuple(words) for group, words in groups.items() if words},
        homes={entry.key: entry.groups[-1] for entry in entries if entry.groups},
    )


def merge(base: Entries, edited: Entries, other: Entries, language: Language) -> Entries:
    """Return `other` with the edits that turned `base` into `edited`. In a clash, the edit wins.

    An entry that `other` has dropped stays if more than its word's spelling was edited.
    """
    before = {entry.key: entry for entry in base}
    # Each edited entry, by the word that it had in `base`. A mended word is still the same entry.
    mended_here = mended(before, [entry.key for entry in edited], language)
    mine = {mended_here.get(entry.key, entry.key): entry for entry in edited}
    mended_there = mended(before, [entry.key for entry in other], language)
    merged = []
    for theirs in other:
        known_as = (theirs.key, mended_here.get(theirs.key), mended_there.get(theirs.key))
        if key := next((each for each in known_as if each in mine), None):
            merged.append(_merged(before.get(key, ListEntry("")), mine.pop(key), theirs))
        elif theirs.key not in before:  # or else it was removed on purpose
            merged.append(theirs)
    for key, entry in mine.items():
        if key not in before or entry != msgspec.structs.replace(before[key], word=entry.word):
            merged.append(entry)
    return tuple(merged)


def mended(before: Collection[str], after: Collection[str], language: Language) -> dict[str, str]:
    """Return each new word that puts right a misspelling which has gone, with that misspelling."""
    gone = set(before).difference(after)
    new = sorted(set(after).difference(before))
    if not 0 < len(gone) * len(new) <= _MOST_COMPARISONS:
        return {}
    # "Light" in place of "night" is another word, and mends nothing.
    doubts = (doubt for word in gone for doubt in check(WordList("", (word,)), language))
    misspelled = {word for doubt in doubts if doubt.suggestion for word in doubt.entries}
    pairs = {}
    for word in sorted(misspelled):
        for like in difflib.get_close_matches(word, new, n=1, cutoff=_LEAST_LIKENESS):
            pairs[like] = word
            new.remove(like)
    return pairs


def _merged(base: ListEntry, edited: ListEntry, other: ListEntry) -> ListEntry:
    """Return `other`, with each field in which `edited` differs from `base`."""
    edits = {
        field: getattr(edited, field)
        for field in ListEntry.__struct_fields__
        if getattr(edited, field) != getattr(base, field)
    }
    return msgspec.structs.replace(other, **edits)


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for text in texts if text))
