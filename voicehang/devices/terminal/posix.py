"""The terminal and the signals of Linux and macOS."""

import contextlib
import os
import select
import signal
import sys
import termios
import time
from collections.abc import Callable
from typing import Any

assert sys.platform != "win32"

_INPUT_MODES, _LOCAL_MODES, _SPECIAL_KEYS = 0, 3, 6
_TIME_TO_LEAVE = 3  # seconds


def is_terminal(descriptor: int) -> bool:
    return os.isatty(descriptor)


def read_pipe(descriptor: int) -> bytes:
    """Waits for more, and gives b"" at the end."""
    while True:
        try:
            return os.read(descriptor, 65536)
        except BlockingIOError:  # another program left the descriptor non-blocking
            select.select([descriptor], [], [])


def on_leaving(leave: Callable[[], None]) -> None:
    """Call `leave` on Ctrl-C, on a request to end, and when the terminal is closed."""
    first: float | None = None

    def handle(*_: object) -> None:
        nonlocal first
        first = first or time.monotonic()
        if time.monotonic() - first > _TIME_TO_LEAVE:
            raise KeyboardInterrupt  # asked again, and still here: stop whatever holds it up
        # A write to a pipe that nobody reads would go on waiting, and the game with it.
        if sys.__stdout__ and not select.select([], [1], [], 0.2)[1]:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        leave()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT):
        signal.signal(number, handle)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, handle)


class Terminal:
    """Gives each key as it is pressed, but only while the game is the job in front."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._usual: list[Any] | None = None
        self._wanted = False
        self.echo_descriptor = descriptor
        with contextlib.suppress(OSError):  # standard input may be open for reading alone
            self.echo_descriptor = os.open(os.ttyname(descriptor), os.O_WRONLY | os.O_NOCTTY)

    def open(self) -> None:
        # A job in the background that touches the terminal would be stopped, and fall silent.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        signal.signal(signal.SIGTSTP, self._suspend)
        self._wanted = True
        self._take()

    def close(self) -> None:
        self._wanted = False
        self._give_back()

    def read(self, patience: float) -> bytes | None:
        """What was typed, None if nothing was in time, or b"" once the terminal is gone."""
        if not self._in_front():
            time.sleep(patience)
            return None
        self._take()
        try:
            ready = select.select([self._descriptor], [], [], patience)[0]
            return os.read(self._descriptor, 65536) if ready and self._wanted else None
        except BlockingIOError:
            return None
        except OSError:
            return b"" if self._in_front() else None

    def _in_front(self) -> bool:
        try:
            return os.tcgetpgrp(self._descriptor) in (0, os.getpgrp())
        except OSError:
            return True  # not this process's controlling terminal, so jobs play no part

    def _take(self) -> None:
        """Called often, since a shell resets the modes whenever the game is stopped."""
        with contextlib.suppress(termios.error):
            modes = termios.tcgetattr(self._descriptor)
            by_line = modes[_LOCAL_MODES] & (termios.ICANON | termios.ECHO)
            if not (by_line and self._wanted and self._in_front()):
                return
            self._usual = self._usual or termios.tcgetattr(self._descriptor)
            modes[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
            modes[_SPECIAL_KEYS][termios.VMIN] = 1
            modes[_SPECIAL_KEYS][termios.VTIME] = 0
            # Ctrl-S would freeze the output, and with it the game, for no reason one can hear.
            modes[_INPUT_MODES] &= ~termios.IXON
            termios.tcsetattr(self._descriptor, termios.TCSANOW, modes)

    def _give_back(self) -> None:
        if self._usual and self._in_front():
            with contextlib.suppress(termios.error):
                termios.tcsetattr(self._descriptor, termios.TCSANOW, self._usual)

    def _suspend(self, *_: object) -> None:
        wanted = self._wanted
        self.close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._suspend)
        self._wanted = wanted
        self._take()
