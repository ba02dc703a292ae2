"""A running program to type at and watch, on pipes or on a terminal of its own."""

import contextlib
import os
import subprocess
import tempfile
import threading
import time

import psutil
import pytest

from tests.support.game import COMMAND

KEYBOARD_GAME = (*COMMAND, "--keyboard", "--silent")
PATIENCE = 90

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")


def wait_until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting: {explain()}"
        time.sleep(0.01)
    return found


def alive(processes):
    living = []
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living


def without_root_powers():
    """Words before a command that make file permissions bind it, even as root."""
    powers = "-dac_override,-dac_read_search"
    return () if os.geteuid() else ("setpriv", f"--bounding-set={powers}", f"--inh-caps={powers}")


class Running:
    """Use it in a `with`. `terminal` is the program's end of the terminal, if it has one."""

    def __init__(self, *command, terminal=False, **environment):
        self.output = b""
        self._seen = 0
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._hung_up = False
        if terminal:
            self._keys, self.terminal = os.openpty()
            self._screen = os.dup(self._keys)
            self.usual_modes = self.modes()
            # The first terminal that a new session opens becomes its controlling one.
            command = ("sh", "-c", 'exec "$@" <>"$0" >&0', os.ttyname(self.terminal), *command)
            theirs = (subprocess.DEVNULL, subprocess.DEVNULL)
        else:
            self.terminal = None
            (their_input, self._keys), (self._screen, their_output) = os.pipe(), os.pipe()
            theirs = (their_input, their_output)
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=theirs[0],
            stdout=theirs[1],
            stderr=self._errors,
            env={**os.environ, **environment},
            start_new_session=True,
        )
        for descriptor in () if terminal else theirs:
            os.close(descriptor)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in alive(self.children()):
            process.kill()
        self.process.kill()
        self.process.wait()
        self.close_input()
        self.close_output()
        self._errors.close()
        if self.terminal is not None:
            os.close(self.terminal)

    @property
    def text(self):
        return self.output.decode("utf-8", "replace").replace("\r\n", "\n")

    def type(self, keys):
        keys = keys.encode() if isinstance(keys, str) else keys
        while keys:
            keys = keys[os.write(self._keys, keys) :]

    def expect(self, text):
        """Wait for this text, after whatever was expected last."""
        wait_until(lambda: text in self.text[self._seen :], lambda: f"{text!r} in {self.text!r}")
        self._seen = self.text.index(text, self._seen) + len(text)

    def play(self, line, reply):
        self.type(f"{line}\n")
        self.expect(reply)

    def modes(self):
        import termios

        return termios.tcgetattr(self.terminal)

    def children(self):
        if self.process.poll() is not None:
            return []
        return psutil.Process(self.process.pid).children(recursive=True)

    def close_input(self):
        if self._keys is not None:
            os.close(self._keys)
        self._keys = None

    def close_output(self):
        self._hung_up = True
        self._watcher.join()
        if self._screen is not None:
            os.close(self._screen)
        self._screen = None

    def stop_reading(self):
        self._hung_up = True
        self._watcher.join()

    def ended(self):
        """The exit status, and all that was written to standard error."""
        status = self.process.wait(PATIENCE)
        self.stop_reading()
        self._errors.seek(0)
        return status, self._errors.read().decode("utf-8", "replace")

    def _watch(self):
        import select

        with contextlib.suppress(OSError):
            while True:
                last_look = self._hung_up
                if select.select([self._screen], [], [], 0.02)[0]:
                    if not (content := os.read(self._screen, 65536)):
                        return
                    self.output += content
                elif last_look:
                    return
