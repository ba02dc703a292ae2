"""The text file in which a player gives a letter or a command a word of their own."""

import re

from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder

NAME = "own-words.txt"
_MOST_LINES = 1000


def example(language: Language) -> bytes:
    """Return a new player's file, which holds only advice."""
    advice = language.text(Message("storage-own-words-example")).splitlines()
    lines = [f"version {formats.VERSIONS['own words']}", *advice]
    return "".join(f"# {line}\n" for line in lines).encode()


def read(folder: Folder) -> str:
    """Return the file's text. If it cannot be used, tell the player and return no text."""
    try:
        with folder.reading(folder.path / NAME):
            return _usable(formats.read_text(folder.path / NAME))
    except formats.DamagedError as damage:
        fault = damage.fault
        folder.tell(Message("storage-own-words-off", file=NAME, fault=fault, most=_MOST_LINES))
    return ""


def _usable(text: str) -> str:
    """Return the text, or raise DamagedError."""
    version = re.match(r"\s*#\s*version\s+(\d{1,9})\s*$", text, re.MULTILINE | re.IGNORECASE)
    if version and int(version[1]) > formats.VERSIONS["own words"]:
        raise formats.NewerError("version")
    if "\0" in text or text.startswith("{\\rtf"):
        raise formats.DamagedError("binary")
    if len(text.splitlines()) > _MOST_LINES:
        raise formats.DamagedError("long")
    return text
