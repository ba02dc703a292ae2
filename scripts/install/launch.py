"""What scripts/play, scripts/test and scripts/build-windows do, with the standard library alone.

Its messages are not in the game's catalogue, because the library that reads that is not there yet.
"""

import os
import signal
import stat
import subprocess
import sys
import time
from collections.abc import Sequence

import mac_entries
from environment import FOLDER, PYTHON, ROOT, forget_left_out, prepare
from failures import diagnose
from system import error_line, install, missing, package_manager, run_quietly, tell

# If this can be imported, a typed game can be played, whatever else is missing.
ESSENTIAL_MODULE = "voicehang.cli.play"
VOICES = "VOICEHANG_VOICES"  # see voicehang/devices/tts/natural.py

# With these the game's own voices have little or nothing to say.
_VOICELESS_OPTIONS = {"--silent", "--screen-reader", "--help", "-h", "--version"}
_NATURAL_FAILED = FOLDER / "natural-failed"
_RETRY_NATURAL_SECONDS = 24 * 3600


class SetUpError(Exception):
    """The action cannot go on. The message is a sentence for the user."""


def play(*arguments: str) -> int:
    """Set up and start the game. It starts without the packages that it can do without."""
    subcommand = _subcommand(arguments)
    by_a_person = not subcommand and not _is_piped()
    by_default = by_a_person and _natural_voices_are_default(arguments)
    groups = ["game"]
    if "--window" in arguments or subcommand == "desk":
        groups.append("window")
    if "--natural" in arguments or (by_default and not _natural_failed_lately()):
        groups.append("natural")
    absent = prepare(groups)
    if absent:
        _check_game_can_start()
    if "piper-tts" in absent:
        _NATURAL_FAILED.touch()
    elif "--natural" in arguments and not by_default:
        tell('To use the natural voices, say or type "natural voices" in the game.')
    if by_default:
        os.environ[VOICES] = "fetch"
    if by_a_person and sys.platform == "darwin":
        mac_entries.add(ROOT)
    return run("voicehang", *(argument for argument in arguments if argument != "--natural"))


def _subcommand(arguments: Sequence[str]) -> str:
    """Return the subcommand's name, or "" for the game. Only --log may come before it."""
    first = arguments[0] if arguments else ""
    if first == "--log":
        return _subcommand(arguments[2:])
    if first.startswith("--log="):
        return _subcommand(arguments[1:])
    return "" if first.startswith("-") else first


def _is_piped() -> bool:
    """Return whether the game is run by a program, through pipes or files."""
    try:
        source, target = os.fstat(0).st_mode, os.fstat(1).st_mode
    except OSError:  # a closed stream is how a hands-free game may be launched
        return False
    has_pipe = any(stat.S_ISFIFO(mode) or stat.S_ISREG(mode) for mode in (source, target))
    return has_pipe or stat.S_ISSOCK(source)


def _natural_voices_are_default(arguments: Sequence[str]) -> bool:
    """Return whether this game would otherwise speak with eSpeak, and may fetch better voices."""
    return (
        sys.platform == "linux"
        and os.environ.get(VOICES) != "system"
        and _VOICELESS_OPTIONS.isdisjoint(arguments)
    )


def _natural_failed_lately() -> bool:
    """Return whether to leave Piper alone, so that an offline computer starts without delay."""
    try:
        return time.time() < _NATURAL_FAILED.stat().st_mtime + _RETRY_NATURAL_SECONDS
    except OSError:
        return False


def _check_game_can_start() -> None:
    if not PYTHON.exists():
        raise SetUpError("VoiceHang cannot start until it is set up.")
    imported = run_quietly([PYTHON, "-I", "-c", f"import {ESSENTIAL_MODULE}"])
    if imported.returncode != 0:
        forget_left_out()
        raise SetUpError(
            f"VoiceHang cannot start until it is set up ({error_line(imported.stdout)})."
        )


def test(*arguments: str) -> int:
    if prepare(["game", "window", "dev"], locked=True):
        raise SetUpError("The checks cannot run until every package is installed.")
    return run("scripts.checks.suite", *arguments)


def build_windows(*arguments: str) -> int:
    if package_manager() != "apt-get":
        raise SetUpError("The installer is built on Debian or Ubuntu.")
    if prepare(["game", "window", "windows"], locked=True):
        raise SetUpError("The installer cannot be built until every package is installed.")
    if lacking := missing(["windows"]):
        install(lacking)
    return run("scripts.windows.build", *arguments)


def run(module: str, *arguments: str) -> int:
    """Hand over to a module in the environment. Only on Windows does this return."""
    # -P keeps files in the player's current folder from being imported.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. The game gets Ctrl-C too, and leaves by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


ACTIONS = {"play": play, "test": test, "build-windows": build_windows}


def main(action: str, *arguments: str) -> int:
    try:
        return ACTIONS[action](*arguments)
    except SetUpError as error:
        tell(str(error))
    except OSError as error:
        cause = diagnose("Python", str(error))
        tell(f"Could not set up {FOLDER}: {cause.problem}. {cause.next_step}")
    except KeyboardInterrupt:
        tell("Stopped. Run this again to go on.")
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
