"""Dealing from the player's list by their settings, in any game."""

from functools import partial

from voicehang.games.game import Dealing, GameContext
from voicehang.rules.dealing import SHORTEST_TO_GUESS, Deal, deal
from voicehang.rules.levels import nearest_to_skill


def deal_next(
    context: GameContext, dealing: Dealing, progress_key: str, shortest: int = SHORTEST_TO_GUESS
) -> Deal | None:
    """Deal the next word, or an evil pool. Return None if the list has too few of the length."""
    settings = context.settings
    words = context.word_list
    progress = dealing.progress
    level = ""
    narrow = None
    if words.levels and not settings.evil:
        if settings.level == "auto":
            commonest_first = context.language.commonest_first
            narrow = partial(nearest_to_skill, words, commonest_first, progress.skill)
        else:
            level = settings.level
    return deal(
        words,
        evil=settings.evil,
        length=settings.length,
        used=progress.used.get(progress_key, frozenset()),
        last_word=progress.last_word,
        rng=dealing.rng(),
        level=level,
        narrow=narrow,
        shortest=shortest,
    )
