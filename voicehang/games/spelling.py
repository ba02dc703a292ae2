"""The assistant says a word, and the pupil spells it. Only its letters are marked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

import msgspec

from voicehang.games import guesses, patterns
from voicehang.games.game import Board, Dealing, News, Opening, Question, Table, Turn, deck
from voicehang.games.hangman import deal_from
from voicehang.language.language import Language
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Count, Outcome, Result
from voicehang.protocol.words import BLANK, MARKS, letters_of, plain
from voicehang.rules.spelling_diff import resembles, slips

_LONGEST = 60  # letters in a spelling
_MOST_SLIPS = 2  # that are told
_Text = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
_Help = Literal["clue", "sentence", "gaps", "jumble"]  # in the order of the hints


@dataclass(frozen=True)
class Spelling:
    name: ClassVar[str] = "spelling"

    written: str  # the word, with its capitals
    list_name: _Text
    clue: _Text = ""
    sentence: _Text = ""
    level: _Text = ""
    practice: bool = False
    letters: str = ""  # of the spelling so far
    checking: bool = False  # they have been read back, and a yes has them marked
    marked: tuple[str, ...] = ()
    helps: tuple[_Help, ...] = ()  # that were asked for
    undos: Count = 0
    given_up: bool = False
    alphabet: str = field(default="", compare=False)  # see `plain`. It is not saved

    @classmethod
    def start(cls, table: Table, dealing: Dealing) -> Opening:
        words, word, news = table.word_list, dealing.chosen_word, []
        used = dealing.progress.used.get(deck(cls.name, words.name), frozenset())
        freed: frozenset[str] = frozenset()
        if not word:
            length = table.settings.classic_length
            fitting = length if length in words.by_length else 0
            settings = replace(table.settings, mode="classic", classic_length=fitting)
            dealt = deal_from(replace(table, settings=settings), dealing, used)
            assert dealt
            word, freed = dealt.words[0], used - dealt.used
            news = [Message("host-list-starts-over")] if dealt.started_over else []
        own, sentence = words.hints.get(word), words.sentences.get(word, "")
        usual = table.stock.everyday.hints.get(word) or table.stock.common.hints.get(word, "")
        clue = "" if own == sentence else own or ("" if sentence else usual)
        level, practice = words.levels.get(word, ""), table.settings.practice
        game = cls(table.written(word), words.name, clue, sentence, level, practice)
        game = replace(game, alphabet=table.language.alphabet)
        if not isinstance(dealing.before, Spelling):
            news.append(Message("spelling-how"))
        return Opening(game, [*news, *game._cue(table)], freed)

    def move(self, table: Table, intent: Intent, source: Source) -> Turn:
        if self._over:
            told = patterns.tell(table, self.written, intent)
            return Turn(self, told or [patterns.reveal(self.written)])
        if intent.kind == "letter":
            return self._add(table, intent, source)
        if intent.kind == "word":
            return self._take_whole(table, intent, source)
        match intent.value:
            case "yes" if self.checking:
                return self._mark(table, self.letters)
            case "yes" if self.letters:
                return Turn(replace(self, checking=True), [])
            case "no" if self.checking:
                return self._clear()
            case "clear":
                return self._clear()
            case "undo" | "no" if self.letters:
                game = replace(self._with(self.letters[:-1]), undos=self.undos + 1)
                line = Message("spelling-taken-back", letter=Letter(self.letters[-1]))
                return Turn(game, [line, *game._so_far()])
            case "hint" | "category":
                return self._help(table, intent.argument)
            case "give up":
                line = Message("host-gave-up", practice=self.practice)
                return replace(self, given_up=True)._end(table, line)
        return Turn(self, self._tell(table, intent))

    @cached_property
    def view(self) -> Board:
        """The pattern is the pupil's own letters, and a blank for the next."""
        board = Board("", 1, 1, self.list_name, practice=self.practice, level=self.level)
        if self._over:
            chances = int(self._won or self.practice)
            done = replace(board, pattern=self.spent, chances=chances, clue=self.clue)
            return replace(done, begun=True, result=self._result())
        ask = Message("spelling-check" if self.checking else "spelling-ask", **self._counted)
        answers = ("yes", "no") if self.checking else ("yes",) if self.letters else ()
        begun = bool(self.letters or self.marked or self.helps or self.undos)
        return replace(
            board,
            pattern=self.letters + BLANK * (not self.checking),
            begun=begun,
            question=Question("spelling", ask, Message("spelling-advice"), answers),
            if_left=self._result() if begun else None,
        )

    @property
    def spent(self) -> str:
        return self.written.lower()

    def likely_replies(self, table: Table) -> Sequence[Message]:
        return ()

    def save(self) -> dict[str, Any]:
        return {k: v for k, v in msgspec.to_builtins(self).items() if k != "alphabet"}

    @classmethod
    def load(cls, data: Mapping[str, Any], language: Language) -> "Spelling | None":
        game = replace(msgspec.convert(data, cls), alphabet=language.alphabet)
        word = game._word
        sound = word and set("".join([word, game.letters, *game.marked])) <= set(language.alphabet)
        return game._with(game.letters) if sound and not game._over else None

    @property
    def _word(self) -> str:
        return letters_of(self.spent, self.alphabet)

    @property
    def _won(self) -> bool:
        return self._word in self.marked

    @property
    def _over(self) -> bool:
        return self._won or self.given_up or bool(self.marked and not self.practice)

    @property
    def _counted(self) -> dict[str, Any]:
        return {"letters": _named(self.letters), "count": len(self.letters)}

    def _with(self, letters: str) -> "Spelling":
        return replace(self, letters=letters, checking=False)

    def _so_far(self) -> News:
        return [Message("spelling-so-far", **self._counted)] if self.letters else []

    def _clear(self) -> Turn:
        return Turn(self._with(""), [Message("spelling-cleared")])

    def _add(self, table: Table, intent: Intent, source: Source) -> Turn:
        """A correction replaces the last letter, or the last that is the one it names."""
        wrong = self.letters[-1:] if intent.replaces == "last" else intent.replaces
        before, found, after = self.letters.rpartition(wrong) if wrong else ("", "", "")
        if found:
            game = self._with(before + intent.value + after)
            return Turn(game, game._so_far())
        if len(self.letters) >= _LONGEST:
            return Turn(self, [Message("spelling-too-long")])
        name = guesses.with_code_word(table, intent.value)
        echo = Message(
            "spelling-letter", letter=name if source == "voice" else Letter(intent.value)
        )
        return Turn(self._with(self.letters + intent.value), [echo])

    def _take_whole(self, table: Table, intent: Intent, source: Source) -> Turn:
        """Only a typed word is marked at once. Speech, even through dictation, is read back."""
        letters = letters_of(intent.value, self.alphabet)
        if intent.spelled and len(self.letters + letters) > _LONGEST:
            return Turn(self, [Message("spelling-too-long")])
        if intent.spelled:
            return Turn(replace(self, letters=self.letters + letters, checking=True), [])
        if source == "voice":
            return Turn(self, [Message("spelling-by-letters")])
        return self._mark(table, letters)

    def _mark(self, table: Table, given: str) -> Turn:
        game, word = self._with(""), self._word
        alike = (letters_of(w, self.alphabet) for w in table.soundalikes.get(self.spent, ()))
        if given in alike and table.audible and not (self.clue or self.sentence):
            return Turn(game, [Message("spelling-sounds-the-same")])
        game = replace(game, marked=(*self.marked, given))
        if game._won:
            return game._end(table, Message("spelling-right"))
        verdict = Message("spelling-wrong", practice=self.practice)
        if game._over:
            return game._end(table, verdict, *_where(given, word))
        return Turn(game, [verdict, Tone("miss"), *_where(given, word)])

    def _end(self, table: Table, verdict: Message, *slips: Message) -> Turn:
        tone, shown = (
            Tone("win" if self._won else "loss"),
            patterns.for_display(table, self.written),
        )
        return Turn(self, [verdict, tone, *slips, patterns.reveal(self.written), *shown])

    def _cue(self, table: Table) -> News:
        """The word is spoken and never printed. With no voice, it is described instead."""
        about: list[_Help] = [kind for kind in ("clue", "sentence") if getattr(self, kind)]
        if table.audible:
            needed = about[-1:] if self.spent in table.soundalikes else []
            said = Message("assistant-dictation", word=self.written)
            return [said, *(self._worded(table, kind) for kind in needed)]
        if not about:
            return patterns.opening(table, self._shown(every=2))
        clues = (self._worded(table, kind) for kind in about)
        return [*clues, *patterns.opening(table, self._shown(every=_LONGEST))]

    def _help(self, table: Table, wanted: str) -> Turn:
        kinds: list[_Help] = [kind for kind in ("clue", "sentence") if getattr(self, kind)]
        if wanted and not kinds:
            return Turn(self, [Message("assistant-no-clue")])
        if wanted:
            kind = kinds[-1 if wanted == "sentence" else 0]
        else:
            # What the cue has given already is left out.
            kinds = [*kinds, "gaps"] if table.audible else ["gaps"] if kinds else []
            kind = next((each for each in kinds if each not in self.helps), "jumble")
        game = self if kind in self.helps else replace(self, helps=(*self.helps, kind))
        if kind == "gaps":
            return Turn(game, patterns.opening(table, self._shown(every=2)))
        return Turn(game, [self._worded(table, kind)])

    def _worded(self, table: Table, kind: _Help) -> Message:
        if kind == "jumble":
            letters = "".join(sorted(word := self._word))
            jumble = letters[::-1] if letters == word else letters
            return Message("assistant-jumble", letters=_named(jumble))
        text = self.clue if kind == "clue" else self.sentence
        # Even inside a longer word, it would show how it is spelled.
        inside = r"\w*" if len(self.spent) > 3 else ""
        either = "|".join(map(re.escape, (self.spent, plain(self.spent))))
        gapped = re.sub(rf"(?i)\b{inside}(?:{either}){inside}\b", BLANK, text)
        line = patterns.clue(table, gapped, self.spent)
        if line.values["clue"] == text or BLANK in text or not table.audible:
            return line
        return Message("assistant-example", printed=line, whole=text)

    def _shown(self, every: int) -> str:
        cells = enumerate(self.spent)
        return "".join(c if c in MARKS or place % every == 0 else BLANK for place, c in cells)

    def _tell(self, table: Table, intent: Intent) -> News:
        match intent.value:
            case "word":
                return [*self._cue(table), *(() if self.checking else self._so_far())]
            case "chances":
                return [Message("spelling-tries", practice=self.practice)]
            case "tried" | "spell" | "position" | "braille" if self.letters:
                return patterns.tell(table, self.letters, intent) or self._so_far()
            case "tried" | "position" | "braille" | "spell" | "undo":
                return [Message("spelling-no-letters")]
        return [Message("spelling-advice")]

    def _result(self) -> Result:
        hints = sum(kind in self.helps for kind in ("gaps", "jumble"))
        ended: Outcome = "lost" if self._over and not self.given_up else "gave up"
        return Result(
            word=self.spent,
            outcome="won" if self._won else ended,
            mode="classic",
            word_list=self.list_name,
            lives=1,
            misses=len(self.marked) - self._won,
            guesses=self.marked,
            hints=hints,
            undos=self.undos,
            practice=self.practice,
            game=self.name,
            level=self.level,
            spelled_out=bool(hints),
        )


def _where(given: str, word: str) -> list[Message]:
    found = slips(given, word)
    if len(found) > _MOST_SLIPS or not resembles(given, word):
        return [Message("assistant-astray", count=found[0].place)]
    return [
        Message(
            "assistant-slip",
            kind=kind,
            before=place,
            number=place + 1,
            given=_named(wrong),
            right=_named(right),
        )
        for kind, place, wrong, right in found
    ]


def _named(letters: str) -> list[Letter]:
    return list(map(Letter, letters))
