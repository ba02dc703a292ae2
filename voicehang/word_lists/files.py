"""Open a teacher's file as the format that its content shows, or refuse it."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import islice
from pathlib import Path

from voicehang.protocol.lines import Message
from voicehang.system.decoding import decode
from voicehang.word_lists.parse.headings import Cues
from voicehang.word_lists.parse.rows import Row, Sheets, opened, text_rows
from voicehang.word_lists.reading import MAX_LINES, TOO_LONG, ListError, Remarks

MAX_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 200
MAX_SHEETS = 100

# The module of `formats` for a zip file with this part. Each is slow to import.
_ZIPPED = {"xl/workbook.xml": "xlsx", "word/document.xml": "docx", "content.xml": "odf"}

_OTHER_FORMATS = {
    "rtf": rb"\{\\rtf",
    "office": rb"\xd0\xcf\x11\xe0",
    "markup": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
}
_CONTROLS = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")


def read_bytes(path: Path) -> bytes:
    """Raises OSError, or ListError for what is not an ordinary file of a fair size."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise ListError(Message("lists-folder"))
    if not stat.S_ISREG(status.st_mode):  # opening a pipe can wait for ever
        raise ListError(Message("lists-device"))
    if status.st_size > MAX_MEGABYTES * 1_000_000:
        raise ListError(Message("lists-too-large", most=MAX_MEGABYTES))
    with path.open("rb") as file:
        return file.read(status.st_size)


def sheets_of(data: bytes, cues: Cues, remarks: Remarks) -> Sheets:
    if not re.match(rb"PK\x03\x04|PK\x05\x06|\s*%PDF-", data[:1024]):
        return [("", text_rows(_as_text(data), cues, remarks))]
    with _damage_told():
        kind, size = _zipped(data) if data.startswith(b"PK") else ("pdf", _inflated_size(data))
        _check_size(size)
        reader = import_module(f"voicehang.word_lists.formats.{kind}")
        sheets = list(islice(reader.sheets(data, remarks), MAX_SHEETS + 1))
    if len(sheets) > MAX_SHEETS:
        raise ListError(Message("lists-too-many-sheets", most=MAX_SHEETS))
    used = [0]  # by all the sheets, as every cell may stand for one long string

    def within_limits(rows: Iterable[Row]) -> Iterator[Row]:
        with _damage_told():
            for row in rows:
                used[0] += sum(map(len, row.cells)) + len(row.cells)
                _check_size(used[0])
                if row.line > MAX_LINES:
                    raise ListError(TOO_LONG)
                yield from opened(row, cues)

    return [(name, within_limits(rows)) for name, rows in sheets]


def _zipped(data: bytes) -> tuple[str, int]:
    """Its format and unpacked size. zipfile never gives more than the size that a part declares."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    for part, kind in _ZIPPED.items():
        if part in archive.namelist():
            return kind, sum(part.file_size for part in archive.infolist())
    raise ListError(Message("lists-other-format", kind="zip"))


def _inflated_size(pdf: bytes) -> int:
    """Of its packed streams, up to the limit. Pictures are never unpacked, so they do not count."""
    size, most = 0, MAX_UNPACKED_MEGABYTES * 1_000_000
    for stream in re.finditer(rb"(?s)stream\r?\n(.*?)(?:endstream|\Z)", pdf):
        about = pdf[max(stream.start() - 999, 0) : stream.start()].rpartition(b" obj")[2]
        packed, inflater = (
            b"" if re.search(rb"/Subtype ?/Image", about) else stream[1],
            zlib.decompressobj(),
        )
        with suppress(zlib.error):
            while packed and size <= most and not inflater.eof:
                size += len(inflater.decompress(packed, 1_000_000))
                packed = inflater.unconsumed_tail
    return size


def _check_size(size: int) -> None:
    if size > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise ListError(Message("lists-unpacks-too-large", most=MAX_UNPACKED_MEGABYTES))


@contextmanager
def _damage_told() -> Iterator[None]:
    """The libraries have no one error: damage comes out as almost any exception."""
    try:
        yield
    except (ListError, MemoryError, ImportError):
        raise
    except Exception:
        raise ListError(Message("lists-damaged")) from None


def _as_text(data: bytes) -> str:
    for kind, signature in _OTHER_FORMATS.items():
        if re.match(signature, data[:1024]):
            raise ListError(Message("lists-other-format", kind=kind))
    text = decode(data)
    # Bytes that were taken for UTF-16 by mistake come out with no plain letter, space or line end.
    if text is None or re.fullmatch(r"[^\s!-~]+", text):
        raise ListError(Message("lists-other-encoding"))
    sample = text[:65536]
    if len(_CONTROLS.findall(sample)) > len(sample) / 5:
        raise ListError(Message("lists-other-format", kind="binary"))
    return text
