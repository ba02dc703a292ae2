"""Faults that end the game do so in one sentence."""

import os
import subprocess
import sys

from tests.support.game import COMMAND, run


def test_a_missing_library_is_named(tmp_path):
    (tmp_path / "soxr.py").write_text("raise ModuleNotFoundError(name='soxr')")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    done = run("--keyboard", env={**os.environ, "PYTHONPATH": path})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "soxr is missing" in done.stderr


def test_with_no_console_the_game_does_not_go_on_without_its_window():
    code = (
        "import sys; from voicehang.__main__ import main;"
        "sys.executable = 'nowhere/pythonw.exe'; sys.exit(main())"
    )
    command = [sys.executable, "-c", code, "--window", "--keyboard", "--silent"]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=120)
    assert done.returncode == 2
    assert "The window does not work" in done.stderr


def test_a_closed_pipe_is_no_fault():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "words", "animals"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
