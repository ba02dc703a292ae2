"""Which folder belongs to which player."""

import contextlib
import hashlib
import itertools
import os
import re
import unicodedata
from pathlib import Path

import platformdirs

from voicehang.protocol.settings import UNNAMED

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def home() -> Path:
    """Return the game's folder, which holds every profile."""
    if chosen := os.environ.get("VOICEHANG_HOME"):
        # Path.expanduser raises when the user is unknown; this leaves the text as it is.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return platformdirs.user_data_path("voicehang", appauthor=False, roaming=True)


def profile_folder(name: str | None) -> Path:
    """Return the folder of the player with this name, whether or not it exists.

    A folder's own name stands for its player too, as the first release stored no other.
    """
    own = home() / "profiles" / folder_name(name or "")
    if os.path.lexists(own):
        return own
    return next((folder for folder in profile_folders() if folder.name == name), own)


def profile_folders() -> list[Path]:
    """Return the folder of every player, in no order."""
    with contextlib.suppress(OSError):
        return [path for path in (home() / "profiles").glob("[!.]*") if path.is_dir()]
    return []


def put_away(folder: Path) -> None:
    """Move a profile to the removed ones. Nothing is lost: moving it back undoes this."""
    for number in itertools.count(1):
        target = home() / "removed" / str(number) / folder.name
        if not os.path.lexists(target):
            break
    target.parent.mkdir(parents=True, exist_ok=True)
    folder.rename(target)


def tidy_name(name: str) -> str:
    """Return a player's name without spare spaces."""
    with contextlib.suppress(UnicodeError):  # in an ASCII locale, accents arrive as raw bytes
        name = name.encode("utf-8", "surrogateescape").decode()
    return " ".join(name.split())


def folder_name(name: str) -> str:
    """Return a folder name that is safe on every disk. Capitals and spare spaces are ignored.

    A plain name is its own folder. Any other gets a digest after a hyphen, which no plain name has.
    """
    name = unicodedata.normalize("NFC", tidy_name(name).lower()) or UNNAMED
    if re.fullmatch(r"[a-z0-9]{1,32}", name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", unaccented))[:32] or "player"
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()
    return f"{readable}-{digest[:12]}"
