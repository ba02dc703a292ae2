"""Compare a whole short game with 100,000 stored results and with one."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAME = (sys.executable, "-m", "voicehang", "--keyboard", "--silent", "--word", "cat", "--profile")
RESULTS = 100_000


def game_seconds(profile: str, typed: str = "solve cat\nscore\n") -> float:
    """Return how long a whole run of the game takes, with this input."""
    start = time.perf_counter()
    subprocess.run([*GAME, profile], input=typed, text=True, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHANG_HOME"] = home
        game_seconds("few")
        game_seconds("many")
        path = Path(home, "profiles", "many", "results.jsonl")
        path.write_bytes(path.read_bytes() * RESULTS)
        launch = statistics.median(
            game_seconds("many", "") / game_seconds("few", "") for _ in range(11)
        )
        recount = game_seconds("many") / game_seconds("few")
        game = statistics.median(game_seconds("many") / game_seconds("few") for _ in range(11))
    print(f"Time with {RESULTS:,} results, as a multiple of the time with few:")
    print(f"Launch: {launch:.2f}")
    print(f"Launch, a round and the score: {game:.2f}")
    print(f"The same, the one time after the file was edited by hand: {recount:.2f}")


if __name__ == "__main__":
    main()
