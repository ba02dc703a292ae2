"""Unfinished rounds, one to a numbered file.

A running game locks the file of the round that it is playing, so no game takes or wipes another's.
A round stays until it is finished or given up, however many there are.
"""

import contextlib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder, write_whole
from voicehang.storage.locks import Lock
from voicehang.storage.unsaved import SavedFile, Unsaved

RoundData = dict[str, Any]


class RoundFile(SavedFile[RoundData | None]):
    """One round's file. A change of None deletes it.

    A new round gets its `path` only when it is first written. The file stays locked while a change
    waits, so that no other game is offered the round as it was before.
    """

    def __init__(self, folder: Folder, unsaved: Unsaved, path: Path | None = None) -> None:
        super().__init__(folder, unsaved, key=self)
        self.path = path
        self._lock: Lock | None = None
        self._in_play = True

    @property
    def has_round(self) -> bool:
        """Whether there is an unfinished round, on the disk or waiting."""
        return self.waiting[-1] is not None if self.waiting else self.path is not None

    def claim(self) -> bool:
        """Take the round for this game. Return False if another game has it or has finished it."""
        self._in_play = True
        if self.waiting:
            return self.has_round
        return self.path is not None and self.path.exists() and self._take_lock(self.path)

    def read(self) -> RoundData:
        """Return the claimed round. Raises OSError or DamagedError."""
        if self.waiting:
            data = self.waiting[-1]
        else:
            assert self.path
            data = formats.parse(formats.read_text(self.path), "round").get("round")
        if not isinstance(data, dict):
            raise formats.DamagedError
        return data

    def save(self, data: RoundData | None) -> None:
        if data is not None or self.has_round:
            self._save(data)

    def release(self) -> None:
        """Let other games take the round, as soon as nothing is waiting."""
        self._in_play = False
        if not self.waiting:
            self._drop_lock()

    def write(self, changes: Sequence[RoundData | None]) -> None:
        data = changes[-1]
        if data is not None:
            self.path = self.path or self._lock_unused_path()
            write_whole(self.path, formats.encode({"round": data}, "round"))
        elif self.path:
            self.path.unlink(missing_ok=True)
            self.path = None
        if data is None or not self._in_play:
            self._drop_lock()

    def _lock_unused_path(self) -> Path:
        for number in itertools.count(1):
            path = self.folder.path / f"round-{number}.json"
            if not path.exists() and self._take_lock(path):
                break
        return path

    def _take_lock(self, path: Path) -> bool:
        lock = self.folder.lock(path.stem)
        if not lock.try_to_take():
            return False
        self._lock = lock
        return True

    def _drop_lock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None


class SavedRounds:
    """A player's unfinished rounds, of which this game holds one at most."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._folder = folder
        self._unsaved = unsaved
        self._mine = RoundFile(folder, unsaved)

    def load(self, game: str | None = None) -> RoundData | None:
        """Take and return the latest round of `game`, or of any game, that nobody else holds."""
        # Where nothing can be locked, only this shows that a round has gone on since it was saved.
        waiting = self._unsaved.waiting_files()
        outdated = {file.path for file in waiting if isinstance(file, RoundFile)}
        for path in self._latest_first():
            if path in outdated:
                continue
            data = self.take(RoundFile(self._folder, self._unsaved, path))
            if data is not None and game in (None, data["game"]):
                return data
            self.release()
        return None

    def peek(self, game: str) -> list[RoundData]:
        """Return every saved round of `game`, whoever holds it. One that is faulty is left out."""
        found = []
        for path in self._latest_first():
            with contextlib.suppress(OSError, formats.DamagedError):
                data = formats.parse(formats.read_text(path), "round").get("round")
                if isinstance(data, dict) and data["game"] == game:
                    found.append(data)
        return found

    def take(self, file: RoundFile) -> RoundData | None:
        """Take and return the round in `file`, or None if it is gone, held or unusable."""
        self.release()
        if not file.claim():
            file.release()
            return None
        self._mine = file
        try:
            with self._folder.reading(file.path or self._folder.path):
                return file.read()
        except formats.NewerError:
            self._folder.tell(Message("storage-round-newer"))
        except formats.DamagedError as damage:
            self.set_aside(damage.fault, damage.line)
        self.release()
        return None

    def save(self, data: RoundData) -> None:
        self._mine.save(data)

    def clear(self) -> None:
        """Forget the round that this game loaded or saved."""
        self._mine.save(None)

    def set_aside(self, fault: str = "values", line: int = 0) -> None:
        """Keep the loaded round under another name, as it makes no sense, and tell the player."""
        if path := self._mine.path:
            told = Message("storage-round-damaged", fault=fault, line=line)
            with contextlib.suppress(OSError):
                self._folder.keep_and_tell(path, path.read_bytes(), told, must=True)
                path.unlink()
        self.release()

    def release(self) -> RoundFile | None:
        """Let go of this game's round. Return its file, for `take`, if it is unfinished."""
        file = self._mine
        file.release()
        self._mine = RoundFile(self._folder, self._unsaved)
        return file if file.has_round else None

    def _latest_first(self) -> list[Path]:
        found = []
        with contextlib.suppress(OSError):
            for path in self._folder.path.iterdir():
                if re.fullmatch(r"round-\d+\.json", path.name):
                    with contextlib.suppress(OSError):
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]
