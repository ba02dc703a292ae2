"""Renders text with pyttsx3 or with SAPI, or with the espeak-ng program as a spare.

It takes the name of a driver, and answers ("ready", voices) or ("failed", why). Then it answers
each (text, voice, words a minute) with ("audio", the bytes of a sound file), or exits.
"""

import contextlib
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voicehang.devices.tts.children.sapi import Sapi
from voicehang.system.child import connect

Listed = tuple[str, str, str, str]  # a voice's identifier, name, language and gender
SAPI, SPARE = "sapi", "espeak-program"
_SCRATCH = "voicehang-speech-"


class Pyttsx3:
    """Drives pyttsx3 without `runAndWait`, which ends the loop before the work is done.

    With espeak that drops a change of rate, or leaves no file. On macOS it stops the speech, and on
    Windows the loop then waits for an event that may not come.
    """

    def __init__(self, driver: str) -> None:
        import pyttsx3

        self._driver = driver
        self._engine = pyttsx3.init(driver)
        self._finished = threading.Event()
        self._errors: list[Exception] = []
        self._voice = ""
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.connect("error", lambda exception, **_: self._errors.append(exception))
        if driver != "espeak":  # which cannot run in another's loop
            self._engine.startLoop(False)
            self._engine.iterate()

    def voices(self) -> list[Listed]:
        try:
            voices = self._engine.getProperty("voices")
        except Exception:  # on Windows, one voice with two languages spoils the whole list
            return []
        # str() also turns macOS's own strings into ones that can be pickled.
        return [
            (str(v.id), str(v.name), str((v.languages or [""])[0]), str(v.gender)) for v in voices
        ]

    def render(self, text: str, voice: str, rate: int) -> bytes:
        if voice and voice != self._voice:
            self._engine.setProperty("voice", voice)
            self._voice = voice
        self._engine.setProperty("rate", rate)
        with _scratch_file(".aiff" if self._driver == "nsss" else ".wav") as path:
            self._finished.clear()
            self._engine.save_to_file(text, str(path))
            self._wait()
            if self._errors:
                raise self._errors[0]
            return path.read_bytes()

    def _wait(self) -> None:
        if self._driver == "espeak":
            self._engine.proxy.startLoop(True)  # the driver ends it when the file is written
        elif self._driver == "nsss":
            from Foundation import NSDate, NSRunLoop

            while not self._finished.is_set() and not self._errors:
                NSRunLoop.currentRunLoop().runUntilDate_(
                    NSDate.dateWithTimeIntervalSinceNow_(0.005)
                )
        else:
            self._engine.iterate()  # SAPI has written the file already; this clears its events


class WindowsVoices(Sapi):
    def render(self, text: str, voice: str, rate: int) -> bytes:
        with _scratch_file(".wav") as path:
            self.save(text, voice, rate, path)
            return path.read_bytes()


class EspeakProgram:
    def __init__(self) -> None:
        self._program = shutil.which("espeak-ng") or "espeak"

    def voices(self) -> list[Listed]:
        rows = [row.split() for row in self._run("--voices").decode(errors="replace").splitlines()]
        return [(row[4], row[3], row[1], "") for row in rows[1:] if len(row) > 4]

    def render(self, text: str, voice: str, rate: int) -> bytes:
        chosen = ["-v", voice] if voice else []
        return self._run("--stdout", "-b", "1", *chosen, "-s", str(rate), text=text)

    def _run(self, *options: str, text: str = "") -> bytes:
        return subprocess.check_output(
            [self._program, *options],
            input=text.encode(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


@contextlib.contextmanager
def _scratch_file(suffix: str) -> Iterator[Path]:
    """On Linux, a file in memory: it needs no disk, and not even SIGKILL leaves it behind."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("speech")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix=_SCRATCH, ignore_cleanup_errors=True) as folder:
            yield Path(folder, f"line{suffix}")


def sweep(folder: Path) -> None:
    """Remove what was left by a process that was killed in the middle of a line."""
    for old in folder.glob(f"{_SCRATCH}*"):
        with contextlib.suppress(OSError):
            if old.stat().st_mtime < time.time() - 60:
                shutil.rmtree(old)


def _main() -> None:
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    send = connect(inbox.put)
    driver = inbox.get()
    try:
        own: Any = {SAPI: WindowsVoices, SPARE: EspeakProgram}.get(driver)
        engine = own() if own else Pyttsx3(driver)
        send(("ready", engine.voices()))
    except ImportError as error:
        send(("failed", error.name))
        return
    with contextlib.suppress(OSError):
        sweep(Path(tempfile.gettempdir()))
    while True:
        send(("audio", engine.render(*inbox.get())))


if __name__ == "__main__":
    try:
        _main()
    finally:
        os._exit(1)  # an engine's own threads must not keep a failed process alive
