"""Copies of the list files that a player has used, and the group that they chose in each list."""

import contextlib
import hashlib
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import msgspec

from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved

_MOST_LISTS = 10


class _Index(msgspec.Struct):
    groups: dict[str, str] = {}  # by the list's source, the latest last


@dataclass(frozen=True)
class ListChoice:
    """A list that the player has opened."""

    source: str  # a built-in name, or the path that its file had when it was chosen
    content: bytes | None  # of its file. With None, any earlier copy stays
    group: str | None  # with None, the earlier choice stays
    saved_source: str  # the list in the player's settings, whose copy must not make room


class KeptLists(SavedFile[ListChoice]):
    """The player's latest lists. The oldest makes room for a new one."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._index = folder.path / "lists.json"
        super().__init__(folder, unsaved, self._index)

    def groups(self) -> dict[str, str]:
        """Return the chosen group of each list by its source, the latest list last."""
        groups: dict[str, str] = {}
        with self.folder.reading(self._index):
            groups = self._read(saving=False) or {}
        return _groups_after(groups, self.waiting)

    def copy_of(self, source: str) -> Path:
        """Return the path of a list's copy. It has the file's name, even from another system."""
        digest = hashlib.sha256(source.encode(errors="surrogatepass")).hexdigest()[:12]
        return self.folder.path / "lists" / digest / PureWindowsPath(source).name

    def content_of(self, source: str) -> bytes | None:
        """Return the content of a list's copy, saved or waiting, or None if there is none."""
        for choice in reversed(self.waiting):
            if choice.source == source and choice.content is not None:
                return choice.content
        copy = self.copy_of(source)
        with self.folder.reading(copy):
            return copy.read_bytes() if copy.is_file() else None
        return None

    def keep(self, choice: ListChoice) -> None:
        self._save(choice)

    def content_after(self, changes: Sequence[ListChoice]) -> Mapping[Path, bytes]:
        before = self._read(saving=True)
        if before is None:
            return {}
        groups = _groups_after(before, changes)
        files = {
            self.copy_of(choice.source): choice.content
            for choice in changes
            if choice.content is not None and choice.source in groups
        }
        files[self._index] = formats.encode({"groups": groups}, "lists")
        return files

    def write(self, changes: Sequence[ListChoice]) -> None:
        before = self._read(saving=True) or {}
        super().write(changes)
        for dropped in before.keys() - _groups_after(before, changes).keys():
            with contextlib.suppress(OSError):
                shutil.rmtree(self.copy_of(dropped).parent)

    def _read(self, saving: bool) -> dict[str, str] | None:
        index = read_record(self.folder, self._index, "lists", _Index(), saving)
        return None if index is None else index.groups


def _groups_after(before: Mapping[str, str], choices: Sequence[ListChoice]) -> dict[str, str]:
    groups = dict(before)
    for choice in choices:
        earlier = groups.pop(choice.source, "")
        groups[choice.source] = earlier if choice.group is None else choice.group
        for source in list(groups)[:-_MOST_LISTS]:
            if source != choice.saved_source:
                del groups[source]
    return groups
