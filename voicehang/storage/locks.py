"""Locks between running games. The system frees a lock when its holder dies.

Where a lock cannot be made at all, as on a read-only disk, the game goes on without it.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

_PATIENCE = 3.0  # seconds to wait for another game, which may be suspended with the lock held
_CANNOT_LOCK = (OSError, NotImplementedError)


class Lock:
    """A lock on the file at `path`. Taking it makes the file, and the folders above it."""

    def __init__(self, path: Path) -> None:
        self._lock = FileLock(path, thread_local=False)

    def try_to_take(self) -> bool:
        """Take the lock without waiting. Return False if someone else holds it."""
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            # Windows gives the same answer when the file may not be made, and so nobody holds it.
            return not os.path.lexists(self._lock.lock_file)
        except _CANNOT_LOCK:
            pass
        return True

    def release(self) -> None:
        self._lock.release()

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Hold the lock for the block. If it does not come free soon, the block runs without it."""
        with contextlib.ExitStack() as taken:
            with contextlib.suppress(Timeout, *_CANNOT_LOCK):
                taken.enter_context(self._lock.acquire(_PATIENCE, poll_interval=0.002))
            yield
