"""Unfinished rounds. Each running game holds one numbered file, so none wipes another's."""

import contextlib
import itertools
import os
import re
import threading
import time
from collections import deque
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, Timeout

from voicehang.storage import formats
from voicehang.storage.folder import Folder

MOST_WAITING = 5  # beyond this many rounds that nobody came back to, the oldest makes room
WRITES_A_SECOND = 30  # only a pipe plays faster, and then the latest move is written a moment later


class SavedRounds:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._mine: Path | None = None
        self._lock: BaseFileLock | None = None
        self._guard = threading.RLock()
        self._unsaved: dict[str, Any] | None = None
        self._writes: deque[float] = deque(maxlen=WRITES_A_SECOND)
        self._timer: threading.Timer | None = None

    def load(self) -> dict[str, Any] | None:
        """The latest round that no running game holds. From now on this game holds it."""
        self.flush()
        for path in reversed(self._waiting()):
            if not self._claim(path):
                continue
            try:
                return _read(path)
            except formats.DamagedError as damage:
                self.set_aside(str(damage))
            except formats.NewerError:
                self._folder.tell(
                    "A saved round is from a newer version of the game, so it is kept as it is. "
                    "Update the game to go on with it."
                )
            except OSError as error:
                self._folder.tell_unreadable(path, error)
            self._let_go()
        return None

    def save(self, data: dict[str, Any]) -> None:
        with self._guard:
            self._unsaved = data
            if self._timer:
                return
            busy = len(self._writes) == WRITES_A_SECOND
            wait = self._writes[0] + 1 - time.monotonic() if busy else 0
            if wait <= 0:
                self.flush()
            else:
                self._timer = threading.Timer(wait, self.flush)
                self._timer.start()

    def flush(self) -> None:
        with self._guard:
            if self._timer:
                self._timer.cancel()
            data, self._unsaved, self._timer = self._unsaved, None, None
            if data is not None:
                self._writes.append(time.monotonic())
                content = formats.encode({"round": data})
                self._folder.save(lambda: self._folder.replace(self._my_file(), content))

    def clear(self) -> None:
        with self._guard:
            self._unsaved = None
            if self._mine and os.path.lexists(self._mine):
                self._folder.save(self._mine.unlink)

    def close(self) -> None:
        self.flush()
        self._let_go()

    def set_aside(self, fault: str) -> None:
        if not self._mine:
            return
        where = ""
        with contextlib.suppress(OSError), self._folder.turn():
            copy = self._folder.keep(self._mine, self._mine.read_bytes())
            self._mine.unlink()
            where = f" as {copy.name}"
        self._folder.tell(f"The saved round {fault}, so it cannot go on. The file is kept{where}.")
        self._let_go()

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
        unused = (self._folder.path / f"round-{number}.json" for number in range(1, 1000))
        choices = itertools.chain(
            sound[: max(0, len(sound) - MOST_WAITING + 1)],
            (path for path in unused if not path.exists()),
        )
        for path in choices:
            if self._claim(path):
                return path
        raise OSError(0, "too many rounds are saved")

    def _claim(self, path: Path) -> bool:
        self._let_go()
        self._lock = self._folder.lock(path.stem)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # A round in a folder that cannot be locked is still worth going on with.
        self._mine = path
        return True

    def _let_go(self) -> None:
        if self._lock:
            self._lock.release()
        self._mine = self._lock = None


def _read(path: Path) -> dict[str, Any]:
    formats.require_file(path)
    data = formats.parse(formats.decode(formats.read_bytes(path) or b"")).get("round")
    if not isinstance(data, dict):
        raise formats.DamagedError("is damaged")
    return data


def _is_sound(path: Path) -> bool:
    try:
        _read(path)
    except (OSError, formats.DamagedError, formats.NewerError):
        return False
    return True
