"""Opening the teacher's desk from a game.

The desk is a program of its own. So its work never holds up play, and closing the game loses
nothing that the teacher is typing.
"""

import logging
import os
import subprocess
import sys
import threading
from pathlib import Path

from voicehang.protocol.events import DeskClosed, Post
from voicehang.storage import places

logger = logging.getLogger(__name__)

_PACKAGE_PARENT = Path(__file__).resolve().parents[2]


class DeskLauncher:
    """Runs one desk at a time, and posts `DeskClosed` when it ends."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._is_open = False

    def open(self, player: str, language_code: str) -> None:
        """Open the desk in this language, with this player's voice, text size and colours."""
        if not self._is_open:
            self._is_open = True
            options = ["--from-game", f"--profile={player}", f"--language={language_code}"]
            threading.Thread(target=self._run, args=(options,), name="desk", daemon=True).start()

    def _run(self, options: list[str]) -> None:
        try:
            status = subprocess.call(
                [sys.executable, "-m", "voicehang", "desk", *options],
                cwd=_PACKAGE_PARENT,
                env={**os.environ, "VOICEHANG_HOME": str(places.home())},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the game alone
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            logger.info("The desk ended with status %s", status)
        except OSError:
            logger.exception("The desk could not be started")
            status = 1
        self._is_open = False
        self._post(DeskClosed(failed=status != 0))
