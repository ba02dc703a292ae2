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
# As a process ends after Ctrl-C, after its console is closed, and after a sentence of its own.
_STOPPED, _EXPLAINED = (130, 0xC000013A), 2
_ERROR_IN_FRONT = 0x10 | 0x10000
_LONGEST_CAUSE = 300  # characters


def main(arguments: Sequence[str]) -> int:
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets it too, and leaves by itself
    console = None if sys.stdout else subprocess.DEVNULL
    done = subprocess.run(
        [*GAME, *arguments], stdin=console, stdout=console, stderr=subprocess.PIPE, errors="replace"
    )
    said = done.stderr.strip().rpartition("\n")[2][:_LONGEST_CAUSE]
    if "doctor" in arguments[:1] and done.returncode in (0, 1) and not said:
        print(_text("shortcut-press-enter"), flush=True)  # so that the findings can be read
        sys.stdin.readline()
    elif done.returncode == _EXPLAINED and said:
        tell(said)
    elif done.returncode and done.returncode not in _STOPPED:
        tell(_text("shortcut-failed", cause=said.rstrip(".") or f"{done.returncode:#x}"))
    return done.returncode


def tell(text: str) -> None:
    threading.Thread(target=_speak, args=(text,), daemon=True).start()
    _show(text)


def _show(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "VoiceHang", _ERROR_IN_FRONT)


def _speak(text: str) -> None:
    """Without the game's own voices, which may be what failed."""
    with contextlib.suppress(OSError):
        child.call("pyttsx3:speak", text)


def _text(name: str, **values: str) -> str:
    try:
        from voicehang.protocol.lines import Message
        from voicehang.storage.profile import language_of

        return language_of(None).text(Message(name, **values))
    except Exception:  # the wording may be the very part that is damaged
        return " ".join(values.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
