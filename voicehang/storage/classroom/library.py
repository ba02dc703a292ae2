"""The library's files: a folder for each list, with its record and a copy of the teacher's file."""

import contextlib
import hashlib
import logging
import secrets
from pathlib import Path, PureWindowsPath
from typing import Annotated

import msgspec

from voicehang.storage import formats, places
from voicehang.storage.folder import write_whole
from voicehang.storage.locks import Lock

logger = logging.getLogger(__name__)

RECORD = "list.json"
_PREFIX = "list:"
_LARGEST_MB = 64
_Identity = Annotated[str, msgspec.Meta(pattern=rf"\A{_PREFIX}[0-9a-f]{{12}}\Z")]
_Digest = Annotated[str, msgspec.Meta(pattern=r"\A([0-9a-f]{32})?\Z")]
_Text = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]+\Z")]


class ListEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """One word of a list, with all that the list says about it."""

    word: str  # with its capitals
    hint: str = ""
    sentence: str = ""
    groups: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()  # other right spellings
    respelling: str = ""  # what the voice is given to say

    @property
    def key(self) -> str:
        """The word as `WordList.words` and the results have it."""
        return self.word.lower()


class StoredList(msgspec.Struct, frozen=True):
    """A list's record. Until the list is edited, its words are read from the copy of its file."""

    identity: _Identity  # by which settings, progress and results know it. It never changes
    name: _Text  # no other list in its language has the same
    language: str
    changed: float = 0  # when, in seconds since 1970
    # The teacher's file, if the list came from one.
    file: str = ""  # the path that is followed, or "" if the file is on another computer
    file_name: str = ""
    digest: _Digest = ""  # of the content that was last taken in. It names the copy
    # The teacher's edits.
    entries: tuple[ListEntry, ...] | None = None
    groups: tuple[str, ...] = ()  # in order
    usual_group: str = ""  # played if none is chosen, as a workbook's open sheet is
    reading: str = ""  # of the file, from which the entries were made
    kept: tuple[str, ...] = ()  # edited words that the file has dropped since the last edit
    withdrawn: tuple[str, ...] = ()  # words that were mended or removed
    deleted: bool = False


def new_identity() -> str:
    return _PREFIX + secrets.token_hex(6)


def is_identity(source: str) -> bool:
    """Return whether a list's source names a list of the library, and not a file or a built-in."""
    return source.startswith(_PREFIX) and source.removeprefix(_PREFIX).isalnum()


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def file_name_of(path: str) -> str:
    """Return the last part of a path, which may be from another system."""
    return PureWindowsPath(path).name


def folder_of(identity: str) -> Path:
    return places.home() / "lists" / identity.removeprefix(_PREFIX)


def copy_of(stored: StoredList) -> Path:
    return folder_of(stored.identity) / f"copy-{stored.digest}"


def lock() -> Lock:
    """Return the lock to hold from reading a record until its change is saved."""
    return Lock(places.home() / "locks" / "lists")


def read_record(path: Path) -> StoredList:
    """Return the record in a file. Raises OSError or DamagedError."""
    text = formats.text_of(formats.read_bytes(path, _LARGEST_MB) or b"")
    try:
        return msgspec.convert(formats.parse(text, "list"), StoredList)
    except formats.INVALID:
        raise formats.DamagedError from None


def load(identity: str) -> StoredList | None:
    """Return a list's record, or None if it is missing or cannot be used."""
    try:
        stored = read_record(folder_of(identity) / RECORD)
    except (OSError, formats.DamagedError):
        logger.warning("A list's record is missing or cannot be used")
        return None
    return stored if stored.identity == identity else None


def load_all() -> list[StoredList]:
    """Return every list that can be used, deleted or not, the latest changed first."""
    found: list[StoredList | None] = []
    with contextlib.suppress(OSError):
        records = (places.home() / "lists").glob(f"*/{RECORD}")
        found = [load(_PREFIX + path.parent.name) for path in records]
    return sorted(filter(None, found), key=lambda stored: stored.changed, reverse=True)


def save(stored: StoredList, content: bytes | None = None) -> None:
    """Write a list's record, and any new content of its file. Raises OSError.

    The copy is written first, so that the record on the disk always has its own.
    """
    folder = folder_of(stored.identity)
    folder.mkdir(parents=True, exist_ok=True)
    if content is not None:
        write_whole(copy_of(stored), content)
    write_whole(folder / RECORD, formats.encode(msgspec.to_builtins(stored), "list"))
    for copy in folder.glob("copy-*"):
        if copy != copy_of(stored):
            with contextlib.suppress(OSError):
                copy.unlink()
