"""What scripts/play and scripts/test do, on every platform, with the standard library alone."""

import os
import signal
import subprocess
import sys

from environment import ROOT, Environment, SetUpError, usual_folder
from system import tell


def play(environment, arguments):
    groups = ["game", *(extra for extra in ("window", "natural") if f"--{extra}" in arguments)]
    without = environment.prepare(groups)
    if without and not environment.can_play():
        raise SetUpError("The first run needs the internet. Connect, then run this again.")
    if "natural" in groups and "piper-tts" not in without:
        tell('To use the natural voices, say or type "natural voices" in the game.')
    options = [argument for argument in arguments if argument != "--natural"]
    # -P keeps files in the player's current folder from being imported.
    command = [environment.python, "-P", "-m", "voicehang", *options]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. The game gets Ctrl-C too, and leaves by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def test(environment, arguments):
    if without := environment.prepare(["game", "window", "dev"]):
        raise SetUpError(
            f"The checks need {', '.join(without)}. Mend the cause, delete {environment.folder} "
            "and run this again."
        )
    python = [environment.python, "-m"]
    if arguments:
        return subprocess.call([*python, "pytest", *arguments])
    lint_imports = "from importlinter.cli import lint_imports_command as run; run()"
    checks = {
        "ruff check": [*python, "ruff", "check", "."],
        "ruff format": [*python, "ruff", "format", "--check", "."],
        "mypy": [*python, "mypy"],
        "import rule": [environment.python, "-c", lint_imports, "--no-logo"],
        "pytest": [*python, "pytest"],
    }
    failed = []
    for name, command in checks.items():
        tell(f"Running {name}.")
        if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL) != 0:
            failed.append(name)
    tell(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def main(action, *arguments):
    try:
        return {"play": play, "test": test}[action](Environment(usual_folder()), arguments)
    except SetUpError as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        tell("Stopped. Run this again to go on.")
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
