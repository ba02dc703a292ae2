"""The players' names, as they were first written."""

import contextlib
import difflib
import re
from pathlib import Path

from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.words import tidy
from voicehang.storage import formats, places
from voicehang.storage.unsaved import Unsaved

FILE = "player.json"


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


def fitting(given: str | None, folder: Path) -> str:
    """Return the given name, tidied, if it leads to the folder, or else the folder's own name."""
    name = places.tidy_name(given or "")
    return name if name and _leads_to(name, folder) else folder.name


def everyone(unsaved: Unsaved | None = None) -> list[str]:
    """Return every player's name in alphabetical order, with those whose profile is `unsaved`."""
    by_folder = unsaved.players() if unsaved else {}
    by_folder |= {folder: stored(folder) or folder.name for folder in places.profile_folders()}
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
    return name.isprintable() and places.folder_name(name) == folder.name
