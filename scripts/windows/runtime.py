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
        asyncio.run(_fetch_python(whole, for_windows=True))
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


def add_bytecode(folder: Path) -> None:
    """Compile every module, or a game in a read-only folder would do that at each launch.

    Bytecode is the same on every system, but needs the same version of Python. It is tied to its
    source by a hash, as installing may change a file's time.
    """
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_fetch_python(Path(scratch), for_windows=False))
        command = [f"{scratch}/bin/python", "-I", "-W", "ignore", "-m", "compileall", "-q", "-j0"]
        command += ["--invalidation-mode=checked-hash", "-s", str(folder), str(folder)]
        subprocess.run(command, check=False)  # a library may hold a sample that is not valid Python
    if not any(folder.rglob("*.pyc")):
        raise FileNotFoundError("no module was compiled")


async def _fetch_python(folder: Path, for_windows: bool) -> None:
    """Install conda-forge's Python, for Windows or else for this computer."""
    import rattler

    wanted = [f"python {VERSION}.* *_cp{VERSION.replace('.', '')}"]
    if for_windows:
        wanted.append("vc14_runtime")
        platform = rattler.Subdir("win-64")
        system = [
            rattler.GenericVirtualPackage(
                rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
            )
        ]
    else:
        platform = rattler.Subdir.current()
        system = rattler.VirtualPackage.detect()
    parts = await rattler.solve(
        ["conda-forge"], wanted, platforms=[str(platform), "noarch"], virtual_packages=system
    )
    await rattler.install(parts, folder, platform=platform, show_progress=False)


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
