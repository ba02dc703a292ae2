"""The duel: setting the secret, and the match's score. The guessing is a round of Hangman."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import msgspec

from voicehang.games.duel.question import SecretQuestion
from voicehang.games.game import Board, Dealing, Game, GameContext, Opening, Traits, Turn
from voicehang.games.hangman import Hangman
from voicehang.games.question import letters_after
from voicehang.language.language import Language
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count, Result
from voicehang.protocol.settings import RANGES
from voicehang.protocol.words import letters_of
from voicehang.rules.round import begin
from voicehang.rules.scoring import ScoringRules

_Side = Literal[1, 2]
_SHORTEST_SECRET = 2
_, _LONGEST_SECRET = RANGES["classic_length"]


class _Saved(msgspec.Struct):
    setter: _Side
    scores: tuple[Count, Count]
    guessing: dict[str, Any] | None


@dataclass(frozen=True)
class Duel(Game):
    name = "duel"
    traits = Traits(
        scoring=ScoringRules(solo=False),
        takes_chosen_word=True,
        opens_with_guess=False,
    )

    setter: _Side = 1
    scores: tuple[int, int] = (0, 0)
    guessing: Hangman | None = None  # None until the word is set
    lives: int = 6
    secret: str = ""  # as far as it has been spelled
    unknown: str = ""  # what was last spelled, if that is no word that the game knows

    @classmethod
    def start(cls, context: GameContext, dealing: Dealing) -> Opening:
        game = cls(lives=context.settings.classic_lives)
        if isinstance(dealing.before, Duel):
            game = game._following(dealing.before)
        if dealing.chosen_word:
            turn = game._begin_guessing(context, dealing.chosen_word)
            return Opening(turn.game, turn.news)
        return Opening(game, [Message("game-duel", setter=game.setter, guesser=game._guesser)])

    def move(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        if self.guessing is None:
            return self._set_secret(context, intent, source)
        guessing, news, _ = self.guessing.move(context, intent, source)
        if guessing is self.guessing:
            return Turn(self, news)
        assert isinstance(guessing, Hangman)
        game = replace(self, guessing=guessing)
        if result := guessing.board.result:
            winner = self._guesser if result.outcome == "won" else self.setter
            game = game._with_point_for(winner)
            news = [*news, Message("game-duel-point", winner=winner, tally=game._tally)]
        return Turn(game, news)

    @cached_property
    def board(self) -> Board:
        tally = self._tally if any(self.scores) else None
        if self.guessing is None:
            question = SecretQuestion(
                Message("game-duel-ask", setter=self.setter, count=len(self.secret)),
                advice=Message("game-duel-advice"),
                answers=("yes",) if self.secret else (),
                topic="secret",
            )
            return Board("", self.lives, self.lives, question=question, tally=tally)
        board = self.guessing.board
        return replace(
            board,
            begun=True,
            level="",
            tally=tally,
            result=self._as_duel(board.result),
            if_left=self._as_duel(board.if_left),
        )

    def likely_replies(self, context: GameContext) -> Sequence[Message]:
        return self.guessing.likely_replies(context) if self.guessing else ()

    def save(self) -> dict[str, Any]:
        guessing = self.guessing.save() if self.guessing else None
        return dict(msgspec.to_builtins(_Saved(self.setter, self.scores, guessing)))

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Duel | None":
        saved = msgspec.convert(data, _Saved)
        if saved.guessing is None:
            return cls(saved.setter, saved.scores)
        guessing = Hangman.load(saved.guessing, language)
        return cls(saved.setter, saved.scores, guessing) if guessing else None

    @property
    def _guesser(self) -> _Side:
        return 2 if self.setter == 1 else 1

    @property
    def _tally(self) -> Message:
        first, second = self.scores
        return Message("game-duel-tally", first=first, second=second)

    def _as_duel(self, result: Result | None) -> Result | None:
        return replace(result, game=self.name, word_list="") if result else None

    def _with_point_for(self, winner: _Side) -> "Duel":
        first, second = self.scores
        return replace(self, scores=(first + 1, second) if winner == 1 else (first, second + 1))

    def _following(self, before: "Duel") -> "Duel":
        """Carry the match on: keep the scores, and change sides if a word was guessed at."""
        if before.board.result:
            return replace(self, setter=before._guesser, scores=before.scores)
        if before.board.if_left:  # leaving is giving up
            scores = before._with_point_for(before.setter).scores
            return replace(self, setter=before._guesser, scores=scores)
        return replace(self, setter=before.setter, scores=before.scores)

    def _set_secret(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        """Take the secret, whole or in parts. No reply holds it, unless the setter asks."""
        is_whole = source != "voice" and self._is_whole_word(context, intent)
        secret = intent.value if is_whole else letters_after(self.secret, intent)
        if len(secret) > _LONGEST_SECRET:
            return Turn(self, [Message("game-duel-too-long", most=_LONGEST_SECRET)])
        if is_whole:
            return self._begin_guessing(context, secret)
        if secret != self.secret:
            game = replace(self, secret=secret)
            return Turn(game, [Message("game-letters-so-far", count=len(secret))])
        if intent.value in ("word", "spell") and secret:
            letters = [Letter(each) for each in letters_of(secret, context.language.alphabet)]
            return Turn(self, [Message("assistant-secret", cells=letters, aloud=context.aloud)])
        if intent.value != "yes" or len(letters_of(secret)) < _SHORTEST_SECRET:
            return Turn(self, [Message("game-duel-advice")])
        # The setter has not heard the letters back, so only a second spelling shows them right.
        if secret == self.unknown or context.look_up(secret):
            return self._begin_guessing(context, secret)
        return Turn(replace(self, secret="", unknown=secret), [Message("game-duel-unknown")])

    def _is_whole_word(self, context: GameContext, typed: Intent) -> bool:
        """Whether what was typed is all of the secret. If not, it adds to the letters so far."""
        if typed.kind != "word":
            return False
        if typed.spelled:  # "t, s"
            return not self.secret and bool(context.look_up(typed.value))
        # After C and A, "cats" and "planet" begin again, but "ts" goes on.
        if typed.value.startswith(self.secret):
            return True
        goes_on = context.look_up(self.secret + typed.value)
        return bool(context.look_up(typed.value)) and not goes_on

    def _begin_guessing(self, context: GameContext, secret: str) -> Turn:
        word = context.look_up(secret) or secret
        lives = context.settings.classic_lives
        round_ = begin([word], "classic", lives, alphabet=context.language.alphabet)
        guessing = Hangman.of_word(context, round_, context.word_list)
        line = Message("game-duel-set", guesser=self._guesser)
        return Turn(
            replace(self, guessing=guessing, secret="", unknown=""),
            [line, *guessing.opening(context)],
        )
