"""Standard input and output: the transcript goes out, and typed lines come in at any time."""

import atexit
import codecs
import contextlib
import io
import sys
import threading
from collections.abc import Iterable, Sequence

from voicehang.devices.terminal.keys import Keys, PipedLines
from voicehang.devices.terminal.screen import Outlet, Screen
from voicehang.protocol.events import Closed, Event, InputEnded, Post
from voicehang.protocol.settings import Settings

if sys.platform == "win32":
    from voicehang.devices.terminal import windows as system
else:
    from voicehang.devices.terminal import posix as system


class Console:
    """`start` belongs on the main thread, and `post` must be safe to call in a signal handler.

    A line is read only when `handled` has been called for the one before. So a huge pipe fills no
    memory, and each line is read under the settings that the lines before it left.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        # These are None when the descriptor was closed, and its number may since have been reused.
        self._input, output = sys.__stdin__, sys.__stdout__
        self._terminal = None
        echo = None
        if self._input and system.is_terminal(self._input.fileno()):
            self._terminal = system.Terminal(self._input.fileno())
            echo = Outlet(self._terminal.echo_descriptor, self._input.encoding)
        self.interactive = self._terminal is not None
        self._screen = Screen(output, echo)
        self._keys = Keys(self._screen)
        self._lines = PipedLines()
        self._handled = threading.Event()
        self._closed = False
        self._unread = False

    def start(self) -> None:
        system.on_leaving(lambda: self._post(Closed()))
        if self._terminal:
            atexit.register(self._terminal.close)
            self._terminal.open()
        threading.Thread(target=self._read, name="console", daemon=True).start()

    def write(self, lines: Sequence[str]) -> None:
        if lines and not self._unread and not self._screen.write(lines):
            self._unread = True
            self._post(Closed())

    def handled(self) -> None:
        """The game has dealt with a `Typed`, a `Pressed` or a `Switched`."""
        self._handled.set()

    def configure(self, settings: Settings) -> None:
        self._keys.scanning = self._lines.scanning = settings.scan
        self._screen.for_orca = settings.screen_reader and sys.platform == "linux"

    def take_keys_at_once(self, instant: bool) -> None:
        """In a terminal. A pipe is always read by the line."""
        self._keys.instant = instant

    def hide_typing(self, hidden: bool) -> None:
        self._screen.hidden = hidden

    def close(self) -> None:
        self._closed = True
        self._handled.set()
        self._screen.finish()
        if self._terminal:
            self._terminal.close()

    def _read(self) -> None:
        encoding = codecs.lookup(self._input.encoding if self._input else "utf-8").name
        decoder = codecs.getincrementaldecoder("utf-8" if encoding == "ascii" else encoding)
        if self._terminal:
            self._read_keys(self._terminal, decoder("replace"))
        else:
            self._read_pipe(io.IncrementalNewlineDecoder(decoder("replace"), translate=True))

    def _read_keys(self, terminal: system.Terminal, decoder: codecs.IncrementalDecoder) -> None:
        while not self._closed:
            content = terminal.read(self._keys.patience)
            if content is None:
                self._send(self._keys.pause())
            elif content:
                self._send(self._keys.feed(decoder.decode(content)))
            else:
                self._post(Closed())
                return

    def _read_pipe(self, decoder: io.IncrementalNewlineDecoder) -> None:
        with contextlib.suppress(OSError):
            while self._input and not self._closed:
                if not (content := system.read_pipe(self._input.fileno())):
                    break
                self._send(self._lines.feed(decoder.decode(content)))
        self._send(self._lines.feed(decoder.decode(b"", final=True)))
        self._send(self._lines.end())

    def _send(self, events: Iterable[Event]) -> None:
        for event in events:
            self._handled.clear()
            if self._closed:
                return
            self._post(event)
            if not isinstance(event, InputEnded):
                self._handled.wait()
