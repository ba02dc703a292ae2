"""One player's folder: writes that leave every file whole, and faults that are told once."""

import contextlib
import errno
import itertools
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message

_PATIENCE = 3.0  # seconds to wait for another game, which may be suspended with the lock held

_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "quota",
    errno.EFBIG: "large",
    errno.EROFS: "read-only",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EISDIR: "not-a-file",
    errno.ENOTDIR: "not-a-folder",
    errno.EEXIST: "not-a-folder",
}


def cause(error: OSError) -> Message:
    kind = _CAUSES.get(error.errno or 0, "other" if error.strerror else "unknown")
    return Message("storage-cause", kind=kind, system=(error.strerror or "").lower())


class Folder:
    """`first_files` are written, where they are missing, before a save."""

    def __init__(
        self, path: Path, post: Post, first_files: Mapping[Path, Callable[[], bytes]]
    ) -> None:
        self.path = path
        self._post = post
        self._first_files = first_files
        self._told: set[Message | str] = set()
        self._threads = threading.RLock()
        self._games = self.lock("profile")

    def tell(self, message: Message, topic: Message | str = "") -> None:
        """Post a notice, unless one on this topic was posted before."""
        with self._threads:
            if (topic or message) not in self._told:
                self._told.add(topic or message)
                self._post(Notice("storage", message))

    @contextlib.contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """If the file cannot be read, the block ends and the player is told."""
        try:
            yield
        except OSError as error:
            self.tell(Message("storage-unreadable", file=path.name, cause=cause(error)))

    def lock(self, name: str) -> BaseFileLock:
        """A lock between games, which the system frees when its holder dies."""
        return FileLock(self.path / "locks" / name, thread_local=False)

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """Keep other threads and games out. A folder that cannot be locked is used unlocked."""
        with self._threads, contextlib.ExitStack() as held:
            with contextlib.suppress(Timeout, OSError, NotImplementedError):
                held.enter_context(self._games.acquire(_PATIENCE, poll_interval=0.002))
            yield

    def save(self, write: Callable[[], None]) -> bool:
        """Call `write` in a turn. Returns whether it worked; if not, the player is told."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with self.turn():
                for path, content in self._first_files.items():
                    if not os.path.lexists(path):
                        path.parent.mkdir(exist_ok=True)
                        self.replace(path, content())
                write()
        except OSError as error:
            self.tell(Message("storage-unsaved", cause=cause(error)), topic="saving")
            return False
        return True

    def replace(self, path: Path, content: bytes) -> None:
        """Afterwards the file is the old one or the new one, even if the game is killed."""
        path = Path(os.path.realpath(path))  # a link stays a link
        draft = path.with_name(f".{path.name}.draft")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _rename(draft, path)
        except OSError:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise

    def keep(self, path: Path, content: bytes) -> Path:
        """Copy a faulty file's content to a name that the game never writes again."""
        copies = (path.with_stem(f"{path.stem}.kept-{number}") for number in itertools.count(1))
        copy = next(
            c for c in copies if not c.exists() or (c.is_file() and c.read_bytes() == content)
        )
        if not copy.exists():
            self.replace(copy, content)
        return copy

    def keep_and_tell(self, path: Path, content: bytes, fault: Message, must: bool) -> None:
        """Tell the fault, and where the copy is. If there `must` be a copy, raise without one."""
        told = Message("storage-kept", fault=fault)
        try:
            with self.turn():
                told = Message("storage-kept-as", fault=fault, copy=self.keep(path, content).name)
        except OSError:
            if must:
                raise
        finally:
            self.tell(told, topic=fault)


def _rename(source: Path, target: Path) -> None:
    # Windows refuses for a moment while a virus scanner or another game reads the target.
    for _ in range(10 if os.name == "nt" else 0):
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.02)
    source.replace(target)
