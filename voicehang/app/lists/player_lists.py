"""Where a game gets its lists: the built-in ones, the library's, or the missed words."""

import contextlib
import os
from dataclasses import replace
from pathlib import Path

from voicehang.app.lists.adoption import adopt_lists
from voicehang.app.lists.library import Library
from voicehang.app.lists.missed import MissedWords
from voicehang.language.language import Language
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED
from voicehang.protocol.words import WordList
from voicehang.storage.classroom import library as files
from voicehang.storage.classroom.library import StoredList
from voicehang.storage.lists import ListChoice
from voicehang.storage.profile import Profile
from voicehang.storage.progress import Handover
from voicehang.word_lists.cleaning import as_hint
from voicehang.word_lists.reading import ListError, ProgressCallback, Reading, ignore_progress

_Stamp = tuple[int, int] | None  # a file's size and time, or None if it cannot be found


class PlayerLists:
    """Opens one player's lists, and follows changes to the one in play.

    A `group` of None is the one that the player last chose in that list.
    """

    def __init__(
        self, profile: Profile, language: Language, progress: ProgressCallback = ignore_progress
    ) -> None:
        self._profile = profile
        self._language = language
        self.library = Library(language, progress)
        adopt_lists(profile, self.library)
        self._source = ""  # of the list in play
        self._words = WordList("", ())
        self._stored: StoredList | None = None  # its record, if it is in the library
        self._stamps: list[_Stamp] = []  # of that record, and of its file

    def own_lists(self) -> dict[str, str]:
        """Return the name of each list that the player has had from the library, the latest last.

        The keys are the lists' identities.
        """
        sources = [*self._profile.lists.groups(), self._source]
        records = filter(None, map(files.load, filter(files.is_identity, sources)))
        return {stored.identity: stored.name for stored in records if not stored.deleted}

    def load(self, source: str, group: str | None = None) -> ListLoaded:
        """Open a list that was chosen in the game, and remember its group, or say why it fails."""
        if self._language.built_in(source.lower()) == MISSED:
            history = list(self._profile.results.history())
            return MissedWords(self._profile, self.library, history).due()
        try:
            return self.open(source, group, remember=True)
        except ListError as problem:
            return ListLoaded(source, None, (problem.message,))

    def if_changed(self) -> ListLoaded | None:
        """Read the list in play again if it, or its file, has changed. Return None if not."""
        before = self._stored
        if before is None or _stamps(before) == self._stamps:
            return None
        self._stamps = _stamps(before)
        try:
            stored = self.library.follow(self.library.get(self._source))
            if (stored.digest, stored.changed) == (before.digest, before.changed):
                return None
            reading = self._in_group_if_it_has_one(self._source, stored, self._words.choice())
        except ListError as problem:
            remarks = problem.message, Message("learning-as-before")
            return ListLoaded(self._source, None, remarks, changed=True)
        self._put_in_play(self._source, stored, reading.words)
        remarks_now = (*reading.remarks(), *_about_edits(before, stored))
        return ListLoaded(self._source, reading.words, remarks_now, changed=True)

    def open(
        self, given: str, group: str | None, asked: bool = False, remember: bool = False
    ) -> ListLoaded:
        """Put a list in play, and with `remember` save its group. Raises ListError.

        The library's copy stands in for a file that fails, unless an option `asked` for the file.
        """
        source = self.library.source_of(given, must_exist=asked)
        stored, remarks = self._record(source) if files.is_identity(source) else (None, ())
        if group is None:
            remembered = self._profile.lists.groups().get(source, "")
            reading = self._in_group_if_it_has_one(source, stored, remembered)
        else:
            reading = self._read(source, stored, group)
        words = reading.words

        same_list = source == self._source and words.reading == self._words.reading
        self._put_in_play(source, stored, words)
        if not words.built_in or (words.groups and remember):
            self._profile.lists.keep(ListChoice(source, words.choice() if remember else None))
        if same_list and group:  # only the group is new, and the rest has been told
            return ListLoaded(source, words)
        progress = self._profile.progress.load() if self._inherit_progress(stored) else None
        return ListLoaded(source, words, remarks + reading.remarks(), progress=progress)

    def _record(self, identity: str) -> tuple[StoredList, tuple[Message, ...]]:
        """Return a list's latest record, and what to say about its file. Raises ListError."""
        before = self.library.get(identity)
        try:
            stored = self.library.follow(before)
        except ListError as problem:
            return before, (problem.message, Message("learning-copy", file=before.name, gone=False))
        if stored.file and stored.entries is None and not os.path.lexists(stored.file):
            return stored, (Message("learning-copy", file=stored.name, gone=True),)
        return stored, _about_edits(before, stored)

    def _read(self, source: str, stored: StoredList | None, group: str) -> Reading:
        if stored:
            return self.library.read_stored(stored, group)
        return self.library.read(source, group)

    def _in_group_if_it_has_one(
        self, source: str, stored: StoredList | None, group: str
    ) -> Reading:
        """Read the group, or else the whole list with a doubt that says the group has gone."""
        if not group:
            return self._read(source, stored, "")
        with contextlib.suppress(ListError):
            return self._read(source, stored, group)
        reading = self._read(source, stored, "")
        gone = Message("learning-group-gone", group=as_hint(group))
        return replace(reading, doubts=(gone, *reading.doubts))

    def _put_in_play(self, source: str, stored: StoredList | None, words: WordList) -> None:
        self._source = source
        self._stored = stored
        self._words = words
        self._stamps = _stamps(stored) if stored else []

    def _inherit_progress(self, stored: StoredList | None) -> bool:
        """Give the list any progress that is still kept under its file's name, and say if so."""
        if stored is None or stored.file_name in ("", *self.library.built_in):
            return False
        return self._profile.progress.hand_over(Handover(stored.file_name, (stored.identity,)))


def _about_edits(before: StoredList, after: StoredList) -> tuple[Message, ...]:
    """Return what to say when an edited list has taken in a change to its file."""
    if after.entries is None or after.digest == before.digest:
        return ()
    return (Message("library-edits-kept", file=after.file_name),)


def _stamps(stored: StoredList) -> list[_Stamp]:
    record = files.folder_of(stored.identity) / files.RECORD
    return [_stamp(record), _stamp(Path(stored.file)) if stored.file else None]


def _stamp(path: Path) -> _Stamp:
    with contextlib.suppress(OSError, ValueError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return None
