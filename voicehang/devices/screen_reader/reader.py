"""A direct line to the screen reader, for what it would not get from the terminal by itself.

Readers speak a terminal's output, so lines are sent only when the output goes elsewhere. NVDA and
JAWS also take a braille message. Orca and VoiceOver show the terminal's last line instead.
"""

import contextlib
import sys
import threading
import time
from collections.abc import Sequence

from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.system.child import Child

TAKES_BRAILLE = sys.platform == "win32"
RESTART_WAIT = 5.0  # seconds, so that a bridge that dies at once is not started for every line

_PROGRAMS = {
    "orca": "Orca",
    "nvda.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "voiceover": "VoiceOver",
}


def running_reader() -> str | None:
    """The name of a screen reader that is running."""
    import psutil  # only the doctor asks

    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):  # Windows will not name every one
            if reader := _PROGRAMS.get(process.name().lower()):
                return reader
    return None


class Reader:
    """The bridge is a child process, started when there is first something to send."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._bridge: Child | None = None
        self._next_start = 0.0
        self._speaking = False
        self._told = False

    def configure(self, settings: Settings) -> None:
        on_terminal = bool(sys.__stdout__ and sys.__stdout__.isatty())
        self._speaking = settings.screen_reader and not on_terminal

    def braille(self, text: str) -> None:
        if TAKES_BRAILLE and text:
            self._send(("braille", text))

    def announce(self, texts: Sequence[str]) -> None:
        if self._speaking and any(texts):
            self._send(("speak", "\n".join(texts)))

    def close(self) -> None:
        with self._lock:
            bridge, self._bridge, self._next_start = self._bridge, None, float("inf")
        if bridge:
            bridge.kill()

    def _send(self, message: tuple[str, str]) -> None:
        with self._lock:
            if not self._bridge and time.monotonic() >= self._next_start:
                self._next_start = time.monotonic() + RESTART_WAIT
                with contextlib.suppress(OSError):
                    self._bridge = Child(
                        "voicehang.devices.screen_reader.bridge", self._fail, self._end
                    )
            if self._bridge:
                self._bridge.send(message)

    def _fail(self, name: str) -> None:
        if not self._told:
            self._told = True
            self._post(Notice("reader", Message("sound-reader-unreachable", name=name)))

    def _end(self) -> None:
        with self._lock:
            self._bridge = None
