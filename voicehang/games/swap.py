"""The player thinks of a word, and the game guesses it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

import msgspec

from voicehang.games import guesses, patterns
from voicehang.games.game import Board, Dealing, News, Opening, Question, Table, Turn, spelled
from voicehang.language.language import Language
from voicehang.protocol.effects import Effect, Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count, Outcome, Result
from voicehang.protocol.words import BLANK, letters_of, places_of
from voicehang.rules.round import Answer

_LIVES = 6
_LENGTHS = tuple(range(3, 13))  # those of the built-in words
_EVERYDAY_WEIGHT = 6  # people think of an everyday word so much more often than of another


@dataclass(frozen=True)
class Swap:
    name: ClassVar[str] = "swap"
    spent: ClassVar[str] = ""

    length: Annotated[int, msgspec.Meta(ge=0, le=_LENGTHS[-1])] = 0  # 0 until it is told
    answers: tuple[Answer, ...] = ()
    letter: str = ""  # the one that is asked about; none once the game is beaten
    marks: tuple[int, ...] | None = None  # its places so far, after a yes
    undos: Count = 0
    word: str = ""  # the player's, as far as they have told it
    outcome: Outcome | None = None

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening:
        return Opening(cls(), [Message("game-swap")])

    def move(self, table: Table, intent: Intent, source: Source) -> Turn:
        name = intent.value if intent.kind == "command" else ""
        if self.outcome or name in ("word", "spell", "position", "braille", "chances", "tried"):
            return Turn(self, self._tell(table, intent))
        if name == "undo" and not self.word:
            return self._undo(table)
        numbers = [int(n) for n in intent.argument.split()] if name in ("number", "mark") else []
        if not self.length:
            return self._take_length(table, numbers)
        if not self.letter:
            return self._take_word(table, intent)
        if numbers:
            return self._take_places(table, numbers, source, more=name == "mark")
        match name:
            case "yes" if self.marks is None:
                return Turn(replace(self, marks=()), [])
            case "yes":
                return Turn(self, [Message("game-swap-advice", stage="places")])
            case "no":
                return self._answered(table, self.marks or ())
            case "give up":
                line = Message("host-gave-up", practice=False)
                return Turn(replace(self, outcome="gave up"), [line, Tone("loss")])
        return self._refuse()

    @cached_property
    def view(self) -> Board:
        beaten = self.length and not (self.letter or self.outcome)
        return Board(
            self._pattern,
            _LIVES,
            _LIVES - self._misses,
            hits="".join(answer.guess for answer in self.answers if answer.right),
            misses="".join(answer.guess for answer in self.answers if not answer.right),
            begun=bool(self.length),
            question=None if self.outcome else self._question(),
            if_left=replace(self, word="")._result("won") if beaten else None,
            result=self._result(self.outcome) if self.outcome else None,
        )

    def likely_replies(self, table: Table) -> Sequence[Message]:
        return ()

    def save(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(replace(self, marks=None, word="")))

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Swap | None":
        game = msgspec.convert(data, cls)
        letters = [answer.guess for answer in game.answers] + [game.letter] * bool(game.letter)
        places = [place for answer in game.answers for place in answer.places]
        sound = (
            all(
                answer.kind == "letter" and answer.is_well_formed(language.alphabet)
                for answer in game.answers
            )
            and len(set(letters) & set(language.alphabet)) == len(letters)
            and len(set(places) & set(range(game.length))) == len(places)
            and (len(places) < game.length or not letters)
            and game._misses + bool(game.letter) <= _LIVES
            and (game.marks, game.word, game.outcome) == (None, "", None)
        )
        return game if sound else None

    @property
    def _pattern(self) -> str:
        known = {place: answer.guess for answer in self.answers for place in answer.places}
        known |= dict.fromkeys(self.marks or (), self.letter)
        return "".join(known.get(place, BLANK) for place in range(self.length))

    @property
    def _misses(self) -> int:
        return sum(not answer.right for answer in self.answers)

    def _question(self) -> Question:
        def asking(stage: str) -> tuple[Message, Message]:
            return Message("game-swap-ask", stage=stage), Message("game-swap-advice", stage=stage)

        blanks = tuple(n for n, cell in enumerate(self._pattern, start=1) if cell == BLANK)
        if not self.length:
            return Question("numbers", *asking("length"), (), _LENGTHS)
        if not self.letter:
            stage, answer = ("spelling", "yes") if self.word else ("word", "skip")
            return Question("word", *asking(stage), (answer,))
        if self.marks is None:
            return Question("numbers", *asking("letter"), ("yes", "no"), blanks, self.letter)
        if self.marks:
            return Question("numbers", *asking("more"), ("no",), blanks, self.letter)
        return Question("numbers", *asking("places"), (), blanks, self.letter)

    def _refuse(self) -> Turn:
        return Turn(self, [Message("host-invalid", advice=self._question().advice)])

    def _take_length(self, table: Table, numbers: list[int]) -> Turn:
        if len(numbers) != 1:
            return self._refuse()
        if numbers[0] not in _LENGTHS:
            return Turn(self, [Message("game-swap-lengths", first=_LENGTHS[0], last=_LENGTHS[-1])])
        game = replace(self, length=numbers[0])
        return game._go_on(table, game._chances(), *patterns.opening(table, game._pattern))

    def _take_places(self, table: Table, numbers: list[int], source: Source, more: bool) -> Turn:
        """Below 0 they count from the end. `more` may follow, from a switch or a mouse."""
        if source == "voice" and numbers[0] > max(self.length, 9):  # "two, five" is written 25
            numbers = [*map(int, str(numbers[0])), *numbers[1:]]
        places = {number - 1 if number >= 0 else self.length + number for number in numbers}
        for place in sorted(places):
            if place not in range(self.length):
                line = Message("game-swap-no-place", number=place + 1, last=self.length)
                return Turn(self, [line])
            if (cell := self._pattern[place]) not in (BLANK, self.letter):
                return Turn(
                    self, [Message("game-swap-taken", number=place + 1, letter=Letter(cell))]
                )
        game = replace(self, marks=tuple(sorted(places.union(self.marks or ()))))
        if more and BLANK in game._pattern:
            return Turn(game, patterns.found(table, game._pattern, game.marks or ()))
        return self._answered(table, game.marks or ())

    def _answered(self, table: Table, places: tuple[int, ...]) -> Turn:
        answer = Answer("letter", self.letter, bool(places), places)
        game = replace(self, answers=(*self.answers, answer), marks=None)
        if not places:
            line = Message("game-swap-miss", letter=Letter(self.letter), left=game._chances())
            return game._go_on(table, line, Tone("miss"))
        found = patterns.found(table, game._pattern, places)
        if BLANK in game._pattern:
            return game._go_on(table, *found, Tone("hit"))
        word = table.known(game._pattern) or game._pattern
        ending = Message("game-swap-found"), Tone("loss"), patterns.reveal(word)
        return Turn(replace(game, outcome="lost"), [*found, *ending])

    def _go_on(self, table: Table, *news: Message | Effect) -> Turn:
        """Ask about the letter that most of the words that still fit have, or admit defeat."""
        stock, alphabet, holders = table.stock, table.language.alphabet, Counter[str]()
        for word in stock.words if self._misses < _LIVES else ():
            if len(word) == self.length and all(a.allows(word, alphabet) for a in self.answers):
                weight = _EVERYDAY_WEIGHT if word in stock.everyday.hints else 1
                holders.update(dict.fromkeys(letters_of(word, alphabet), weight))
        untried = (c for c in table.language.commonest_first if c not in self._pattern)
        game = replace(self, letter=max(untried, key=holders.__getitem__) if holders else "")
        if game.letter:
            return Turn(game, news)
        beaten = Message("game-swap-beaten", out_of_words=self._misses < _LIVES)
        return Turn(game, [*news, beaten, Tone("win")])

    def _undo(self, table: Table) -> Turn:
        if self.marks is not None:
            game = replace(self, marks=None)
        elif self.answers:
            *answers, last = self.answers
            game = replace(self, answers=tuple(answers), letter=last.guess, undos=self.undos + 1)
        elif self.length:
            return Turn(Swap(undos=self.undos + 1), [Message("game-swap-undone")])
        else:
            return Turn(self, [Message("game-swap-nothing-to-undo")])
        news = Message("game-swap-undone"), game._chances()
        return Turn(game, [*news, *patterns.opening(table, game._pattern)])

    def _take_word(self, table: Table, intent: Intent) -> Turn:
        """The player has won, whatever the word was."""
        if intent.kind == "letter" or (intent.kind == "command" and intent.value == "undo"):
            word = spelled(self.word, intent)
            return Turn(replace(self, word=word), [Message("game-letters-so-far", count=len(word))])
        if intent.kind == "command" and intent.value != "yes":
            if intent.value not in ("no", "skip", "give up"):
                return self._refuse()
            return Turn(replace(self, word="", outcome="won"), [Message("game-swap-untold")])
        if not (word := intent.value if intent.kind == "word" else self.word):
            return Turn(self, [self._question().advice])
        alphabet, known = table.language.alphabet, table.known(word)
        misfits, word = list(self._misfits(letters_of(word, alphabet), alphabet)), known or word
        verdict = Message("game-swap-fits", fits=not misfits, known=known in table.stock.words)
        game = replace(self, word=word, outcome="won")
        return Turn(game, [patterns.reveal(word), *misfits, verdict])

    def _misfits(self, word: str, alphabet: str) -> Iterator[Message]:
        if len(word) != self.length:
            yield Message("game-swap-other-length", count=len(word), length=self.length)
            return
        for answer in self.answers:
            if not answer.allows(word, alphabet):
                said, real = (
                    [p + 1 for p in ps]
                    for ps in (answer.places, places_of(answer.guess, word, alphabet))
                )
                counts = {"count_said": len(said), "count_real": len(real)}
                letter = Letter(answer.guess)
                yield Message("game-swap-misfit", letter=letter, said=said, real=real, **counts)

    def _tell(self, table: Table, intent: Intent) -> News:
        shown = self.word if self.outcome and self.word else self._pattern
        if intent.value == "chances":
            return [self._chances()]
        if intent.value == "tried":
            return guesses.tried(table, self.answers, intent.argument)
        if not shown:
            return [Message("game-swap")]
        return patterns.tell(table, shown, intent) or patterns.opening(table, shown)

    def _chances(self) -> Message:
        return Message("game-swap-chances", chances=_LIVES - self._misses)

    def _result(self, outcome: Outcome) -> Result:
        asked = tuple(answer.guess for answer in self.answers)
        played = self.word or self._pattern, outcome, "classic", "", _LIVES, self._misses, asked
        return Result(*played, undos=self.undos, game=self.name)
