"""The terminal and the signals of Linux and macOS."""

import os
import select
import signal
import sys
import termios
import time
from collections.abc import Callable
from typing import Any

from voicehang.system.log_limits import limited_logger

assert sys.platform != "win32"

# Places in the list that `termios.tcgetattr` returns.
_INPUT_MODES = 0
_LOCAL_MODES = 3
_SPECIAL_KEYS = 6

_TIME_TO_LEAVE = 3  # seconds after the first signal, before another one forces an end

logger = limited_logger(__name__, most_repeats=1)


def is_terminal(descriptor: int) -> bool:
    return os.isatty(descriptor)


def read_pipe(descriptor: int) -> bytes:
    """Wait for more input and return it, or return b"" at the end."""
    while True:
        try:
            return os.read(descriptor, 65536)
        except BlockingIOError:  # another program left the descriptor non-blocking
            select.select([descriptor], [], [])


def _is_ready_to_write(descriptor: int) -> bool:
    _, writable, _ = select.select([], [descriptor], [], 0.2)
    return bool(writable)


def on_leaving(leave: Callable[[], None]) -> None:
    """Call `leave` on Ctrl-C, on a request to end, and when the terminal is closed."""
    first_signal_at: float | None = None

    def handle(*_: object) -> None:
        nonlocal first_signal_at
        first_signal_at = first_signal_at or time.monotonic()
        if time.monotonic() - first_signal_at > _TIME_TO_LEAVE:
            raise KeyboardInterrupt  # asked again, and still here: stop whatever holds it up
        # A write to a pipe that nobody reads would go on waiting, and the game with it.
        if sys.__stdout__ and not _is_ready_to_write(1):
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
        self._usual_modes: list[Any] | None = None
        self._is_open = False
        self.echo_descriptor = descriptor
        try:  # standard input may be open for reading alone
            self.echo_descriptor = os.open(os.ttyname(descriptor), os.O_WRONLY | os.O_NOCTTY)
        except OSError:
            logger.info("The echo goes through standard input", exc_info=True)

    def open(self) -> None:
        """Take keys one by one and without echo, until `close` or while suspended by Ctrl-Z."""
        # A job in the background that touches the terminal would be stopped, and fall silent.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        signal.signal(signal.SIGTSTP, self._suspend)
        self._is_open = True
        self._set_key_modes()

    def close(self) -> None:
        self._is_open = False
        self._restore_modes()

    def read(self, seconds: float) -> bytes | None:
        """Return what was typed, None if nothing was in time, or b"" once the terminal is gone."""
        if not self._in_front():
            time.sleep(seconds)
            return None
        self._set_key_modes()
        try:
            ready, _, _ = select.select([self._descriptor], [], [], seconds)
            return os.read(self._descriptor, 65536) if ready and self._is_open else None
        except BlockingIOError:
            return None
        except OSError:
            return b"" if self._in_front() else None

    def _in_front(self) -> bool:
        try:
            return os.tcgetpgrp(self._descriptor) in (0, os.getpgrp())
        except OSError:
            return True  # not this process's controlling terminal, so jobs play no part

    def _set_key_modes(self) -> None:
        """Turn off line editing and echo.

        This is called before each read, since a shell resets the modes when the game is stopped.
        """
        try:
            modes = termios.tcgetattr(self._descriptor)
            by_line = modes[_LOCAL_MODES] & (termios.ICANON | termios.ECHO)
            if not (by_line and self._is_open and self._in_front()):
                return
            self._usual_modes = self._usual_modes or termios.tcgetattr(self._descriptor)
            modes[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
            modes[_SPECIAL_KEYS][termios.VMIN] = 1
            modes[_SPECIAL_KEYS][termios.VTIME] = 0
            # Ctrl-S would freeze the output, and with it the game, for no reason one can hear.
            modes[_INPUT_MODES] &= ~termios.IXON
            termios.tcsetattr(self._descriptor, termios.TCSANOW, modes)
        except termios.error:
            logger.exception("The terminal's modes cannot be set")

    def _restore_modes(self) -> None:
        if self._usual_modes and self._in_front():
            try:
                termios.tcsetattr(self._descriptor, termios.TCSANOW, self._usual_modes)
            except termios.error:
                logger.exception("The terminal's modes cannot be restored")

    def _suspend(self, *_: object) -> None:
        """Handle Ctrl-Z: restore the modes, stop, and set them again when the job goes on."""
        was_open = self._is_open
        self.close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._suspend)
        self._is_open = was_open
        self._set_key_modes()
