"""Hangman, classic and evil."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Annotated, Any, ClassVar, Self

import msgspec

from voicehang.games import guesses, patterns
from voicehang.games.game import Board, Dealing, News, Opening, Table, Turn
from voicehang.language.language import Language
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message, Value
from voicehang.protocol.results import Result
from voicehang.protocol.settings import CHOICES, LEVELS, RANGES
from voicehang.protocol.view import PIECE_COUNT
from voicehang.protocol.words import BLANK, WordList, letters_of, misfit, shape_of
from voicehang.rules.answers import answer_category, answer_hint, answer_letter, answer_word
from voicehang.rules.dealing import Deal, deal
from voicehang.rules.levels import suited
from voicehang.rules.round import Answer, Round, begin, replay

_FEWEST, _MOST = RANGES["classic_lives"]
_Text = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]


class _Saved(msgspec.Struct, rename={"list_name": "list"}):
    mode: str
    lives: Annotated[int, msgspec.Meta(ge=_FEWEST, le=_MOST)]
    practice: bool
    list_name: _Text
    undos: Annotated[int, msgspec.Meta(ge=0)]
    words: tuple[str, ...]
    clues: dict[str, _Text]
    answers: tuple[Answer, ...]
    categories: dict[str, _Text] = {}
    level: str = ""


@dataclass(frozen=True)
class Hangman:
    name: ClassVar[str] = "hangman"

    round: Round
    clues: Mapping[str, str]
    list_name: str
    categories: Mapping[str, str] = field(default_factory=dict)
    level: str = ""

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening:
        settings, word_list = table.settings, table.word_list
        rules = settings.mode, settings.lives, settings.practice, table.language.alphabet
        if dealing.chosen_word:
            game = cls.of_word(table, begin([dealing.chosen_word], *rules), word_list)
            return Opening(game, game.opening(table))
        used = dealing.progress.used.get(word_list.name, frozenset())
        if (dealt := deal_from(table, dealing, used)) is None:
            return Opening(None, [])
        game = cls.of_list(begin(dealt.words, *rules), word_list, word_list.name)
        news = [Message("host-list-starts-over")] if dealt.started_over else []
        return Opening(game, [*news, *game.opening(table, game.level)], used - dealt.used)

    @classmethod
    def of_list(cls, round_: Round, source: WordList, list_name: str) -> Self:
        level = source.levels.get(round_.word, "")
        return cls(round_, source.hints, list_name, source.categories, level)

    @classmethod
    def of_word(cls, table: Table, round_: Round, word_list: WordList) -> Self:
        """A word that was not dealt from the list has the hints of any list that knows it."""
        lists = word_list, table.stock.everyday, table.stock.common
        source = next((each for each in lists if round_.word in each.hints), word_list)
        return cls.of_list(round_, source, word_list.name)

    def opening(self, table: Table, level: str = "") -> News:
        first = Message(
            "host-new-round", mode=self.round.mode, level=level, **self._standing(table)
        )
        return [first, *self._read(table)]

    def move(self, table: Table, intent: Intent, source: Source) -> Turn:
        round_ = self.round
        if intent.kind != "command":
            wrong = letters_of(intent.replaces, round_.alphabet)
            miss = round_.last_undoable(wrong) if wrong not in ("", intent.value) else None
            before, undone = self._undo(table, miss) if miss else (self, [])
            game, news = before._guess(table, intent, source)
            return Turn(game, [*undone, *news])
        match intent.value:
            case "undo" if miss := round_.last_undoable():
                return Turn(*self._undo(table, miss))
            case "undo":
                return Turn(self, [Message("host-nothing-to-undo")])
            case "hint":
                return self._hint(table, answer_hint(round_, self.clues, self.categories))
            case "category":
                return self._hint(table, answer_category(round_, self.categories))
            case "give up":
                line = Message("host-gave-up", practice=round_.practice)
                return self._then(table, replace(round_, given_up=True), line)
            case "practice":
                line = Message("host-misses-are-free")
                return self._then(table, replace(round_, practice=True), line)
        return Turn(self, self._tell(table, intent))

    @cached_property
    def view(self) -> Board:
        round_ = self.round
        letters = [answer for answer in round_.answers if answer.kind == "letter"]
        left = replace(self, round=replace(round_, given_up=True))
        return Board(
            round_.pattern,
            round_.lives,
            round_.chances,
            self.list_name,
            hits="".join(answer.guess for answer in letters if answer.right),
            misses="".join(answer.guess for answer in letters if not answer.right),
            practice=round_.practice,
            begun=bool(round_.answers),
            level=self.level,
            if_left=left._result() if round_.guesses else None,
            result=self._result() if round_.over else None,
            clue=self.clues.get(round_.word, "") if round_.over else "",
        )

    @property
    def spent(self) -> str:
        return self.round.word if len(self.round.pool) == 1 or self.round.over else ""

    def likely_replies(self, table: Table) -> Sequence[Message]:
        letters = [c for c in table.language.alphabet if c not in self.round.tried]
        missed = replace(self, round=self.round.answered(Answer("word", "", right=False)))
        return [
            *(Message("host-hit", letter=Letter(c), won=False) for c in letters),
            *(missed._miss(table, c) for c in letters),
        ]

    def save(self) -> dict[str, Any]:
        r = self.round
        clues, categories = (
            {word: facts[word] for word in r.start if word in facts}
            for facts in (self.clues, self.categories)
        )
        rules = r.mode, r.lives, r.practice, self.list_name, r.undos
        saved = _Saved(*rules, r.start, clues, r.answers, categories, self.level)
        return dict(msgspec.to_builtins(saved))

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> Self | None:
        saved = msgspec.convert(data, _Saved)
        alphabet = language.alphabet
        start = begin(saved.words, saved.mode, saved.lives, saved.practice, alphabet)
        round_ = replay(replace(start, undos=saved.undos), saved.answers)
        spelled = [
            letters_of(w, alphabet) for w in (*saved.words, *(a.guess for a in saved.answers))
        ]
        sound = (
            saved.mode in CHOICES["mode"]
            and saved.level in ("", *LEVELS)
            and all(spelled)
            and set("".join(spelled)) <= set(alphabet)
            and all(answer.is_well_formed(alphabet) for answer in saved.answers)
            and len(set(map(shape_of, saved.words))) == 1
            and round_.pool
            and not round_.over
        )
        game = cls(round_, saved.clues, saved.list_name, saved.categories, saved.level)
        return game if sound else None

    def _guess(self, table: Table, intent: Intent, source: Source) -> Turn:
        """Judge a letter or a whole word. This is the only place where a chance is charged."""
        round_, guess = self.round, letters_of(intent.value, self.round.alphabet)
        # A key may have been brushed on the way to the switch, or with no Enter to follow.
        undoable = source != "key" or table.settings.scan or table.settings.instant_keys
        if intent.kind == "letter":
            earlier = round_.earlier("letter", guess)
            answer = earlier or answer_letter(round_, guess, undoable)
        else:
            alike = table.soundalikes.get(intent.value, ()) if source == "voice" else ()
            answer = answer_word(round_, guess, alike, undoable)
            earlier = None if answer.right else round_.earlier("word", guess)
        if not earlier and intent.kind == "word":
            why = self._objection(intent.value)
            if why and all(map(self._objection, answer.soundalikes)):
                return Turn(self, [Message("host-cannot-be", word=intent.value, why=why)])
        if earlier:
            name = guesses.with_code_word(table, intent.value)
            return Turn(self, [Message("host-already", guess=name, right=earlier.right)])
        round_ = round_.answered(answer)
        if not answer.right:
            verdict = replace(self, round=round_)._miss(table, intent.value)
        elif intent.kind == "letter":
            verdict = Message("host-hit", letter=Letter(guess), won=round_.won)
        else:
            verdict = Message("host-solved", word=intent.value)
        if round_.over:
            return self._then(table, round_, verdict)
        # The voice comes before the tone, so that the answer is not delayed.
        if not answer.right:
            return self._then(table, round_, verdict, Tone("miss"))
        found = patterns.found(table, round_.pattern, answer.places)
        return Turn(replace(self, round=round_), [verdict, Tone("hit"), *found])

    def _objection(self, word: str) -> Message | None:
        """Why the word cannot be the answer, by what the player has already been told."""
        round_, alphabet = self.round, self.round.alphabet
        letters, cells = letters_of(word, alphabet), letters_of(round_.pattern, alphabet)
        number = misfit(word, round_.pattern, round_.tried, alphabet)
        if number is None:
            offers = (a.guess for a in round_.answers if a.kind == "offer")
            lacked = [Letter(letter) for letter in offers if letter not in letters]
            return Message("host-lacks-offer", letter=lacked[0]) if lacked else None
        if number == 0:
            return Message("host-other-length", count=len(letters), length=len(cells))
        cell, letter = cells[number - 1], letters[number - 1]
        if cell != BLANK:
            return Message("host-other-letter", number=number, letter=Letter(cell))
        return Message(
            "host-known-letter", number=number, letter=Letter(letter), hit=letter in cells
        )

    def _undo(self, table: Table, miss: Answer) -> tuple["Hangman", News]:
        game = replace(self, round=self.round.without(miss))
        name = "host-letter-taken-back" if len(miss.guess) == 1 else "host-word-taken-back"
        line = Message(name, guess=guesses.plainly(miss.guess), **game._standing(table))
        return game, [line, *patterns.for_display(table, game.round.pattern)]

    def _hint(self, table: Table, answer: Answer | None) -> Turn:
        if answer is None:
            undecided = len(self.round.pool) > 1
            return Turn(
                self, [Message("assistant-no-category", list=self.list_name, evil=undecided)]
            )
        if answer.kind == "category":
            line = Message("assistant-category", category=self.categories[answer.guess])
        elif answer.kind == "clue":
            line = patterns.clue(table, self.clues[answer.guess], answer.guess)
        else:
            line = Message("assistant-offer", letter=table.language.named(answer.guess))
        if answer in self.round.answers or self.round.over:
            return Turn(self, [line])
        return self._then(table, self.round.answered(answer), line)

    def _then(self, table: Table, round_: Round, *news: Message | Tone) -> Turn:
        """Keep the round as a move has left it. If that was its end, reveal it."""
        game = replace(self, round=round_)
        if not round_.over:
            return Turn(game, [*news, *patterns.for_display(table, round_.pattern)])
        ending = [
            Tone("win" if round_.won else "loss"),
            *(patterns.complete(table, round_.pattern) if round_.won else []),
            *([game._dodging()] if len(round_.start) > 1 else []),
            *game._read(table),
            *patterns.for_display(table, game._written(table)),
        ]
        return Turn(game, [*news, *ending])

    def _tell(self, table: Table, intent: Intent) -> News:
        """Answer a question about the round."""
        round_ = self.round
        match intent.value:
            case "chances":
                return [Message("host-chances", **self._standing(table))]
            case "tried":
                return guesses.tried(table, round_.guesses, intent.argument)
            case "explain" if round_.over and round_.mode != "classic":
                return [self._dodging()]
            case "explain":
                return [Message("host-nothing-to-explain")]
        shown = self._written(table) if round_.over else round_.pattern
        return patterns.tell(table, shown, intent) or self._read(table)

    def _read(self, table: Table) -> News:
        if self.round.over:
            return [patterns.reveal(self._written(table))]
        return patterns.opening(table, self.round.pattern)

    def _written(self, table: Table) -> str:
        word = self.round.word
        return table.written(word) if table.word_list.name == self.list_name else word

    def _dodging(self) -> Message:
        round_, guess = self.round, self.round.cornered_at()
        began = len(round_.start)
        if guess is None:
            return Message("assistant-never-cornered", began=began, left=len(round_.pool))
        return Message("assistant-cornered", began=began, guess=guess)

    def _miss(self, table: Table, guess: str) -> Message:
        name = "host-miss" if len(guess) == 1 else "host-wrong-word"
        return Message(name, guess=guesses.with_code_word(table, guess), **self._standing(table))

    def _standing(self, table: Table) -> dict[str, Value]:
        """All that the host is told of the round. It is never given the pattern or the word."""
        round_, picture = self.round, table.settings.picture
        spent = round_.lives - round_.chances
        named = range(1, spent + 1) if round_.lives == PIECE_COUNT else ()
        return {
            "lives": round_.lives,
            "chances": round_.chances,
            "spent": spent,
            "practice": round_.practice,
            "picture": picture,
            "pieces": [Message("host-piece", picture=picture, number=n) for n in named],
            "number": spent if named else 0,
        }

    def _result(self) -> Result:
        round_ = self.round
        return Result(
            word=round_.word,
            outcome="won" if round_.won else "gave up" if round_.given_up else "lost",
            mode=round_.mode,
            word_list=self.list_name,
            lives=round_.lives,
            misses=round_.misses,
            guesses=tuple(answer.guess for answer in round_.guesses),
            hints=round_.hints,
            undos=round_.undos,
            practice=round_.practice,
            game=self.name,
            level=self.level,
            spelled_out=round_.spelled_out,
        )


def deal_from(table: Table, dealing: Dealing, used: frozenset[str]) -> Deal | None:
    settings, words, progress = table.settings, table.word_list, dealing.progress
    dealer = partial(
        deal, words, settings.evil, settings.length, used, progress.last_word, dealing.dice()
    )
    if settings.evil or not words.levels:
        return dealer()
    if settings.level != "auto":
        return dealer(level=settings.level)
    return dealer(narrow=partial(suited, words, table.language.commonest_first, progress.skill))
