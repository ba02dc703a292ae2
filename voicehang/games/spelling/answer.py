"""Takes one spelling from the pupil, and asks what it must to be sure of what they gave."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from voicehang.games import patterns
from voicehang.games.game import GameContext, News
from voicehang.games.spelling import checking
from voicehang.games.spelling.attempt import Attempt
from voicehang.games.spelling.word import Word
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent, Source
from voicehang.protocol.lines import Message
from voicehang.protocol.spelling import Cell, sure_cells, text_of
from voicehang.protocol.words import LONGEST_SPELLING
from voicehang.rules.spelling_diff import similarity

# What the host has asked:
# ""      for the letters, or for more of them
# check   whether the letters that were read back are the pupil's
# again   for one doubtful letter once more
# offer   whether that letter was such and such
# sign    for the mark that right letters still lack
# place   for the letter that the mark goes with
Asking = Literal["", "check", "again", "offer", "sign", "place"]

# The seconds of silence after which a spoken spelling is taken to be finished.
_AFTER_LAST_LETTER = 2.5  # it is as long as the word, but the pupil may mean to add one more
_AFTER_SHORT_RUN = 4.0
_THINKING = 9.0


class Taken(NamedTuple):
    """The answer after an input, and the reply."""

    answer: "Answer"
    news: News = ()
    given: str | None = None  # the spelling, once it can be marked


@dataclass(frozen=True)
class Answer:
    attempt: Attempt = field(default_factory=Attempt)
    asking: Asking = ""
    place: int = 0  # the index of the doubtful letter
    offers: str = ""  # the letters that it may still be
    ruled_out: str = ""  # and those that it is not
    sign: str = ""  # the mark whose place is asked for
    asked_for_sign: bool = False
    was_refused: bool = False  # something was read back or offered, and was not the pupil's
    is_by_hand: bool = True  # all of it was typed or clicked, so none of it can be misheard
    patience: float = 0.0  # seconds; 0 waits for "done"
    undos: int = 0

    def take(
        self, context: GameContext, word: Word, intent: Intent, source: Source
    ) -> Taken | None:
        """Take a letter, a spelling or a command. Return None for a command that is not its own."""
        answer = replace(self, patience=0.0)
        if intent.kind == "word" and not intent.spelled:
            if source == "voice":
                return Taken(self, [Message("spelling-by-letters")])
            return Taken(answer, given=text_of(intent.cells) or intent.value)
        if intent.kind == "word":
            return answer._take_run(context, word, intent, source)
        if intent.kind == "letter":
            return answer._take_letter(context, word, intent, source)
        return answer._take_command(context, word, intent, source)

    def so_far(self) -> News:
        text = self.attempt.text
        return [Message("spelling-so-far", letters=patterns.cells(text))] if text else []

    def _take_command(
        self, context: GameContext, word: Word, intent: Intent, source: Source
    ) -> Taken | None:
        text = self.attempt.text
        match intent.value, self.asking:
            case "yes", "check":
                return Taken(self, given=text)
            case "no" | "done", "sign":
                return Taken(replace(self, asking="check"))
            case "no", "check":
                return replace(self, was_refused=True)._cleared()
            case "yes", "offer":
                return self._with_letter_settled(context, word, sure_cells(self.offers[0])[0])
            case "no", "offer":
                rest = self.offers[1:]
                answer = replace(self, offers=rest, ruled_out=self.ruled_out + self.offers[0])
                return Taken(answer if rest else replace(answer, asking="again"))
            case "sign", _:
                return self._take_sign(context, word, intent.argument, source)
            case "clear", _ if text:
                return self._cleared()
            case "yes" | "done", "" if text:
                # A spoken "done" may have been misheard, even after typed letters.
                is_by_hand = self.is_by_hand and source != "voice"
                return replace(self, is_by_hand=is_by_hand)._finish(context, word)
            case "undo" | "no", _ if text:
                answer = replace(self._with(self.attempt.without_last()), undos=self.undos + 1)
                [last] = patterns.cells(text[-1])
                taken_back = Message("spelling-taken-back", letter=last)
                return Taken(answer, [taken_back, *answer.so_far()])
            case "yes" | "done", _ if text:
                return Taken(self)  # the open question is put again
        return None

    def _take_letter(
        self, context: GameContext, word: Word, intent: Intent, source: Source
    ) -> Taken:
        cell, *accent = intent.cells or sure_cells(intent.value)
        if self.asking in ("again", "offer"):
            return self._take_letter_again(context, word, cell)
        if self.asking == "place":
            return self._place_sign(context, word, intent.value)
        if (place := self._place_corrected(intent)) is not None:
            answer = self._with(self.attempt.with_cell(place, cell))._waiting(word, source)
            return Taken(answer, answer.so_far())
        is_complete = self.asking and _is_as_long(self.attempt, word)  # so this begins it again
        answer = self._with(Attempt()) if is_complete else self
        return answer._add(context, word, [cell, *accent], source)

    def _place_corrected(self, intent: Intent) -> int | None:
        """Return the index of the letter that "not D, B" or "no, I said B" takes back."""
        places = [
            place
            for place in self.attempt.letter_places
            if intent.replaces in ("last", self.attempt.cells[place].character.lower())
        ]
        return places[-1] if places else None

    def _add(self, context: GameContext, word: Word, cells: list[Cell], source: Source) -> Taken:
        """Add one letter. A spoken one gets only a tone, so that the pupil is not talked over."""
        if len(self.attempt.text) >= LONGEST_SPELLING:
            return Taken(self, [Message("spelling-too-long")])
        answer = self._with(self.attempt.followed_by(cells))._waiting(word, source)
        if source == "voice":
            return Taken(answer, [Tone("turn")])
        [letter] = patterns.cells(answer.attempt.text[-1])
        return Taken(answer, [Message("spelling-letter", letter=letter)])

    def _take_run(self, context: GameContext, word: Word, intent: Intent, source: Source) -> Taken:
        """Add some letters, or begin again with them if they are the whole word anew."""
        cells = intent.cells or sure_cells(intent.value)
        added = self.attempt.followed_by(cells)
        afresh = replace(self.attempt, cells=()).followed_by(cells)
        is_better = _likeness(afresh, word) > _likeness(added, word)
        overflows = len(added.letter_places) > word.letter_count + 1
        is_complete = self.asking and _is_as_long(self.attempt, word)
        attempt = afresh if is_complete or (overflows and is_better) else added
        if len(attempt.text) > LONGEST_SPELLING:
            return Taken(self, [Message("spelling-too-long")])
        # A typed run may come from dictation software, which mishears too.
        answer = replace(self._with(attempt), is_by_hand=False)
        scheme = word.scheme(context)
        if _is_as_long(attempt, word) or checking.as_meant(attempt, scheme, context.language):
            return answer._finish(context, word)
        if source == "voice":
            return Taken(replace(answer, patience=_AFTER_SHORT_RUN), [Tone("turn")])
        return Taken(replace(answer, asking="check"))

    def _finish(self, context: GameContext, word: Word) -> Taken:
        """Hand over a spelling that is right or was typed. Of any other, ask first."""
        scheme = word.scheme(context)
        if self.is_by_hand:
            return Taken(self, given=self.attempt.text)
        attempt = checking.as_meant(self.attempt, scheme, context.language)
        if attempt is None:
            place = checking.doubtful_place(self.attempt, scheme, self.was_refused)
            if place is None:
                return Taken(replace(self, asking="check"))
            return Taken(replace(self, asking="again", place=place, ruled_out=""))
        answer = replace(self, attempt=attempt)
        if scheme.accepts(attempt.text):
            return Taken(answer, given=attempt.text)
        if scheme.lacks_only_signs(attempt.text) and not self.asked_for_sign:
            return Taken(replace(answer, asking="sign", asked_for_sign=True))
        return Taken(replace(answer, asking="check"))

    def _take_letter_again(self, context: GameContext, word: Word, cell: Cell) -> Taken:
        """Take the doubtful letter if it is now right or sure. Otherwise offer others."""
        scheme = word.scheme(context)
        right = scheme.letters(checking.nearest_form(self.attempt.text, scheme))
        is_right = cell.character == right[self.attempt.letter_places.index(self.place)]
        if is_right or len(cell.options) == 1:
            return self._with_letter_settled(context, word, sure_cells(cell.character)[0])
        first = self.attempt.cells[self.place]
        left = [letter for letter in scheme.alphabet if letter not in self.ruled_out]
        offers = checking.letters_to_offer(first, cell, left or list(scheme.alphabet))
        return Taken(replace(self, asking="offer", offers=offers))

    def _with_letter_settled(self, context: GameContext, word: Word, cell: Cell) -> Taken:
        return self._with(self.attempt.with_cell(self.place, cell))._finish(context, word)

    def _take_sign(self, context: GameContext, word: Word, sign: str, source: Source) -> Taken:
        if self.asking not in ("sign", "place"):
            answer = self._with(self.attempt.with_sign(sign, word.key))._waiting(word, source)
            return Taken(answer, [Message("spelling-sign", sign=sign)])
        if sign != "capital":
            return Taken(replace(self, asking="place", sign=sign))
        attempt = self.attempt
        for place in attempt.letter_places:
            if text_of(attempt.cells[:place])[-1:] in ("", " "):
                attempt = attempt.with_capital_at(place)
        return self._with_sign_added(context, word, attempt)

    def _place_sign(self, context: GameContext, word: Word, letter: str) -> Taken:
        """Put the mark by the letter that was named. Of two alike, the right one is meant."""
        scheme = word.scheme(context)
        attempts = [
            self.attempt.with_sign_at(place, self.sign, word.key)
            for place in self.attempt.letter_places
            if self.attempt.cells[place].character.lower() == letter
        ]
        if not attempts:
            return Taken(self, self.so_far())
        best = max(
            attempts,
            key=lambda each: scheme.accepts(each.text) or scheme.lacks_only_signs(each.text),
        )
        return self._with_sign_added(context, word, best)

    def _with_sign_added(self, context: GameContext, word: Word, attempt: Attempt) -> Taken:
        """Go on from a mark that was asked for. If it was needed, the next can be asked for too."""
        scheme = word.scheme(context)
        before = self.attempt.text
        was_needed = attempt.text.lower() != before.lower() or (
            attempt.text != before and scheme.forms[0] != scheme.forms[0].lower()
        )
        answer = replace(self._with(attempt), asked_for_sign=not was_needed)
        if scheme.lacks_only_signs(attempt.text) or scheme.accepts(attempt.text):
            return answer._finish(context, word)
        return Taken(replace(answer, asking="check"))

    def _with(self, attempt: Attempt) -> "Answer":
        return replace(self, attempt=attempt, asking="")

    def _waiting(self, word: Word, source: Source) -> "Answer":
        """Note how a single letter or mark came, and wait accordingly for what may follow it."""
        answer = replace(self, is_by_hand=self.is_by_hand and source in ("key", "hand"))
        if source != "voice" or not self.attempt.text:
            return answer
        is_long_enough = _is_as_long(self.attempt, word)
        return replace(answer, patience=_AFTER_LAST_LETTER if is_long_enough else _THINKING)

    def _cleared(self) -> Taken:
        answer = replace(self._with(Attempt()), is_by_hand=True)
        return Taken(answer, [Message("spelling-cleared", again=self.was_refused)])


def _is_as_long(attempt: Attempt, word: Word) -> bool:
    return len(attempt.letter_places) >= word.letter_count


def _likeness(attempt: Attempt, word: Word) -> float:
    return similarity(attempt.text.lower(), word.key)
