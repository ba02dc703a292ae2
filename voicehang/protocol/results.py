"""The record of a finished round, the running total of all of them, and what has been dealt."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from voicehang.protocol.lines import Message

Outcome = Literal["won", "lost", "gave up"]
Count = Annotated[int, Meta(ge=0, lt=10**12)]

TOP_SKILL = 24
MISSED = "missed"  # the name of the list of words that are due again

# In these games the profile's owner is not the one who guesses, or not always.
_IN_COMPANY = ("swap", "duel")
_FOR_A_WORD = {"easy": 10, "medium": 20, "hard": 30, "original": 30, "sly": 40, "ruthless": 50}
_FOR_ALL_CHANCES, _FOR_A_HINT = 18, 4
_MANY_MISSES, _MANY_HINTS = 4, 2


@dataclass(frozen=True)
class Result:
    """`game` and `mode` may be any, so that a later release's rounds still count."""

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
    game: str = "hangman"
    level: str = ""
    spelled_out: bool = False  # hints named half of its letters or more
    day: Count = 0  # of a daily word, as `date.toordinal` counts
    # What the list had for a word that needs work, as the list may be gone when it is due.
    clue: str = ""
    sentence: str = ""
    capitals: str = ""

    @property
    def needs_work(self) -> bool:
        """Lost, or won only with much help. One wrong spelling is as bad as many wrong letters."""
        many = 1 if self.game == "spelling" else _MANY_MISSES
        helped = self.misses >= many or self.hints >= _MANY_HINTS or self.spelled_out
        return self.solo and (self.outcome != "won" or helped)

    @property
    def solo(self) -> bool:
        return self.game not in _IN_COMPANY

    @property
    def earned(self) -> bool:
        """Whether it is a win that adds to a streak."""
        return self.outcome == "won" and self.solo and not (self.practice or self.spelled_out)

    @property
    def points(self) -> int:
        if self.outcome != "won" or self.practice or not self.solo:
            return 0
        word = _FOR_A_WORD.get(self.mode) or _FOR_A_WORD.get(self.level, _FOR_A_WORD["medium"])
        chances = _FOR_ALL_CHANCES * (self.lives - self.misses) // max(self.lives, 1)
        return max(1, word + chances - _FOR_A_HINT * self.hints)


@dataclass(frozen=True)
class Score:
    rounds: Count = 0
    wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    hints: Count = 0
    undos: Count = 0
    points: Count = 0
    best_points: Count = 0
    days: Count = 0  # daily words found on days in a row, up to `last_day`
    best_days: Count = 0
    last_day: Count = 0

    def after(self, result: Result) -> "Score":
        won, points = result.outcome == "won", result.points
        unbroken = won or result.practice or not result.solo
        streak = self.streak + result.earned if unbroken else 0
        days = self.days
        if result.day > self.last_day:
            days = self.days_on(result.day) + result.earned if won else 0
        return Score(
            rounds=self.rounds + 1,
            wins=self.wins + won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            hints=self.hints + result.hints,
            undos=self.undos + result.undos,
            points=self.points + points,
            best_points=max(self.best_points, points),
            days=days,
            best_days=max(self.best_days, days),
            last_day=max(self.last_day, result.day),
        )

    def played(self, day: int) -> bool:
        """Whether that day's word is on the record already."""
        return 0 < day == self.last_day

    def days_on(self, day: int) -> int:
        """The streak of days, which ends when a day is left out."""
        return self.days if day <= self.last_day + 1 else 0

    def message(self, today: int) -> Message:
        return Message("score-total", **asdict(self) | {"days": self.days_on(today)})

    def news(self, result: Result) -> list[Message]:
        """What the round adds. A first win is no new best, as there was none to beat."""
        after, news = self.after(result), []
        if result.points:
            best = 0 < self.best_points < result.points
            news.append(Message("score-points", points=result.points, best=best))
        if result.points and result.spelled_out:
            news.append(Message("score-spelled-out"))
        if 0 < self.best_streak < after.streak:
            news.append(Message("score-best-streak", streak=after.streak))
        if result.day and after.days:
            news.append(
                Message("score-days", days=after.days, best=0 < self.best_days < after.days)
            )
        return news


@dataclass(frozen=True)
class Progress:
    """What dealing remembers between launches."""

    used: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by the list's name
    last_word: str = ""
    skill: Annotated[int, Meta(ge=0, le=TOP_SKILL)] = 4  # see rules/levels.py
    right: Mapping[str, frozenset[str]] = field(default_factory=dict)  # those used that went well

    def after(self, name: str, spent: str, freed: frozenset[str], right: bool) -> "Progress":
        """The list's word `spent`, if any, has had its turn, and those `freed` are back in play."""
        used, good = (each.get(name, frozenset()) - freed for each in (self.used, self.right))
        if spent:
            used, good = used | {spent}, good | {spent} if right else good - {spent}
        return replace(self, used={**self.used, name: used}, right={**self.right, name: good})
