"""scripts/play with the real pip and uv, on a tiny project and a pretend package manager."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.terminal import needs_posix, wait_until, without_root_powers

UV = shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv")
pytestmark = [needs_posix, pytest.mark.slow, pytest.mark.skipif(not UV, reason="needs uv")]

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
PROJECT = """
[project]
dependencies = ["filelock", "platformdirs", "PyAudio"]
optional-dependencies = { window = ["qt"], natural = ["piper-tts"] }
[dependency-groups]
"""
GAME = """
import filelock, importlib.util, json, os, sys
has = [name for name in ("pyaudio", "qt", "piper_tts") if importlib.util.find_spec(name)]
print(json.dumps([sys.argv[1:], sys.stdin.read(), os.getcwd(), filelock.VERSION, has]))
"""
# Like the real ones, it talks and reads. It works only once a file called "allowed" exists.
APT_GET = """#!/bin/sh
cd "$(dirname "$0")/.."; cat >/dev/null; echo "$@" | tee -a asked
[ -e allowed ] || { echo "E: Permission denied"; exit 100; }
for name; do echo "ii  $name"; done >>installed
"""
DPKG_QUERY = '#!/bin/sh\ncat "$(dirname "$0")/../installed"\n'
SUDO = '#!/bin/sh\n[ "$1" = -n ] && shift\nexec "$@"\n'
# PyAudio has no wheel, and builds only where PortAudio is installed.
BUILD = """
import os, pathlib, shutil, time
def build_wheel(folder, *_, **__):
    machine = pathlib.Path(os.environ["MACHINE"])
    assert "portaudio" in (machine / "installed").read_text()
    (machine / "building").touch()
    while (machine / "slow").exists():
        time.sleep(0.1)
    return os.path.basename(shutil.copy(next(machine.glob("pyaudio*.whl")), folder))
"""


def wheel(folder, name, version=1, program=""):
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as file:
        about = f"{name}-{version}.dist-info"
        file.writestr(f"{name}.py", f"VERSION = {version}")
        file.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        file.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        file.writestr(f"{about}/RECORD", "")
        if program:
            script = zipfile.ZipInfo(f"{name}-{version}.data/scripts/{name}")
            script.external_attr = 0o100755 << 16
            file.writestr(script, f'#!/bin/sh\nexec "{program}" "$@"\n')


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "Zoë's games"
        shutil.copytree(SCRIPTS / "install", self.checkout / "scripts/install")
        shutil.copy(SCRIPTS / "play", self.checkout / "scripts")
        write(self.checkout / "scripts/install/requirements.lock", "filelock==1\n")
        write(self.checkout / "pyproject.toml", PROJECT)
        write(self.checkout / "voicehang/__main__.py", GAME)
        write(self.checkout / "voicehang/cli/play.py", "import filelock")
        for name, text in {"apt-get": APT_GET, "dpkg-query": DPKG_QUERY, "sudo": SUDO}.items():
            write(folder / "bin" / name, text)
        (folder / "bin/python3").symlink_to(Path(sys.executable).resolve())
        for name in ("installed", "asked", "allowed"):
            (folder / name).touch()
        write(folder / "filelock.py", "raise SystemExit('the current folder was imported')")
        self._fill_index(folder / "index")

    def _fill_index(self, index):
        """A mirror, which only pip's settings name."""
        for name in ("filelock", "platformdirs", "qt", "piper_tts"):
            wheel(index / name.replace("_", "-"), name)
        wheel(index / "filelock", "filelock", version=2)
        wheel(index / "uv", "uv", program=UV)
        wheel(self.folder, "pyaudio")
        (index / "pyaudio").mkdir()
        with zipfile.ZipFile(index / "pyaudio/pyaudio-1.zip", "w") as file:
            file.writestr("pyaudio-1/PKG-INFO", "Metadata-Version: 2.2\nName: PyAudio\nVersion: 1")
            system = '[build-system]\nrequires = []\nbuild-backend = "make"\nbackend-path = ["."]'
            file.writestr("pyaudio-1/pyproject.toml", system)
            file.writestr("pyaudio-1/make.py", BUILD)
        for project in index.iterdir():
            links = [f'<a href="{path.name}">{path.name}</a>' for path in project.iterdir()]
            write(project / "index.html", "".join(links))

    def lend_pip(self):
        """Most of a first run goes on unpacking pip. An environment that has it saves that."""
        if pip := find_spec("pip"):
            venv.create(self.checkout / ".venv", symlinks=True)
            (next(self.checkout.glob(".venv/lib/*/site-packages")) / "pip").symlink_to(
                Path(pip.origin).parent
            )

    def disconnect(self):
        (self.folder / "index").rename(self.folder / "away")

    def start(self, *arguments):
        environment = {
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.defpath}",
            "HOME": str(self.folder),
            "MACHINE": str(self.folder),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": (self.folder / "index").as_uri(),
        }
        return subprocess.Popen(
            [*without_root_powers(), self.checkout / "scripts/play", *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            cwd=self.folder,
            env=environment,
            text=True,
            start_new_session=True,
        )

    def play(self, *arguments):
        """The game's arguments, the optional packages it had, and what set-up said."""
        process = self.start(*arguments)
        output, said = process.communicate("b\n", timeout=300)
        assert process.returncode == 0, said
        given, typed, folder, version, has = json.loads(output)
        assert (typed, Path(folder), version) == ("b\n", self.folder.resolve(), 1)
        return given, has, said


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_first_run_installs_and_later_runs_only_play(machine):
    machine.lend_pip()
    arguments = ["--words", "my list.txt", "--word", "*"]
    given, has, said = machine.play(*arguments)
    assert (given, has) == (arguments, ["pyaudio"])
    assert "Installing with apt-get: portaudio19-dev" in said
    asked = (machine.folder / "asked").read_text()
    assert machine.play() == ([], ["pyaudio"], "")
    assert (machine.folder / "asked").read_text() == asked

    given, has, _ = machine.play("--natural", "--window")
    assert (given, has) == (["--window"], ["pyaudio", "qt", "piper_tts"])
    assert "libxcb-cursor0" in (machine.folder / "installed").read_text()

    machine.disconnect()
    shutil.rmtree(machine.folder / ".cache")
    assert machine.play("--window") == (["--window"], has, "")


def test_a_read_only_checkout_plays(machine):
    machine.checkout.chmod(0o555)
    assert machine.play()[1] == ["pyaudio"]
    assert machine.play()[2] == ""
    assert not (machine.checkout / ".venv").exists()


def test_an_environment_whose_python_has_gone_is_made_again(machine):
    """On Windows an environment's Python is a small program that starts the real one."""
    machine.lend_pip()
    python = machine.checkout / ".venv/bin/python"
    real = python.resolve()
    python.unlink()
    start = f'exec -a "$0" "{real}" "$@"'
    write(python, f'#!/bin/bash\n[ -e "$MACHINE/gone" ] && exit 103\n{start}\n')
    machine.play()
    (machine.folder / "gone").touch()
    assert "Set-up is finished" in machine.play()[2]


def test_with_no_root_it_still_plays_and_catches_up_once_portaudio_is_there(machine):
    machine.lend_pip()
    (machine.folder / "allowed").unlink()
    _, has, said = machine.play()
    assert has == []
    assert "run: sudo apt-get install portaudio19-dev" in said
    assert "Could not install PyAudio" in said
    assert machine.play() == ([], [], "")
    (machine.folder / "installed").write_text("ii  portaudio19-dev\n")
    assert machine.play()[1] == ["pyaudio"]


def test_an_interrupted_install_is_repaired(machine):
    machine.lend_pip()
    (machine.folder / "slow").touch()
    with machine.start() as process:
        wait_until((machine.folder / "building").exists)
        os.killpg(process.pid, 9)
    (machine.folder / "slow").unlink()
    shutil.rmtree(next(machine.checkout.glob(".venv/lib/*/site-packages")))
    assert machine.play()[1] == ["pyaudio"]


def test_with_no_packages_to_be_had_it_says_so_and_the_next_run_tries_again(machine):
    machine.lend_pip()
    machine.disconnect()
    process = machine.start()
    output, said = process.communicate(timeout=300)
    assert (process.returncode, output) == (1, "")
    assert said.endswith("Setting up needs the internet. Connect, then run this again.\n")
    assert "finished" not in said
    (machine.folder / "away").rename(machine.folder / "index")
    assert machine.play()[1] == ["pyaudio"]

    # An update that cannot be fetched leaves a game that plays.
    write(machine.checkout / "pyproject.toml", PROJECT.replace('"filelock"', '"filelock>=2"'))
    write(machine.checkout / "scripts/install/requirements.lock", "filelock==2\n")
    machine.disconnect()
    assert machine.play()[1] == ["pyaudio"]
