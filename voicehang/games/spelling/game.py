"""The spelling game: collecting the pupil's letters, and marking them. Only letters count."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import msgspec

from voicehang.games import guesses, patterns
from voicehang.games.game import (
    Board,
    Dealing,
    Game,
    GameContext,
    News,
    Opening,
    SavedText,
    Traits,
    Turn,
)
from voicehang.games.next_word import deal_next
from voicehang.games.spelling.cues import Cues, Hint
from voicehang.games.spelling.question import SpellingQuestion
from voicehang.language.language import Language
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count, Outcome, Result
from voicehang.protocol.words import BLANK, LONGEST_SPELLING, letters_of
from voicehang.rules.dealing import Deal
from voicehang.rules.scoring import ScoringRules
from voicehang.rules.spelling_diff import edits, resembles

_MOST_EDITS_TOLD = 2


@dataclass(frozen=True)
class Spelling(Game):
    """The fields' names are those of a saved round."""

    name = "spelling"
    traits = Traits(
        # One wrong spelling is as bad as many wrong letters.
        scoring=ScoringRules(misses_that_need_work=1, tests_spelling=True),
        deals_from_list=True,
        keeps_own_progress=True,
        takes_chosen_word=True,
        opens_with_guess=False,
        shows_attempt=True,
        spoken_instructions="panel-spelling-instructions",
        written_rules=("window-rule-listen", "window-rule-spell"),
    )

    written: str  # the word, with its capitals
    list_name: SavedText
    clue: SavedText = ""
    sentence: SavedText = ""
    level: SavedText = ""
    practice: bool = False
    letters: str = ""  # of the spelling so far
    checking: bool = False  # they have been read back, and a yes has them marked
    marked: tuple[str, ...] = ()  # the spellings that have been marked
    helps: tuple[Hint, ...] = ()  # that were asked for
    undos: Count = 0
    given_up: bool = False
    alphabet: str = field(default="", compare=False)  # see `plain`. It is not saved

    @classmethod
    def start(cls, context: GameContext, dealing: Dealing) -> Opening:
        if dealing.chosen_word:
            dealt = Deal((dealing.chosen_word,), freed=frozenset())
        else:
            dealt = cls._deal(context, dealing)
        [word] = dealt.words
        words = context.word_list
        game = cls(
            written=context.written(word),
            list_name=words.name,
            clue=_clue_for(context, word),
            sentence=words.sentences.get(word, ""),
            level=words.levels.get(word, ""),
            practice=context.settings.practice,
            alphabet=context.language.alphabet,
        )
        news = [Message("host-list-starts-over")] if dealt.started_over else []
        if not isinstance(dealing.before, Spelling):
            news.append(Message("spelling-how"))
        return Opening(game, [*news, *game._cues.present(context)], dealt.freed)

    @classmethod
    def _deal(cls, context: GameContext, dealing: Dealing) -> Deal:
        """Deal as classic play does, but of any length if the list lacks the chosen one."""
        length = context.settings.classic_length
        if length not in context.word_list.by_length:
            length = 0
        settings = replace(context.settings, mode="classic", classic_length=length)
        key = cls.progress_key(context.word_list.key)
        dealt = deal_next(replace(context, settings=settings), dealing, key)
        assert dealt
        return dealt

    def move(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        if self._over:
            answer = patterns.answer_query(context, self.written, intent)
            return Turn(self, answer or [patterns.reveal(self.written)])
        if intent.kind == "letter":
            return self._add_letter(context, intent, source)
        if intent.kind == "word":
            return self._take_word(context, intent, source)
        match intent.value:
            case "yes" if self.checking:
                return self._mark(context, self.letters)
            case "yes" if self.letters:
                return Turn(replace(self, checking=True), [])
            case "no" if self.checking:
                return self._clear()
            case "clear":
                return self._clear()
            case "undo" | "no" if self.letters:
                game = replace(self._with_letters(self.letters[:-1]), undos=self.undos + 1)
                line = Message("spelling-taken-back", letter=Letter(self.letters[-1]))
                return Turn(game, [line, *game._read_letters()])
            case "hint" | "category":
                return self._hint(context, intent.argument)
            case "give up":
                line = Message("host-gave-up", practice=self.practice)
                return replace(self, given_up=True)._end(context, line)
        return Turn(self, self._answer_query(context, intent))

    @cached_property
    def board(self) -> Board:
        """The pattern is the pupil's own letters and a blank for the next, until it is over."""
        board = Board(
            pattern="",
            lives=1,
            chances=1,
            list_name=self.list_name,
            practice=self.practice,
            level=self.level,
        )
        if self._over:
            return replace(
                board,
                pattern=self.used_word,
                chances=1 if self._won or self.practice else 0,
                clue=self.clue,
                begun=True,
                result=self._result(),
            )
        begun = bool(self.letters or self.marked or self.helps or self.undos)
        return replace(
            board,
            pattern=self.letters if self.checking else self.letters + BLANK,
            begun=begun,
            question=self._question(),
            if_left=self._result() if begun else None,
        )

    @property
    def used_word(self) -> str:
        return self.written.lower()

    def save(self) -> dict[str, Any]:
        data = dict(msgspec.to_builtins(self))
        del data["alphabet"]
        return data

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Spelling | None":
        game = replace(msgspec.convert(data, cls), alphabet=language.alphabet)
        all_letters = "".join([game._right_letters, game.letters, *game.marked])
        if not game._right_letters or not set(all_letters) <= set(language.alphabet) or game._over:
            return None
        return replace(game, checking=False)

    @property
    def _cues(self) -> Cues:
        return Cues(self.written, self.clue, self.sentence)

    @property
    def _right_letters(self) -> str:
        return letters_of(self.used_word, self.alphabet)

    @property
    def _won(self) -> bool:
        return self._right_letters in self.marked

    @property
    def _over(self) -> bool:
        has_had_their_try = bool(self.marked) and not self.practice
        return self._won or self.given_up or has_had_their_try

    def _question(self) -> SpellingQuestion:
        answers: tuple[str, ...]
        if self.checking:
            name = "spelling-check"
            answers = ("yes", "no")
        else:
            name = "spelling-ask"
            answers = ("yes",) if self.letters else ()
        message = Message(name, letters=_by_name(self.letters), count=len(self.letters))
        return SpellingQuestion(message, Message("spelling-advice"), answers, word=self.used_word)

    def _with_letters(self, letters: str) -> "Spelling":
        return replace(self, letters=letters, checking=False)

    def _read_letters(self) -> News:
        if not self.letters:
            return []
        return [Message("spelling-so-far", letters=_by_name(self.letters), count=len(self.letters))]

    def _clear(self) -> Turn:
        return Turn(self._with_letters(""), [Message("spelling-cleared")])

    def _add_letter(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        """Add a letter. A correction replaces the last one, or the last that it names."""
        wrong = self.letters[-1:] if intent.replaces == "last" else intent.replaces
        if wrong and wrong in self.letters:
            before, _, after = self.letters.rpartition(wrong)
            game = self._with_letters(before + intent.value + after)
            return Turn(game, game._read_letters())
        if len(self.letters) >= LONGEST_SPELLING:
            return Turn(self, [Message("spelling-too-long")])
        letter = intent.value
        echo = guesses.with_code_word(context, letter) if source == "voice" else Letter(letter)
        game = self._with_letters(self.letters + letter)
        return Turn(game, [Message("spelling-letter", letter=echo)])

    def _take_word(self, context: GameContext, intent: Intent, source: Source) -> Turn:
        """Mark a typed word at once. Read back a run of letters, which may have been misheard."""
        letters = letters_of(intent.value, self.alphabet)
        if intent.spelled:
            if len(self.letters + letters) > LONGEST_SPELLING:
                return Turn(self, [Message("spelling-too-long")])
            return Turn(replace(self, letters=self.letters + letters, checking=True), [])
        if source == "voice":
            return Turn(self, [Message("spelling-by-letters")])
        return self._mark(context, letters)

    def _mark(self, context: GameContext, given: str) -> Turn:
        game = self._with_letters("")
        soundalikes = context.soundalikes.get(self.used_word, ())
        sounds_the_same = given in (letters_of(word, self.alphabet) for word in soundalikes)
        if sounds_the_same and context.audible and not self._cues.descriptions:
            return Turn(game, [Message("spelling-sounds-the-same")])
        game = replace(game, marked=(*self.marked, given))
        if game._won:
            return game._end(context, Message("spelling-right"))
        verdict = Message("spelling-wrong", practice=self.practice)
        mistakes = _describe_mistakes(given, self._right_letters)
        if game._over:
            return game._end(context, verdict, *mistakes)
        return Turn(game, [verdict, Tone("miss"), *mistakes])

    def _end(self, context: GameContext, verdict: Message, *mistakes: Message) -> Turn:
        tone = Tone("win" if self._won else "loss")
        braille = patterns.update_braille(context, self.written)
        return Turn(self, [verdict, tone, *mistakes, patterns.reveal(self.written), *braille])

    def _hint(self, context: GameContext, wanted: str) -> Turn:
        """Give the next hint. If the clue or the sentence is `wanted`, give it or the other."""
        cues = self._cues
        if not wanted:
            hints = cues.hints(context)
            hint = next((each for each in hints if each not in self.helps), hints[-1])
        elif cues.descriptions:
            hint = cues.descriptions[-1 if wanted == "sentence" else 0]
        else:
            return Turn(self, [Message("assistant-no-clue")])
        game = self if hint in self.helps else replace(self, helps=(*self.helps, hint))
        return Turn(game, cues.give(context, hint))

    def _answer_query(self, context: GameContext, intent: Intent) -> News:
        match intent.value:
            case "word" if self.checking:  # the question that follows reads the letters
                return self._cues.present(context)
            case "word":
                return [*self._cues.present(context), *self._read_letters()]
            case "chances":
                return [Message("spelling-tries", practice=self.practice)]
            case "tried" | "spell" | "position" | "braille" if self.letters:
                return patterns.answer_query(context, self.letters, intent) or self._read_letters()
            case "tried" | "spell" | "position" | "braille" | "undo":
                return [Message("spelling-no-letters")]
        return [Message("spelling-advice")]

    def _result(self) -> Result:
        revealing_hints = sum(hint in self.helps for hint in ("gaps", "jumble"))
        not_won: Outcome = "lost" if self._over and not self.given_up else "gave up"
        return Result(
            word=self.used_word,
            outcome="won" if self._won else not_won,
            mode="classic",
            word_list=self.list_name,
            lives=1,
            misses=sum(spelling != self._right_letters for spelling in self.marked),
            guesses=self.marked,
            hints=revealing_hints,
            undos=self.undos,
            practice=self.practice,
            game=self.name,
            level=self.level,
            spelled_out=revealing_hints > 0,
        )


def _clue_for(context: GameContext, word: str) -> str:
    """Return the list's own clue. A word with no clue and no sentence borrows a built-in one."""
    own = context.word_list.hints.get(word)
    sentence = context.word_list.sentences.get(word, "")
    if own == sentence:  # the list's hint is an example, which is given as the sentence
        return ""
    if own or sentence:
        return own or ""
    return context.stock.everyday.hints.get(word) or context.stock.common.hints.get(word, "")


def _describe_mistakes(given: str, word: str) -> list[Message]:
    """Name each mistake or, if there are many, only say how much was right."""
    found = edits(given, word)
    if len(found) > _MOST_EDITS_TOLD or not resembles(given, word):
        return [Message("assistant-astray", count=found[0].place)]
    return [
        Message(
            "assistant-slip",
            kind=edit.kind,
            before=edit.place,
            number=edit.place + 1,
            given=_by_name(edit.given),
            right=_by_name(edit.right),
        )
        for edit in found
    ]


def _by_name(letters: str) -> list[Letter]:
    return [Letter(each) for each in letters]
