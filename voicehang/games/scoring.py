"""Scores a stored result by the rules of the game that it names."""

from voicehang.games.registry import GAMES
from voicehang.protocol.results import Result, Score
from voicehang.rules.scoring import Assessment, ScoringRules, add_round


def assess(result: Result) -> Assessment:
    """Return what the round is worth. A later release's game is scored by the usual rules."""
    game = GAMES.get(result.game)
    return Assessment(result, game.traits.scoring if game else ScoringRules())


def score_after(score: Score, result: Result) -> Score:
    """Return the running total with this round in it."""
    return add_round(score, assess(result))
