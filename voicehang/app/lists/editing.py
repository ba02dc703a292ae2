"""Opening a list for a teacher to edit, and saving what they make of it."""

import contextlib
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from voicehang.app.lists import entries
from voicehang.app.lists.entries import Entries
from voicehang.app.lists.library import Library
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.storage.classroom import library as files
from voicehang.storage.classroom.library import ListEntry, StoredList
from voicehang.storage.folder import cause
from voicehang.word_lists.builtin import load_stock
from voicehang.word_lists.cleaning import as_hint
from voicehang.word_lists.loading import load_list
from voicehang.word_lists.reading import ListError, Reading, Skipped

MOST_ENTRIES = 20_000


@dataclass(frozen=True)
class Draft:
    """A list in the editor."""

    name: str
    entries: Entries
    groups: tuple[str, ...] = ()  # in order
    usual_group: str = ""
    # How its text was read.
    doubts: tuple[Message, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    readings: tuple[str, ...] = ()  # the other ways in which its file can be read
    reading: str = ""
    text: str = ""  # that was typed or pasted, if it has no file
    # The list that it is a draft of, if that is in the library, and its entries when it was opened.
    stored: StoredList | None = None
    opened_with: Entries = ()


def open_draft(library: Library, source: str, reading: str | None = None) -> Draft:
    """Return a draft of a list, or of a new copy of a built-in one. Raises ListError.

    With a `reading`, the entries are those of the list's file, read afresh in that way.
    """
    if not files.is_identity(source):
        return _new_draft(library, library.read(source), source)
    stored = library.latest(source)
    opened_with = _entries_now(library, stored)
    draft = Draft(stored.name, opened_with, stored.groups, stored.usual_group)
    if stored.digest:
        reading_to_use = stored.reading if reading is None else reading
        as_read = msgspec.structs.replace(stored, reading=reading_to_use)
        afresh = reading is not None or stored.entries is None
        draft = _with_file(library, draft, as_read, afresh)
    if len(draft.entries) > MOST_ENTRIES:
        raise ListError(Message("library-too-long", name=stored.name, most=MOST_ENTRIES))
    kept = tuple(Message("library-kept", word=word, file=stored.file_name) for word in stored.kept)
    return replace(draft, doubts=kept + draft.doubts, stored=stored, opened_with=opened_with)


def draft_from_text(library: Library, name: str, text: str, reading: str = "") -> Draft:
    """Return a draft of a new list from typed or pasted text. Raises ListError."""
    if not text.strip():
        return Draft(library.free_name(name), ())
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            path.write_text(text, encoding="utf-8", errors="replace")
            draft = _new_draft(library, load_list(str(path), library.language, reading), name)
            return replace(draft, text=text)
    except ListError as error:
        raise ListError(error.about(file=name)) from None


def read_again(library: Library, draft: Draft, reading: str) -> Draft:
    """Return the draft with the entries of its file or text, read in this way. Raises ListError."""
    if draft.stored:
        return open_draft(library, draft.stored.identity, reading)
    fresh = draft_from_text(library, draft.name, draft.text, reading)
    return replace(fresh, readings=draft.readings)


def fault_in(entry: ListEntry, language: Language) -> Message | None:
    """Return why the entry cannot be played, or None if it can."""
    for word in (entry.word, *entry.variants):
        try:
            entries.cleaned(ListEntry(word), language)
        except ListError as error:
            return Message("library-not-a-word", word=word, reason=error.about(item=0))
    return None


def as_said(entry: ListEntry, language: Language) -> str:
    """Return what the voice is given for the word. A bare word borrows any built-in respelling."""
    is_bare = not (entry.hint or entry.sentence)
    borrowed = load_stock(language.code).borrow(entry.word).respelling if is_bare else ""
    return entry.respelling or borrowed or entry.word


def save_draft(library: Library, draft: Draft) -> StoredList:
    """Put the draft in the library, with any change made there meanwhile. Raises ListError."""
    language = library.language
    for entry in draft.entries:
        if fault := fault_in(entry, language):
            raise ListError(fault)
    edited = entries.playable(draft.entries, language)
    name = as_hint(draft.name)
    if not name:
        raise ListError(Message("library-no-name"))
    if not edited:
        raise ListError(Message("library-no-words"))
    if len(edited) > MOST_ENTRIES:
        raise ListError(Message("library-too-long", name=name, most=MOST_ENTRIES))

    with files.lock().held():
        stored = StoredList(files.new_identity(), name, language.code)
        before: Entries = ()
        if draft.stored:
            stored = files.load(draft.stored.identity) or draft.stored
            before = _entries_now(library, stored)
            if before != draft.opened_with:
                edited = entries.merge(draft.opened_with, edited, before, language)
        if library.is_taken(name, but_for=stored.identity):
            raise ListError(Message("library-name-taken", name=name))
        withdrawn = {*stored.withdrawn, *(entry.key for entry in before)}
        stored = msgspec.structs.replace(
            stored,
            name=name,
            changed=time.time(),
            entries=edited,
            groups=tuple(entries.word_list_of(name, edited, draft.groups).groups),
            usual_group=draft.usual_group,
            reading=draft.reading if stored.digest else "",
            kept=(),
            withdrawn=tuple(sorted(withdrawn - {entry.key for entry in edited})),
            deleted=False,
        )
        _save(stored)
    return stored


def delete(library: Library, identity: str) -> None:
    """Take a list off the library's shelves. Its record stays. Raises ListError."""
    with files.lock().held():
        _save(msgspec.structs.replace(library.get(identity), deleted=True, changed=time.time()))


def _save(stored: StoredList) -> None:
    try:
        files.save(stored)
    except OSError as error:
        problem = Message("library-not-saved", name=stored.name, cause=cause(error))
        raise ListError(problem) from None


def _entries_now(library: Library, stored: StoredList) -> Entries:
    return library.entries_in_file(stored) if stored.entries is None else stored.entries


def _new_draft(library: Library, reading: Reading, name: str) -> Draft:
    words = reading.words
    listed = entries.entries_of(words)
    return Draft(
        library.free_name(name),
        listed,
        tuple(words.groups),
        doubts=reading.doubts,
        skipped=reading.skipped,
        readings=words.readings,
        reading=words.reading,
    )


def _with_file(library: Library, draft: Draft, stored: StoredList, afresh: bool) -> Draft:
    """Add how the list's file is read. If `afresh`, the entries are the file's too."""
    with contextlib.suppress(*() if afresh else (ListError,)):  # edits outlast a lost copy
        reading = library.read_file(stored, stored.reading)
        draft = replace(
            draft,
            doubts=reading.doubts,
            skipped=reading.skipped,
            readings=library.read_file(stored, "").words.readings,
            reading=stored.reading,
        )
    if not afresh:
        return draft
    words = reading.words
    listed = library.entries_in_file(stored)
    sheets = (group for group, members in words.groups.items() if members == words.words)
    usual_group = next(sheets, "") if len(listed) > len(words.words) else ""
    return replace(draft, entries=listed, groups=tuple(words.groups), usual_group=usual_group)
