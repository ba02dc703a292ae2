"""The folder in which a run keeps its own log, and in which the log of a crash stays.

A running game writes `running-ID.log`. A run that ends well deletes it, and a crash in Python
renames it `crash-ID.log`. A crash in a native library can do neither, so the next launch finds
faulthandler's report in the file, renames it, and tells the player.
"""

import contextlib
import os
import secrets
import tempfile
import time
from datetime import datetime
from pathlib import Path

from voicehang.storage import places

_NATIVE_CRASH_SIGNS = (b"\nFatal Python error: ", b"\nWindows fatal exception: ")
_MOST_KEPT = 10
# A log with no crash in it, and not written for this long, is that of a game that was killed.
_ABANDONED_AFTER_SECONDS = 7 * 24 * 3600


class RunningPath:
    """The place for this run's own log."""

    def __init__(self) -> None:
        name = f"running-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.log"
        self._path = _folder() / name
        self._made: list[Path] = []  # the folders that were not there before, innermost first

    def prepare(self) -> Path:
        """Make the folders for the log, and return its path. Raises OSError."""
        self._made = [folder for folder in self._path.parents if not os.path.lexists(folder)]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        return self._path

    def clean_up(self) -> None:
        """Delete the log if it is still there, and the folders that were made only for it."""
        with contextlib.suppress(OSError):
            self._path.unlink()
        for folder in (self._path.parent, *self._made):
            with contextlib.suppress(OSError):
                folder.rmdir()  # only if it is empty


def keep(running: Path) -> Path | None:
    """Give a run's log the name of a crash, and return that path, or None if that fails."""
    kept = running.with_name(running.name.replace("running", "crash", 1))
    try:
        running.rename(kept)
    except OSError:
        return None
    others = [path for path in kept.parent.glob("crash-*.log") if path != kept]
    newest_first = [kept, *sorted(others, reverse=True)]
    for old in newest_first[_MOST_KEPT:]:
        with contextlib.suppress(OSError):
            old.unlink()
    return kept


def keep_elsewhere(content: bytes) -> Path | None:
    """Write a crash's log among the system's temporary files, and return its path, or None."""
    try:
        descriptor, name = tempfile.mkstemp(prefix="voicehang-crash-", suffix=".log")
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
    except OSError:
        return None
    return Path(name)


def collect_native_crash() -> Path | None:
    """Keep the logs of native crashes that nobody has been told of, and return the latest."""
    latest = None
    for path in sorted(_folder().glob("running-*.log")):
        with contextlib.suppress(OSError):
            content = path.read_bytes()
            if any(sign in content for sign in _NATIVE_CRASH_SIGNS):
                latest = keep(path) or latest
            elif time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()
    return latest


def _folder() -> Path:
    return places.home() / "logs"
