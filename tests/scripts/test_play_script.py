"""scripts/play with the real pip and uv, on a tiny project and a pretend package manager."""

import http.server
import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import sysconfig
import threading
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
# No pip can evaluate the last marker, and pip 24.2 to 25.3 fails on the one before it as well.
LOCK = """
filelock==1
uv==1
pyobjc-framework-accounts==12 ; platform_release >= '12' and sys_platform == 'darwin'
pyobjc-framework-webkit==12 ; platform_release ~= 'any' and sys_platform == 'darwin'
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
        write(self.checkout / "scripts/install/requirements.lock", LOCK)
        write(self.checkout / "pyproject.toml", PROJECT)
        write(self.checkout / "voicehang/__main__.py", GAME)
        write(self.checkout / "voicehang/cli/play.py", "import filelock")
        for name, text in {"apt-get": APT_GET, "dpkg-query": DPKG_QUERY, "sudo": SUDO}.items():
            write(folder / "bin" / name, text)
        (folder / "bin/python3.13").symlink_to(Path(sys.executable).resolve())
        for name in ("installed", "asked", "allowed"):
            (folder / name).touch()
        write(folder / "filelock.py", "raise SystemExit('the current folder was imported')")
        self._fill_index(folder / "index")
        self.variables = {"PIP_INDEX_URL": (folder / "index").as_uri()}
        self.wrapper = without_root_powers()  # the words before the command

    def _fill_index(self, index):
        """A mirror, which only pip's settings name."""
        for name in ("filelock", "platformdirs", "qt", "piper_tts"):
            wheel(index / name.replace("_", "-"), name)
        wheel(index / "filelock", "filelock", version=2)
        wheel(index / "uv", "uv", program=UV)
        wheel(index / "uv", "uv", version=3, program="false")  # newer than the lock's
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

    def lend_uv(self):
        """Make an environment that has got as far as uv, so that a failure is uv's to report."""
        self.lend_pip()
        pip = [self.checkout / ".venv/bin/python", "-m", "pip", "--isolated", "install"]
        wheel = self.folder / "index/uv/uv-1-py3-none-any.whl"
        subprocess.run([*pip, "--no-index", wheel], check=True, capture_output=True)

    def start(self, *arguments):
        environment = {
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.defpath}",
            "HOME": str(self.folder),
            "MACHINE": str(self.folder),
            "PIP_CONFIG_FILE": os.devnull,
            "UV_HTTP_RETRIES": "0",
            **self.variables,
        }
        return subprocess.Popen(
            [*self.wrapper, self.checkout / "scripts/play", *arguments],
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

    def fail(self):
        """What set-up said, on a run that must end before the game starts."""
        process = self.start()
        output, said = process.communicate(timeout=300)
        assert (process.returncode, output) == (1, ""), said
        assert "finished" not in said
        assert "Traceback" not in said
        return said


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def dead_address():
    """An address on this machine at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def serve(tmp_path):
    """Starts a server that answers every request with one status, and returns its address."""
    servers = []

    def start(status, self_signed=False):
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_error(status)

            do_CONNECT = do_GET

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if self_signed:
            server.socket = self_signed_context(tmp_path).wrap_socket(server.socket, True)
        servers.append(server)
        threading.Thread(target=server.serve_forever).start()
        return f"{'https' if self_signed else 'http'}://localhost:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def self_signed_context(folder):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


@pytest.fixture(params=["pip", "uv"])
def half_set_up(request, machine):
    """A machine on which the next download is pip's, and one on which it is uv's."""
    if not find_spec("pip"):
        pytest.skip("needs pip")
    if request.param == "uv":
        machine.lend_uv()
    else:
        machine.lend_pip()
    return machine


def assert_blames(said, problem, next_step):
    (report,) = [line for line in said.splitlines() if line.startswith("Could not")]
    assert problem in report
    assert next_step in report
    assert "internet" not in said
    assert "could not be reached" not in said


def test_the_first_run_installs_and_later_runs_only_play(machine, dead_address):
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

    machine.variables["PIP_INDEX_URL"] = dead_address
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
    assert_blames(said, "PyAudio: it would not build here", "compiler")
    assert "AssertionError" in (machine.checkout / ".venv/set-up.log").read_text()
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


def test_with_no_network_it_says_so_and_the_next_run_tries_again(half_set_up, dead_address):
    machine = half_set_up
    index = machine.variables["PIP_INDEX_URL"]
    machine.variables["PIP_INDEX_URL"] = dead_address
    assert "could not be reached. Connect to the internet" in machine.fail()
    machine.variables["PIP_INDEX_URL"] = index
    assert machine.play()[1] == ["pyaudio"]


def test_an_update_that_cannot_be_fetched_leaves_a_game_that_plays(machine, dead_address):
    machine.lend_pip()
    machine.play()
    write(machine.checkout / "pyproject.toml", PROJECT.replace('"filelock"', '"filelock>=2"'))
    write(machine.checkout / "scripts/install/requirements.lock", "filelock==2\nuv==2\n")
    machine.variables["PIP_INDEX_URL"] = dead_address
    _, has, said = machine.play()
    assert has == ["pyaudio"]
    assert "could not be reached" in said


@pytest.mark.parametrize(
    ("status", "problem", "next_step"),
    [
        (401, "server refused", "password"),
        (403, "server refused", "password"),
        (404, "does not offer the version", "mirror"),
        (503, "out of order", "later"),
    ],
)
def test_a_mirrors_answer_is_reported(half_set_up, serve, status, problem, next_step):
    half_set_up.variables["PIP_INDEX_URL"] = serve(status)
    assert_blames(half_set_up.fail(), problem, next_step)


def test_an_untrusted_certificate_is_reported(half_set_up, serve):
    half_set_up.variables["PIP_INDEX_URL"] = serve(404, self_signed=True)
    assert_blames(half_set_up.fail(), "certificate is not trusted", "PIP_CERT")


@pytest.mark.parametrize("status", [403, 407])
def test_a_proxys_refusal_is_reported(half_set_up, serve, dead_address, status):
    half_set_up.variables["PIP_INDEX_URL"] = dead_address.replace("http:", "https:")
    half_set_up.variables["PIP_PROXY"] = serve(status)
    assert_blames(half_set_up.fail(), "proxy refused", "password")


def test_pips_own_error_is_quoted(machine):
    machine.lend_pip()
    write(machine.folder / "pip.conf", "no section")
    machine.variables["PIP_CONFIG_FILE"] = str(machine.folder / "pip.conf")
    assert_blames(machine.fail(), "pip failed, saying", "Put that right")
    assert "pip.conf" in (machine.checkout / ".venv/set-up.log").read_text()


def test_a_crash_of_pip_is_reported_by_its_exception(machine):
    venv.create(machine.checkout / ".venv", symlinks=True)
    crash = 'import sys\nif "install" in sys.argv: print("ERROR: Exception:"); int("6.1-amd64")'
    write(next(machine.checkout.glob(".venv/lib/*/site-packages")) / "pip.py", crash)
    assert_blames(machine.fail(), 'pip failed, saying "ValueError: invalid literal', "report it")


def test_a_needed_package_that_will_not_build_is_reported_at_every_run(machine):
    machine.lend_pip()
    (machine.folder / "allowed").unlink()
    write(machine.checkout / "voicehang/cli/play.py", "import pyaudio")
    for _ in range(2):
        said = machine.fail()
        assert_blames(said, "PyAudio: it would not build here", "compiler")
        assert "No module named 'pyaudio'" in said


def test_a_folder_that_cannot_be_written_to_is_reported(half_set_up):
    next(half_set_up.checkout.glob(".venv/lib/*/site-packages")).chmod(0o555)
    said = half_set_up.fail()
    assert "could not be written to. Check who owns" in said
    assert "internet" not in said


def test_a_full_disk_is_reported(machine):
    (machine.checkout / ".venv").mkdir()
    mount = 'mount -t tmpfs -o size=1m small "$0" && exec "$@"'
    machine.wrapper = ["unshare", "-rm", "sh", "-c", mount, machine.checkout / ".venv"]
    if not shutil.which("unshare") or subprocess.run([*machine.wrapper, "true"]).returncode:
        pytest.skip("needs a private mount, for a small disk")
    assert_blames(machine.fail(), "the disk is full", "Free some space")


@pytest.mark.skipif(sys.platform != "linux", reason="copies a Python as Linux lays it out")
def test_a_python_without_its_venv_package_is_reported(machine):
    """Debian ships ensurepip in python3-venv."""
    library = Path(sysconfig.get_path("stdlib"))
    copy = machine.folder / library.parent.name / library.name
    copy.mkdir(parents=True)
    for path in library.parent.glob("libpython*"):
        (copy.parent / path.name).symlink_to(path)
    for path in library.iterdir():
        if path.name != "ensurepip":
            (copy / path.name).symlink_to(path)
    (machine.folder / "bin/python3.13").unlink()
    shutil.copy(Path(sys.executable).resolve(), machine.folder / "bin/python3.13")
    assert_blames(machine.fail(), "lacks its venv package", "python3-venv")
