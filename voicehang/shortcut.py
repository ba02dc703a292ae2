"""What Windows' Start menu runs: `-m voicehang.shortcut`, with the game's arguments.

A console closes with its program, and pythonw.exe has none, so a failure would be lost. Here the
game is a second process, and however it fails, the cause is shown in a message box and spoken.
"""

import contextlib
import ctypes
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence

from voicehang.system import child

GAME = (sys.executable, "-P", "-m", "voicehang")
# Exit statuses. They are not imported from the game, which may be too damaged to import.
_STOPPED = (130, 0xC000013A)  # by Ctrl-C, or by closing its console
_EXPLAINED = (2, 70)  # refused or crashed, with a last line of its own for the player
_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
_LONGEST_CAUSE = 300  # characters


def main(arguments: Sequence[str]) -> int:
    """Run the game, tell the player if it fails, and return its exit status."""
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets it too, and leaves by itself
    console = None if sys.stdout else subprocess.DEVNULL
    done = subprocess.run(
        [*GAME, *arguments], stdin=console, stdout=console, stderr=subprocess.PIPE, errors="replace"
    )
    status = done.returncode
    _, _, last_line = done.stderr.strip().rpartition("\n")
    is_doctor = bool(arguments) and arguments[0] == "doctor"
    if is_doctor and status in (0, 1) and "Traceback" not in done.stderr:
        if last_line:
            print(last_line)
        print(
            _text("shortcut-press-enter", arguments), flush=True
        )  # so that the findings can be read
        sys.stdin.readline()
    elif status in _EXPLAINED and last_line:
        tell(last_line)
    elif status and status not in _STOPPED:
        tell(_unexplained_failure(arguments, status, last_line))
    return status


def tell(text: str) -> None:
    """Speak the text, and show it in a message box until that is closed."""
    threading.Thread(target=_speak, args=(text,), daemon=True).start()
    _show(text)


def _unexplained_failure(arguments: Sequence[str], status: int, last_line: str) -> str:
    """Return what to say of a game that crashed in a native library, or could not start at all."""
    with contextlib.suppress(Exception):  # the game's own code may be what failed
        from voicehang.app import crash_logs

        if log := crash_logs.collect_native_crash():
            return _text("log-crashed", arguments, stopped=True, kept=True, file=str(log))
    cause = last_line[:_LONGEST_CAUSE].rstrip(".") or f"{status:#x}"
    return _text("shortcut-failed", arguments, cause=cause)


def _show(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "VoiceHang", _ERROR_IN_FRONT)


def _speak(text: str) -> None:
    """Speak without the game's own voices, which may be what failed."""
    with contextlib.suppress(OSError):
        child.call("pyttsx3:speak", text)


def _text(name: str, arguments: Sequence[str], **values: str | bool) -> str:
    """Return a message in the language that the game had with these arguments."""
    try:
        from voicehang.cli.parser import chosen_language
        from voicehang.protocol.lines import Message

        return chosen_language(arguments).text(Message(name, **values))
    except Exception:  # the wording may be the very part that is damaged
        return " ".join(value for value in values.values() if isinstance(value, str))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
