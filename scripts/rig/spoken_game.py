"""The whole game as a process with no standard input, played through a virtual sound card."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

from scripts.rig.rooms import Audio
from scripts.rig.sitting import PATIENCE, Sitting
from scripts.rig.soundcard import SoundCard

_CHECKOUT = Path(__file__).resolve().parents[2]


class SpokenGame(Sitting):
    """A context manager that runs the game, and fails if it wrote to standard error.

    Enter it inside a `SoundCard`. `command` replaces `python -m voicehang`.
    """

    def __init__(
        self,
        card: SoundCard,
        *options: str,
        typing: bool = False,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] | None = None,
    ) -> None:
        super().__init__()
        self.card = card
        self._command = [*(command or [sys.executable, "-m", "voicehang"]), *options]
        self._stdin = subprocess.PIPE if typing else subprocess.DEVNULL
        self.env = env or {}

    def __enter__(self) -> Self:
        self.speakers = self.card.record().__enter__()
        self._errors = tempfile.TemporaryFile()
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            self._command,
            cwd=_CHECKOUT,
            env={**os.environ, **self.env},
            stdin=self._stdin,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self._reader.join()
            self.process.__exit__(None, None, None)
            self.speakers.__exit__()
        if error:
            print(self.transcript())
        with self._errors:
            self._errors.seek(0)
            errors = self._errors.read()
        assert not errors, errors.decode(errors="replace")

    def now(self) -> float:
        return time.monotonic()

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def speak(self, sound: Audio) -> None:
        self.card.speak(sound)

    def played(self) -> Audio:
        return self.speakers.samples()

    def family(self) -> list[psutil.Process]:
        """Return the game's process and all its descendants."""
        game = psutil.Process(self.process.pid)
        return [game, *game.children(recursive=True)]

    def type(self, text: str) -> None:
        assert self.process.stdin, "the game was started without typing"
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()

    def wait_for_microphone(self) -> None:
        """Wait until a program is recording from the card's microphone."""

        def rows(kind: str) -> list[list[str]]:
            return [row.split() for row in self.card.pactl("list", "short", kind).splitlines()]

        microphone = next(row[0] for row in rows("sources") if os.environ["PULSE_SOURCE"] in row)
        assert self.until(lambda: any(row[1] == microphone for row in rows("source-outputs")))
        time.sleep(0.3)

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.times.append(time.monotonic())
            self.lines.append(line.decode().rstrip("\n"))
