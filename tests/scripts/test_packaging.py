import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    pytest.importorskip("hatchling")
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def names_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


@pytest.mark.slow
def test_the_wheel_holds_all_the_code_and_data(unpacked):
    expected = names_in(ROOT / "voicehang")
    for data in ("wordlists", "audio"):
        expected |= {data / name for name in names_in(ROOT / data)}
    assert names_in(unpacked / "voicehang") == expected


@pytest.mark.slow
def test_the_wheel_plays_from_its_own_files(unpacked):
    def run(*arguments):
        command = [sys.executable, "-B", *arguments]
        return subprocess.check_output(command, cwd=unpacked, input="give up\n", text=True)

    audio = run("-c", "from voicehang.system.resources import AUDIO; print(AUDIO)").strip()
    assert Path(audio) == unpacked.resolve() / "voicehang" / "audio"
    assert "The word was" in run("-m", "voicehang", "--keyboard", "--silent", "--words", "animals")


def test_the_lock_agrees_with_the_project_and_holds_no_address_and_no_torch():
    lock = (ROOT / "scripts/install/requirements.lock").read_text()
    pins = re.findall(r"^([\w-]+)==(\S+)", lock, re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = {**project["project"]["optional-dependencies"], **project["dependency-groups"]}
    for group in (project["project"]["dependencies"], *groups.values()):
        for wanted in map(Requirement, group):
            versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert list(wanted.specifier.filter(versions)), f"run scripts/install/lock for {wanted}"
    assert not re.search(r"://|torch", lock)
