"""The players' names, as they were first written."""

import contextlib
import difflib
import re
from pathlib import Path

from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.words import tidy
from voicehang.storage import formats, places

FILE = "player.json"


def content(name: str) -> bytes:
    return formats.encode({"name": name}, "player")


def stored(folder: Path) -> str:
    """Empty unless the name leads back to the folder, which a renamed copy's does not."""
    with contextlib.suppress(OSError, formats.DamagedError):
        text = formats.read_text(folder / FILE)
        name = text and formats.parse(text, "player").get("name")
        if isinstance(name, str) and name.isprintable() and places.folder_name(name) == folder.name:
            return name
    return ""


def everyone() -> list[str]:
    """In the order of the alphabet. Each leads to its own profile."""
    return sorted((stored(folder) or folder.name for folder in places.profile_folders()), key=tidy)


def nearest(name: str) -> str:
    """The other player whose name is most like this one, if there is any other."""
    players = (each for each in everyone() if each not in (UNNAMED, name))
    others = {tidy(re.sub(r"-[0-9a-f]{12}$", "", each)): each for each in players}
    return next((others[n] for n in difflib.get_close_matches(tidy(name), others, 1, 0)), "")
