"""The Windows console, asked to send keys as the same sequences that other terminals send."""

import ctypes
import logging
import msvcrt
import os
import signal
import sys
import time
from collections.abc import Callable
from ctypes import wintypes

assert sys.platform == "win32"

_LINE_INPUT = 0x2
_ECHO_INPUT = 0x4
_VIRTUAL_TERMINAL_INPUT = 0x200
_CLOSE_EVENT = 2  # and above: the console is closing, or the user is logging off

_kernel = ctypes.WinDLL("kernel32")
_Handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
_handlers: list[object] = []  # Windows keeps only a pointer to each

logger = logging.getLogger(__name__)


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def _mode(descriptor: int) -> int | None:
    """Return the console's mode, or None if the descriptor is no console."""
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)) else None


def is_terminal(descriptor: int) -> bool:
    return _mode(descriptor) is not None  # os.isatty is true of NUL as well


def read_pipe(descriptor: int) -> bytes:
    """Wait for more input and return it, or return b"" at the end.

    It looks before it reads: a waiting read holds up any library that inspects standard input.
    """
    handle = _handle(descriptor)
    ready = wintypes.DWORD()
    while _kernel.PeekNamedPipe(handle, None, 0, None, ctypes.byref(ready), None):
        if ready.value:
            break
        time.sleep(0.01)
    return os.read(descriptor, 65536)


def on_leaving(leave: Callable[[], None]) -> None:
    """Call `leave` on Ctrl-C, on a request to end, and when the console is closed.

    Python's own handlers would not run while the main thread waits, so Windows calls ours.
    """

    def handle(event: int) -> bool:
        leave()
        if event >= _CLOSE_EVENT:
            time.sleep(3)  # the process is ended as soon as this returns
        return True

    handler = _Handler(handle)
    _handlers.append(handler)
    _kernel.SetConsoleCtrlHandler(handler, True)
    signal.signal(signal.SIGTERM, lambda *_: leave())


class Terminal:
    """Gives each key as it is pressed."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._usual_mode = _mode(descriptor) or 0
        self._console = open("CONOUT$", "wb", buffering=0)  # noqa: SIM115, PTH123
        self.echo_descriptor = self._console.fileno()
        self._may_pause = False  # a key has come, and no pause has been reported since

    def open(self) -> None:
        """Take keys one by one and without echo, until `close`."""
        by_key = self._usual_mode & ~(_LINE_INPUT | _ECHO_INPUT)
        handle = _handle(self._descriptor)
        if not _kernel.SetConsoleMode(handle, by_key | _VIRTUAL_TERMINAL_INPUT):
            logger.info("This is the legacy console, which drops special keys")
            _kernel.SetConsoleMode(handle, by_key)

    def close(self) -> None:
        _kernel.SetConsoleMode(_handle(self._descriptor), self._usual_mode)

    def read(self, seconds: float) -> bytes | None:
        """Return what was typed as UTF-8, or b"" once the console is gone.

        Return None if nothing followed the last key in time. After that, wait with no limit.
        """
        deadline = time.monotonic() + seconds
        while self._may_pause and not msvcrt.kbhit():
            if time.monotonic() > deadline:
                self._may_pause = False
                return None
            time.sleep(0.01)
        buffer = ctypes.create_unicode_buffer(4096)
        count = wintypes.DWORD()
        handle = _handle(self._descriptor)
        if not _kernel.ReadConsoleW(handle, buffer, len(buffer), ctypes.byref(count), None):
            return b""
        self._may_pause = True
        return "".join(buffer[: count.value]).encode("utf-8", "surrogatepass") or None
