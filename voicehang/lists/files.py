"""Open a teacher's file, tell what kind it is by its content, and decode it if it is text."""

import codecs
import re
import stat
from pathlib import Path

from voicehang.lists.reading import Remarks, UnusableFileError

MAX_MEGABYTES = 100
SAVE_AS = "so save its words as text, CSV or .xlsx"

_OTHER_FORMATS = (
    (rb"\s*%PDF-", "is a PDF"),
    (rb"\{\\rtf", "is a rich text document"),
    (rb"\xd0\xcf\x11\xe0", "is an old Word or Excel file, or one with a password"),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)", "is a web page or an XML file"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "is a picture"),
)
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like the mark of UTF-16
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65536
_CONTROLS = re.compile("[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]")
_CODE_PAGES = {"cp1252": "Windows", "mac_roman": "old Macintosh", "cp850": "MS-DOS"}
_LIKELY = frozenset(
    "àáâãäåçèéêëìíîïñóôõöøùúûüßæœÀÁÄÇÉÈÖÜÑ£°•…\xa0\xad\u2018\u2019\u201c\u201d\u2013\u2014"
)
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_bytes(path: Path) -> bytes:
    """Raises OSError, or UnusableFileError for what is not a list file of a fair size."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UnusableFileError("is a folder, so name a list file inside it")
    if not stat.S_ISREG(status.st_mode):  # opening a pipe can wait for ever
        raise UnusableFileError("is a pipe or a device, so save the words in an ordinary file")
    limit = MAX_MEGABYTES * 1_000_000
    if status.st_size > limit:
        raise UnusableFileError(f"is larger than the limit of {MAX_MEGABYTES} MB, so split it up")
    with path.open("rb") as file:
        return file.read(status.st_size)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def decode(data: bytes, remarks: Remarks) -> str:
    for signature, kind in _OTHER_FORMATS:
        if re.match(signature, data[:1024]):
            raise UnusableFileError(f"{kind}, {SAVE_AS}")
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
        most_controls = 0.2
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text, most_controls = data.decode("utf-8"), 0.2
        except UnicodeDecodeError:
            # Any bytes at all are valid in a code page, so hold those to a higher standard.
            text, most_controls = _from_code_page(data, remarks), 0.02
    sample = text[:_SAMPLE].removesuffix("\x1a")  # MS-DOS ended its files so
    if len(_CONTROLS.findall(sample)) > most_controls * len(sample):
        raise UnusableFileError(f"is a binary file and not text, {SAVE_AS}")
    if not text or text.isspace():
        raise UnusableFileError("is empty, so add some words, one on each line")
    return text


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero in every other byte.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > 0.6 * len(zeros) and letters.count(0) < 0.1 * len(letters):
            return encoding
    return ""


def _from_code_page(data: bytes, remarks: Remarks) -> str:
    """Lines that are valid UTF-8 stay so: lists get pasted together from several sources."""
    text = data.decode("utf-8", errors="surrogateescape")
    strays = bytes(ord(match[0]) & 0xFF for match in _UNDECODED.finditer(text[: _SAMPLE * 16]))
    page = max(
        _CODE_PAGES, key=lambda page: sum(c in _LIKELY for c in strays.decode(page, "replace"))
    )
    if page != "cp1252":
        remarks.note(f"The file seems to be {_CODE_PAGES[page]} text, so check its accents.")

    def again(line: re.Match[str]) -> str:
        if not _UNDECODED.search(line[0]):
            return line[0]
        return line[0].encode("utf-8", "surrogateescape").decode(page, "replace")

    return re.sub(r"[^\r\n]+", again, text)
