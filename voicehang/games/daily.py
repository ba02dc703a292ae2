"""One word a day, the same for everyone, and played once for the record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

import msgspec

from voicehang.games.game import Board, Dealing, Opening, Table
from voicehang.games.hangman import Hangman
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Count, Result
from voicehang.rules.round import begin

FIRST_DAY = 739_951  # 1 December 2026 has the first of the daily words
_LIVES = 6


class _Saved(msgspec.Struct):
    day: Count


@dataclass(frozen=True)
class Daily(Hangman):
    name: ClassVar[str] = "daily"

    day: int = 0

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening:
        words, day, score = table.stock.daily, dealing.day, table.score
        word = words[(day - FIRST_DAY) % len(words)]
        round_ = begin([word], "classic", _LIVES, alphabet=table.language.alphabet)
        game = replace(cls.of_word(table, round_, table.stock.everyday), day=day)
        line = Message("game-daily", first_time=not score.played(day), days=score.days_on(day))
        return Opening(game, [line, *game.opening(table)])

    @cached_property
    def view(self) -> Board:
        """Leaving it is giving up even after only a hint, or its hints would be free."""
        board = super().view
        left = replace(self, round=replace(self.round, given_up=True))._result()
        return replace(board, if_left=left if board.begun else None)

    def save(self) -> dict[str, Any]:
        return {**super().save(), "day": self.day}

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> Self | None:
        game = super().load(data, language)
        return game and replace(game, day=msgspec.convert(data, _Saved).day)

    def _result(self) -> Result:
        return replace(super()._result(), day=self.day)
