"""The process that renders text with pyttsx3 or SAPI, or with the espeak-ng program as a spare."""

import logging
import queue
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from voicehang.devices.tts.children.messages import (
    ESPEAK_PROGRAM,
    SAPI,
    ListedVoice,
    Ready,
    Rendered,
    Reply,
    Request,
    Start,
    renders,
)
from voicehang.devices.tts.children.sapi import Sapi
from voicehang.devices.tts.children.scratch import scratch_file, sweep
from voicehang.system.child import connect

logger = logging.getLogger(__name__)


class Driver(Protocol):
    """A speech engine. Any exception ends the process, and the game starts another."""

    def voices(self) -> list[ListedVoice]:
        """Return the voices that are installed."""

    def render(self, text: str, voice: str, rate: int) -> bytes:
        """Return a sound file of the text. The arguments are the fields of a `Render`."""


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

    def voices(self) -> list[ListedVoice]:
        try:
            voices = self._engine.getProperty("voices")
            default = self._engine.getProperty("voice")
        except Exception:  # on Windows, one voice with two languages spoils the whole list
            logger.exception("The voices cannot be listed, so the default one is used")
            return []
        # str() also turns macOS's own strings into ones that can be pickled.
        return [
            ListedVoice(
                identifier=str(voice.id),
                name=str(voice.name),
                language=str(voice.languages[0]) if voice.languages else "",
                gender=str(voice.gender),
                is_default=bool(voice.id == default),
            )
            for voice in voices
        ]

    def render(self, text: str, voice: str, rate: int) -> bytes:
        if voice and voice != self._voice:
            self._engine.setProperty("voice", voice)
            self._voice = voice
        self._engine.setProperty("rate", rate)
        with scratch_file(".aiff" if self._driver == "nsss" else ".wav") as path:
            self._finished.clear()
            self._engine.save_to_file(text, str(path))
            self._wait_for_file()
            if self._errors:
                raise self._errors[0]
            return path.read_bytes()

    def _wait_for_file(self) -> None:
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


class EspeakProgram:
    """Runs espeak-ng once for each sentence. That is slower, but needs no library."""

    def __init__(self) -> None:
        self._program = shutil.which("espeak-ng") or "espeak"

    def voices(self) -> list[ListedVoice]:
        listed = []
        _heading, _, rows = self._run("--voices").decode(errors="replace").partition("\n")
        for row in rows.splitlines():
            match row.split():
                case [_priority, language, _age_and_gender, name, file, *_]:
                    listed.append(ListedVoice(file, name, language, gender=""))
        return listed

    def render(self, text: str, voice: str, rate: int) -> bytes:
        options = ["--stdout", "-b", "1", "-s", str(rate)]  # "-b 1" says that the text is UTF-8
        if voice:
            options += ["-v", voice]
        return self._run(*options, text=text)

    def _run(self, *options: str, text: str = "") -> bytes:
        return subprocess.check_output(
            [self._program, *options],
            input=text.encode(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _open_driver(name: str) -> Driver:
    if name == SAPI:
        return Sapi()
    if name == ESPEAK_PROGRAM:
        return EspeakProgram()
    return Pyttsx3(name)


def main() -> None:
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send: Callable[[Reply], None] = connect(inbox.put)
    start = inbox.get()
    assert isinstance(start, Start)
    driver = _open_driver(start.driver)
    send(Ready(driver.voices()))
    try:
        sweep(Path(tempfile.gettempdir()))
    except OSError:  # on Linux no such folder is needed
        logger.info("There is no usable folder for temporary files", exc_info=True)
    for request in renders(inbox):
        send(Rendered(driver.render(request.text, request.voice, request.rate)))
