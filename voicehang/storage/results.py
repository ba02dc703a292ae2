"""Finished rounds, one JSON line each, and a running total that spares reading them all."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import reduce

import msgspec

from voicehang.protocol.lines import Message
from voicehang.protocol.results import Result, Score
from voicehang.storage import formats
from voicehang.storage.folder import Folder

Entry = tuple[datetime, Result]

_LARGEST_MB = 256  # about a million rounds
_LINE_END = b"}\n"
# A run of results in plain ASCII, or any other single result. UTF-16 and UTF-32 stay in one piece.
_PIECE = re.compile(rb'^((?:(?=.*"when")[ -~]*\r?\n)++|.*"when".*\n?)', re.MULTILINE)


class ResultsFile:
    """Lines are only ever added, so a damaged one stays where it is and costs no other."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "results.jsonl"
        self._total = folder.path / "score.json"
        self._unsaved: list[Entry] = []

    def record(self, result: Result) -> None:
        self._unsaved.append((datetime.now().astimezone(), result))
        self.flush()

    def flush(self) -> None:
        if self._unsaved and self._folder.save(self._write_unsaved):
            self._unsaved.clear()

    def score(self) -> Score:
        score = Score()
        with self._folder.reading(self._path):
            if self._path.exists():
                with self._folder.turn():
                    score = self._saved_score()
        return _after(score, self._unsaved)

    def saved(self) -> Iterator[Entry]:
        """Every saved result, oldest first."""
        with self._folder.reading(self._path):
            yield from self._entries()

    def history(self) -> Iterator[Entry]:
        """With those that could not be saved yet."""
        yield from self.saved()
        yield from self._unsaved

    def _write_unsaved(self) -> None:
        score = _after(self._saved_score(), self._unsaved)
        self._make_appendable()
        lines = ({"when": t.isoformat(timespec="seconds"), **vars(r)} for t, r in self._unsaved)
        self._append(b"".join(formats.encode(line, "results") for line in lines))
        self._remember(score)

    def _append(self, content: bytes) -> None:
        """If it does not all fit, none of it stays."""
        with self._path.open("ab", buffering=0) as file:
            size = file.tell()
            try:
                while content:
                    content = content[file.write(content) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise

    def _make_appendable(self) -> None:
        """A file that ends unlike the game's was cut short, or saved by an editor in its own way.

        A new line would spoil it, so it is written again as UTF-8, and the original is kept.
        """
        with self._path.open("a+b") as file:
            file.seek(max(0, file.tell() - len(_LINE_END)))
            if file.read() in (b"", _LINE_END):
                return
        content = formats.read_bytes(self._path, _LARGEST_MB) or b""
        mended = "".join(f"{line}\n" for line in _lines(content)).encode()
        if not mended.startswith(content):
            self._folder.keep(self._path, content)
        self._folder.replace(self._path, mended)

    def _stamp(self) -> list[int]:
        status = self._path.stat()
        return [status.st_size, status.st_mtime_ns]

    def _saved_score(self) -> Score:
        """The running total, counted afresh when anything but the game has changed the results."""
        with contextlib.suppress(OSError, formats.DamagedError, *formats.INVALID):
            total = formats.parse(formats.read_text(self._total), "score")
            if total.get("of") == self._stamp():
                return msgspec.convert(total, Score)
        score = _after(Score(), self._entries())
        self._remember(score)
        return score

    def _remember(self, score: Score) -> None:
        with contextlib.suppress(OSError):  # a missing total is counted again
            total = {"of": self._stamp(), **vars(score)}
            self._folder.replace(self._total, formats.encode(total, "score"))

    def _entries(self) -> Iterator[Entry]:
        damaged, newer, file = [], 0, self._path.name
        content = formats.read_bytes(self._path, _LARGEST_MB) or b""
        for number, line in enumerate(_lines(content), start=1):
            try:
                if line := line.strip("\x1a \t"):
                    data = formats.parse(line, "results")
                    yield datetime.fromisoformat(data["when"]), msgspec.convert(data, Result)
            except formats.NewerError:
                newer += 1
            except (formats.DamagedError, KeyError, TypeError, ValueError, *formats.INVALID):
                damaged.append(number)
        if damaged:
            first, more = damaged[0], len(damaged) - 1
            self._folder.tell(Message("storage-results-damaged", file=file, line=first, more=more))
        if newer:
            self._folder.tell(Message("storage-results-newer", file=file, count=newer))


def _after(score: Score, entries: Iterable[Entry]) -> Score:
    return reduce(Score.after, (result for _, result in entries), score)


def _lines(content: bytes) -> Iterator[str]:
    """Decoded piece by piece, as the game may have added to what an editor saved in its own way."""
    for piece in filter(None, _PIECE.split(content)):
        try:
            yield from formats.text_of(piece).removesuffix("\n").split("\n")
        except formats.DamagedError:
            yield from ("\N{REPLACEMENT CHARACTER}" for _ in piece.splitlines())
