"""Standard input and output: the transcript goes out, and typed lines come in at any time."""

import atexit
import codecs
import io
import logging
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

logger = logging.getLogger(__name__)


class Console:
    """Prints the transcript, and posts what is typed or piped in.

    `start` belongs on the main thread, and `post` must be safe to call in a signal handler.

    A line is read only when `handled` has been called for the one before. So a huge pipe fills no
    memory, and each line is read under the settings that the lines before it left.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        # These are None when the descriptor was closed, and its number may since have been reused.
        self._input = sys.__stdin__
        output = sys.__stdout__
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
        self._output_closed = False  # nothing reads the output any more

    def start(self) -> None:
        """Begin to read input, and post `Closed` on Ctrl-C or a request to end."""
        logger.info("Input is from a %s", "terminal" if self.interactive else "pipe or a file")
        system.on_leaving(lambda: self._post(Closed()))
        if self._terminal:
            atexit.register(self._terminal.close)
            self._terminal.open()
        threading.Thread(target=self._read, name="console", daemon=True).start()

    def write(self, lines: Sequence[str]) -> None:
        """Print the lines. If they cannot be written, post `Closed`, once."""
        if lines and not self._output_closed and not self._screen.write(lines):
            logger.info("The output cannot be written, so the game is asked to close")
            self._output_closed = True
            self._post(Closed())

    def handled(self) -> None:
        """Allow the next input: the game has dealt with a `Typed`, a `Pressed` or a `Switched`."""
        self._handled.set()

    def configure(self, settings: Settings) -> None:
        """Follow the settings for switch scanning and for a screen reader."""
        self._keys.scanning = settings.scan
        self._lines.scanning = settings.scan
        self._screen.for_orca = settings.screen_reader and sys.platform == "linux"

    def take_keys_at_once(self, instant: bool) -> None:
        """Set whether a key counts without Enter. A pipe is always read by the line."""
        self._keys.instant = instant

    def hide_typing(self, hidden: bool) -> None:
        """Set whether the echo is off, as it is while a secret word is typed."""
        self._screen.hidden = hidden

    def close(self) -> None:
        """Stop reading, and leave the terminal as it was found."""
        self._closed = True
        self._handled.set()
        self._screen.finish()
        if self._terminal:
            self._terminal.close()

    def _read(self) -> None:
        encoding = codecs.lookup(self._input.encoding if self._input else "utf-8").name
        if encoding == "ascii":  # the locale is not set, and UTF-8 is the likeliest truth
            encoding = "utf-8"
        decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        if self._terminal:
            self._read_keys(self._terminal, decoder)
        else:
            self._read_pipe(io.IncrementalNewlineDecoder(decoder, translate=True))

    def _read_keys(self, terminal: system.Terminal, decoder: codecs.IncrementalDecoder) -> None:
        while not self._closed:
            content = terminal.read(self._keys.pause_seconds)
            if content is None:
                self._send(self._keys.pause())
            elif content:
                self._send(self._keys.feed(decoder.decode(content)))
            else:
                self._post(Closed())
                return

    def _read_pipe(self, decoder: io.IncrementalNewlineDecoder) -> None:
        try:
            while self._input and not self._closed:
                if not (content := system.read_pipe(self._input.fileno())):
                    break
                self._send(self._lines.feed(decoder.decode(content)))
        except OSError:
            logger.exception("The input cannot be read, so it counts as ended")
        self._send(self._lines.feed(decoder.decode(b"", final=True)))
        self._send(self._lines.end())

    def _send(self, events: Iterable[Event]) -> None:
        """Post each event, and wait until the game has handled it."""
        for event in events:
            self._handled.clear()
            if self._closed:
                return
            self._post(event)
            if not isinstance(event, InputEnded):
                self._handled.wait()
