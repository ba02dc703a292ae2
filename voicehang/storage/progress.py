"""Which words each list has dealt, and how hard a word suits the player."""

from collections.abc import Mapping

from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.results import Progress
from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record


class ProgressFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "progress.json"

    def load(self) -> Progress:
        with self._folder.reading(self._path):
            return self._read(saving=False) or Progress()
        return Progress()

    def save(self, change: SaveProgress) -> None:
        self._folder.save(lambda: self._merge(change))

    def _merge(self, change: SaveProgress) -> None:
        """Into the file as it is now, so that another game's words stay."""
        if (before := self._read(saving=True)) is None:
            return
        after = before.after(change.list_name, change.spent, change.freed, change.right)
        data = {
            "skill": change.skill,
            "last_word": change.spent or before.last_word,
            "used": _sorted(after.used),
            "right": _sorted(after.right),
        }
        self._folder.replace(self._path, formats.encode(data, "progress"))

    def _read(self, saving: bool) -> Progress | None:
        return read_record(self._folder, self._path, "progress", Progress(), saving)


def _sorted(by_list: Mapping[str, frozenset[str]]) -> dict[str, list[str]]:
    return {name: sorted(words) for name, words in by_list.items() if words}
