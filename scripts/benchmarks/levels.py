"""Win rates of simulated players at each level and when the game follows them, and swap's.

python -m scripts.benchmarks.levels [--rounds N] [--runs N]
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mean

from scripts.benchmarks.evil import play
from voicehang.games.game import Dealing, Game, GameContext
from voicehang.games.hangman import Hangman
from voicehang.games.scoring import assess
from voicehang.games.swap.game import Swap
from voicehang.games.swap.questions import NumbersQuestion
from voicehang.language.loading import load_language
from voicehang.protocol.intents import command
from voicehang.protocol.results import Progress, Score
from voicehang.protocol.settings import LEVELS, Settings
from voicehang.rules.levels import skill_after
from voicehang.word_lists.builtin import load_builtin, load_stock


def wins(
    context: GameContext, known: Mapping[int, Sequence[str]], rounds: int, seed: int = 0
) -> Iterator[bool]:
    """Yield whether each round is won. They are dealt as the game deals them, with no hint."""
    progress, name = Progress(), context.word_list.name
    for number in range(rounds):
        game, _, freed = Hangman.start(
            context, Dealing(seed=seed, number=number, progress=progress)
        )
        assert isinstance(game, Hangman)
        ended = play(game.round, known.get(len(game.round.word), ()), number, [])
        result = replace(game, round=ended).board.result
        assert result
        used = progress.used.get(name, frozenset()) - freed | {result.word}
        progress = Progress({name: used}, result.word, skill_after(progress.skill, assess(result)))
        yield ended.won


def swap_finds(context: GameContext, word: str) -> bool:
    """Whether swap finds the word, when it is told the truth."""
    game: Game = Swap().move(context, command("number", str(len(word))), "hand").game
    while isinstance(question := game.board.question, NumbersQuestion):
        places = " ".join(str(n) for n, c in enumerate(word, start=1) if c == question.letter)
        game = game.move(
            context, command("number", places) if places else command("no"), "hand"
        ).game
    return bool(game.board.result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--runs", type=int, default=5, help="each from a new profile")
    options = parser.parse_args()
    stock = load_stock()
    rounds = options.rounds
    runs = options.runs
    context = GameContext(
        load_language(), Settings(), stock.everyday, {}, stock, Score(), aloud=False
    )
    players = {
        "simple": {},
        "knows easy": load_builtin("easy").by_length,
        "good": stock.common.by_length,
    }
    print(f"Share won of {runs} runs of {rounds} rounds, with 6 chances and no hints:")
    for level in ("auto", *LEVELS):
        at_level = replace(context, settings=Settings(level=level))
        shares = []
        for name, known in players.items():
            won = [win for run in range(runs) for win in wins(at_level, known, rounds, run)]
            shares.append(f"{name} {mean(won):.0%}")
        print(f"  {level}: {', '.join(shares)}")
    print(f"Share that swap finds of {runs * rounds} words:")
    for each in (stock.everyday, stock.common):
        words = random.Random(0).sample(each.words, runs * rounds)
        print(f"  {each.name}: {mean(swap_finds(context, word) for word in words):.0%}")


if __name__ == "__main__":
    main()
