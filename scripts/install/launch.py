"""What scripts/play, scripts/test and scripts/build-windows do, with the standard library alone.

Its messages are not in the game's catalogue, because the library that reads that is not there yet.
"""

import os
import signal
import subprocess
import sys

from environment import FOLDER, PYTHON, forget_left_out, prepare
from failures import diagnose
from system import error_line, install, missing, package_manager, run_quietly, tell

# If this can be imported, a typed game can be played, whatever else is missing.
ESSENTIAL_MODULE = "voicehang.cli.play"


class SetUpError(Exception):
    """The action cannot go on. The message is a sentence for the user."""


def play(*arguments: str) -> int:
    """Set up and start the game. It starts without the packages that it can do without."""
    extras = [extra for extra in ("window", "natural") if f"--{extra}" in arguments]
    absent = prepare(["game", *extras])
    if absent:
        _check_game_can_start()
    if "natural" in extras and "piper-tts" not in absent:
        tell('To use the natural voices, say or type "natural voices" in the game.')
    return run("voicehang", *(argument for argument in arguments if argument != "--natural"))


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
