"""Backing up pupils with their lists, and restoring them on any computer."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from voicehang.app.classroom.pupils import Classroom, name_some
from voicehang.app.saving import saved, saving
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message, MessageError
from voicehang.storage import formats, names
from voicehang.storage.classroom import archive, restoring
from voicehang.storage.classroom import library as files
from voicehang.storage.classroom.library import StoredList
from voicehang.storage.folder import cause
from voicehang.system.resources import language_codes


def back_up(classroom: Classroom, path: Path, pupils: Sequence[str] | None) -> list[Message]:
    """Write a backup of these pupils, or with None of the class and every list.

    Raises MessageError.
    """
    chosen = classroom.names() if pupils is None else pupils
    folders = []
    sources = set()
    for name in classroom.in_turn(chosen):
        for code in language_codes():
            profile = classroom.open_with_lists(name, load_language(code))
            sources |= {profile.settings.load().word_list, *profile.lists.groups()}
        profile = classroom.open(name)
        profile.membership.identity()  # so that the backup knows them after a change of name
        folders.append(profile.path)
    lists = [each for each in files.load_all() if pupils is None or each.identity in sources]
    if not folders and not lists:
        raise MessageError(Message("backup-nothing"))
    with saving(path, ".zip"):
        archive.pack(path, [*folders, *(files.folder_of(stored.identity) for stored in lists)])
    return [Message("backup-made", pupils=len(chosen), lists=len(lists)), saved(path)]


def restore(classroom: Classroom, path: Path) -> list[Message]:
    """Bring in all that a backup has and this computer lacks, or has only an older form of.

    Nothing changes until the whole backup is known to be sound. Raises MessageError.
    """
    added = []
    updated = []
    unchanged = []
    try:
        with tempfile.TemporaryDirectory() as folder:
            archive.unpack(path, Path(folder))
            lists = list(_lists_in(Path(folder), path.name))
            list_count = sum(_restore_list(classroom, *each) for each in lists)
            for profile, here in restoring.matches(sorted(Path(folder).glob("profiles/[!.]*"))):
                if here is None:
                    added.append(restoring.add(profile))
                elif restoring.merge(profile, here):
                    updated.append(names.of(here))
                else:
                    unchanged.append(names.of(here))
    except FileNotFoundError:
        raise MessageError(Message("lists-not-found", file=path.name)) from None
    except OSError as error:
        raise MessageError(Message("backup-failed", file=path.name, cause=cause(error))) from None

    outcomes = {"added": added, "updated": updated, "unchanged": unchanged}
    remarks = [
        Message("backup-restored", outcome=outcome, names=name_some(pupils))
        for outcome, pupils in outcomes.items()
        if pupils
    ]
    return [*remarks, Message("backup-lists", count=list_count)]


def _lists_in(unpacked: Path, file: str) -> Iterator[tuple[StoredList, Path]]:
    """Yield each list's record and the path of its copy. Raises MessageError for a faulty one."""
    for folder in sorted(unpacked.glob("lists/*")):
        try:
            stored = files.read_record(folder / files.RECORD)
        except formats.DamagedError as damage:
            fault = "newer" if isinstance(damage, formats.NewerError) else "damaged"
            raise MessageError(Message("backup-refused", file=file, fault=fault, most=0)) from None
        yield stored, folder / files.copy_of(stored).name


def _restore_list(classroom: Classroom, stored: StoredList, copy: Path) -> bool:
    """Put a list in the library unless it is there and no older, and return whether it was put."""
    with files.lock().held():
        here = files.load(stored.identity)
        if (here and here.changed >= stored.changed) or stored.language not in language_codes():
            return False
        library = classroom.library(stored.language)
        if library.is_taken(stored.name, but_for=stored.identity):
            stored = msgspec.structs.replace(stored, name=library.free_name(stored.name))
        if not _file_is_here(stored):  # or another file at the same path would be taken for it
            stored = msgspec.structs.replace(stored, file="")
        files.save(stored, copy.read_bytes() if copy.is_file() else None)
    return True


def _file_is_here(stored: StoredList) -> bool:
    with contextlib.suppress(OSError, ValueError):
        return files.digest_of(formats.read_bytes(Path(stored.file), 100) or b"") == stored.digest
    return False
