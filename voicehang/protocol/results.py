"""The record of a finished round, the running total of all of them, and what has been dealt.

The fields' names are stored in the player's files. `rules/scoring.py` says what a round is worth.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

Outcome = Literal["won", "lost", "gave up"]
Count = Annotated[int, Meta(ge=0, lt=10**12)]

TOP_SKILL = 24
MISSED = "missed"  # the name of the list of words that are due again


@dataclass(frozen=True)
class Result:
    """One finished round. `game` and `mode` may be any, so that a later release's rounds count."""

    word: str
    outcome: Outcome
    mode: str
    word_list: str
    lives: Count
    misses: Count
    guesses: tuple[str, ...]  # letters and solved words, in order
    hints: Count = 0
    undos: Count = 0
    practice: bool = False
    game: str = "hangman"  # the first release had no other, and stored no name
    level: str = ""
    spelled_out: bool = False  # hints named half of its letters or more
    day: Count = 0  # of a daily word, as `date.toordinal` counts
    # What the list had for a word that needs work, as the list may be gone when it is due.
    clue: str = ""
    sentence: str = ""
    capitals: str = ""
    list_id: str = ""  # the identity of `word_list`, if that is in the library
    # Rounds of earlier releases lack these, and so keep the points and streaks that they had.
    paid_undos: Count = 0  # those of `undos` beyond the free ones
    late_practice: bool = False  # practice was turned on after the round had begun
    run_length: Count = 0  # in a run, the words found so far, with this one if it was


@dataclass(frozen=True)
class DayMark:
    """How a day's word went."""

    day: Count
    found: bool
    misses: Count = 0
    hints: Count = 0
    unaided: bool = True  # if not, finding it kept the streak and did not add to it


@dataclass(frozen=True)
class Score:
    """The total of a player's rounds."""

    rounds: Count = 0
    wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    hints: Count = 0
    undos: Count = 0
    points: Count = 0
    best_points: Count = 0
    dailies: tuple[DayMark, ...] = ()  # one for each day whose word was played, earliest first
    best_days: Count = 0  # the most daily words found on days in a row
    best_run: Count = 0


@dataclass(frozen=True)
class Progress:
    """What dealing remembers between launches."""

    used: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by `WordList.key`
    last_word: str = ""
    skill: Annotated[int, Meta(ge=0, le=TOP_SKILL)] = 4  # see rules/levels.py
    right: Mapping[str, frozenset[str]] = field(default_factory=dict)  # those used that went well

    def after(self, name: str, spent: str, freed: frozenset[str], right: bool) -> "Progress":
        """Return the progress once the words `freed` are back in play, and `spent` has had a turn.

        `name` is the list's key. `spent` may be empty, and `right` says whether it went well.
        """
        used_words = self.used.get(name, frozenset()) - freed
        right_words = self.right.get(name, frozenset()) - freed
        if spent:
            used_words |= {spent}
            right_words = right_words | {spent} if right else right_words - {spent}
        return replace(
            self, used={**self.used, name: used_words}, right={**self.right, name: right_words}
        )
