"""The launcher's choices on Windows, and the installer's notices."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from scripts.checks import wheels
from scripts.windows import build, notices

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
needs_cmd = pytest.mark.skipif(os.name != "nt", reason="needs Windows' cmd")


@pytest.mark.parametrize(
    ("system", "version", "platform", "fits"),
    [
        ("win32", (3, 11), "win-amd64", True),
        ("win32", (3, 13, 7), "win-amd64", True),
        ("win32", (3, 14), "win-amd64", False),
        ("win32", (3, 13), "win-arm64", False),
        ("win32", (3, 13), "win32", False),
        ("linux", (3, 14), "linux-aarch64", True),
        ("linux", (3, 10), "linux-x86_64", False),
    ],
)
def test_only_a_python_that_can_have_sound_fits(monkeypatch, system, version, platform, fits):
    code = (SCRIPTS / "install/fits.py").read_text()
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "version_info", version)
        patch.setattr(sysconfig, "get_platform", lambda: platform)
        patch.setattr(sysconfig, "get_config_var", lambda _: 0)
        exec(code, {})
    assert ending.value.code == (not fits)


def test_the_wheel_check_shows_what_a_marker_leaves_out():
    assert wheels.left_out("win32", "x86_64", "3.13") == []
    assert "PyAudio" in wheels.left_out("win32", "x86_64", "3.14")


@pytest.fixture
def play_cmd(tmp_path):
    """Runs play.cmd with this as its only Python, up to where it would install something."""
    copy = shutil.copytree(SCRIPTS / "install", tmp_path / "Zoë (1)/install")
    (copy / "launch.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)")
    shutil.copy(SCRIPTS / "play.cmd", copy.parent)

    def run(*folders):
        path = os.pathsep.join([*map(str, folders), os.path.expandvars(r"%SystemRoot%\system32")])
        env = {**os.environ, "PATH": path, "LOCALAPPDATA": str(tmp_path)}
        command = [os.environ["COMSPEC"], "/c", r".\play.cmd", "--words", "my list.txt"]
        return subprocess.run(
            command, cwd=copy.parent, env=env, input="", capture_output=True, text=True
        )

    return run


@needs_cmd
def test_play_cmd_passes_on_the_arguments_and_the_status(play_cmd):
    done = play_cmd(Path(sys.executable).parent)
    assert (done.returncode, done.stdout) == (7, "['play', '--words', 'my list.txt']\n")


@needs_cmd
def test_play_cmd_says_which_python_to_get(play_cmd):
    done = play_cmd()
    assert (done.returncode, done.stdout) == (1, "")
    assert "winget install Python.Python.3.13" in done.stderr


@pytest.mark.parametrize("name", ["install/run.cmd", "windows/voicehang.cmd"])
def test_ctrl_c_is_cleared_on_the_line_that_runs_the_game(name):
    """Or cmd asks "Terminate batch job?". Wine never asks, so only the text can be checked."""
    (line,) = [line for line in (SCRIPTS / name).read_text().splitlines() if " %* &" in line]
    assert line.partition("%* & ")[2].startswith("call set")


@pytest.mark.parametrize("path", sorted(SCRIPTS.rglob("*.cmd")), ids=lambda path: path.name)
def test_batch_files_have_windows_line_endings(path):
    """With others, cmd may fail to find a label."""
    assert b"\n" not in path.read_bytes().replace(b"\r\n", b"")


def test_every_part_of_the_installer_must_have_its_terms(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "_FROM_DEBIAN", {})
    about = tmp_path / notices.PACKAGES / "new-1.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Name: new\nVersion: 1\n")
    (about / "RECORD").write_text("new-1.dist-info/METADATA,,\nnew-1.dist-info/COPYING,,\n")
    with pytest.raises(FileNotFoundError, match="new 1 has no licence"):
        notices.write(tmp_path, {})
    (about / "COPYING").write_text("Share it.")
    notices.write(tmp_path, {})
    assert "Part: new 1\n\nShare it." in (tmp_path / "NOTICES.txt").read_text("utf-8-sig")


def test_the_build_notices_any_file_of_the_game_that_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "ROOT", tmp_path / "checkout")
    files = ["voicehang/desk/window.py", "voicehang/hearing/NOTICE.txt", "wordlists/es/usual.xz"]
    for path in [*(f"checkout/{name}" for name in files), "game/desk/window.py"]:
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).touch()
    assert build.left_out(tmp_path / "game") == list(map(Path, files[1:]))


def test_the_installer_keeps_each_part_of_qt_that_the_game_imports():
    sources = (path.read_text("utf-8") for path in (build.ROOT / "voicehang").rglob("*.py"))
    used = {name for text in sources for name in re.findall(r"PySide6\.Qt(\w+)", text)}
    needed = {file for name in used for file in (f"Qt{name}.pyd", f"Qt6{name}.dll")}
    assert "QtWidgets.pyd" in needed
    assert needed <= set(build._QT_NEEDED.split())
