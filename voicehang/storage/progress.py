"""Which words each list has dealt, and how hard a word suits the player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.results import Progress
from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved

NAME = "progress.json"


@dataclass(frozen=True)
class Handover:
    """The progress that is kept under a file's name goes to the lists with these identities."""

    file_name: str
    heirs: tuple[str, ...]

    def keys_for(self, key: str) -> list[str]:
        """Return the keys that replace this one, which may end in a slash and a game's name."""
        name, slash, game = key.partition("/")
        return [f"{heir}{slash}{game}" for heir in self.heirs] if name == self.file_name else [key]


_Change = SaveProgress | Handover


class ProgressFile(SavedFile[_Change]):
    """Changes are merged into the file as it is when they are written, so another game's stay."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._path = folder.path / NAME
        super().__init__(folder, unsaved, self._path)

    def load(self) -> Progress:
        saved = None
        with self.folder.reading(self._path):
            saved = self._read(saving=False)
        return _progress_after(saved or Progress(), self.waiting)

    def save(self, change: SaveProgress) -> None:
        self._save(change)

    def hand_over(self, handover: Handover) -> bool:
        """Make the handover, and return whether there was anything to hand over."""
        applies = any(handover.keys_for(key) != [key] for key in self.load().used)
        if applies:
            self._save(handover)
        return applies

    def content_after(self, changes: Sequence[_Change]) -> Mapping[Path, bytes]:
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


def _progress_after(progress: Progress, changes: Sequence[_Change]) -> Progress:
    for change in changes:
        if isinstance(change, Handover):
            used, right = (_handed_over(each, change) for each in (progress.used, progress.right))
            progress = replace(progress, used=used, right=right)
            continue
        progress = progress.after(change.list_key, change.spent, change.freed, change.right)
        last_word = change.spent or progress.last_word
        progress = replace(progress, skill=change.skill, last_word=last_word)
    return progress


def _handed_over(
    by_list: Mapping[str, frozenset[str]], handover: Handover
) -> dict[str, frozenset[str]]:
    after: dict[str, frozenset[str]] = {}
    for key, words in by_list.items():
        for new_key in handover.keys_for(key):
            after[new_key] = words.union(after.get(new_key, ()))
    return after


def _sorted(by_list: Mapping[str, frozenset[str]]) -> dict[str, list[str]]:
    return {name: sorted(words) for name, words in by_list.items() if words}
