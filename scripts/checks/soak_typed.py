"""Play many typed rounds through the real command, and fail if its resources grow.

python -m scripts.checks.soak_typed [--rounds N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

ROUND = "e\na\nq\nhint\n9\ngive up\ny\n"
MEMORY_GROWTH_ALLOWED = 1.1
READINGS = 5


@dataclass(frozen=True)
class Usage:
    megabytes: float
    threads: int
    descriptors: int
    temporary_files: int

    def __str__(self) -> str:
        return (
            f"{self.megabytes:.1f} MB, {self.threads} threads, {self.descriptors} descriptors, "
            f"{self.temporary_files} temporary files"
        )


def measure(game: psutil.Process, scratch: Path) -> Usage:
    return Usage(
        megabytes=game.memory_info().rss / 2**20,
        threads=game.num_threads(),
        descriptors=game.num_fds(),
        temporary_files=len(list(scratch.iterdir())),
    )


def has_grown(readings: list[Usage]) -> bool:
    """Return whether the last reading is above the highest of the first three.

    One early reading would not do, since the thread that saves the round comes and goes.
    """
    early = readings[:3]
    last = readings[-1]
    return (
        last.megabytes > max(usage.megabytes for usage in early) * MEMORY_GROWTH_ALLOWED
        or last.threads > max(usage.threads for usage in early)
        or last.descriptors > max(usage.descriptors for usage in early)
        or last.temporary_files > max(usage.temporary_files for usage in early)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    rounds = parser.parse_args().rounds
    readings = []
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as scratch:
        typed = Path(home, "typed.txt")
        typed.write_text(ROUND * (rounds + 1000))
        with typed.open() as keys:
            game = psutil.Popen(
                [sys.executable, "-m", "voicehang", "--keyboard", "--silent", "--length", "6"],
                stdin=keys,
                stdout=subprocess.PIPE,
                text=True,
                env={**os.environ, "VOICEHANG_HOME": home, "TMPDIR": scratch},
            )
        started = time.monotonic()
        ends = (line for line in game.stdout if "The word was" in line)
        for count, _ in zip(range(1, rounds + 1), ends, strict=False):
            if count % (rounds // READINGS) == 0:
                time.sleep(1)  # the game fills the pipe and waits, so it is read at rest
                readings.append(measure(game, Path(scratch)))
                print(f"{count} rounds: {readings[-1]}")
        game.kill()
        game.wait()
    print(f"{time.monotonic() - started:.0f} s")
    return 0 if len(readings) == READINGS and not has_grown(readings) else 1


if __name__ == "__main__":
    sys.exit(main())
