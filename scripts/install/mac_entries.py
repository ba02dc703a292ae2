"""The files that start the game on a Mac when they are double-clicked.

They are made here because Gatekeeper refuses one that was downloaded. They open in Terminal, which
is the program that the player has allowed to use the microphone.
"""

import shlex
from pathlib import Path

from system import tell

ENTRIES = {
    "VoiceHang": "--window",
    "VoiceHang with a screen reader": "--screen-reader",
    "VoiceHang with one switch": "--window --scan",
    "VoiceHang teacher's desk": "desk",
    "VoiceHang, check this computer": "doctor",
}


def add(checkout: Path) -> None:
    """Write an entry for each way to start this checkout. The game can do without them."""
    folder = Path.home() / "Applications" / "VoiceHang"
    is_new = not folder.exists()
    play = shlex.quote(str(checkout / "scripts/play"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, arguments in ENTRIES.items():
            entry = folder / f"{name}.command"
            entry.write_text(f"#!/bin/sh\nexec sh {play} {arguments}\n", encoding="utf-8")
            entry.chmod(0o755)
    except OSError as error:
        tell(f"Could not put VoiceHang in {folder}: {error.strerror}.")
    else:
        if is_new:
            tell(f"To play next time, double-click VoiceHang in {folder}.")
