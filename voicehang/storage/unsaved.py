"""Changes that wait in memory until the disk takes them.

Every change to a player's files goes through here. One `Unsaved` lasts for the whole run and is
given to each `Profile`, so a change that failed is kept whoever plays next. Whatever reads a file
adds the changes that are waiting for it.
"""

import contextlib
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from voicehang.storage import presence
from voicehang.storage.folder import Folder, write_whole
from voicehang.storage.locks import Lock

Change = TypeVar("Change")


class SavedFile(Generic[Change]):
    """One of a player's files, which takes changes of one type.

    A subclass either says in `content_after` what its files should hold, or overrides `write`.
    Objects with the same `key` share their waiting changes. It is usually the file's path.
    """

    def __init__(self, folder: Folder, unsaved: "Unsaved", key: Hashable) -> None:
        self.folder = folder
        self.key = key
        self._unsaved = unsaved

    @property
    def waiting(self) -> Sequence[Change]:
        """The changes that are not on the disk yet, oldest first."""
        return self._unsaved.changes(self.key)

    def content_after(self, changes: Sequence[Change]) -> Mapping[Path, bytes]:
        """Return the files as they are on the disk now, with the changes made."""
        return {}

    def write(self, changes: Sequence[Change]) -> None:
        """Put the changes on the disk, or raise OSError. It must be safe to try again."""
        for path, content in self.content_after(changes).items():
            if not (path.is_file() and path.read_bytes() == content):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, content)

    def _save(self, change: Change) -> None:
        self._unsaved.save(self, change)


@dataclass
class _Waiting:
    file: SavedFile[Any]
    changes: list[Any]


class Unsaved:
    """The waiting changes of every player, in every language."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, _Waiting] = {}
        self._gathering = False
        # A player with waiting changes counts as in this game, so that no other game removes them.
        self._presence: dict[Path, Lock] = {}

    def waiting_files(self) -> list[SavedFile[Any]]:
        """Return the files that have waiting changes."""
        return [waiting.file for waiting in self._of(None)]

    def changes(self, key: Hashable) -> Sequence[Any]:
        """Return the changes that wait for one file, oldest first."""
        waiting = self._waiting.get(key)
        return waiting.changes if waiting else ()

    def players(self) -> dict[Path, str]:
        """Return the name of each player who has waiting changes, by their profile's path."""
        owners = (waiting.file.folder.owner for waiting in self._waiting.values())
        return {owner.path: owner.name for owner in owners}

    def fault(self, profile: Path | None = None) -> OSError | None:
        """Return why changes are waiting, for one player or for any, or None if none are."""
        waiting = self._of(profile)
        return waiting[0].file.folder.last_fault if waiting else None

    def first_content(self, profile: Path) -> dict[Path, bytes]:
        """Return the files that a new profile must have from the start, with their content."""
        files: dict[Path, bytes] = {}
        for waiting in self._of(profile):
            files |= waiting.file.content_after(waiting.changes)
        return files

    def save(self, file: SavedFile[Change], change: Change) -> None:
        """Write the change after any that wait for the same file. If that fails, it waits too."""
        self._waiting[file.key] = _Waiting(file, [*file.waiting, change])
        if not self._gathering:
            self._write(file.key)
            self._update_presence()

    @contextlib.contextmanager
    def together(self, profile: Path) -> Iterator[None]:
        """Write the block's changes only at its end, so that a new profile has them all."""
        self._gathering = True
        try:
            yield
        finally:
            self._gathering = False
        self.retry(profile)

    def retry(self, profile: Path | None = None) -> None:
        """Try again to write what is waiting, for one player or for all."""
        for waiting in self._of(profile):
            self._write(waiting.file.key)
        self._update_presence()

    def discard(self, profile: Path | None = None) -> None:
        """Give up what is waiting, for one player or for all."""
        for waiting in self._of(profile):
            del self._waiting[waiting.file.key]
        self._update_presence()

    def _of(self, profile: Path | None) -> list[_Waiting]:
        # A copy, because hearing's thread comes here too when a voice sample makes the profile.
        everything = list(self._waiting.values())
        return [each for each in everything if profile in (None, each.file.folder.owner.path)]

    def _write(self, key: Hashable) -> None:
        waiting = self._waiting[key]
        if waiting.file.folder.save(partial(waiting.file.write, waiting.changes)):
            del self._waiting[key]

    def _update_presence(self) -> None:
        players = self.players().keys()
        for profile in self._presence.keys() - players:
            self._presence.pop(profile).release()
        for profile in players - self._presence.keys():
            self._presence[profile] = presence.enter(profile)
