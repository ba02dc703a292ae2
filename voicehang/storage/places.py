"""Which folder belongs to which player."""

import contextlib
import hashlib
import os
import re
import unicodedata
from pathlib import Path

import platformdirs

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def home() -> Path:
    if chosen := os.environ.get("VOICEHANG_HOME"):
        # Path.expanduser raises when the user is unknown; this leaves the text as it is.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return platformdirs.user_data_path("voicehang", appauthor=False, roaming=True)


def profile_folder(name: str | None) -> Path:
    return home() / "profiles" / folder_name(name or "")


def folder_name(name: str) -> str:
    """A name that is safe on every disk. Capitals and spare spaces make no difference.

    A plain name is its own folder. Any other gets a digest after a hyphen, which no plain name has.
    """
    with contextlib.suppress(UnicodeError):  # in an ASCII locale, accents arrive as raw bytes
        name = name.encode("utf-8", "surrogateescape").decode()
    name = " ".join(unicodedata.normalize("NFC", name.lower()).split()) or "default"
    if re.fullmatch(r"[a-z0-9]{1,32}", name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", unaccented))[:32] or "player"
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()
    return f"{readable}-{digest[:12]}"
