"""List the packages that have no wheel, or that a marker leaves out, by platform and Python.

Arguments go to uv: with `--extra window`, Qt is checked too.
"""

import re
import shutil
import subprocess
import sys
import tomllib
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


def without_wheels(platform: str, python: str) -> list[str]:
    """Return the packages that have no wheel for this platform and Python.

    uv names one at a time, so each is excluded and the question is asked again.
    """
    command = [UV, "pip", "compile", "pyproject.toml", "--quiet", "--only-binary=:all:"]
    command += ["--constraints=scripts/install/requirements.lock", "--excludes=-", *sys.argv[1:]]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    names: list[str] = []
    while True:
        excluded = "\n".join(names)
        done = subprocess.run(command, cwd=ROOT, input=excluded, capture_output=True, text=True)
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


def main() -> None:
    for label, (system, platform) in PLATFORMS.items():
        for python in PYTHONS:
            names = left_out(system, platform.partition("-")[0], python)
            names += without_wheels(platform, python)
            print(f"{label}, {python}: {', '.join(names) or 'none'}")


if __name__ == "__main__":
    main()
