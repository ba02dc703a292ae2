"""The set-up's decisions, for cases that test_play_script.py cannot stage on every machine."""

import errno
import os
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.terminal import needs_posix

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


@pytest.fixture
def launcher(load, monkeypatch, tmp_path):
    """scripts/play at a terminal on Linux. Its `play` returns what it would install and fetch."""
    names = load("launch")["play"].__globals__
    machine = SimpleNamespace(platform="linux", piped=False, absent=[], groups=[])

    def prepare(groups):
        machine.groups = groups[1:]
        return machine.absent if "natural" in groups else []

    def play(*arguments):
        monkeypatch.setenv("VOICEHANG_VOICES", "")
        names["play"](*arguments)
        return machine.groups, os.environ["VOICEHANG_VOICES"]

    names.update(
        sys=machine,
        prepare=prepare,
        run=lambda *_: 0,
        _is_piped=lambda: machine.piped,
        _check_game_can_start=lambda: None,
        _NATURAL_FAILED=tmp_path / "natural-failed",
    )
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    machine.play = play
    return machine


@pytest.mark.parametrize(
    ("arguments", "groups", "voices"),
    [
        ("", ["natural"], "fetch"),
        ("--window --word desk", ["window", "natural"], "fetch"),
        ("--silent", [], ""),
        ("--screen-reader", [], ""),
        ("--help", [], ""),
        ("results --csv", [], ""),
        ("desk", ["window"], ""),
        ("--log my.log desk --profile Ann", ["window"], ""),
    ],
)
def test_a_launch_installs_what_it_will_use(launcher, arguments, groups, voices):
    assert launcher.play(*arguments.split()) == (groups, voices)


@pytest.mark.parametrize("change", [{"piped": True}, {"platform": "win32"}, {"platform": "darwin"}])
def test_a_pipe_or_a_system_with_good_voices_fetches_no_others(launcher, change):
    vars(launcher).update(change)
    assert launcher.play() == ([], "")


def test_natural_voices_that_will_not_install_do_not_delay_each_launch(launcher, tmp_path):
    launcher.absent = ["piper-tts"]
    assert [launcher.play()[0] for _ in range(2)] == [["natural"], []]
    os.utime(tmp_path / "natural-failed", (0, 0))
    assert launcher.play()[0] == ["natural"]


@needs_posix
def test_a_terminal_is_told_from_a_pipe():
    code = "import launch, sys; sys.exit(10 + launch._is_piped())"
    master, terminal = os.openpty()
    pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
    statuses = [
        subprocess.run([sys.executable, "-c", code], cwd=INSTALL, stdin=a, stdout=b).returncode
        for a, b in [(terminal, terminal), (nothing, terminal), (pipe, terminal), (nothing, pipe)]
    ]
    os.close(master)
    os.close(terminal)
    assert statuses == [10, 10, 11, 11]


@needs_posix
def test_a_mac_gets_entries_that_start_the_checkout(launcher, load, tmp_path, capsys):
    launcher.platform = "darwin"
    launcher.play()
    assert "double-click VoiceHang" in capsys.readouterr().err
    moved = tmp_path / "Zoë's $games"
    (moved / "scripts").mkdir(parents=True)
    (moved / "scripts/play").write_text('echo "$@"')
    load("mac_entries")["add"](moved)
    entry = tmp_path / "Applications/VoiceHang/VoiceHang with one switch.command"
    assert subprocess.check_output([entry]) == b"--window --scan\n"


@needs_posix
@pytest.mark.parametrize(
    ("present", "taken"),
    [(["python3", "python3.12", "python3.14"], "python3.12"), (["python3"], "python3")],
)
def test_a_python_for_which_the_lock_has_wheels_is_preferred(tmp_path, present, taken):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    for name, says in {"uname": "Linux", **{name: name for name in present}}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {says}\n")
        (tmp_path / name).chmod(0o755)
    said = subprocess.check_output(["/bin/sh", INSTALL / "run"], env={"PATH": str(tmp_path)})
    assert said.decode().strip() == taken
