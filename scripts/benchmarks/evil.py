"""Win rates of simulated players at each evil level, and the time that a ruthless move takes.

python -m scripts.benchmarks.evil [--rounds N] [--lives N]
"""

import argparse
import contextlib
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pyttsx3

from voicehang.language.loading import load_language
from voicehang.protocol.settings import EVIL_MODES, Mode
from voicehang.protocol.words import WordList
from voicehang.rules.answers import answer_letter
from voicehang.rules.dealing import deal
from voicehang.rules.round import Round, begin
from voicehang.word_lists.loading import load_list

LENGTH = 6
MODES: tuple[Mode, ...] = ("classic", *EVIL_MODES)


def new_round(
    words: WordList, mode: Mode, lives: int, seed: int, used: Iterable[str] = ()
) -> Round:
    dealt = deal(words, mode != "classic", LENGTH, frozenset(used), "", random.Random(seed))
    assert dealt
    return begin(dealt.words, mode, lives)


def play(round_: Round, known: Sequence[str], seed: int, times: list[float]) -> Round:
    """Play the round to its end, and add the time of each of the game's moves to `times`.

    The player tries the letter held by most of the known words that still fit. Ties are broken
    at random. With no such word, it is the commonest letter of English.
    """
    rng = random.Random(seed)
    while not round_.over:
        untried = [c for c in load_language().commonest_first if c not in round_.tried]
        holders = Counter(c for word in known for c in set(word))
        best = max(holders[c] for c in untried)
        letter = rng.choice([c for c in untried if holders[c] == best]) if best else untried[0]
        started = time.perf_counter()
        answer = answer_letter(round_, letter)
        round_ = round_.answered(answer)
        times.append(time.perf_counter() - started)
        known = [word for word in known if answer.allows(word)]
    return round_


def endings(
    words: WordList, mode: Mode, lives: int, known: Sequence[str], rounds: int, run: bool
) -> str:
    """Name the commonest last two letters, and last letter, of the words that rounds end in.

    They are a `run` by one player, or else each is a new player's first.
    """
    used: list[str] = []
    for seed in range(rounds):
        round_ = new_round(words, mode, lives, seed, used if run else ())
        used.append(play(round_, known, seed, []).word)
    found = (Counter(word[-size:] for word in used).most_common(1)[0] for size in (2, 1))
    return ", ".join(f"{ending} {count}" for ending, count in found)


def line_time() -> float:
    """Return the median time that the speech engine takes to render a typical line."""
    engine = pyttsx3.init()
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(None):

        def render() -> None:
            engine.save_to_file("No D, Delta. Head. 5 chances left.", str(Path(folder, "a.wav")))
            engine.runAndWait()

        return statistics.median(timed(render) for _ in range(30))


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def ten_times(words: WordList) -> WordList:
    """Return each word, and nine made-up neighbours with one letter changed."""
    rng = random.Random(0)
    many = dict.fromkeys(words.words)
    while len(many) < 10 * len(words.words):
        word = rng.choice(words.words)
        place = rng.randrange(len(word))
        many[word[:place] + rng.choice(load_language().alphabet) + word[place + 1 :]] = None
    return WordList("large", tuple(many))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--lives", type=int, default=10)
    options = parser.parse_args()
    rounds = options.rounds
    lives = options.lives
    common = load_list("common", load_language()).words
    players = {
        "simple": [],
        "knows easy": load_list("easy", load_language()).words.by_length[LENGTH],
        "good": common.by_length[LENGTH],
    }
    rendering = line_time()
    times: dict[str, list[float]] = {}
    print(f"Rounds won of {rounds}, with {lives} chances and {LENGTH} letters (mean misses):")
    for mode in MODES:
        figures = []
        for name, known in players.items():
            ended = [
                play(new_round(common, mode, lives, seed), known, seed, times.setdefault(mode, []))
                for seed in range(rounds)
            ]
            misses = statistics.mean(round_.misses for round_ in ended)
            figures.append(f"{name} {sum(round_.won for round_ in ended)} ({misses:.1f})")
        print(f"  {mode}: {', '.join(figures)}")
    print("The commonest endings against sly: in a run; in first rounds:")
    for name, known in players.items():
        found = (endings(common, "sly", lives, known, rounds, run) for run in (True, False))
        print(f"  {name}: {'; '.join(found)}")
    large = ten_times(common)
    on_large: list[float] = []
    for seed in range(10):
        play(new_round(large, "ruthless", lives, seed), [], seed, on_large)
    print(f"Rendering one line takes {rendering * 1000:.0f} ms. A ruthless move, in such lines:")
    for name, taken in (("common", times["ruthless"]), ("a list ten times its size", on_large)):
        worst = statistics.quantiles(taken, n=100)[-1] / rendering
        print(
            f"  {name}: median {statistics.median(taken) / rendering:.2f}, "
            f"99th percentile {worst:.2f}, slowest {max(taken) / rendering:.2f}"
        )


if __name__ == "__main__":
    main()
