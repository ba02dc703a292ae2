"""Every game, by its name. The order is that of help and the menus."""

from collections.abc import Mapping
from typing import Any

import msgspec

from voicehang.games.daily import Daily
from voicehang.games.duel.game import Duel
from voicehang.games.game import DEFAULT_GAME, Game
from voicehang.games.hangman import Hangman
from voicehang.games.run import Run
from voicehang.games.spelling.game import Spelling
from voicehang.games.swap.game import Swap
from voicehang.language.language import Language

_IN_ORDER: tuple[type[Game], ...] = (Hangman, Daily, Run, Swap, Duel, Spelling)
GAMES = {game.name: game for game in _IN_ORDER}


def other_games() -> tuple[str, ...]:
    """Return the names of the games that a player can choose beside the default one."""
    return tuple(name for name in GAMES if name != DEFAULT_GAME)


def daily_game() -> str:
    """Return the name of the game that has one word a day."""
    return next(name for name, game in GAMES.items() if game.traits.one_a_day)


def load_round(data: Mapping[str, Any], language: Language) -> Game | None:
    """Return the round that was saved, or None if the data is no unfinished round."""
    game = GAMES.get(str(data.get("game")))
    if game is None:
        return None
    try:
        return game.load(data, language)
    except msgspec.ValidationError:
        return None
