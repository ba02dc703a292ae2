"""Reading files that a person, an editor or another release may have changed."""

import codecs
import errno
import json
import re
import stat
from pathlib import Path
from typing import Any

VERSION = 1
LARGEST_MB = 16

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# Without a mark, the zero bytes of the first two plain characters tell them apart.
_ZEROS = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


OR_WINDOWS_1252 = "voicehang.windows_1252"  # an error handler for decoding
codecs.register_error(OR_WINDOWS_1252, _as_windows_1252)


class DamagedError(Exception):
    """The message completes "The file ...", as in "is empty"."""


class NewerError(Exception):
    """Written by a later release, and so not ours to change."""


def require_file(path: Path) -> None:
    """Opening a named pipe or a device in place of a file could hang the game."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EISDIR, "not a file", str(path))


def read_bytes(path: Path) -> bytes | None:
    """The content, or None when there is no such file."""
    try:
        require_file(path)
        if path.stat().st_size > LARGEST_MB * 2**20:
            raise OSError(errno.EFBIG, "too large", str(path))
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def unicode_encoding(start: bytes) -> str:
    """Which form of Unicode a file that starts with these bytes is in."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    return _ZEROS.get("".join("x" if byte else "0" for byte in start[:4]), "utf-8")


def decode(content: bytes) -> str:
    """Text from any form of Unicode, or else from Windows-1252."""
    text = content.decode(unicode_encoding(content), OR_WINDOWS_1252)
    # Old Windows tools end a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def whole_number(value: object) -> object:
    """The number that "2" or 2.0 stands for. Any other value comes back as it is."""
    found = isinstance(value, str | float) and re.fullmatch(r" *(\d{1,9})(\.0+)? *", str(value))
    return int(found[1]) if found else value


def parse(text: str) -> dict[str, Any]:
    """A JSON object without its "version", which must be one that this release knows."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"is damaged at line {error.lineno}" if text.strip() else "is empty"
        raise DamagedError(cause) from None
    except (ValueError, RecursionError):
        raise DamagedError("is damaged") from None
    if not isinstance(data, dict):
        raise DamagedError("is damaged")
    version = whole_number(data.pop("version", VERSION))
    if type(version) is not int or version < 1:
        raise DamagedError("has a wrong version number")
    if version > VERSION:
        raise NewerError
    return data


def encode(data: dict[str, Any], indent: int | None = None, encoding: str = "utf-8") -> bytes:
    text = json.dumps({"version": VERSION, **data}, indent=indent, ensure_ascii=False)
    # A path that is not valid Unicode holds lone surrogates, which this turns into JSON escapes.
    return f"{text}\n".encode(encoding, "backslashreplace")
