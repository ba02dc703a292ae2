"""What scripts/play, scripts/test and scripts/build-windows do, with the standard library alone.

Its messages are not in the game's catalogue, because the library that reads that is not there yet.
"""

import os
import signal
import subprocess
import sys

from environment import FOLDER, PYTHON, SetUpError, prepare
from system import install, manager, missing, quietly, tell


def play(*arguments: str) -> int:
    groups = ["game", *(extra for extra in ("window", "natural") if f"--{extra}" in arguments)]
    without = prepare(groups)
    if without and quietly([PYTHON, "-I", "-c", "import voicehang.cli.play"]).returncode:
        raise SetUpError("Setting up needs the internet. Connect, then run this again.")
    if "natural" in groups and "piper-tts" not in without:
        tell('To use the natural voices, say or type "natural voices" in the game.')
    return run("voicehang", *(argument for argument in arguments if argument != "--natural"))


def test(*arguments: str) -> int:
    if without := prepare(["game", "window", "dev"], locked=True):
        raise SetUpError(
            f"The checks need {', '.join(without)}. Mend the cause, delete {FOLDER} "
            "and run this again."
        )
    return run("scripts.checks.suite", *arguments)


def build_windows(*arguments: str) -> int:
    if manager() != "apt-get":
        raise SetUpError("The installer is built on Debian or Ubuntu.")
    if without := prepare(["game", "window", "windows"], locked=True):
        raise SetUpError(f"Building needs {', '.join(without)}. Mend the cause and run this again.")
    if lacking := missing(["windows"]):
        install(lacking)
    return run("scripts.windows.build", *arguments)


def run(module: str, *arguments: str) -> int:
    # -P keeps files in the player's current folder from being imported.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. The game gets Ctrl-C too, and leaves by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(action: str, *arguments: str) -> int:
    try:
        return {"play": play, "test": test, "build-windows": build_windows}[action](*arguments)
    except SetUpError as error:
        tell(str(error))
    except OSError as error:
        tell(f"Setting up failed: {error.strerror}. Check the space and permissions of {FOLDER}.")
    except KeyboardInterrupt:
        tell("Stopped. Run this again to go on.")
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
