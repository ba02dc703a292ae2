"""The virtual environment. pip puts uv into it, and uv checks and installs everything else."""

import errno
import json
import os
import re
import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import system
from failures import NO_WHEEL, WILL_NOT_BUILD, Cause, diagnose
from system import Completed, run_quietly, tell

ROOT = Path(__file__).resolve().parents[2]
LOCK = "scripts/install/requirements.lock"


def _is_read_only(folder: Path) -> bool:
    """Find out by writing, since on Windows `os.access` says that any folder can be written to."""
    probe = folder / f".venv-probe-{os.getpid()}"
    try:
        probe.mkdir()
        probe.rmdir()
    except OSError as error:
        # A full disk is no reason to abandon an environment that is already there.
        return error.errno not in (errno.ENOSPC, errno.EDQUOT)
    return False


def _choose_folder() -> Path:
    """Return `.venv`, or a folder in the user's cache where a school shares one read-only copy."""
    if not _is_read_only(ROOT):
        return ROOT / ".venv"
    cache = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(cache, "voicehang", "venv").expanduser().absolute()


FOLDER = _choose_folder()
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_PIP = (PYTHON, "-I", "-m", "pip", "--no-input", "--disable-pip-version-check")
_UV = PYTHON.with_stem("uv")
# uv forgets a failed build, and would try it again, and ask for a password, at every launch.
_LEFT_OUT = FOLDER / "left-out.json"
_LOG = FOLDER / "set-up.log"

# uv does not read pip's settings, which is where a school names its mirror or its proxy.
_UV_VARIABLES = {"index-url": "UV_DEFAULT_INDEX", "proxy": "HTTPS_PROXY", "cert": "SSL_CERT_FILE"}
_PIP_SECTIONS = ("global", "install", ":env:")  # each overrides those before it

Packages = dict[str, list[str]]  # each name, with its lines from pyproject.toml
Variables = dict[str, str]


@dataclass(frozen=True)
class Failure:
    cause: Cause
    output: str  # all that the program wrote


class _StepError(Exception):
    """A step failed, and nothing after it can be installed."""

    def __init__(self, step: str, failure: Failure) -> None:
        self.step = step  # completes "Could not ..."
        self.failure = failure


def prepare(groups: Sequence[str], locked: bool = False) -> list[str]:
    """Install what the groups lack, report any failure, and return the packages still missing.

    The lock's versions are what is installed. Unless `locked`, other versions that the project
    allows may stay, and a package that would not build before is not tried again.
    """
    wanted = _packages(groups)
    missing = [] if locked else [name for name in _left_out() if name in wanted]
    expected = {name: lines for name, lines in wanted.items() if name not in missing}
    if not _python_fits() or not _is_installed(expected, locked):
        missing = _install(groups, wanted)
    try:
        _link_checkout()
    except OSError:
        if missing != list(wanted):  # or else set-up has already failed, and has said why
            raise
    return missing


def forget_left_out() -> None:
    """Make the next run try every package again."""
    _LEFT_OUT.unlink(missing_ok=True)


def _packages(groups: Sequence[str]) -> Packages:
    """Read these groups from pyproject.toml, where "game" means the project's own dependencies."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    listed = project["project"]["optional-dependencies"] | project["dependency-groups"]
    listed["game"] = project["project"]["dependencies"]
    packages: Packages = {}
    for group in groups:
        for line in listed[group]:
            name = re.split(r"[^\w.-]", line)[0]
            packages.setdefault(name, []).append(line)
    return packages


def _requirements(packages: Packages) -> list[str]:
    return [line for lines in packages.values() for line in lines]


def _python_fits() -> bool:
    """Return whether the environment's Python runs, and is of a kind that the game can use.

    The one that it was made from may have gone, and uv remembers it as it was.
    """
    return run_quietly([PYTHON, "-I", "-S", Path(__file__).with_name("fits.py")]).returncode == 0


def _is_installed(packages: Packages, locked: bool) -> bool:
    constraints = ["--constraints", LOCK] if locked else []
    return _uv(["--check", "--offline", *constraints, *_requirements(packages)], {}).returncode == 0


def _link_checkout() -> None:
    """Put the checkout on the environment's import path."""
    # In ASCII, since Python reads this file in whatever encoding the terminal has.
    link = f"import sys; sys.path.append({str(ROOT)!a})\n"
    for packages in [*FOLDER.glob("Lib/site-packages"), *FOLDER.glob("lib/*/site-packages")]:
        path = packages / "voicehang.pth"
        if not path.exists() or path.read_text() != link:
            path.write_text(link)


def _left_out() -> list[str]:
    """Return what would not build last time, unless a system package has been added since."""
    try:
        names, lacked = json.loads(_LEFT_OUT.read_bytes())
    except (OSError, ValueError):
        return []
    return names if names and set(lacked) <= set(system.missing(["game"])) else []


def _install(groups: Sequence[str], wanted: Packages) -> list[str]:
    """Install system packages, uv and then `wanted`. Return the names that were not installed."""
    tell("Setting up VoiceHang. This takes a minute or two, once.")
    if lacking := system.missing(groups):
        system.install(lacking)
    try:
        if not _python_fits() or not _pip_runs():
            _create_environment()
        _install_uv()
        failures = _install_packages(wanted, _pip_settings())
    except _StepError as error:
        _report(error.step, error.failure.cause)
        _save_log([error.failure])
        return list(wanted)
    if failures:
        _report_packages(failures)
    else:
        tell("Set-up is finished.")
    unfit = [name for name in failures if failures[name].cause in (WILL_NOT_BUILD, NO_WHEEL)]
    _LEFT_OUT.write_text(json.dumps([unfit, system.missing(["game"])]))
    return list(failures)


def _pip_runs() -> bool:
    """Return whether pip itself is whole, whatever may be wrong with the user's settings for it."""
    version = run_quietly([*_PIP, "--isolated", "--version"], PIP_CONFIG_FILE=os.devnull)
    return version.returncode == 0


def _create_environment() -> None:
    """Make an empty environment, and then add pip, since venv would hide why that failed."""
    python = getattr(sys, "_base_executable", sys.executable)  # not one that is to be cleared
    for command in (
        [python, "-I", "-m", "venv", "--clear", "--without-pip", FOLDER],
        [PYTHON, "-I", "-m", "ensurepip", "--default-pip"],
    ):
        if failure := _failure("Python", run_quietly(command)):
            raise _StepError(f"make {FOLDER}", failure)


def _install_uv() -> None:
    """Install the lock's version of uv. If that fails, a version that is already there will do.

    pip gets that one pin and never the whole lock. pip 24.2 to 25.3 crashes on the lock's
    `platform_release` markers wherever the kernel's release is not a plain version number.
    """
    lock = (ROOT / LOCK).read_text(encoding="utf-8")
    (pin,) = re.findall(r"^uv==\S+", lock, re.MULTILINE)
    # Only with -vv does pip say why it could not read the index.
    command = [*_PIP, "install", "-vv", "--retries=2", "--only-binary=:all:", pin]
    failure = _failure("pip", run_quietly(command, PIP_USER="0"))
    if failure and not _UV.exists():
        raise _StepError("install uv", failure)


def _pip_settings() -> Variables:
    """Return pip's index, proxy and certificate as uv's variables, but for those already set."""
    listing = run_quietly([*_PIP, "config", "list"]).stdout
    variables = {}
    for section in _PIP_SECTIONS:
        for name, value in re.findall(rf"^{section}\.([\w-]+)='(.*)'$", listing, re.MULTILINE):
            if name in _UV_VARIABLES:
                variables[_UV_VARIABLES[name]] = value
    return {name: value for name, value in variables.items() if name not in os.environ}


def _install_packages(wanted: Packages, variables: Variables) -> dict[str, Failure]:
    """Install all at once, or else one by one. Return the failure of each that is left out."""

    def install(*arguments: str) -> Failure | None:
        completed = _uv(["--system-certs", "--compile-bytecode", *arguments], variables)
        failure = _failure("uv", completed)
        if failure and failure.cause.stops_everything:
            raise _StepError("install the packages", failure)
        return failure

    if not install("--constraints", LOCK, *_requirements(wanted)):
        return {}
    failures = {}
    for name, lines in wanted.items():
        failure = install("--constraints", LOCK, *lines)
        # Another version than the lock's may have a wheel for this machine.
        if failure and install("--only-binary=:all:", *lines):
            failures[name] = failure
    return failures


def _uv(arguments: Sequence[str], variables: Variables) -> Completed:
    options = ["--quiet", "--color=never", "--directory", ROOT, "--python", PYTHON]
    return run_quietly([_UV, "pip", "install", *options, *arguments], UV_NO_WRAP="1", **variables)


def _failure(program: str, completed: Completed) -> Failure | None:
    if completed.returncode == 0:
        return None
    return Failure(diagnose(program, completed.stdout), completed.stdout)


def _report_packages(failures: dict[str, Failure]) -> None:
    """Report each cause once, with all the packages that it stopped."""
    names_by_cause: dict[Cause, list[str]] = {}
    for name, failure in failures.items():
        names_by_cause.setdefault(failure.cause, []).append(name)
    for cause, names in names_by_cause.items():
        _report(f"install {', '.join(names)}", cause)
    _save_log(list(failures.values()))


def _report(step: str, cause: Cause) -> None:
    tell(f"Could not {step}: {cause.problem}. {cause.next_step}")


def _save_log(failures: Sequence[Failure]) -> None:
    """Keep the programs' whole output, and say where."""
    try:
        _LOG.write_text("\n".join(failure.output for failure in failures), encoding="utf-8")
    except OSError:
        return  # the disk or the folder is itself the cause, which has been reported
    tell(f"The details are in {_LOG}.")
