"""Two people take turns to set a word and to guess it. The guessing is a round of Hangman."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Literal

import msgspec

from voicehang.games.game import Board, Dealing, Opening, Question, Table, Turn, spelled
from voicehang.games.hangman import Hangman
from voicehang.language.language import Language
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count
from voicehang.protocol.settings import RANGES
from voicehang.protocol.words import letters_of
from voicehang.rules.round import begin

_LONGEST = RANGES["classic_length"][1]


class _Saved(msgspec.Struct):
    setter: Literal[1, 2]
    scores: tuple[Count, Count]
    guessing: dict[str, Any] | None


@dataclass(frozen=True)
class Duel:
    name: ClassVar[str] = "duel"
    spent: ClassVar[str] = ""

    setter: Literal[1, 2] = 1
    scores: tuple[int, int] = (0, 0)
    guessing: Hangman | None = None
    lives: int = 6
    secret: str = ""  # as far as it has been spelled
    doubted: bool = False  # the setter has been told that it is no word that the game knows

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening:
        game, before = cls(lives=table.settings.classic_lives), dealing.before
        if isinstance(before, Duel):
            over = before.view.result or before.view.if_left
            if over and not before.view.result:  # it was left, which is giving up
                before = before._scored(before.setter)
            setter = before._guesser if over else before.setter
            game = replace(game, setter=setter, scores=before.scores)
        if dealing.chosen_word:
            return Opening(*game._begin(table, dealing.chosen_word))
        return Opening(game, [Message("game-duel", setter=game.setter, guesser=game._guesser)])

    def move(self, table: Table, intent: Intent, source: Source) -> Turn:
        if self.guessing is None:
            return self._set(table, intent, source)
        guessing, news = self.guessing.move(table, intent, source)
        if guessing is self.guessing:
            return Turn(self, news)
        assert isinstance(guessing, Hangman)
        game = replace(self, guessing=guessing)
        if result := guessing.view.result:
            winner = self._guesser if result.outcome == "won" else self.setter
            game = game._scored(winner)
            news = [*news, Message("game-duel-point", winner=winner, tally=game._tally)]
        return Turn(game, news)

    @cached_property
    def view(self) -> Board:
        tally = self._tally if any(self.scores) else None
        if self.guessing is None:
            message = Message("game-duel-ask", setter=self.setter, count=len(self.secret))
            answers = ("yes",) if self.secret else ()
            question = Question("secret", message, Message("game-duel-advice"), answers)
            return Board("", self.lives, self.lives, question=question, tally=tally)
        board = self.guessing.view
        result, if_left = (
            each and replace(each, game=self.name, word_list="")
            for each in (board.result, board.if_left)
        )
        return replace(board, begun=True, level="", tally=tally, result=result, if_left=if_left)

    def likely_replies(self, table: Table) -> Sequence[Message]:
        return self.guessing.likely_replies(table) if self.guessing else ()

    def save(self) -> dict[str, Any]:
        guessing = self.guessing.save() if self.guessing else None
        return dict(msgspec.to_builtins(_Saved(self.setter, self.scores, guessing)))

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Duel | None":
        saved = msgspec.convert(data, _Saved)
        guessing = None if saved.guessing is None else Hangman.load(saved.guessing, language)
        sound = guessing or saved.guessing is None
        return cls(saved.setter, saved.scores, guessing) if sound else None

    @property
    def _guesser(self) -> Literal[1, 2]:
        return 2 if self.setter == 1 else 1

    @property
    def _tally(self) -> Message:
        return Message("game-duel-tally", first=self.scores[0], second=self.scores[1])

    def _scored(self, winner: int) -> "Duel":
        first, second = self.scores
        return replace(self, scores=(first + (winner == 1), second + (winner == 2)))

    def _set(self, table: Table, intent: Intent, source: Source) -> Turn:
        """Nothing that is said here holds the secret, unless the setter asks for it."""
        typed_whole = intent.kind == "word" and source != "voice"
        secret = intent.value if typed_whole else spelled(self.secret, intent)
        if len(secret) > _LONGEST:
            return Turn(self, [Message("game-duel-too-long", most=_LONGEST)])
        if typed_whole:
            return self._begin(table, secret)
        if secret != self.secret:
            game = replace(self, secret=secret, doubted=False)
            return Turn(game, [Message("game-letters-so-far", count=len(secret))])
        if intent.value in ("word", "spell") and secret:
            letters = [Letter(c) for c in letters_of(secret, table.language.alphabet)]
            return Turn(self, [Message("assistant-secret", cells=letters, aloud=table.aloud)])
        if intent.value != "yes" or len(letters_of(secret)) < 2:
            return Turn(self, [Message("game-duel-advice")])
        # The setter has not heard the letters back, so a mishearing would go unnoticed.
        if self.doubted or table.known(secret):
            return self._begin(table, secret)
        return Turn(replace(self, doubted=True), [Message("game-duel-unknown")])

    def _begin(self, table: Table, secret: str) -> Turn:
        secret = table.known(secret) or secret
        round_ = begin(
            [secret], "classic", table.settings.classic_lives, False, table.language.alphabet
        )
        guessing = Hangman.of_word(table, round_, table.word_list)
        line = Message("game-duel-set", guesser=self._guesser)
        return Turn(replace(self, guessing=guessing, secret=""), [line, *guessing.opening(table)])
