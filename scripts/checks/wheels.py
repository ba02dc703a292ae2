"""List the packages that have no wheel, or that a marker leaves out, by platform and Python.

Arguments go to uv: with `--extra window`, Qt is checked too. With `--macs`, it checks only that
both kinds of Mac can install the game and its window with no compiler, and fails if they cannot.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
UV = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "Windows": ("win32", "x86_64-pc-windows-msvc"),
    "macOS on ARM": ("darwin", "aarch64-apple-darwin"),
    "macOS on Intel": ("darwin", "x86_64-apple-darwin"),
    "Linux": ("linux", "x86_64-manylinux_2_36"),
    "Linux on ARM": ("linux", "aarch64-manylinux_2_36"),
}
MAC_PYTHON = "3.13"  # the one that the manual names
MACOS = "14.0"  # the oldest for which the lock's Qt has a wheel


def without_wheels(platform: str, python: str, options: Sequence[str]) -> list[str]:
    """Return the packages that have no wheel for this platform and Python.

    uv names one at a time, so each is excluded and the question is asked again.
    """
    command = [UV, "pip", "compile", "pyproject.toml", "--quiet", "--only-binary=:all:"]
    command += ["--constraints=scripts/install/requirements.lock", "--excludes=-", *options]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS}
    names: list[str] = []
    while True:
        excluded = "\n".join(names)
        done = subprocess.run(
            command, cwd=ROOT, env=env, input=excluded, capture_output=True, text=True
        )
        if done.returncode == 0:
            return names
        found = re.search(r"Wheels are (?:required|available) for `([\w-]+)`", done.stderr)
        if not found or found[1] in names:
            raise SystemExit(done.stderr)
        names.append(found[1])


def left_out(system: str, machine: str, python: str) -> list[str]:
    """Return what the project asks for on this system, but not with this machine or Python."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    def wanted(machine: str, python: str) -> set[str]:
        place = {"sys_platform": system, "platform_machine": machine, "python_version": python}
        listed = map(Requirement, project["dependencies"])
        return {each.name for each in listed if not each.marker or each.marker.evaluate(place)}

    return sorted(wanted("x86_64", PYTHONS[0]) - wanted(machine, python))


def report(systems: Sequence[str], pythons: Sequence[str], options: Sequence[str]) -> bool:
    """Print what each platform lacks with each Python, and return whether any lacks anything."""
    is_lacking = False
    for label, (system, platform) in PLATFORMS.items():
        for python in pythons if system in systems else ():
            names = left_out(system, platform.partition("-")[0], python)
            names += without_wheels(platform, python, options)
            print(f"{label}, {python}: {', '.join(names) or 'none'}", flush=True)
            is_lacking |= bool(names)
    return is_lacking


def main() -> int:
    if sys.argv[1:] == ["--macs"]:
        return int(report(["darwin"], [MAC_PYTHON], ["--extra=window"]))
    report(["win32", "darwin", "linux"], PYTHONS, sys.argv[1:])
    return 0


if __name__ == "__main__":
    sys.exit(main())
