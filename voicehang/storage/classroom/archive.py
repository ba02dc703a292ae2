"""A backup's file: a zip of profiles and lists, with a manifest that names every file in it."""

import os
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import msgspec

from voicehang.protocol.lines import Message, MessageError
from voicehang.storage import formats, places
from voicehang.storage.folder import drafted

MOST_GIGABYTES = 2
_MANIFEST = "backup.json"
_LARGEST_MANIFEST = 64 * 2**20
_TOP_FOLDERS = ("profiles", "lists")
_NOT_BACKED_UP = ("locks", "score.json")  # the score is counted again from the results
# Damage comes out of zipfile as any of these. The last two are a password and an unknown method.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Manifest(msgspec.Struct):
    # When each file was last changed, in nanoseconds. A zip's own times have no time zone.
    files: dict[str, Annotated[int, msgspec.Meta(ge=0, le=2**62)]]


def pack(path: Path, folders: Iterable[Path]) -> None:
    """Write a backup of these folders of the game's own. Raises OSError."""
    times = {}
    with drafted(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in folders:
            safe_name = folder.name if _is_safe(folder.name) else places.folder_name(folder.name)
            for file in _files_in(folder):
                name = f"{folder.parent.name}/{safe_name}/{file.relative_to(folder).as_posix()}"
                times[name] = file.stat().st_mtime_ns
                archive.writestr(name, file.read_bytes())
        archive.writestr(_MANIFEST, formats.encode({"files": times}, "backup"))


def unpack(path: Path, into: Path) -> None:
    """Put a backup's files in an empty folder, each with its time.

    Raises OSError, or MessageError if the file is not a whole backup that stays inside the folder.
    """
    try:
        if path.exists() and not path.is_file():  # opening a pipe can wait for ever
            raise zipfile.BadZipFile
        with zipfile.ZipFile(path) as archive:
            _unpack(archive, into)
    except formats.NewerError:
        fault = "newer"
    except formats.DamagedError as damage:
        fault = damage.fault
    except (*_DAMAGE, *formats.INVALID):
        fault = "damaged"
    else:
        return
    raise MessageError(Message("backup-refused", file=path.name, fault=fault, most=MOST_GIGABYTES))


def _unpack(archive: zipfile.ZipFile, into: Path) -> None:
    parts = archive.infolist()
    for part in parts:
        is_link = stat.S_ISLNK(part.external_attr >> 16)
        if is_link or not _is_safe(part.orig_filename.removesuffix("/")):
            raise formats.DamagedError("outside")
        if part.header_offset < 0:
            raise formats.DamagedError
    # The declared sizes can be trusted, because zipfile never unpacks more than a part declares.
    if sum(part.file_size for part in parts) > MOST_GIGABYTES * 10**9:
        raise formats.DamagedError("large")
    if _MANIFEST not in archive.namelist():
        raise formats.DamagedError("other")
    if archive.getinfo(_MANIFEST).file_size > _LARGEST_MANIFEST:
        raise formats.DamagedError
    text = formats.text_of(archive.read(_MANIFEST))
    for name, changed in msgspec.convert(formats.parse(text, "backup"), _Manifest).files.items():
        top, *inside = name.split("/")
        if not _is_safe(name) or top not in _TOP_FOLDERS or len(inside) < 2:
            raise formats.DamagedError("outside")
        target = into / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(name) as packed, target.open("wb") as file:
            shutil.copyfileobj(packed, file)
        os.utime(target, ns=(changed, changed))


def _is_safe(name: str) -> bool:
    """Return whether a path with slashes stays inside its folder, on every system."""
    if not name.isprintable() or "\\" in name or ":" in name:
        return False
    return all(part.strip(". ") for part in name.split("/"))


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in _NOT_BACKED_UP or path.name.startswith(".") or not _is_safe(path.name):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files_in(path)
