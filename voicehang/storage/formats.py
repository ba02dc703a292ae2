"""Reading files that a person, an editor or another release may have changed."""

import errno
import json
import stat
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from voicehang.system.decoding import decode

Format = Literal[
    "settings",
    "own words",
    "results",
    "score",
    "round",
    "progress",
    "lists",
    "list",
    "samples",
    "player",
    "pupil",
    "backup",
    "voice",
]
VERSIONS: dict[Format, int] = {
    "settings": 3,
    "own words": 1,
    "results": 1,
    "score": 3,
    "round": 3,
    "progress": 1,
    "lists": 1,
    "list": 1,
    "samples": 1,
    "player": 1,
    "pupil": 1,
    "backup": 1,
    "voice": 1,
}

# msgspec raises the second for text that is not valid Unicode.
INVALID = (msgspec.ValidationError, UnicodeError)
_Version = Annotated[int, msgspec.Meta(ge=1)]
_FAST_RATE = 250  # words a minute


class DamagedError(Exception):
    """A file cannot be understood. `fault` chooses among the wordings in storage.ftl."""

    def __init__(self, fault: str = "damaged", line: int = 0) -> None:
        self.fault = fault
        self.line = line


class NewerError(DamagedError):
    """A file was written by a later release, so this one must not change it."""


def read_bytes(path: Path, largest_mb: int = 16) -> bytes | None:
    """Return a file's content, or None if there is no such file. Raises OSError."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode):  # opening a named pipe or a device could hang the game
        raise OSError(errno.EISDIR, None)
    if status.st_size > largest_mb * 2**20:
        raise OSError(errno.EFBIG, None)
    return path.read_bytes()


def read_text(path: Path) -> str:
    """Return a file's text, or "" if there is no such file. Raises OSError or DamagedError."""
    return text_of(read_bytes(path) or b"")


def text_of(content: bytes) -> str:
    """Decode from whatever encoding an editor chose. Raises DamagedError if it is not text."""
    text = decode(content)
    if text is None:
        raise DamagedError("binary")
    # Old Windows tools end a file with Ctrl-Z, and joined files hold a byte-order mark each.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, kind: Format) -> dict[str, Any]:
    """Return the JSON object in `text`, brought up to date and without its "version".

    Raises DamagedError, or NewerError if the version is a later one than this release knows.
    """
    # msgspec's own parser names no line, and refuses the escapes of a path that is not Unicode.
    try:
        data = msgspec.convert(json.loads(text), dict)
    except json.JSONDecodeError as error:
        raise DamagedError("line" if text.strip() else "empty", error.lineno) from None
    except (ValueError, RecursionError, *INVALID):
        raise DamagedError from None
    try:
        version = msgspec.convert(data.pop("version", 1), _Version, strict=False)
    except INVALID:
        raise DamagedError("version") from None
    if version > VERSIONS[kind]:
        raise NewerError("version")
    _migrate(data, kind, version)
    return data


def _migrate(data: dict[str, Any], kind: Format, version: int) -> None:
    """Change what an earlier release wrote into what this one would write."""
    if kind == "settings" and version == 1 and data.get("word_list") == "common":
        del data["word_list"]  # the default of that time, which was written whether chosen or not
    if kind == "settings" and version < 3 and not _shows_choice_of_voices(data):
        data.pop("natural_voices", None)
    if kind == "score" and version < 3:
        data.pop("of", None)  # it lacks the days that were played, so it is counted again
    if kind == "round" and isinstance(data.get("round"), dict):
        data["round"].setdefault("game", "hangman")  # the first release had no other game
        if version < 3 and "written" in data["round"]:
            data["round"] = _as_test_of_one_word(data["round"])


def _as_test_of_one_word(old: dict[str, Any]) -> dict[str, Any]:
    """Return a saved round of spelling, which was once a single word, as a whole test."""

    def fields(*names: str) -> dict[str, Any]:
        return {name: old[name] for name in names if name in old}

    plan = fields("list_name") | {"words": [fields("written", "clue", "sentence", "level")]}
    return {"plan": plan} | fields("game", "practice", "letters", "helps", "undos")


def _shows_choice_of_voices(settings: dict[str, Any]) -> bool:
    """Return whether an earlier release's `natural_voices` is the player's own choice.

    False was the default then, and was written whether chosen or not. It counts as chosen if the
    player has also picked a voice, or listens at a rate that suits only the system's voices.
    """
    if settings.get("natural_voices") is not False:
        return True
    rate = settings.get("rate")
    listens_fast = isinstance(rate, int | float) and rate >= _FAST_RATE
    return listens_fast or bool(settings.get("host_voice") or settings.get("assistant_voice"))


def encode(data: dict[str, Any], kind: Format, indent: int | None = None) -> bytes:
    """Return the data as a line of JSON with its version, in ASCII, which cannot be misread.

    An indented file is for people to edit, so it keeps its accents.
    """
    data = {"version": VERSIONS[kind], **data}
    text = json.dumps(data, indent=indent, ensure_ascii=False)
    if not (indent and text.replace("\n", "").isprintable()):  # a path may not be Unicode
        text = json.dumps(data, indent=indent)
    return f"{text}\n".encode()
