"""Swap: taking the player's answers, and choosing the next letter to ask about."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

import msgspec

from voicehang.games import guesses, patterns
from voicehang.games.game import Board, Dealing, Game, GameContext, News, Opening, Traits, Turn
from voicehang.games.question import Question, letters_after
from voicehang.games.swap.questions import NumbersQuestion, WordQuestion
from voicehang.language.language import Language
from voicehang.protocol.effects import Effect, Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count, Outcome, Result
from voicehang.protocol.words import BLANK, letters_of, places_of
from voicehang.rules.round import Answer
from voicehang.rules.scoring import ScoringRules

_LIVES = 6
_LENGTHS = tuple(range(3, 13))  # those of the built-in words
_EVERYDAY_WEIGHT = 6  # people think of an everyday word so much more often than of another
_QUERIES = ("word", "spell", "position", "braille", "chances", "tried")


@dataclass(frozen=True)
class Swap(Game):
    """The fields' names are those of a saved round."""

    name = "swap"
    traits = Traits(scoring=ScoringRules(solo=False), opens_with_guess=False)

    length: Annotated[int, msgspec.Meta(ge=0, le=_LENGTHS[-1])] = 0  # 0 until it is told
    answers: tuple[Answer, ...] = ()
    letter: str = ""  # the one that is asked about; none once the game is beaten
    marks: tuple[int, ...] | None = None  # its places so far, after a yes
    undos: Count = 0
    word: str = ""  # the player's, as far as they have told it
    outcome: Outcome | None = None  # the player's

    @classmethod
    def start(cls, context: GameContext, dealing: Dealing) -> Opening:
        return Opening(cls(), [Message("game-swap")])

    def move(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        name = intent.value if intent.kind == "command" else ""
        if self.outcome or name in _QUERIES:
            return Turn(self, self._answer_query(context, intent))
        if name == "undo" and not self.word:
            return self._undo(context)
        numbers = [int(n) for n in intent.argument.split()] if name in ("number", "mark") else []
        if not self.length:
            return self._take_length(context, numbers)
        if not self.letter:
            return self._take_word(context, intent)
        if numbers:
            return self._take_places(context, numbers, source, more_may_follow=name == "mark")
        match name:
            case "yes" if self.marks is None:
                return Turn(replace(self, marks=()), [])
            case "yes":
                return Turn(self, [Message("game-swap-advice", stage="places")])
            case "no":
                return self._note_answer(context, self.marks or ())
            case "give up":
                line = Message("host-gave-up", practice=False)
                return Turn(replace(self, outcome="gave up"), [line, Tone("loss")])
        return self._refuse()

    @cached_property
    def board(self) -> Board:
        beaten = self.length and not self.letter and not self.outcome
        return Board(
            pattern=self._pattern,
            lives=_LIVES,
            chances=_LIVES - self._misses,
            hits="".join(answer.guess for answer in self.answers if answer.right),
            misses="".join(answer.guess for answer in self.answers if not answer.right),
            begun=self.length > 0,
            question=None if self.outcome else self._question(),
            if_left=replace(self, word="")._result("won") if beaten else None,
            result=self._result(self.outcome) if self.outcome else None,
        )

    def save(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(replace(self, marks=None, word="")))

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Swap | None":
        game = msgspec.convert(data, cls)
        return game if game._is_well_formed(language.alphabet) else None

    def _is_well_formed(self, alphabet: str) -> bool:
        """Whether the game could have saved it."""
        letters = [answer.guess for answer in self.answers]
        if self.letter:
            letters.append(self.letter)
        places = [place for answer in self.answers for place in answer.places]
        most_misses = _LIVES - 1 if self.letter else _LIVES
        return (
            all(each.kind == "letter" and each.is_well_formed(alphabet) for each in self.answers)
            and len(set(letters) & set(alphabet)) == len(letters)
            and len(set(places) & set(range(self.length))) == len(places)
            and (len(places) < self.length or not letters)
            and self._misses <= most_misses
            and self.marks is None
            and not self.word
            and self.outcome is None
        )

    @property
    def _pattern(self) -> str:
        known = {place: answer.guess for answer in self.answers for place in answer.places}
        known |= dict.fromkeys(self.marks or (), self.letter)
        return "".join(known.get(place, BLANK) for place in range(self.length))

    @property
    def _misses(self) -> int:
        return sum(not answer.right for answer in self.answers)

    def _question(self) -> Question:
        if not self.length:
            return _ask_for_numbers("length", (), _LENGTHS)
        if not self.letter:
            return _ask_for_word("spelling", "yes") if self.word else _ask_for_word("word", "skip")
        blanks = tuple(n for n, cell in enumerate(self._pattern, start=1) if cell == BLANK)
        if self.marks is None:
            return _ask_for_numbers("letter", ("yes", "no"), blanks, self.letter)
        if self.marks:
            return _ask_for_numbers("more", ("no",), blanks, self.letter)
        return _ask_for_numbers("places", (), blanks, self.letter)

    def _refuse(self) -> Turn:
        return Turn(self, [Message("host-invalid", advice=self._question().advice)])

    def _take_length(self, context: GameContext, numbers: list[int]) -> Turn:
        if len(numbers) != 1:
            return self._refuse()
        if numbers[0] not in _LENGTHS:
            return Turn(self, [Message("game-swap-lengths", first=_LENGTHS[0], last=_LENGTHS[-1])])
        game = replace(self, length=numbers[0])
        return game._ask_next(context, game._chances(), *patterns.read(context, game._pattern))

    def _take_places(
        self, context: GameContext, numbers: list[int], source: Source, more_may_follow: bool
    ) -> Turn:
        """Take the letter's positions. Those below 0 count from the end.

        A switch or a mouse gives one at a time, so more may follow.
        """
        if source == "voice" and numbers[0] > max(self.length, 9):  # "two, five" is written 25
            numbers = [*(int(digit) for digit in str(numbers[0])), *numbers[1:]]
        places = {number - 1 if number >= 0 else self.length + number for number in numbers}
        for place in sorted(places):
            if place not in range(self.length):
                line = Message("game-swap-no-place", number=place + 1, last=self.length)
                return Turn(self, [line])
            cell = self._pattern[place]
            if cell not in (BLANK, self.letter):
                line = Message("game-swap-taken", number=place + 1, letter=Letter(cell))
                return Turn(self, [line])
        marks = tuple(sorted(places.union(self.marks or ())))
        game = replace(self, marks=marks)
        if more_may_follow and BLANK in game._pattern:
            return Turn(game, patterns.found(context, game._pattern, marks))
        return self._note_answer(context, marks)

    def _note_answer(self, context: GameContext, places: tuple[int, ...]) -> Turn:
        """Settle the letter that was asked about. With no places, it is a miss."""
        answer = Answer("letter", self.letter, bool(places), places)
        game = replace(self, answers=(*self.answers, answer), marks=None)
        if not places:
            line = Message("game-swap-miss", letter=Letter(self.letter), left=game._chances())
            return game._ask_next(context, line, Tone("miss"))
        found = patterns.found(context, game._pattern, places)
        if BLANK in game._pattern:
            return game._ask_next(context, *found, Tone("hit"))
        word = context.look_up(game._pattern) or game._pattern
        news: News = [*found, Message("game-swap-found"), Tone("loss"), patterns.reveal(word)]
        return Turn(replace(game, outcome="lost"), news)

    def _ask_next(self, context: GameContext, *news: Message | Effect) -> Turn:
        """Go on to the best letter, or admit defeat."""
        has_chances = self._misses < _LIVES
        game = replace(self, letter=self._best_letter(context) if has_chances else "")
        if game.letter:
            return Turn(game, news)
        beaten = Message("game-swap-beaten", out_of_words=has_chances)
        return Turn(game, [*news, beaten, Tone("win")])

    def _best_letter(self, context: GameContext) -> str:
        """Return the letter that most of the words that still fit have, or "" if none fits."""
        alphabet = context.language.alphabet
        weights = Counter[str]()
        for word in context.stock.words:
            if len(word) == self.length and all(a.allows(word, alphabet) for a in self.answers):
                weight = _EVERYDAY_WEIGHT if word in context.stock.everyday.hints else 1
                weights.update(dict.fromkeys(letters_of(word, alphabet), weight))
        if not weights:
            return ""
        untried = [each for each in context.language.commonest_first if each not in self._pattern]
        return max(untried, key=lambda letter: weights[letter])

    def _undo(self, context: GameContext) -> Turn:
        undone = Message("game-swap-undone")
        if self.marks is not None:
            game = replace(self, marks=None)
        elif self.answers:
            letter = self.answers[-1].guess
            game = replace(self, answers=self.answers[:-1], letter=letter, undos=self.undos + 1)
        elif self.length:
            return Turn(Swap(undos=self.undos + 1), [undone])
        else:
            return Turn(self, [Message("game-swap-nothing-to-undo")])
        return Turn(game, [undone, game._chances(), *patterns.read(context, game._pattern)])

    def _take_word(self, context: GameContext, intent: Intent) -> Turn:
        """Take the player's word, whole or a letter at a time. They have won whatever it is."""
        name = intent.value if intent.kind == "command" else ""
        if intent.kind == "letter" or name == "undo":
            word = letters_after(self.word, intent)
            return Turn(replace(self, word=word), [Message("game-letters-so-far", count=len(word))])
        if name in ("no", "skip", "give up"):
            return Turn(replace(self, word="", outcome="won"), [Message("game-swap-untold")])
        if name not in ("", "yes"):
            return self._refuse()
        word = intent.value if intent.kind == "word" else self.word
        if not word:
            return Turn(self, [self._question().advice])
        alphabet = context.language.alphabet
        misfits = list(self._misfits(letters_of(word, alphabet), alphabet))
        known = context.look_up(word)
        verdict = Message("game-swap-fits", fits=not misfits, known=known in context.stock.words)
        game = replace(self, word=known or word, outcome="won")
        return Turn(game, [patterns.reveal(game.word), *misfits, verdict])

    def _misfits(self, word: str, alphabet: str) -> Iterator[Message]:
        """Point to each of the player's answers that is not true of their word."""
        if len(word) != self.length:
            yield Message("game-swap-other-length", count=len(word), length=self.length)
            return
        for answer in self.answers:
            if answer.allows(word, alphabet):
                continue
            said = [place + 1 for place in answer.places]
            real = [place + 1 for place in places_of(answer.guess, word, alphabet)]
            yield Message(
                "game-swap-misfit",
                letter=Letter(answer.guess),
                said=said,
                real=real,
                count_said=len(said),
                count_real=len(real),
            )

    def _answer_query(self, context: GameContext, intent: Intent) -> News:
        if intent.value == "chances":
            return [self._chances()]
        if intent.value == "tried":
            return guesses.tell_tried(context, self.answers, intent.argument)
        shown = self.word if self.outcome and self.word else self._pattern
        if not shown:
            return [Message("game-swap")]
        return patterns.answer_query(context, shown, intent) or patterns.read(context, shown)

    def _chances(self) -> Message:
        return Message("game-swap-chances", chances=_LIVES - self._misses)

    def _result(self, outcome: Outcome) -> Result:
        return Result(
            word=self.word or self._pattern,
            outcome=outcome,
            mode="classic",
            word_list="",
            lives=_LIVES,
            misses=self._misses,
            guesses=tuple(answer.guess for answer in self.answers),
            undos=self.undos,
            game=self.name,
        )


def _ask_for_numbers(
    stage: str, answers: tuple[str, ...], numbers: tuple[int, ...], letter: str = ""
) -> Question:
    message = Message("game-swap-ask", stage=stage)
    advice = Message("game-swap-advice", stage=stage)
    return NumbersQuestion(message, advice, answers, numbers, letter)


def _ask_for_word(stage: str, answer: str) -> Question:
    message = Message("game-swap-ask", stage=stage)
    return WordQuestion(message, Message("game-swap-advice", stage=stage), (answer,))
