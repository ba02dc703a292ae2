"""The text file in which a player gives a letter or a command a word of their own."""

import re

from voicehang.storage import formats
from voicehang.storage.folder import Folder

NAME = "own-words.txt"
EXAMPLE = f"""\
# version {formats.VERSION}
# Your own words for letters and commands, one on each line.
# Write your word, an equals sign, and what it means. Then start the game again.
# A line that starts with a hash sign does nothing. Remove the sign to try these:
# banana = b
# oops = undo
""".encode()

_MOST_LINES = 1000


def read(folder: Folder) -> str:
    path = folder.path / NAME
    try:
        text = formats.decode(formats.read_bytes(path) or b"")
    except OSError as error:
        folder.tell_unreadable(path, error)
        return ""
    version = re.match(r"\s*#\s*version\s+(\d{1,9})\s*$", text, re.MULTILINE | re.IGNORECASE)
    if version and int(version[1]) > formats.VERSION:
        fault = "is from a newer version of the game"
    elif "\0" in text or text.startswith("{\\rtf"):
        fault = "is not plain text"
    elif len(text.splitlines()) > _MOST_LINES:
        fault = f"has more than {_MOST_LINES} lines"
    else:
        return text
    folder.tell(f"{NAME} {fault}, so your own words are off. The file is kept.")
    return ""
