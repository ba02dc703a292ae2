"""Finished rounds, one JSON line each, and a running total that spares reading them all."""

import contextlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import reduce

import msgspec

from voicehang.games.scoring import score_after
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Result, Score
from voicehang.storage import formats
from voicehang.storage.folder import Folder, write_whole
from voicehang.storage.unsaved import SavedFile, Unsaved

Entry = tuple[datetime, Result]

NAME = "results.jsonl"
_LARGEST_MB = 256  # about a million rounds
_LINE_END = b"}\n"
# A run of results in plain ASCII, or any other single result. UTF-16 and UTF-32 stay in one piece.
_PIECE = re.compile(rb'^((?:(?=.*"when")[ -~]*\r?\n)++|.*"when".*\n?)', re.MULTILINE)


class ResultsFile(SavedFile[Entry]):
    """A player's results. Lines are only ever added, so a damaged one costs no other."""

    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._path = folder.path / NAME
        self._total = folder.path / "score.json"
        super().__init__(folder, unsaved, self._path)

    def record(self, result: Result) -> None:
        self._save((datetime.now().astimezone(), result))

    def score(self) -> Score:
        """Return the total of all results, saved or waiting."""
        score = Score()
        with self.folder.reading(self._path):
            if self._path.exists():
                with self.folder.exclusive():
                    score = self._saved_score()
        return _after(score, _first_tries(score, self.waiting))

    def saved(self) -> Iterator[Entry]:
        """Yield the results that are on the disk, oldest first."""
        with self.folder.reading(self._path):
            yield from self._entries()

    def history(self) -> Iterator[Entry]:
        """Yield all results, saved or waiting, oldest first."""
        yield from self.saved()
        yield from self.waiting

    def write(self, changes: Sequence[Entry]) -> None:
        saved_score = self._saved_score()
        changes = _first_tries(saved_score, changes)
        self._make_appendable()
        lines = (
            formats.encode({"when": when.isoformat(timespec="seconds"), **vars(result)}, "results")
            for when, result in changes
        )
        self._append(b"".join(lines))
        self._remember(_after(saved_score, changes))

    def _append(self, content: bytes) -> None:
        """Add to the end of the file. If it does not all fit, none of it stays."""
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
        """Write the file again as UTF-8, and keep the original, if it ends unlike the game's own.

        Such a file was cut short, or saved by an editor in its own way. A new line would spoil it.
        """
        with self._path.open("a+b") as file:
            file.seek(max(0, file.tell() - len(_LINE_END)))
            if file.read() in (b"", _LINE_END):
                return
        content = formats.read_bytes(self._path, _LARGEST_MB) or b""
        mended = "".join(f"{line}\n" for line in _lines(content)).encode()
        if not mended.startswith(content):
            self.folder.keep(self._path, content)
        write_whole(self._path, mended)

    def _stamp(self) -> list[int]:
        """Return the file's size and time, which show whether the running total is up to date."""
        status = self._path.stat()
        return [status.st_size, status.st_mtime_ns]

    def _saved_score(self) -> Score:
        """Return the running total, counted afresh if anything else has changed the results."""
        with contextlib.suppress(OSError, formats.DamagedError, *formats.INVALID):
            total = formats.parse(formats.read_text(self._total), "score")
            if total.get("of") == self._stamp():
                return msgspec.convert(total, Score)
        score = _after(Score(), self._entries())
        self._remember(score)
        return score

    def _remember(self, score: Score) -> None:
        with contextlib.suppress(OSError):  # a missing total is counted again
            total = {"of": self._stamp(), **msgspec.to_builtins(score)}
            write_whole(self._total, formats.encode(total, "score"))

    def _entries(self) -> Iterator[Entry]:
        damaged_lines = []
        newer = 0
        content = formats.read_bytes(self._path, _LARGEST_MB) or b""
        for number, line in enumerate(_lines(content), start=1):
            try:
                if line := line.strip("\x1a \t"):
                    data = formats.parse(line, "results")
                    yield datetime.fromisoformat(data["when"]), msgspec.convert(data, Result)
            except formats.NewerError:
                newer += 1
            except (formats.DamagedError, KeyError, TypeError, ValueError, *formats.INVALID):
                damaged_lines.append(number)
        file = self._path.name
        if damaged_lines:
            first = damaged_lines[0]
            more = len(damaged_lines) - 1
            self.folder.tell(Message("storage-results-damaged", file=file, line=first, more=more))
        if newer:
            self.folder.tell(Message("storage-results-newer", file=file, count=newer))


def merged(content: bytes, other: bytes) -> bytes | None:
    """Return a file of results with the lines that only `other` has, each in its place in time.

    Return None if `other` has no such line. Damaged lines are kept.
    """
    own = list(_timed_lines(content))
    unmatched = Counter(meaning for _, meaning, _ in own)
    added = []
    for when, meaning, line in _timed_lines(other):
        unmatched[meaning] -= 1
        if unmatched[meaning] < 0:
            added.append((when, meaning, line))
    if not added:
        return None
    in_order = sorted([*added, *own], key=lambda timed: timed[0])
    return "".join(f"{line}\n" for _, _, line in in_order).encode()


def _timed_lines(content: bytes) -> Iterator[tuple[float, str, str]]:
    """Yield each line's time, its meaning whatever its layout, and the line itself.

    A damaged line has the time of the line before it.
    """
    when = 0.0
    for line in filter(str.strip, _lines(content)):
        meaning = line
        with contextlib.suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
            data = json.loads(line)
            meaning = json.dumps(data, sort_keys=True)
            when = datetime.fromisoformat(data["when"]).timestamp()
        yield when, meaning, line


def _first_tries(score: Score, entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries, but for any of a daily word that another game has recorded first."""
    played = {mark.day for mark in score.dailies}
    return [(when, result) for when, result in entries if result.day not in played]


def _after(score: Score, entries: Iterable[Entry]) -> Score:
    return reduce(score_after, (result for _, result in entries), score)


def _lines(content: bytes) -> Iterator[str]:
    """Yield the file's lines as text.

    It is decoded piece by piece, as the game may have added to what an editor saved in its own way.
    """
    for piece in filter(None, _PIECE.split(content)):
        try:
            yield from formats.text_of(piece).removesuffix("\n").split("\n")
        except formats.DamagedError:
            yield from ("\N{REPLACEMENT CHARACTER}" for _ in piece.splitlines())
