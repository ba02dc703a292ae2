"""Which folder belongs to which player."""

import contextlib
import hashlib
import itertools
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from voicehang.protocol.settings import UNNAMED

_APOSTROPHES = "'\u2019\u2018\u02bc"
_MOST_APOSTROPHES = 3  # that are tried in every form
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
    profiles = home() / "profiles"
    for spelling in spellings_of(name or ""):
        if os.path.lexists(profiles / folder_name(spelling)):
            return profiles / folder_name(spelling)
    with contextlib.suppress(OSError):
        if name and not name.startswith(".") and name in os.listdir(profiles):  # noqa: PTH208
            return profiles / name
    return profiles / folder_name(name or "")


def spellings_of(name: str) -> Iterator[str]:
    """Yield the name, and then the others that differ only in apostrophes or in "Surname, Given".

    It comes first because earlier releases made a profile for each, and each must still open.
    """
    yield name
    for form in dict.fromkeys((name, given_name_first(name))):
        first, *rest = re.split(f"[{_APOSTROPHES}]", form, maxsplit=_MOST_APOSTROPHES)
        for marks in itertools.product(_APOSTROPHES, repeat=len(rest)):
            yield first + "".join(mark + part for mark, part in zip(marks, rest, strict=True))


def given_name_first(name: str) -> str:
    """Return "Surname, Given" as "Given Surname", and any other name as it is."""
    parts = name.split(",")
    return tidy_name(" ".join(reversed(parts)) if len(parts) == 2 else name)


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


def removed_folders() -> list[Path]:
    """Return the folder of every removed player. Of namesakes, the latest removed comes first."""
    with contextlib.suppress(OSError):
        found = [path for path in (home() / "removed").glob("*/[!.]*") if path.is_dir()]
        return sorted(found, key=lambda path: (path.name, -path.stat().st_ctime_ns))
    return []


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
