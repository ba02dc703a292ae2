"""The players' names, as they were first written."""

import contextlib
import difflib
import itertools
import os
import re
from pathlib import Path

from voicehang.protocol.lines import is_printable
from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.words import tidy
from voicehang.storage import formats, places
from voicehang.storage.folder import write_whole
from voicehang.storage.unsaved import Unsaved

FILE = "player.json"
LONGEST = 60  # characters


def is_name(text: str) -> bool:
    """Return whether the text is fit to be a new player's name, in any script."""
    return len(text) <= LONGEST and is_printable(text) and any(map(str.isprintable, text))


def content(name: str) -> bytes:
    """Return what the file holds for a player of this name."""
    return formats.encode({"name": name}, "player")


def stored(folder: Path) -> str:
    """Return the name in a profile's file, or "" if it has none that leads back to the folder.

    The name in a renamed copy of a profile leads to the original.
    """
    with contextlib.suppress(OSError, formats.DamagedError):
        text = formats.read_text(folder / FILE)
        name = formats.parse(text, "player").get("name") if text else None
        if isinstance(name, str) and _leads_to(name, folder):
            return name
    return ""


def of(folder: Path) -> str:
    """Return the name of a folder's player. If none is stored, it is the folder's own."""
    return stored(folder) or folder.name


def rename(folder: Path, name: str) -> None:
    """Give a profile this name, and move it to that name's folder in the class. Raises OSError."""
    target = places.home() / "profiles" / places.folder_name(name)
    before = formats.read_bytes(folder / FILE)
    write_whole(folder / FILE, content(name))
    try:
        target.parent.mkdir(exist_ok=True)
        folder.rename(target)
    except OSError:
        with contextlib.suppress(OSError):
            write_whole(folder / FILE, before or content(folder.name))
        raise


def move_in(folder: Path) -> str:
    """Move a profile into the class, and return its name, which gets a number if it is taken.

    Raises OSError.
    """
    name = of(folder)
    target = places.home() / "profiles" / folder.name
    if not os.path.lexists(target):
        target.parent.mkdir(exist_ok=True)
        folder.rename(target)
        return name
    numbered = (f"{name} {number}" for number in itertools.count(2))
    name = next(each for each in numbered if not os.path.lexists(places.profile_folder(each)))
    rename(folder, name)
    return name


def fitting(given: str | None, folder: Path) -> str:
    """Return the given name, tidied, if it leads to the folder, or else the folder's own name."""
    name = places.tidy_name(given or "")
    return name if name and _leads_to(name, folder) else folder.name


def everyone(unsaved: Unsaved | None = None) -> list[str]:
    """Return every player's name in alphabetical order, with those whose profile is `unsaved`."""
    by_folder = unsaved.players() if unsaved else {}
    by_folder |= {folder: of(folder) for folder in places.profile_folders()}
    return sorted(by_folder.values(), key=tidy)


def nearest(name: str, unsaved: Unsaved | None = None) -> str:
    """Return the other player whose name is most like this one, or "" if there is no other."""
    others = {
        tidy(re.sub(r"-[0-9a-f]{12}$", "", other)): other  # without a folder's digest
        for other in everyone(unsaved)
        if other not in (UNNAMED, name)
    }
    matches = difflib.get_close_matches(tidy(name), others, n=1, cutoff=0)
    return others[matches[0]] if matches else ""


def _leads_to(name: str, folder: Path) -> bool:
    return is_printable(name) and places.folder_name(name) == folder.name
