"""The computer's lists in one language: taking a file in, following it, and reading a list."""

import contextlib
import itertools
import logging
import os
import threading
import time
from dataclasses import replace
from pathlib import Path

import msgspec

from voicehang.app.lists import entries
from voicehang.app.lists.entries import Entries
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED
from voicehang.protocol.words import WordList
from voicehang.storage.classroom import library as files
from voicehang.storage.classroom.library import StoredList
from voicehang.system.resources import list_names
from voicehang.word_lists.cleaning import as_hint, quotable
from voicehang.word_lists.files import read_bytes
from voicehang.word_lists.groups import find_group
from voicehang.word_lists.loading import load_list
from voicehang.word_lists.reading import (
    OTHER_READINGS,
    ListError,
    ProgressCallback,
    Reading,
    ignore_progress,
)

logger = logging.getLogger(__name__)

_MOST_REMEMBERED = 16  # readings of files
_ONE_AT_A_TIME = threading.Lock()  # the desk works on threads, and PDFium allows only one


class Library:
    """A list's `source` is a built-in name, the identity of a list here, or a file's path.

    A teacher's own file is only ever read. `progress` is told how the reading of one is going.
    """

    def __init__(self, language: Language, progress: ProgressCallback = ignore_progress) -> None:
        self.language = language
        self.built_in = list_names(language.code)
        self.progress = progress
        self._readings: dict[tuple[str, str], Reading] = {}  # by the content's digest and a choice

    def lists(self, deleted_too: bool = False) -> list[StoredList]:
        """Return the lists, the latest changed first."""
        in_language = (each for each in files.load_all() if each.language == self.language.code)
        return [stored for stored in in_language if deleted_too or not stored.deleted]

    def source_of(self, given: str, must_exist: bool = False) -> str:
        """Return the source of the list that someone has named. Raises ListError.

        That may be a built-in name, a file, or the name of a list here. A new file is taken in.
        If the library cannot be written, the source is the file's whole path. With `must_exist`,
        a path is refused if its file cannot be read, though the library has a copy.
        """
        name = self.language.built_in(given.lower())
        if name in self.built_in:
            return name
        if files.is_identity(given):
            return given
        path = whole_path(given)
        lists = self.lists(deleted_too=True)
        same_path = [stored for stored in lists if _same_file(stored.file, path)]
        if not os.path.isfile(path):  # noqa: PTH113 - Path raises for a name that is too long
            named = [each for each in lists if _same_name(each.name, given) and not each.deleted]
            if found := named or ([] if must_exist else same_path):
                return found[0].identity
            load_list(given, self.language)  # which says what is wrong
        if same_path:
            if must_exist:
                self.follow(same_path[0])
            if same_path[0].deleted:
                self._save_if_possible(msgspec.structs.replace(same_path[0], deleted=False))
            return same_path[0].identity
        return self.take_in(path, Path(path)) or path

    def take_in(self, path: str, place: Path) -> str:
        """Add the file that was at `path`, and is now at `place`. Raises ListError.

        Return the list's identity, or "" if the library cannot be written. A list that is here
        already is not added again, even if its file has moved.
        """
        content = self._content(place)
        digest = files.digest_of(content)
        file_name = files.file_name_of(path)
        self._parsed(place, digest, "")
        with files.lock().held():
            for stored in self.lists(deleted_too=True):
                if (stored.digest, stored.file_name) != (digest, file_name):
                    continue
                if stored.file == path:
                    return stored.identity
                if os.path.lexists(path) and not os.path.lexists(stored.file):
                    self._save_if_possible(
                        msgspec.structs.replace(stored, file=path, deleted=False)
                    )
                    return stored.identity
            stored = StoredList(
                files.new_identity(),
                self.free_name(file_name, Path(path).parent.name),
                self.language.code,
                time.time(),
                path,
                file_name,
                digest,
            )
            return stored.identity if self._save_if_possible(stored, content) else ""

    def free_name(self, wanted: str, folder: str = "") -> str:
        """Return the name, with the file's folder or a number after it if it is taken."""
        wanted = as_hint(wanted) or self.language.text(Message("lists-unnamed"))
        marks = itertools.chain(filter(None, [as_hint(folder)]), itertools.count(2))
        names = itertools.chain([wanted], (f"{wanted} ({mark})" for mark in marks))
        return next(name for name in names if not self.is_taken(name))

    def is_taken(self, name: str, but_for: str = "") -> bool:
        """Return whether any list has this name, but for the one with that identity."""
        if self.language.built_in(name.lower()) in (*self.built_in, MISSED):
            return True
        others = (stored for stored in self.lists() if stored.identity != but_for)
        return any(_same_name(stored.name, name) for stored in others)

    def get(self, identity: str) -> StoredList:
        """Return a list's record. Raises ListError."""
        stored = files.load(identity)
        if stored is None:
            raise ListError(Message("library-lost"))
        return stored

    def latest(self, identity: str) -> StoredList:
        """Return a list's record, with any usable change to its file. Raises ListError."""
        stored = self.get(identity)
        with contextlib.suppress(ListError):
            stored = self.follow(stored)
        return stored

    def follow(self, stored: StoredList) -> StoredList:
        """Take in any change to the list's file, keeping the edits, and return the new record.

        Raises ListError if the file is there but cannot be used.
        """
        if not os.path.lexists(stored.file):
            return stored
        content = self._content(Path(stored.file))
        digest = files.digest_of(content)
        if digest == stored.digest and files.copy_of(stored).exists():
            return stored
        self._parsed(Path(stored.file), digest, "")
        with files.lock().held():
            stored = files.load(stored.identity) or stored
            after = msgspec.structs.replace(stored, digest=digest, changed=time.time())
            with contextlib.suppress(ListError):  # without the old copy, nothing can be compared
                after = self._with_edits_kept(stored, after)
            self._save_if_possible(after, content)
        return after

    def read(self, source: str, group: str = "") -> Reading:
        """Return a list, or one group of it. Raises ListError."""
        if files.is_identity(source):
            return self.read_stored(self.latest(source), group)
        return load_list(source, self.language, group, self.progress)

    def read_stored(self, stored: StoredList, group: str = "") -> Reading:
        """Return the list that has this record, or one group of it. Raises ListError."""
        if stored.entries is None:
            reading = self.read_file(stored, group)
        else:
            reading = Reading(self._edited(stored, stored.entries, group))
        words = replace(reading.words, name=stored.name, identity=stored.identity)
        return replace(reading, words=words)

    def read_file(self, stored: StoredList, choice: str) -> Reading:
        """Return the list's file as it was last taken in, without edits. Raises ListError."""
        copy = files.copy_of(stored)
        try:
            return self._parsed(copy if copy.exists() else Path(stored.file), stored.digest, choice)
        except ListError as error:
            raise ListError(error.about(file=stored.name)) from None

    def entries_in_file(self, stored: StoredList) -> Entries:
        """Return the entries of the list's file, those of a workbook's other sheets too."""
        whole = self.read_file(stored, stored.reading).words
        found = {entry.key: entry for entry in entries.entries_of(whole)}
        for group, words in whole.groups.items():
            if not all(word in found for word in words):
                sheet = self.read_file(stored, whole.choice(group)).words
                for entry in entries.entries_of(sheet):
                    found.setdefault(entry.key, entry)
        return tuple(found.values())

    def _with_edits_kept(self, before: StoredList, after: StoredList) -> StoredList:
        """Return the record `after` a change of the file, with its edits and withdrawn words."""
        if before.entries is None:
            old, new = (self._words_in_file(stored) for stored in (before, after))
        else:
            in_file = self.entries_in_file(after)
            merged = entries.merge(
                self.entries_in_file(before), before.entries, in_file, self.language
            )
            old, new = ({entry.key for entry in each} for each in (before.entries, merged))
            dropped = self._words_in_file(before) - self._words_in_file(after)
            after = msgspec.structs.replace(
                after,
                entries=merged,
                groups=tuple(self.read_file(after, after.reading).words.groups) or after.groups,
                kept=tuple(sorted(dropped.union(before.kept) & new)),
            )
        gone = old - new
        if len(gone) > len(old) / 2:
            # The file now holds another week's words, so last week's misses still need practice.
            gone = set(entries.mended(old, new, self.language).values())
        withdrawn = gone.union(before.withdrawn) - new
        return msgspec.structs.replace(after, withdrawn=tuple(sorted(withdrawn)))

    def _words_in_file(self, stored: StoredList) -> set[str]:
        whole = self.read_file(stored, stored.reading).words
        return set(whole.words).union(*whole.groups.values())

    def _edited(self, stored: StoredList, edited: Entries, choice: str) -> WordList:
        """Return an edited list, or the group of it that `choice` names. Raises ListError."""
        playable = entries.playable(edited, self.language)
        whole = entries.word_list_of(stored.name, playable, stored.groups)
        if not whole.words:
            raise ListError(Message("lists-empty", file=stored.name))
        names = list(whole.groups)
        wanted = self._without_readings(choice)
        group = find_group(wanted or stored.usual_group, names, self.language)
        if wanted and not group:
            problem = "lists-no-such-group" if names else "lists-no-groups"
            quoted = quotable(wanted, 40)
            raise ListError(Message(problem, file=stored.name, group=quoted, names=names))
        return replace(whole, words=whole.groups[group], group=group) if group else whole

    def _without_readings(self, choice: str) -> str:
        """Return the group in "words only: week 3". Editing a list has settled how it is read."""
        names = {self.language.text(Message("lists-reading", kind=kind)) for kind in OTHER_READINGS}
        return ": ".join(itertools.dropwhile(names.__contains__, choice.strip().split(": ")))

    def _parsed(self, place: Path, digest: str, choice: str) -> Reading:
        """Read the file at `place`, unless the same content has just been read in this way."""
        if (digest, choice) not in self._readings:
            with _ONE_AT_A_TIME:
                reading = load_list(str(place), self.language, choice, self.progress)
            if len(self._readings) == _MOST_REMEMBERED:
                del self._readings[next(iter(self._readings))]
            self._readings[digest, choice] = reading
        return self._readings[digest, choice]

    def _content(self, place: Path) -> bytes:
        """Return a file's content. Raises ListError."""
        try:
            return read_bytes(place)
        except (OSError, ListError):
            load_list(str(place), self.language)  # which says what is wrong
            raise ListError(Message("lists-not-found", file=place.name)) from None

    def _save_if_possible(self, stored: StoredList, content: bytes | None = None) -> bool:
        """Save a list, and return whether that worked. If not, play goes on from its file."""
        try:
            files.save(stored, content)
        except OSError as error:
            logger.error("A list could not be saved: %s", error.strerror)
            return False
        return True


def whole_path(given: str) -> str:
    """Return a path that leads to the same file from any folder."""
    return os.path.abspath(os.path.expanduser(given))  # noqa: PTH100, PTH111 - Path can raise


def _same_name(one: str, other: str) -> bool:
    return one.casefold() == other.strip().casefold()


def _same_file(one: str, other: str) -> bool:
    """Return whether the paths lead to one file, as they may through a link."""
    with contextlib.suppress(OSError, ValueError):
        return Path(one).samefile(other)
    return one == other
