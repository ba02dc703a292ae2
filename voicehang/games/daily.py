"""One word a day, the same for everyone, and played once for the record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import msgspec

from voicehang.games.game import Board, Dealing, GameContext, Opening, Traits
from voicehang.games.hangman import Hangman
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Count, Result
from voicehang.rules.round import begin
from voicehang.rules.scoring import daily_streak, has_played

FIRST_DAY = 739_951  # 1 December 2026 has the first of the daily words
_LIVES = 6


class _Saved(msgspec.Struct):
    day: Count


@dataclass(frozen=True)
class Daily(Hangman):
    name = "daily"
    traits = Traits()

    day: int = 0

    @classmethod
    def start(cls, context: GameContext, dealing: Dealing) -> Opening:
        words = context.stock.daily
        today = dealing.day
        word = words[(today - FIRST_DAY) % len(words)]
        round_ = begin([word], "classic", _LIVES, alphabet=context.language.alphabet)
        game = replace(cls.of_word(context, round_, context.stock.everyday), day=today)
        line = Message(
            "game-daily",
            first_time=not has_played(context.score, today),
            days=daily_streak(context.score, today),
        )
        return Opening(game, [line, *game.opening(context)])

    @cached_property
    def board(self) -> Board:
        """As in Hangman, but leaving after only a hint is giving up too, or hints would be free."""
        board = super().board
        return replace(board, if_left=self._result_if_left() if board.begun else None)

    def can_be_played_again(self, today: int) -> bool:
        return today != self.day

    def save(self) -> dict[str, Any]:
        return {**super().save(), "day": self.day}

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> Self | None:
        game = super().load(data, language)
        if game is None:
            return None
        return replace(game, day=msgspec.convert(data, _Saved).day)

    def _result(self) -> Result:
        return replace(super()._result(), day=self.day)
