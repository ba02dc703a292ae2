"""Play 200 spoken turns through a virtual sound card, and check that nothing leaks.

    python -m scripts.checks.soak_spoken [--turns N]

The microphone hears the speakers, 20 dB down. Exits 1 if a turn goes unanswered three times
running, or if memory, threads, descriptors or temporary files grow after the first quarter.
"""

import argparse
import itertools
import sys
import tempfile
import time
from pathlib import Path

from scripts.rig.soundcard import SoundCard
from scripts.rig.spoken_game import SpokenGame
from scripts.rig.voices import spoken
from voicehang.language.loading import load_language

ALLOWED_GROWTH = {"memory, MB": 15, "threads": 1, "descriptors": 2, "temporary files": 1}
COMMANDS = ("tried", "word", "chances", "help", "undo", "spell")


def usage(game: SpokenGame, temporary: Path) -> dict[str, int]:
    """Return what the game and its children are using, under the keys of ALLOWED_GROWTH."""
    family = game.family()
    return {
        "memory, MB": round(sum(process.memory_info().rss for process in family) / 1e6),
        "threads": sum(process.num_threads() for process in family),
        "descriptors": sum(process.num_fds() for process in family),
        "temporary files": len(list(temporary.rglob("*"))),
    }


def play(game: SpokenGame, turns: int, temporary: Path) -> list[dict[str, int]]:
    """Speak the turns, and return the usage after each quarter of them."""
    letters = itertools.cycle("eaoirtnslcudpmhgbyfwkvxzjq")
    commands = itertools.cycle(COMMANDS)
    readings = []
    reply = ""
    for turn in range(1, turns + 1):
        if "Heard" in reply or "Play again" in reply:
            text = "yes"
        else:
            text = load_language().code_words[next(letters)] if turn % 5 else next(commands)
        for _ in range(3):
            reply = game.say(spoken(text))
            if reply:
                break
        else:
            sys.exit(f"Turn {turn} ({text}) got no answer.\n{game.transcript(-20)}")
        time.sleep(1)
        if turn % max(turns // 4, 1) == 0:
            game.wait_for_quiet()
            readings.append(usage(game, temporary))
            print(f"turn {turn}: {readings[-1]}", flush=True)
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=200)
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as temporary:
        env = {"VOICEHANG_HOME": home, "TMPDIR": temporary}
        with SoundCard(echo_db=-20) as card, SpokenGame(card, "--seed", "1", env=env) as game:
            game.wait_for_sound()
            game.wait_for_quiet()
            readings = play(game, turns, Path(temporary))
    rounds = game.transcript().count("The word was")
    print(f"{turns} turns, {len(game.understood())} understood, {rounds} rounds finished")
    grown = [
        name
        for name, most in ALLOWED_GROWTH.items()
        if readings[-1][name] - readings[0][name] > most
    ]
    if grown:
        sys.exit(f"Grew: {'; '.join(grown)}")


if __name__ == "__main__":
    main()
