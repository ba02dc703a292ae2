"""The set-up's decisions, for cases that test_play_script.py cannot stage on every machine."""

import errno
import os
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest

INSTALL = Path(__file__).resolve().parents[2] / "scripts/install"
RETRY = (
    "WARNING: Retrying (Retry(total=1)) after connection broken by "
    "'NewConnectionError('Failed to establish a new connection')': /uv/\n"
)


@pytest.fixture
def load(monkeypatch):
    """Runs one of the set-up's modules, which import each other by name, and returns its names."""
    monkeypatch.syspath_prepend(INSTALL)
    return lambda name: runpy.run_path(str(INSTALL / f"{name}.py"))


@pytest.mark.parametrize(
    ("number", "folder"), [(errno.EACCES, "voicehang/venv"), (errno.ENOSPC, ".venv")]
)
def test_a_read_only_checkout_is_left_but_a_full_one_is_not(load, monkeypatch, number, folder):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "access", lambda *_: True)  # as on Windows
    monkeypatch.setattr(Path, "mkdir", refuse)
    assert load("environment")["FOLDER"].match(folder)


@pytest.mark.parametrize(
    ("output", "problem"),
    [
        ("cause: dns error\ncause: failed to lookup address information", "could not be reached"),
        ("ReadTimeoutError: HTTPSConnectionPool: Read timed out.", "could not be reached"),
        ("The build backend returned an error\ncc: No space left on device", "disk is full"),
        ("The build backend returned an error\nConnection reset", "would not build"),
        ("cause: There is not enough space on the disk. (os error 112)", "disk is full"),
        ("cause: qt==1 has no wheels with a matching platform tag", "not made for this computer"),
        (f"{RETRY}ERROR: Wheel 'uv' is invalid.", "saying \"ERROR: Wheel 'uv' is invalid\""),
        ("error: Failed to fetch: a page\n  cause: bad JSON", 'saying "cause: bad JSON"'),
        ("", "no reason given"),
    ],
)
def test_the_cause_is_read_from_the_output(load, output, problem):
    assert problem in load("failures")["diagnose"]("uv", output).problem


def test_the_module_that_shows_whether_the_game_can_start_exists(load):
    assert find_spec(load("launch")["ESSENTIAL_MODULE"])
