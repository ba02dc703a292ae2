"""Doing the desk's work on other threads, so that the window always answers."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from voicehang.protocol.lines import Message, MessageError
from voicehang.word_lists.reading import Progress

_Result = TypeVar("_Result")
_PROGRESS_SECONDS = 0.2  # between two reports


class Jobs(QObject):
    """Runs work on a thread each, and what follows from it on Qt's own."""

    count_changed = Signal(int)  # how many are running
    progressed = Signal(object)  # a Progress
    failed = Signal(object)  # a Message
    _call = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running = 0
        self._next_report = 0.0
        self._call.connect(lambda function: function(), Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """Pass the result of `work` to `then`. If it raises, `failed` says why instead."""

        def finish(follow: Callable[[], object]) -> None:
            try:
                follow()
            finally:
                self._count(-1)

        def do_work() -> None:
            problem: Message | None = Message("desk-crashed")  # any other error goes to the log
            try:
                result = work()
                problem = None
            except MessageError as error:
                problem = error.message
            finally:
                if problem:
                    self._call.emit(lambda: finish(lambda: self.failed.emit(problem)))
                else:
                    self._call.emit(lambda: finish(lambda: then(result)))

        self._count(+1)
        threading.Thread(target=do_work, name="desk work", daemon=True).start()

    def report(self, progress: Progress) -> None:
        """Show how long work is going. Any thread may call this, however often."""
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _PROGRESS_SECONDS
            self.progressed.emit(progress)

    def _count(self, change: int) -> None:
        self.running += change
        self.count_changed.emit(self.running)
