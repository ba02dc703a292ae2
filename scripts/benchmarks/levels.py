"""Win rates of simulated players at each level and when the game follows them, and swap's.

python -m scripts.benchmarks.levels [--rounds N] [--runs N]
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mean

from scripts.benchmarks.evil import play
from voicehang.games.game import Dealing, Game, Table
from voicehang.games.hangman import Hangman
from voicehang.games.swap import Swap
from voicehang.language.loading import load_language
from voicehang.protocol.intents import command
from voicehang.protocol.results import Progress, Score
from voicehang.protocol.settings import CHOICES, Settings
from voicehang.rules.levels import skill_after
from voicehang.word_lists.builtin import load_builtin, load_stock


def wins(
    table: Table, known: Mapping[int, Sequence[str]], rounds: int, seed: int = 0
) -> Iterator[bool]:
    """One round after another, dealt as the game deals them, with no hint."""
    progress, name = Progress(), table.word_list.name
    for number in range(rounds):
        game, _, freed = Hangman.start(table, Dealing(seed=seed, number=number, progress=progress))
        assert isinstance(game, Hangman)
        ended = play(game.round, known.get(len(game.round.word), ()), number, [])
        result = replace(game, round=ended).view.result
        assert result
        used = progress.used.get(name, frozenset()) - freed | {result.word}
        progress = Progress({name: used}, result.word, skill_after(progress.skill, result))
        yield ended.won


def swap_finds(table: Table, word: str) -> bool:
    game: Game = Swap().move(table, command("number", str(len(word))), "hand").game
    while (question := game.view.question) and question.letter:
        places = " ".join(str(n) for n, c in enumerate(word, start=1) if c == question.letter)
        game = game.move(table, command("number", places) if places else command("no"), "hand").game
    return bool(game.view.result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--runs", type=int, default=5, help="each from a new profile")
    options, stock = parser.parse_args(), load_stock()
    rounds, runs = options.rounds, options.runs
    table = Table(load_language(), Settings(), stock.everyday, {}, stock, Score(), aloud=False)
    players = {
        "simple": {},
        "knows easy": load_builtin("easy").by_length,
        "good": stock.common.by_length,
    }
    print(f"Share won of {runs} runs of {rounds} rounds, with 6 chances and no hints:")
    for level in CHOICES["level"]:
        at_level = replace(table, settings=Settings(level=level))  # type: ignore[arg-type]
        shares = []
        for name, known in players.items():
            won = [win for run in range(runs) for win in wins(at_level, known, rounds, run)]
            shares.append(f"{name} {mean(won):.0%}")
        print(f"  {level}: {', '.join(shares)}")
    print(f"Share that swap finds of {runs * rounds} words:")
    for each in (stock.everyday, stock.common):
        words = random.Random(0).sample(each.words, runs * rounds)
        print(f"  {each.name}: {mean(swap_finds(table, word) for word in words):.0%}")


if __name__ == "__main__":
    main()
