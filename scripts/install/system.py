"""The programs and libraries that come from apt or dnf. A Mac needs none."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

Completed = subprocess.CompletedProcess[str]

_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"

# By package manager and group. "compiler", "headers" and "venv" are wanted only where absent.
PACKAGES = {
    "apt-get": {
        "game": "portaudio19-dev libasound2-plugins libpulse0 espeak-ng",
        "window": "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libx11-xcb1 "
        "libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 "
        "libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-sync1 libxcb-util1 "
        "libxcb-xfixes0 libxcb-xkb1",
        "dev": "pulseaudio pulseaudio-utils xvfb xdotool openbox strace",
        "windows": "nsis",
        "compiler": "gcc libc6-dev make",
        "headers": f"{_PYTHON}-dev",
        "venv": f"{_PYTHON}-venv",
    },
    "dnf": {
        "game": "portaudio-devel pulseaudio-libs espeak-ng",
        "window": "mesa-libEGL mesa-libGL fontconfig dbus-libs libxkbcommon-x11 xcb-util-cursor "
        "xcb-util-wm xcb-util-image xcb-util-keysyms xcb-util-renderutil",
        "dev": "xorg-x11-server-Xvfb xdotool openbox strace",
        "compiler": "gcc make",
        "headers": f"{_PYTHON}-devel",
    },
}


def tell(text: str) -> None:
    """Print to standard error, since standard output belongs to the game's transcript."""
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def run_quietly(command: Sequence[object], **environment: str) -> Completed:
    """Run a command without letting it read the player's input or write to the transcript."""
    try:
        return subprocess.run(
            list(map(str, command)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            env={**os.environ, **environment},
        )
    except OSError as error:
        return subprocess.CompletedProcess([], 127, str(error))


def error_line(output: str) -> str:
    """Return the line of a failed program's output that best says what went wrong."""
    _, has_traceback, traceback = output.rpartition("Traceback (most recent call last):\n")
    if has_traceback and (exception := re.search(r"^\S.*", traceback, re.MULTILINE)):
        return exception[0].rstrip(".")
    lines = [line.strip() for line in output.strip().splitlines()] or ["no reason given"]
    errors = [line for line in lines if line.lower().startswith(("e:", "error", "cause"))]
    return (errors or lines)[-1].rstrip(".")


def package_manager() -> str:
    """Return the name of this machine's package manager, or "" if it has none that is known."""
    return next((name for name in PACKAGES if shutil.which(name)), "")


def missing(groups: Sequence[str]) -> list[str]:
    """Return the system packages that these groups need and this machine lacks."""
    manager = package_manager()
    if not manager:
        return []
    lacking = {
        "compiler": not (shutil.which("cc") or shutil.which("gcc")),
        "headers": not Path(sysconfig.get_path("include"), "Python.h").exists(),
        "venv": not find_spec("ensurepip"),
    }
    groups = [*groups, *(group for group, lacks in lacking.items() if lacks)]
    wanted = " ".join(PACKAGES[manager].get(group, "") for group in groups).split()
    present = _installed(manager)
    return [package for package in wanted if package not in present]


def install(packages: list[str]) -> None:
    """Install system packages. If that fails, say why, and how to add them later."""
    manager = package_manager()
    tell(f"Installing with {manager}: {', '.join(packages)}.")
    root = _as_root()
    if root is None:
        reason = "that needs an administrator"
    else:
        completed = _run_install(manager, root, packages)
        if completed.returncode == 0:
            return
        reason = error_line(completed.stdout)
    tell(f"They were not installed: {reason}. Going on without them.")
    tell(f"To add them later, run: sudo {manager} install {' '.join(packages)}")


def _run_install(manager: str, root: list[str], packages: list[str]) -> Completed:
    if manager == "dnf":
        return run_quietly([*root, "dnf", "install", "-y", *packages])
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    run_quietly([*apt, "update"])
    apt += ["-o", "DPkg::Lock::Timeout=300"]  # automatic updates may hold the lock
    return run_quietly([*apt, "install", "-y", "--no-install-recommends", *packages])


def _as_root() -> list[str] | None:
    """Return the words that run a command as root, or None if that is not allowed.

    sudo asks for its password at the terminal, so it reads none of the player's input.
    """
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    if run_quietly(["sudo", "-n", "true"]).returncode != 0:
        tell("sudo may ask for your password now.")
        if run_quietly(["sudo", "true"]).returncode != 0:
            return None
    return ["sudo"]


def _installed(manager: str) -> set[str]:
    """Return the name of each installed package, and each name that one provides."""
    if manager == "apt-get":
        rows = run_quietly(
            ["dpkg-query", "-W", "-f", "${db:Status-Abbrev} ${Package} ${Provides}\n"]
        )
        listing = " ".join(row for row in rows.stdout.splitlines() if row[1:2] == "i")
    else:
        listing = run_quietly(["rpm", "-qa", "--qf", "[%{PROVIDENAME}\n]"]).stdout
    return set(re.split(r"[\s,]+", listing))
