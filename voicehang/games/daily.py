"""One word a day, the same for everyone, and played once for the record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Self

import msgspec

from voicehang.games.game import Board, Dealing, Game, GameContext, News, Opening, Traits, Turn
from voicehang.games.hangman import Hangman
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Result
from voicehang.rules.round import begin
from voicehang.rules.scoring import daily_streak, has_played

FIRST_DAY = 739_951  # 1 December 2026 has the first of the daily words
_LAST_DAY = 3_652_059  # 31 December 9999
_LIVES = 6


class _Saved(msgspec.Struct):
    day: Annotated[int, msgspec.Meta(ge=0, le=_LAST_DAY)]
    on_record: bool = True


@dataclass(frozen=True)
class Daily(Hangman):
    name = "daily"
    traits = Traits(one_a_day=True)

    day: int = 0
    on_record: bool = True

    @classmethod
    def start(cls, context: GameContext, dealing: Dealing) -> Opening:
        words = context.stock.daily
        today = dealing.day
        day = dealing.chosen_day if dealing.chosen_day > 0 else today
        if (today - day) % len(words) == 0:  # the words come round again, and this is today's
            day = today
        word = words[(day - FIRST_DAY) % len(words)]
        round_ = begin([word], "classic", _LIVES, alphabet=context.language.alphabet)
        game = cls.of_word(context, round_, context.stock.everyday)
        game = replace(game, day=day, on_record=day == today and not has_played(context.score, day))
        if begun := game._further_try(context, dealing.tries):
            return Opening(begun, begun._going_on(context))
        if day == today:
            days = daily_streak(context.score, today)
            line = Message("game-daily", first_time=game.on_record, days=days)
        else:
            line = Message("game-daily-earlier", date=dealing.day_in_words(day))
        return Opening(game, [line, *game.opening(context)])

    @cached_property
    def board(self) -> Board:
        """As in Hangman, but leaving after only a hint is giving up too, or hints would be free."""
        board = super().board
        if_left = self._result_if_left() if board.begun and self.on_record else None
        return replace(board, day=self.day, on_record=self.on_record, if_left=if_left)

    def can_be_played_again(self, today: int) -> bool:
        return today != self.day

    def caught_up(self, context: GameContext, tries: Sequence[Game]) -> Turn:
        if self.on_record and has_played(context.score, self.day):
            return Turn(replace(self, on_record=False), [Message("game-daily-played")])
        if further := self._further_try(context, tries):
            return Turn(further, further._going_on(context))
        return Turn(self, ())

    def save(self) -> dict[str, Any]:
        return {**super().save(), "day": self.day, "on_record": self.on_record}

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> Self | None:
        game = super().load(data, language)
        if game is None:
            return None
        saved = msgspec.convert(data, _Saved)
        return replace(game, day=saved.day, on_record=saved.on_record)

    def _further_try(self, context: GameContext, tries: Sequence[Game]) -> "Daily | None":
        """Return the unfinished try for the record at this word, if it is ahead of this round."""
        if has_played(context.score, self.day):
            return None
        ahead = [
            other
            for other in tries
            if isinstance(other, Daily)
            and (other.day, other.on_record) == (self.day, True)
            and other.round.moves > self.round.moves
        ]
        return max(ahead, key=lambda other: other.round.moves, default=None)

    def _going_on(self, context: GameContext) -> News:
        chances = Message("host-chances", **self._standing(context))
        return [Message("game-daily-begun"), chances, *self._read_word(context)]

    def _result(self) -> Result:
        return replace(super()._result(), day=self.day)
