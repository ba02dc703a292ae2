"""A Python for Windows with the game's libraries, put together on Linux."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = "Lib/site-packages"
VERSION = "3.13"
# Later versions need a library that Wine 8 lacks, so the installer could not be checked.
_QT = "pyside6-essentials==6.9.3"
_NOT_NEEDED = "Lib/test Lib/tkinter Lib/idlelib Lib/turtledemo DLLs/_t* DLLs/xx* api-ms-*"
# The libraries that Python's own extension modules load.
_SUPPORT_DLLS = "ffi-* libbz2 libcrypto-* libexpat liblzma libmpdec-* libssl-* sqlite3"


def add_python(folder: Path) -> dict[str, Path]:
    """Copy in conda-forge's Python and Visual C++ runtime. Return each part's licence folder."""
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch)
        asyncio.run(_fetch_python(whole))
        for name in ("Lib", "DLLs"):
            shutil.copytree(whole / name, folder / name)
        for file in [*whole.glob("*.exe"), *whole.glob("*.dll")]:
            shutil.copy(file, folder)
        for name in _SUPPORT_DLLS.split():
            (file,) = whole.glob(f"Library/bin/{name}.dll")
            shutil.copy(file, folder / "DLLs")
        parts = [json.loads(path.read_bytes()) for path in sorted(whole.glob("conda-meta/*.json"))]
    remove(folder, *_NOT_NEEDED.split(), "**/__pycache__")
    return {
        f"{part['name']} {part['version']}": Path(part["extracted_package_dir"], "info/licenses")
        for part in parts
    }


async def _fetch_python(folder: Path) -> None:
    import rattler

    windows = rattler.GenericVirtualPackage(
        rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    )
    parts = await rattler.solve(
        ["conda-forge"],
        [f"python {VERSION}.* *_cp{VERSION.replace('.', '')}", "vc14_runtime"],
        platforms=["win-64", "noarch"],
        virtual_packages=[windows],
    )
    await rattler.install(parts, folder, platform=rattler.Subdir("win-64"), show_progress=False)


def add_packages(folder: Path, *wanted: str) -> None:
    """Install the lock's Windows wheels. `wanted` is as for `pip install` in the checkout."""
    lock = (ROOT / "scripts/install/requirements.lock").read_text(encoding="utf-8")
    pins = re.sub(r"(?m)^(pyside6|shiboken6).*", "", lock) + _QT
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--system-certs"]
    command += [f"--target={folder / PACKAGES}", "--link-mode=copy", "--only-binary=:all:"]
    command += ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={VERSION}"]
    subprocess.run(
        [*command, "--constraints=-", *wanted], cwd=ROOT, input=pins, text=True, check=True
    )
    remove(folder / PACKAGES, "bin", ".lock", "*.dist-info/direct_url.json")


def remove(folder: Path, *patterns: str) -> None:
    """Delete the files and folders that match these glob patterns."""
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
