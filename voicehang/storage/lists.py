"""The lists that a player has used, and the group that they chose in each."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import msgspec

from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved

NAME = "lists.json"


class _Index(msgspec.Struct):
    groups: dict[str, str] = {}  # by the list's source, the latest last


@dataclass(frozen=True)
class ListChoice:
    """A list that the player has opened, or has been given."""

    source: str  # a built-in name, a library list's identity, or the path of a file
    group: str | None = None  # with None, the earlier choice stays
    replaces: str = ""  # the source by which the list was known until now


class UsedLists(SavedFile[ListChoice]):
    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._index = folder.path / NAME
        super().__init__(folder, unsaved, self._index)

    def groups(self) -> dict[str, str]:
        """Return the chosen group of each list by its source, the latest list last."""
        groups: dict[str, str] = {}
        with self.folder.reading(self._index):
            groups = self._read(saving=False) or {}
        return _groups_after(groups, self.waiting)

    def earlier_copy(self, path: str) -> Path:
        """Return where releases that had no library kept the player's copy of a list's file."""
        digest = hashlib.sha256(path.encode(errors="surrogatepass")).hexdigest()[:12]
        return self.folder.path / "lists" / digest / PureWindowsPath(path).name

    def keep(self, choice: ListChoice) -> None:
        self._save(choice)

    def content_after(self, changes: Sequence[ListChoice]) -> Mapping[Path, bytes]:
        before = self._read(saving=True)
        if before is None:
            return {}
        return {self._index: formats.encode({"groups": _groups_after(before, changes)}, "lists")}

    def _read(self, saving: bool) -> dict[str, str] | None:
        index = read_record(self.folder, self._index, "lists", _Index(), saving)
        return None if index is None else index.groups


def _groups_after(before: Mapping[str, str], choices: Sequence[ListChoice]) -> dict[str, str]:
    groups = dict(before)
    for choice in choices:
        earlier = groups.pop(choice.source, "")
        earlier = groups.pop(choice.replaces, earlier)
        groups[choice.source] = earlier if choice.group is None else choice.group
    return groups
