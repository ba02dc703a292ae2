"""One player's folder: writes that leave every file whole, and faults that are told once."""

import contextlib
import errno
import itertools
import logging
import os
import secrets
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.storage.locks import Lock

logger = logging.getLogger(__name__)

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
_RENAME_RETRIES_ON_WINDOWS = 10


def cause(error: OSError) -> Message:
    """Return the error in words for the player, such as "the disk is full"."""
    kind = _CAUSES.get(error.errno or 0, "other" if error.strerror else "unknown")
    return Message("storage-cause", kind=kind, system=(error.strerror or "").lower())


@dataclass(frozen=True)
class Owner:
    """The player whom a folder belongs to."""

    name: str
    path: Path  # of the whole profile, which holds a folder for each language but English
    # Returns the files that every profile has, each with its content. They are written where they
    # are missing, before a save.
    first_files: Callable[[], Mapping[Path, bytes]]
    # Returns the files that are waiting to be written, if the profile has yet to be made.
    waiting_files: Callable[[], Mapping[Path, bytes]]


class Folder:
    """The folder at `path`: the owner's profile, or the part of it for one language."""

    def __init__(self, path: Path, owner: Owner, post: Post) -> None:
        self.path = path
        self.owner = owner
        self.last_fault: OSError | None = None  # of the latest save that failed
        self._post = post
        self._told: set[Message | str] = set()
        self._threads = threading.RLock()
        self._games = self.lock("profile")

    def tell(
        self, message: Message, topic: Message | str = "", error: OSError | None = None
    ) -> None:
        """Post a notice and log the error behind it, unless the topic has come up before."""
        topic = topic or message
        with self._threads:
            if topic in self._told:
                return
            self._told.add(topic)
            if error:
                logger.error("%s", message.name, exc_info=error)
            self._post(Notice("storage", message))

    @contextlib.contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """End the block and tell the player if the file cannot be read."""
        try:
            yield
        except OSError as error:
            message = Message("storage-unreadable", file=path.name, cause=cause(error))
            self.tell(message, error=error)

    def lock(self, name: str) -> Lock:
        """Return a lock in this folder. Taking it makes the folder, so that must exist first."""
        return Lock(self.path / "locks" / name)

    @contextlib.contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other threads and other games out of the folder for the block."""
        with self._threads, self._games.held():
            yield

    def save(self, write: Callable[[], None]) -> bool:
        """Make the profile if need be, and call `write` with the folder locked.

        Return whether that worked. If not, the player is told.
        """
        try:
            if not os.path.lexists(self.owner.path):
                files = {**self.owner.first_files(), **self.owner.waiting_files()}
                _make_whole(self.owner.path, files)
            self.path.mkdir(exist_ok=True)
            with self.exclusive():
                self._write_first_files()
                write()
        except OSError as error:
            self.last_fault = error
            self.tell(Message("storage-unsaved", cause=cause(error)), "saving", error)
            return False
        return True

    def keep(self, path: Path, content: bytes) -> Path:
        """Copy a faulty file's content to a path that is never written again, and return it."""
        for number in itertools.count(1):
            copy = path.with_stem(f"{path.stem}.kept-{number}")
            if not copy.exists():
                write_whole(copy, content)
                break
            if copy.is_file() and copy.read_bytes() == content:
                break
        return copy

    def keep_and_tell(self, path: Path, content: bytes, fault: Message, must: bool) -> None:
        """Copy a faulty file, and tell the fault and the copy's name.

        If there `must` be a copy, as the file is about to be replaced, raise OSError without one.
        """
        told = Message("storage-kept", fault=fault)
        try:
            with self.exclusive():
                told = Message("storage-kept-as", fault=fault, copy=self.keep(path, content).name)
        except OSError:
            if must:
                raise
        finally:
            self.tell(told, topic=fault)

    def _write_first_files(self) -> None:
        for path, content in self.owner.first_files().items():
            if not os.path.lexists(path):
                path.parent.mkdir(exist_ok=True)
                write_whole(path, content)


@contextlib.contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Yield a path to write, which takes the place of `path` if the block ends well.

    Afterwards the file is the old one or the new one, even if the game is killed.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        _rename(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that it is never left half written. Raises OSError."""
    with drafted(path) as draft:
        _write_through(draft, content)


def _make_whole(folder: Path, files: Mapping[Path, bytes]) -> None:
    """Make the folder with all of these files in it, or raise OSError and make nothing."""
    draft = folder.with_name(f".draft-{secrets.token_hex(6)}")  # hidden from the list of players
    try:
        draft.mkdir(parents=True)
        for path, content in files.items():
            inside = draft / path.relative_to(folder)
            inside.parent.mkdir(parents=True, exist_ok=True)
            _write_through(inside, content)
        _rename(draft, folder)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        if not folder.is_dir():  # or else another game has just made it
            raise


def _write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _rename(source: Path, target: Path) -> None:
    # Windows refuses for a moment while a virus scanner or another game reads the target.
    if os.name == "nt":
        for _ in range(_RENAME_RETRIES_ON_WINDOWS):
            with contextlib.suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(0.02)
    source.replace(target)
