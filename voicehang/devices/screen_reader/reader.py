"""A direct line to the screen reader, for what it would not get from the terminal by itself.

Readers speak a terminal's output, so lines are sent only when the output goes elsewhere. NVDA and
JAWS also take a braille message. Orca and VoiceOver show the terminal's last line instead.
"""

import contextlib
import math
import sys
import threading
import time
from collections.abc import Sequence

from voicehang.devices.screen_reader.messages import Braille, Refused, Request, Speak
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.system.child import Child

TAKES_BRAILLE = sys.platform == "win32"
RESTART_WAIT = 5.0  # seconds, so that a bridge that dies at once is not started for every line

_BRIDGE_MODULE = "voicehang.devices.screen_reader.bridge"
_PROGRAMS = {
    "orca": "Orca",
    "nvda.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "voiceover": "VoiceOver",
}


def running_reader() -> str | None:
    """Return the name of a screen reader that is running, or None."""
    import psutil  # only the doctor asks

    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):  # Windows will not name every one
            if reader := _PROGRAMS.get(process.name().lower()):
                return reader
    return None


class Reader:
    """Sends text to the screen reader, and never blocks.

    The bridge is a child process, started when there is first something to send.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._bridge: Child[Request, Refused] | None = None
        self._next_start_at = 0.0
        self._speaking = False
        self._told_refused = False

    def configure(self, settings: Settings) -> None:
        """Turn `announce` on if a screen reader is chosen and no terminal shows it the lines."""
        on_terminal = bool(sys.__stdout__ and sys.__stdout__.isatty())
        self._speaking = settings.screen_reader and not on_terminal

    def braille(self, text: str) -> None:
        """Show the text on a braille display, without speaking it, where that can be done."""
        if TAKES_BRAILLE and text:
            self._send(Braille(text))

    def announce(self, texts: Sequence[str]) -> None:
        """Have the screen reader speak these lines, unless it gets them from the terminal."""
        if self._speaking and any(texts):
            self._send(Speak("\n".join(texts)))

    def close(self) -> None:
        with self._lock:
            bridge = self._bridge
            self._bridge = None
            self._next_start_at = math.inf
        if bridge:
            bridge.kill()

    def _send(self, request: Request) -> None:
        with self._lock:
            if not self._bridge and time.monotonic() >= self._next_start_at:
                self._next_start_at = time.monotonic() + RESTART_WAIT
                with contextlib.suppress(OSError):  # `Child` logs it
                    self._bridge = Child(_BRIDGE_MODULE, self._on_refused, self._on_bridge_ended)
            if self._bridge:
                self._bridge.keep_private(request.text)
                self._bridge.send(request)

    def _on_refused(self, refused: Refused) -> None:
        if not self._told_refused:
            self._told_refused = True
            self._post(Notice("reader", Message("sound-reader-unreachable", name=refused.reader)))

    def _on_bridge_ended(self) -> None:
        with self._lock:
            self._bridge = None
