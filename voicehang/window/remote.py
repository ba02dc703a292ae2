"""The game's end of the window. Qt runs in a child process and is never imported here."""

import os
import sys
import threading
import time

from voicehang.protocol.effects import OpenDialog
from voicehang.protocol.events import Event, Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.view import View
from voicehang.system.child import Child

OPENING_SECONDS = 60.0
_LEVEL_SECONDS = 0.08  # the meter needs no more than a dozen readings a second
_NO_OPENGL = {"QT_XCB_GL_INTEGRATION": "none"}  # its drivers would cost tens of megabytes


class Window:
    """Shows views, and posts what the player does. A fault is posted once, as a `Notice`."""

    def __init__(self, post: Post, language_code: str) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._child: Child[object, Event] | None = None
        self._opened = self._over = False
        self._peak = self._level_due = 0.0
        self._patience = threading.Timer(OPENING_SECONDS, self._fail, [Message("window-no-answer")])
        self._patience.daemon = True
        if not _has_display():
            self._fail(Message("window-no-display"))
            return
        try:
            self._child = Child("voicehang.window.process", self._receive, self._ended, _NO_OPENGL)
        except OSError:
            self._fail(Message("window-not-opened"))
        else:
            self.show(View(language=language_code))  # the first view settles the language
            self._patience.start()

    def show(self, view: View) -> None:
        if self._child:
            self._child.send(view)

    def open_dialog(self, request: OpenDialog) -> None:
        """Open the dialog over the view that was last shown."""
        if self._child:
            self._child.send(request)

    def level(self, level: float) -> None:
        """The microphone's level, from 0 to 1."""
        self._peak = max(self._peak, float(level))
        now = time.monotonic()
        if self._child and self._opened and now >= self._level_due:
            self._child.send(self._peak)
            self._peak, self._level_due = 0.0, now + _LEVEL_SECONDS

    def close(self) -> None:
        self._finish()

    def _receive(self, event: Event) -> None:
        if isinstance(event, Notice):
            if isinstance(event.message, Message):
                self._fail(event.message)
                return
            self._opened = True
            self._patience.cancel()
        if not self._over:
            self._post(event)

    def _ended(self) -> None:
        self._fail(Message("window-died" if self._opened else "window-not-opened"))

    def _fail(self, cause: Message) -> None:
        if self._finish():
            self._post(Notice("window", cause, False))

    def _finish(self) -> bool:
        """End the child. True for the first caller alone."""
        with self._lock:
            first, self._over = not self._over, True
        self._patience.cancel()
        if self._child:
            self._child.kill()
        return first


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    )
