"""The log: what a run writes about itself, for a user to attach to a report.

Every run keeps one in the game's folder, and deletes it unless something crashed. `--log FILE`
gets the same lines. Each part logs through `logging.getLogger(__name__)`, and must log no sound,
no secret word and nothing of other people's talk. Other libraries' loggers are left out.
"""

import contextlib
import errno
import faulthandler
import logging
import os
import platform
import sys
import threading
from collections import deque
from datetime import datetime
from pathlib import Path

from voicehang import __version__
from voicehang.app import crash_logs
from voicehang.protocol.lines import Message, MessageError
from voicehang.storage.folder import cause
from voicehang.system.tracebacks import format_traceback

FIRST_LINE = b"VoiceHang log, format 1\n"
LARGEST_BYTES = 2 * 2**20  # then the older half is dropped
_LONGEST_ENTRY = 20_000  # bytes
_RECENT_ENTRIES = 200  # kept in memory, for a crash when the game's folder cannot be written

logger = logging.getLogger(__name__)
_package_logger = logging.getLogger("voicehang")


class _NotALogError(Exception):
    """A file holds something else, so it must not be written."""


class _LogFile:
    """A log that is added to, without a buffer, so that a crash loses no line.

    Opening raises OSError or _NotALogError. After that no fault is raised: the line is lost.
    """

    def __init__(self, path: Path, heading: bytes) -> None:
        if os.path.lexists(path) and not path.is_file():  # a named pipe would hang the game
            raise OSError(errno.EISDIR, None)
        self.path = path
        self.whole = True  # False once a line has been lost
        self._heading = heading
        self._file = path.open("a+b", buffering=0)
        try:
            self._file.seek(0)
            first_line = self._file.read(len(FIRST_LINE))
            if first_line not in (b"", FIRST_LINE):
                raise _NotALogError
            self._file.write(heading if first_line else FIRST_LINE + heading)
        except (OSError, _NotALogError):
            self._file.close()
            raise

    def fileno(self) -> int:
        return self._file.fileno()

    def add(self, entry: bytes) -> None:
        try:
            if self._file.seek(0, os.SEEK_END) + len(entry) > LARGEST_BYTES:
                self._drop_older_half()
            if self._file.write(entry) != len(entry):
                self.whole = False
        except OSError:
            self.whole = False

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._file.close()

    def _drop_older_half(self) -> None:
        self._file.seek(-LARGEST_BYTES // 2, os.SEEK_END)
        _, _, newer_lines = self._file.read().partition(b"\n")
        self._file.truncate(0)
        self._file.write(FIRST_LINE + self._heading + b"Older lines are dropped.\n" + newer_lines)


class RunLog(logging.Handler):
    """Takes the game's log records, and its uncaught faults, from `start` until `finish`."""

    def __init__(self) -> None:
        super().__init__()
        self.crashed = False
        self._heading = (
            f"{_time(datetime.now())} VoiceHang {__version__}, "
            f"Python {platform.python_version()}, {platform.platform()}\n"
        ).encode()
        self._recent: deque[bytes] = deque(maxlen=_RECENT_ENTRIES)
        self._own_path = crash_logs.RunningPath()
        self._own: _LogFile | None = None  # in the game's folder
        self._asked: _LogFile | None = None  # by --log
        self._hooks_before = (threading.excepthook, sys.unraisablehook)

    def start(self) -> None:
        with contextlib.suppress(OSError):
            self._own = _LogFile(self._own_path.prepare(), self._heading)
            faulthandler.enable(self._own.fileno())
        _package_logger.addHandler(self)
        _package_logger.setLevel(logging.DEBUG)
        _package_logger.propagate = False  # a library may have sent the root logger to the screen
        # Python's own hooks print the error's text, which can quote the secret word.
        threading.excepthook = self._thread_crashed
        sys.unraisablehook = self._unraisable

    def write_also_to(self, path: Path) -> None:
        """Add this run's log to a file too. Raises MessageError if it cannot be used."""
        try:
            file = _LogFile(path, self._heading)
        except _NotALogError:
            raise MessageError(Message("log-other-file", file=str(path))) from None
        except OSError as error:
            message = Message("log-unwritable", file=str(path), cause=cause(error))
            raise MessageError(message) from None
        file.add(b"".join(self._recent))
        self._asked = file

    def record_crash(self, where: str, error: BaseException | None) -> None:
        """Log an uncaught fault, and have the log kept."""
        self.crashed = True
        logger.critical("Crash in %s", where, exc_info=error)

    def finish(self) -> Path | None:
        """Stop logging. After a crash, return where the log is kept, if it could be anywhere."""
        threading.excepthook, sys.unraisablehook = self._hooks_before
        _package_logger.removeHandler(self)
        _package_logger.setLevel(logging.NOTSET)
        _package_logger.propagate = True
        own = self._own
        asked = self._asked
        self.acquire()  # another thread may be in the middle of a line
        self._own = self._asked = None
        self.release()
        if asked:
            asked.close()
        if own:
            faulthandler.disable()
            own.close()
        kept = None
        if self.crashed and own and own.whole:
            kept = crash_logs.keep(own.path)
        if self.crashed and not kept:
            kept = crash_logs.keep_elsewhere(FIRST_LINE + self._heading + b"".join(self._recent))
        self._own_path.clean_up()
        return kept

    def emit(self, record: logging.LogRecord) -> None:
        entry = _entry(record)
        self._recent.append(entry)
        for file in (self._own, self._asked):
            if file:
                file.add(entry)

    def _thread_crashed(self, fault: threading.ExceptHookArgs) -> None:
        if fault.exc_type is not SystemExit:
            name = fault.thread.name if fault.thread else "unknown"
            self.record_crash(f"the thread {name}", fault.exc_value)

    def _unraisable(self, fault: "sys.UnraisableHookArgs") -> None:
        logger.error("A fault while cleaning up", exc_info=fault.exc_value)


def _entry(record: logging.LogRecord) -> bytes:
    """Return a record's lines. Those after the first are indented."""
    try:
        text = record.getMessage()
    except (TypeError, ValueError):  # a slip in a call to the logger must not stop play
        text = str(record.msg)
    if record.exc_info and record.exc_info[1]:
        text += "\n" + format_traceback(record.exc_info[1])
    part = record.name.removeprefix("voicehang.")
    time = _time(datetime.fromtimestamp(record.created))
    lines = f"{time} {record.levelname} {part}: {text}".replace("\n", "\n    ")
    content = lines.encode(errors="backslashreplace")
    if len(content) > _LONGEST_ENTRY:  # both ends stay, as a traceback's last lines matter most
        half = _LONGEST_ENTRY // 2
        content = content[:half] + b"\n    ...\n    " + content[-half:]
    return content + b"\n"


def _time(moment: datetime) -> str:
    return moment.isoformat(sep=" ", timespec="milliseconds")
