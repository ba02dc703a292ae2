"""Bringing into the library the lists that a profile knows by the paths of their files.

Earlier releases kept a copy of each file in each profile, and kept progress under the file's name.
A path is also what someone writes in the settings by hand.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath

from voicehang.app.lists.library import Library, whole_path
from voicehang.storage import names
from voicehang.storage.classroom.library import file_name_of, is_identity
from voicehang.storage.lists import ListChoice
from voicehang.storage.profile import Profile
from voicehang.storage.progress import Handover
from voicehang.word_lists.reading import ListError


def adopt_lists(profile: Profile, library: Library) -> None:
    """Have the profile's settings, groups and progress name each such list by its identity.

    A list that cannot be found or saved is left as it is, and is tried again next time.
    """
    in_use = profile.settings.load().word_list
    used = profile.lists.groups()
    identities = {}
    for source in dict.fromkeys([*used, in_use]):
        is_built_in = library.language.built_in(source.lower()) in library.built_in
        if is_built_in or is_identity(source):
            continue
        if identity := _identity_of(source, profile, library):
            identities[source] = identity

    # Files with the same name had one progress between them, and each now starts from that.
    by_name: dict[str, list[str]] = {}
    for source, identity in identities.items():
        by_name.setdefault(file_name_of(source), []).append(identity)
    for name, heirs in by_name.items():
        if name not in library.built_in:
            profile.progress.hand_over(Handover(name, tuple(heirs)))
    if in_use in identities:
        profile.settings.save({"word_list": identities[in_use]})
    for source, identity in identities.items():
        profile.lists.keep(ListChoice(identity, replaces=source))


def _identity_of(source: str, profile: Profile, library: Library) -> str:
    """Return the identity that the list has or is given, or "" if it cannot have one."""
    path = source if _is_absolute(source) else whole_path(source)
    is_there = os.path.isfile(path)  # noqa: PTH113 - Path raises for a name that is too long
    lists = library.lists(deleted_too=True)
    if is_there and (known := [stored for stored in lists if stored.file == path]):
        return known[0].identity

    # The copy comes first, so that a word which has been mended since then is known to be gone.
    candidates = [(path, profile.lists.earlier_copy(source)), (path, Path(path))]
    if not is_there and not _is_absolute(source):
        # "List for everyone" once gave a relative path, and only the giver had a copy.
        if known := [stored for stored in lists if stored.file_name == file_name_of(source)]:
            return known[0].identity
        candidates += _copies_in_the_class(file_name_of(source), profile)
    for original, place in candidates:
        with contextlib.suppress(ListError):
            return library.take_in(original, place)
    return ""


def _copies_in_the_class(file_name: str, profile: Profile) -> Iterator[tuple[str, Path]]:
    """Yield the path of each file of this name that any player has used, and their copy of it."""
    for name in names.everyone():
        lists = Profile(name, lambda _: None, profile.language).lists
        for source in reversed(lists.groups()):
            if _is_absolute(source) and file_name_of(source) == file_name:
                yield source, lists.earlier_copy(source)


def _is_absolute(path: str) -> bool:
    """Return whether it is a whole path, on this system or on another."""
    return PurePosixPath(path).is_absolute() or PureWindowsPath(path).is_absolute()
