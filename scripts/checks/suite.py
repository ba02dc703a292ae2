"""What scripts/test runs: the linters and the tests, side by side.

With --quick, slow tests are left out. Any other arguments go to pytest, which then runs alone.
"""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTEST = [sys.executable, "-m", "pytest"]
CORES = min(os.cpu_count() or 1, 8)
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"
LINTERS = {
    "ruff check": [sys.executable, "-m", "ruff", "check", "."],
    "ruff format": [sys.executable, "-m", "ruff", "format", "--check", "."],
    "mypy": [sys.executable, "-m", "mypy"],
    "import rule": [sys.executable, "-c", _LINT_IMPORTS, "--no-logo"],
}


def pytest_command(marks: str, workers: int) -> list[str]:
    return [*PYTEST, "-q", "-m", marks, f"--numprocesses={workers}", "--dist=worksteal"]


def whole_suite() -> dict[str, list[str]]:
    """Return the command of each check, by name.

    Real-time tests mostly wait, so many run at once, and all else runs at a low priority.
    """
    low_priority = ["nice", "-n", "19"] if shutil.which("nice") else []
    others = {**LINTERS, "other tests": pytest_command("not realtime", CORES)}
    checks = {name: [*low_priority, *command] for name, command in others.items()}
    return {**checks, "real-time tests": pytest_command("realtime", 2 * CORES)}


def fetch_model() -> None:
    """Download the speech model, so that no test plays without it or during its conversion."""
    from voicehang.hearing.recognisers.whisper import files

    if not files.installed():
        print("Downloading the speech model, once only.", flush=True)
        try:
            files.install(lambda _: None)
        except files.ModelError:
            print("It cannot be had, so the tests that need it will be skipped.")


def passes(name: str, command: list[str]) -> bool:
    """Run one check, print its outcome, and return whether it passed."""
    started = time.monotonic()
    done = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    verdict = f"{'Failed' if done.returncode else 'Passed'}: {name}"
    report = done.stdout if done.returncode or name not in LINTERS else ""
    print(f"{report}{verdict}, in {time.monotonic() - started:.0f} s.", flush=True)
    return done.returncode == 0


def main(*arguments: str) -> int:
    quick = "--quick" in arguments
    if others := [argument for argument in arguments if argument != "--quick"]:
        selection = ["-m", "not slow"] if quick else []
        return subprocess.call([*PYTEST, *selection, *others])
    if quick:
        checks = {**LINTERS, "quick tests": pytest_command("not slow", CORES)}
    else:
        fetch_model()
        checks = whole_suite()
    print(f"Running {', '.join(checks)}.", flush=True)
    with ThreadPoolExecutor(len(checks)) as pool:
        runs = {name: pool.submit(passes, name, command) for name, command in checks.items()}
    failed = [name for name, run in runs.items() if not run.result()]
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
