"""Open a teacher's file as the format that its content shows, or refuse it."""

import io
import logging
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicehang.protocol.lines import Message
from voicehang.system.decoding import decode
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import Row, Sheet
from voicehang.word_lists.parse.splitting import split_cells, text_rows
from voicehang.word_lists.reading import MAX_LINES, TOO_MANY_LINES, ListError

logger = logging.getLogger(__name__)

MAX_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 200
MAX_SHEETS = 100

_ZIP_OR_PDF = re.compile(rb"PK\x03\x04|PK\x05\x06|\s*%PDF-")
# How the files start that are refused by name, so that the teacher is told what to save instead.
_REFUSED_FORMATS = {
    "rtf": rb"\{\\rtf",
    "office": rb"\xd0\xcf\x11\xe0",
    "markup": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
}
_CONTROL_CHARACTER = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")
_PDF_STREAM = re.compile(rb"(?s)stream\r?\n(.*?)(?:endstream|\Z)")


def read_bytes(path: Path) -> bytes:
    """Return a file's content. Raises OSError, or ListError for a folder, device or huge file."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise ListError(Message("lists-folder"))
    if not stat.S_ISREG(status.st_mode):  # opening a pipe can wait for ever
        raise ListError(Message("lists-device"))
    if status.st_size > MAX_MEGABYTES * 1_000_000:
        raise ListError(Message("lists-too-large", most=MAX_MEGABYTES))
    with path.open("rb") as file:
        return file.read(status.st_size)


def sheets_of(data: bytes, cues: Cues, remarks: Remarks) -> list[Sheet]:
    """Return a file's sheets. Their rows are read as they are used, and may raise ListError too."""
    if not _ZIP_OR_PDF.match(data[:1024]):
        return [Sheet("", text_rows(_as_text(data), cues, remarks))]
    with _reporting_damage():
        is_zip = data.startswith(b"PK")
        sheets = _zip_sheets(data, remarks) if is_zip else _pdf_sheets(data, remarks)
    if len(sheets) > MAX_SHEETS:
        raise ListError(Message("lists-too-many-sheets", most=MAX_SHEETS))
    # Counted over all the sheets, since every cell of a small file may stand for one long string.
    characters = 0

    def within_limits(rows: Iterable[Row]) -> Iterator[Row]:
        nonlocal characters
        with _reporting_damage():
            for row in rows:
                characters += sum(map(len, row.cells)) + len(row.cells)
                _check_unpacked_size(characters)
                if row.line > MAX_LINES:
                    raise ListError(TOO_MANY_LINES)
                yield from split_cells(row, cues)

    return [Sheet(sheet.name, within_limits(sheet.rows)) for sheet in sheets]


def _zip_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    """Read a workbook or document. Each library is slow to import, so it waits until needed."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.namelist()
    if "xl/workbook.xml" in parts:
        from voicehang.word_lists.formats.xlsx import read_sheets
    elif any(part.startswith("word/") for part in parts):
        from voicehang.word_lists.formats.docx import read_sheets
    elif "content.xml" in parts:
        from voicehang.word_lists.formats.odf import read_sheets
    else:
        raise ListError(Message("lists-other-format", kind="zip"))
    # The declared sizes can be trusted, because zipfile never unpacks more than a part declares.
    _check_unpacked_size(sum(part.file_size for part in archive.infolist()))
    return read_sheets(data, remarks)


def _pdf_sheets(data: bytes, remarks: Remarks) -> list[Sheet]:
    from voicehang.word_lists.formats.pdf import read_sheets

    _check_unpacked_size(_unpacked_size_of_pdf(data))
    return read_sheets(data, remarks)


def _unpacked_size_of_pdf(pdf: bytes) -> int:
    """Return the size of a PDF's compressed streams, counting no further than the limit.

    Pictures are never unpacked, so they do not count.
    """
    size = 0
    for stream in _PDF_STREAM.finditer(pdf):
        before = pdf[max(stream.start() - 999, 0) : stream.start()]
        description = before.rpartition(b" obj")[2]
        if re.search(rb"/Subtype ?/Image", description):
            continue
        packed = stream[1]
        inflater = zlib.decompressobj()
        with suppress(zlib.error):  # the stream is not compressed
            while packed and size <= MAX_UNPACKED_MEGABYTES * 1_000_000 and not inflater.eof:
                size += len(inflater.decompress(packed, 1_000_000))
                packed = inflater.unconsumed_tail
    return size


def _check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise ListError(Message("lists-unpacks-too-large", most=MAX_UNPACKED_MEGABYTES))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    """Turn a library's failure into a ListError. Damage comes out as almost any exception."""
    try:
        yield
    except (ListError, MemoryError, ImportError):  # none of these is the file's damage
        raise
    except Exception:
        logger.exception("A word list could not be read, and is reported as damaged")
        raise ListError(Message("lists-damaged")) from None


def _as_text(data: bytes) -> str:
    """Decode a text file. Raises ListError if it is something else."""
    for kind, signature in _REFUSED_FORMATS.items():
        if re.match(signature, data[:1024]):
            raise ListError(Message("lists-other-format", kind=kind))
    text = decode(data)
    # Bytes that were taken for UTF-16 by mistake come out with no plain letter, space or line end.
    if text is None or re.fullmatch(r"[^\s!-~]+", text):
        raise ListError(Message("lists-other-encoding"))
    sample = text[:65536]
    if len(_CONTROL_CHARACTER.findall(sample)) > len(sample) / 5:
        raise ListError(Message("lists-other-format", kind="binary"))
    return text
