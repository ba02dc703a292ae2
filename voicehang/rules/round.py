"""One round, classic or evil. A classic round is an evil round with one candidate.

A round follows from its starting pool and its answers. Each answer is a statement about the word,
and the pool is the words for which all of them are true, so the game cannot lie.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from voicehang.protocol.settings import Mode
from voicehang.protocol.words import BLANK, letters_of, places_of, plain, shape_of

# Undo is there for a mishearing, which must cost nothing. But a miss that is taken back has still
# ruled a letter out, so any more in one round are paid for in points.
FREE_UNDOS = 2


@dataclass(frozen=True)
class Answer:
    """What the game has said about the word.

    letter    the letter `guess` stands at exactly these `places`
    word      the word is (`right`) or is not `guess`, or one of its `soundalikes`
    offer     the word holds the letter `guess`
    clue      the word is `guess`, whose clue was given
    category  the word is `guess`, whose category was given
    """

    kind: Literal["letter", "word", "offer", "clue", "category"]
    guess: str
    right: bool = True
    places: tuple[int, ...] = ()
    soundalikes: tuple[str, ...] = ()
    undoable: bool = False  # the guess came in a way that can be misheard, or pressed by accident

    @property
    def is_guess(self) -> bool:
        return self.kind in ("letter", "word")

    def is_well_formed(self, alphabet: str = "") -> bool:
        """Whether the rules could have given it. A saved round may have been edited."""
        one_letter = len(self.guess) == 1 and self.guess == plain(self.guess, alphabet)
        return {
            "letter": one_letter and self.right == bool(self.places),
            "offer": one_letter and self.right and not self.places,
            "clue": self.right and not self.places,
            "category": self.right and not self.places,
            "word": len(self.guess) > 1 and not self.places,
        }[self.kind]

    def allows(self, word: str, alphabet: str = "") -> bool:
        """Whether this answer is true of the word."""
        match self.kind:
            case "letter":
                return places_of(self.guess, word, alphabet) == self.places
            case "word":
                return (letters_of(word, alphabet) in (self.guess, *self.soundalikes)) == self.right
            case "offer":
                return self.guess in plain(word, alphabet)
            case "clue" | "category":
                return word == self.guess


@dataclass(frozen=True)
class Round:
    """The words that a round began with, and all that was said of them. Make one with `begin`."""

    mode: Mode
    lives: int
    practice: bool
    start: tuple[str, ...]  # all of the same shape
    pool: tuple[str, ...]  # those of them that every answer allows
    answers: tuple[Answer, ...] = ()
    undos: int = 0
    given_up: bool = False
    alphabet: str = field(default="", compare=False)  # see `plain`

    @property
    def word(self) -> str:
        """A word that agrees with every answer."""
        return self.pool[0]

    @cached_property
    def pattern(self) -> str:
        """The word as far as it is known, with a blank for each other letter."""
        if any(answer.kind == "word" and answer.right for answer in self.answers):
            return self.word
        cells = list(shape_of(self.word))
        for answer in self.answers:
            for place in answer.places:
                # An accent is shown only if every candidate has it.
                forms = {word[place] for word in self.pool}
                cells[place] = forms.pop() if len(forms) == 1 else answer.guess
        return "".join(cells)

    @property
    def guesses(self) -> tuple[Answer, ...]:
        return tuple(answer for answer in self.answers if answer.is_guess)

    @property
    def tried(self) -> str:
        return "".join(answer.guess for answer in self.answers if answer.kind == "letter")

    @property
    def misses(self) -> int:
        return sum(not answer.right for answer in self.answers)

    @property
    def chances(self) -> int:
        return self.lives if self.practice else self.lives - self.misses

    @property
    def on_last_chance(self) -> bool:
        return self.chances == 1 and not self.practice

    @property
    def hints(self) -> int:
        return len(self.answers) - len(self.guesses)

    @property
    def paid_undos(self) -> int:
        return max(0, self.undos - FREE_UNDOS)

    @property
    def moves(self) -> int:
        """How many answers have been given or taken back. It only ever grows."""
        return len(self.answers) + 2 * self.undos

    @property
    def spelled_out(self) -> bool:
        """Whether hints have named half of the word's letters or more."""
        offers = sum(answer.kind == "offer" for answer in self.answers)
        return 2 * offers >= len(set(letters_of(self.word, self.alphabet)))

    @property
    def won(self) -> bool:
        return BLANK not in self.pattern

    @property
    def over(self) -> bool:
        return self.won or self.given_up or self.chances <= 0

    def earlier(self, kind: str, guess: str) -> Answer | None:
        """Return the answer that this same guess was given before, if any."""
        for answer in self.answers:
            if answer.kind == kind and answer.guess == guess:
                return answer
        return None

    def last_undoable(self, guess: str = "") -> Answer | None:
        """Return the latest miss that can be taken back: of this guess, or with none of any."""
        for answer in reversed(self.answers):
            if answer.undoable and not answer.right and guess in ("", answer.guess):
                return answer
        return None

    def answered(self, answer: Answer) -> "Round":
        """Return the round with one more answer, and only the words that it allows."""
        pool = tuple(word for word in self.pool if answer.allows(word, self.alphabet))
        return replace(self, pool=pool, answers=(*self.answers, answer))

    def without(self, withdrawn: Answer) -> "Round":
        """Return the round as it would be had this answer never been given."""
        bare = replace(self, pool=self.start, answers=(), undos=self.undos + 1)
        return replay(bare, (answer for answer in self.answers if answer is not withdrawn))

    def cornered_at(self) -> int | None:
        """Return how many guesses it took to leave one word, or None if several are left."""
        for past in self._history():
            if len(past.pool) == 1:
                return len(past.guesses)
        return None

    def _history(self) -> Iterator["Round"]:
        past = replace(self, pool=self.start, answers=())
        yield past
        for answer in self.answers:
            past = past.answered(answer)
            yield past


def begin(
    words: Iterable[str], mode: Mode, lives: int, practice: bool = False, alphabet: str = ""
) -> Round:
    """Return a round with no guesses yet."""
    start = tuple(words)
    return Round(mode, lives, practice, start, start, alphabet=alphabet)


def replay(round_: Round, answers: Iterable[Answer]) -> Round:
    """Return the round after each of the answers in turn."""
    for answer in answers:
        round_ = round_.answered(answer)
    return round_
