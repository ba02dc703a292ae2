"""Unfinished rounds. Each running game holds one numbered file, so none wipes another's."""

import contextlib
import itertools
import os
import re
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, Timeout

from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder

MOST_WAITING = 5  # beyond this many rounds that nobody came back to, the oldest makes room


class SavedRounds:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._mine: Path | None = None
        self._lock: BaseFileLock | None = None

    def load(self, game: str | None = None) -> dict[str, Any] | None:
        """The latest round of `game`, or of any, that no running game holds. Now this one does."""
        for path in reversed(self._waiting()):
            if not self._claim(path):
                continue
            try:
                with self._folder.reading(path):
                    data = _read(path)
                    if game in (None, data.get("game", "hangman")):
                        return data
            except formats.NewerError:
                self._folder.tell(Message("storage-round-newer"))
            except formats.DamagedError as damage:
                self.set_aside(damage.fault, damage.line)
            self.let_go()
        return None

    def save(self, data: dict[str, Any]) -> None:
        content = formats.encode({"round": data}, "round")
        self._folder.save(lambda: self._folder.replace(self._my_file(), content))

    def clear(self) -> None:
        """Forget the round that this game loaded or saved."""
        if self._mine and os.path.lexists(self._mine):
            self._folder.save(self._mine.unlink)

    def set_aside(self, fault: str = "values", line: int = 0) -> None:
        """The loaded round makes no sense: keep it under another name, and tell the player."""
        if self._mine:
            told = Message("storage-round-damaged", fault=fault, line=line)
            with contextlib.suppress(OSError):
                self._folder.keep_and_tell(self._mine, self._mine.read_bytes(), told, must=True)
                self._mine.unlink()
        self.let_go()

    def let_go(self) -> None:
        if self._lock:
            self._lock.release()
        self._mine = self._lock = None

    def _waiting(self) -> list[Path]:
        """Oldest first."""
        found = []
        with contextlib.suppress(OSError):
            for path in self._folder.path.iterdir():
                if re.fullmatch(r"round-\d+\.json", path.name):
                    with contextlib.suppress(OSError):
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found)]

    def _my_file(self) -> Path:
        if self._mine:
            return self._mine
        sound = [path for path in self._waiting() if _is_sound(path)]
        unused = (self._folder.path / f"round-{number}.json" for number in itertools.count(1))
        choices = itertools.chain(
            sound[: max(0, len(sound) - MOST_WAITING + 1)],
            (path for path in unused if not path.exists()),
        )
        return next(filter(self._claim, choices))

    def _claim(self, path: Path) -> bool:
        self.let_go()
        self._lock = self._folder.lock(path.stem)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # A round in a folder that cannot be locked is still worth going on with.
        self._mine = path
        return True


def _read(path: Path) -> dict[str, Any]:
    data = formats.parse(formats.read_text(path), "round").get("round")
    if not isinstance(data, dict):
        raise formats.DamagedError
    return data


def _is_sound(path: Path) -> bool:
    try:
        _read(path)
    except (OSError, formats.DamagedError):
        return False
    return True
