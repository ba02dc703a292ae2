"""The file with what the game has learned of the player's letters while they played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from voicehang.protocol.voice_memory import Exemplar, VoiceMemory, remember
from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved

_Change = Exemplar | None  # one more to remember, or None to erase them all


@dataclass(frozen=True)
class _Stored:
    exemplars: VoiceMemory = ()


class VoiceMemoryFile(SavedFile[_Change]):
    """Changes are merged into the file as it is when they are written, so another game's stay."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._path = folder.path / "voice-memory.json"
        super().__init__(folder, unsaved, self._path)

    def load(self) -> VoiceMemory:
        stored = None
        with self.folder.reading(self._path):
            stored = self._read(saving=False)
        return _memory_after(stored or _Stored(), self.waiting)

    def add(self, exemplar: Exemplar) -> None:
        self._save(exemplar)

    def erase(self) -> None:
        if self._files() or self.waiting:
            self._save(None)

    def write(self, changes: Sequence[_Change]) -> None:
        if None in changes:
            for path in self._files():
                path.unlink()
        super().write(changes)

    def content_after(self, changes: Sequence[_Change]) -> Mapping[Path, bytes]:
        before = self._read(saving=True)
        if before is None or not (memory := _memory_after(before, changes)):
            return {}
        return {self._path: formats.encode(msgspec.to_builtins(_Stored(memory)), "voice")}

    def _files(self) -> list[Path]:
        """Return the file, with any draft of it, and any copy that was kept when it was damaged."""
        return list(self.folder.path.glob(f"*{self._path.stem}.*"))

    def _read(self, saving: bool) -> _Stored | None:
        return read_record(self.folder, self._path, "voice", _Stored(), saving)


def _memory_after(stored: _Stored, changes: Sequence[_Change]) -> VoiceMemory:
    memory = stored.exemplars
    for change in changes:
        memory = remember(memory, change) if change else ()
    return memory
