"""Bringing the profiles of an unpacked backup into the class, without losing anything newer."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from voicehang.storage import (
    formats,
    lists,
    membership,
    names,
    own_words,
    places,
    progress,
    results,
    settings,
)
from voicehang.storage.folder import write_whole
from voicehang.storage.locks import Lock


def matches(unpacked: list[Path]) -> Iterator[tuple[Path, Path | None]]:
    """Yield each unpacked profile with the folder of the same pupil here, if there is one."""
    by_identity = membership.folders_by_identity()
    found: dict[Path, Path | None] = {}
    for profile in unpacked:
        identity = membership.identity_in(profile)
        namesake = _namesake(profile)
        if identity and membership.identity_in(namesake) == identity:
            found[profile] = namesake
    # A pupil who was renamed is known by their identity, and one who was added twice by their name.
    for candidate_for in (
        lambda profile: by_identity.get(membership.identity_in(profile)),
        _namesake,
        lambda profile: places.profile_folder(names.of(profile)),
    ):
        for profile in unpacked:
            here = None if profile in found else candidate_for(profile)
            if here and here.is_dir() and here not in found.values():
                found[profile] = here
    for profile in unpacked:
        yield profile, found.get(profile)


def add(profile: Path) -> str:
    """Make a new pupil of an unpacked profile, and return their name. Raises OSError."""
    draft = places.home() / "profiles" / f".draft-{secrets.token_hex(6)}"
    try:
        shutil.copytree(profile, draft / profile.name)
        return names.move_in(draft / profile.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def merge(profile: Path, here: Path) -> bool:
    """Add the results that the pupil here lacks, and take any file that is newer than theirs.

    Return whether anything changed. Raises OSError.
    """
    parts = [path.parent.relative_to(profile) for path in profile.rglob(lists.NAME)]
    both_sides = {
        part: (_place_in_lists(profile / part), _place_in_lists(here / part)) for part in parts
    }
    changed = False
    files = [path for path in profile.rglob("*") if path.is_file() and path.name != names.FILE]
    for file in sorted(files, key=lambda path: path.name == results.NAME):  # rounds look at those
        target = here / file.relative_to(profile)
        target.parent.mkdir(parents=True, exist_ok=True)
        if file.name == results.NAME and target.exists():
            changed |= _merge_results(file, target)
        elif _is_wanted(file, target):
            write_whole(target, file.read_bytes())
            os.utime(target, ns=(_changed(file), _changed(file)))
            changed = True
    for part, sides in both_sides.items():
        for side in sides:
            changed |= _add_other_lists(side, here / part)
    return changed


class _PlaceInLists(NamedTuple):
    """What a pupil's folder for one language says of their lists."""

    groups: dict[str, Any]  # the chosen group, by the list's source
    progress: dict[str, Any]  # all of that file


def _place_in_lists(folder: Path) -> _PlaceInLists | None:
    """Return what the folder says, or None if a file is damaged or from a later release."""
    try:
        index = formats.parse(formats.read_text(folder / lists.NAME) or "{}", "lists")
        done = formats.parse(formats.read_text(folder / progress.NAME) or "{}", "progress")
        for key in ("used", "right"):
            done[key] = msgspec.convert(done.get(key, {}), dict)
        return _PlaceInLists(msgspec.convert(index.get("groups", {}), dict), done)
    except (formats.DamagedError, *formats.INVALID):
        return None


def _add_other_lists(side: _PlaceInLists | None, folder: Path) -> bool:
    """Add the group and the progress of each list that only this side has used, and say if any.

    Both files hold every list, so taking the newer of each would lose those.
    """
    now = _place_in_lists(folder)
    if side is None or now is None or not (missing := side.groups.keys() - now.groups.keys()):
        return False
    for key in ("used", "right"):
        theirs = side.progress[key].items()
        added = {name: words for name, words in theirs if name.partition("/")[0] in missing}
        now.progress[key] = added | now.progress[key]
    groups = {source: group for source, group in side.groups.items() if source in missing}
    write_whole(folder / progress.NAME, formats.encode(now.progress, "progress"))
    write_whole(folder / lists.NAME, formats.encode({"groups": groups | now.groups}, "lists"))
    return True


def _namesake(profile: Path) -> Path:
    return places.home() / "profiles" / profile.name


def _merge_results(file: Path, target: Path) -> bool:
    with Lock(target.parent / "locks" / "profile").held():
        content = results.merged(target.read_bytes(), file.read_bytes())
        if content is not None:
            write_whole(target, content)
    return content is not None


def _is_wanted(file: Path, target: Path) -> bool:
    """Return whether a file of the backup should take the place of what is here."""
    if file.match("round-*.json"):  # one that has been finished since must not come back
        played = target.with_name(results.NAME)
        if played.exists() and _changed(played) > _changed(file):
            return False
    if not target.exists():
        return True
    if target.read_bytes() == file.read_bytes():
        return False
    if file.name == own_words.NAME and _has_own_words(file) != _has_own_words(target):
        return _has_own_words(file)  # a new profile's file is newer, but holds only advice
    if file.name == settings.NAME and settings.holds_choices(file) != settings.holds_choices(
        target
    ):
        return settings.holds_choices(file)  # likewise
    return _changed(file) > _changed(target)


def _has_own_words(path: Path) -> bool:
    with contextlib.suppress(formats.DamagedError):
        lines = formats.read_text(path).splitlines()
        return any(line.strip() and not line.lstrip().startswith("#") for line in lines)
    return True


def _changed(path: Path) -> int:
    return path.stat().st_mtime_ns
