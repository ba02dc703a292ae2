"""Which words each list has dealt, and how hard a word suits the player."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.results import Progress
from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved


class ProgressFile(SavedFile[SaveProgress]):
    """Changes are merged into the file as it is when they are written, so another game's stay."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._path = folder.path / "progress.json"
        super().__init__(folder, unsaved, self._path)

    def load(self) -> Progress:
        saved = None
        with self.folder.reading(self._path):
            saved = self._read(saving=False)
        return _progress_after(saved or Progress(), self.waiting)

    def save(self, change: SaveProgress) -> None:
        self._save(change)

    def content_after(self, changes: Sequence[SaveProgress]) -> Mapping[Path, bytes]:
        before = self._read(saving=True)
        if before is None:
            return {}
        progress = _progress_after(before, changes)
        data = {
            "skill": progress.skill,
            "last_word": progress.last_word,
            "used": _sorted(progress.used),
            "right": _sorted(progress.right),
        }
        return {self._path: formats.encode(data, "progress")}

    def _read(self, saving: bool) -> Progress | None:
        return read_record(self.folder, self._path, "progress", Progress(), saving)


def _progress_after(progress: Progress, changes: Sequence[SaveProgress]) -> Progress:
    for change in changes:
        progress = progress.after(change.list_name, change.spent, change.freed, change.right)
        last_word = change.spent or progress.last_word
        progress = replace(progress, skill=change.skill, last_word=last_word)
    return progress


def _sorted(by_list: Mapping[str, frozenset[str]]) -> dict[str, list[str]]:
    return {name: sorted(words) for name, words in by_list.items() if words}
