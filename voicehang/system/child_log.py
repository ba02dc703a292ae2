"""How a child process's records, tracebacks and standard error reach the game's log.

What the game's own code logs in a child is sent as a `LogEntry`. What libraries write to standard
error is not under our control, so words that the child was given in private are taken out of it.
"""

import itertools
import logging
import re
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO

from voicehang.system.log_limits import limited_logger
from voicehang.system.tracebacks import format_traceback

MOST_STDERR_LINES = 100  # different lines from each module, however often it is restarted
LONGEST_LINE = 400  # bytes of standard error
HIDDEN = "[hidden]"

_LONGEST_TRACEBACK = 8000  # characters
_MOST_LINES_READ = 2000  # from one process; the rest is thrown away unread, which is cheaper
_WORD = re.compile(r"(?:[^\W_]|\\)+")  # with backslashes, to hold an escape such as \xf1

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class LogEntry:
    """A record on its way from a child to the game, with any traceback already in its text."""

    level: int
    text: str


class ChildLog:
    """The game's end: writes what becomes of one child, and what it reports, to the log.

    The limits belong to the child's module and not to the process, so a crash loop is bounded too.
    Each kind of output has its own, so that a chatty driver cannot crowd out a traceback.
    """

    def __init__(self, module: str) -> None:
        name = f"voicehang.child.{module.removeprefix('voicehang.')}"
        self.lifecycle = limited_logger(name, most_repeats=20)
        self._entries = limited_logger(f"{name}.log", most_repeats=3)
        self._stderr = limited_logger(f"{name}.stderr", 1, MOST_STDERR_LINES)
        self._private_words: set[str] = set()

    def keep_private(self, text: str) -> None:
        """Hide this text's words wherever they appear in the child's standard error."""
        self._private_words.update(_WORD.findall(text.casefold()))

    def write_entry(self, entry: LogEntry) -> None:
        self._entries.log(entry.level, "%s", entry.text)

    def copy_stderr(self, pipe: IO[bytes]) -> None:
        """Log the pipe's lines, and read it to its end so that the child never blocks on it."""
        with pipe:
            for line in itertools.islice(_lines(pipe), _MOST_LINES_READ):
                if line:
                    self._stderr.info("%s", _WORD.sub(self._hide_if_private, line))
            while pipe.read(65536):
                pass

    def _hide_if_private(self, match: re.Match[str]) -> str:
        word = match[0]
        if not self._private_words:
            return word
        # Such a word may be a private one in another form: in phonetic signs, or as escaped bytes.
        is_encoded = not word.isascii() or "\\" in word
        return HIDDEN if is_encoded or word.casefold() in self._private_words else word


def _lines(pipe: IO[bytes]) -> Iterator[str]:
    """Yield each line. One that is too long is cut between words, so no half word escapes."""
    at_line_start = True
    while piece := pipe.readline(LONGEST_LINE):
        is_whole = piece.endswith(b"\n") or len(piece) < LONGEST_LINE
        kept = piece if is_whole else piece.rpartition(b" ")[0]
        yield kept.decode(errors="replace").rstrip() if at_line_start else ""
        at_line_start = is_whole


class _Forwarder(logging.Handler):
    """Sends the game's own records to the game, and those of libraries to standard error."""

    def __init__(self, send: Callable[[LogEntry], None]) -> None:
        super().__init__()
        self._send = send

    def emit(self, record: logging.LogRecord) -> None:
        try:
            text = record.getMessage()
        except Exception:  # as in any handler, a faulty call to the log must not stop its caller
            text = f"A record from {record.filename}, line {record.lineno}, is malformed"
        if record.exc_info and record.exc_info[1]:
            text += "\n" + format_traceback(record.exc_info[1])[-_LONGEST_TRACEBACK:]
        if record.name.startswith("voicehang."):
            self._send(LogEntry(record.levelno, text))
        else:
            print(f"{record.name}: {text}", file=sys.stderr)


def forward_to_game(send: Callable[[LogEntry], None]) -> None:
    """The child's end: send on its log, and each exception that nothing catches, in any thread.

    Python's own hooks would print an exception's text, which can quote what was being spoken.
    """
    logging.getLogger().addHandler(_Forwarder(send))
    logging.getLogger("voicehang").setLevel(logging.INFO)
    sys.excepthook = lambda _type, error, _traceback: log_uncaught(error)
    threading.excepthook = lambda details: log_uncaught(details.exc_value)
    # For callbacks from C, which is how eSpeak hands over its sound, and for finalisers.
    sys.unraisablehook = lambda details: log_uncaught(details.exc_value)


def log_uncaught(error: BaseException | None) -> None:
    logger.error("Uncaught exception", exc_info=error)
