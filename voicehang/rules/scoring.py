"""Points, streaks, and which words need more work."""

from dataclasses import dataclass, replace

from voicehang.protocol.lines import Message
from voicehang.protocol.results import DayMark, Result, Score

_POINTS_BY_LEVEL = {"easy": 10, "medium": 20, "hard": 30}
_POINTS_BY_EVIL_MODE = {"original": 30, "sly": 40, "ruthless": 50}
_POINTS_FOR_ALL_CHANCES = 18
_COST_OF_A_HINT = 4
_HINTS_THAT_NEED_WORK = 2


@dataclass(frozen=True)
class ScoringRules:
    """What differs from game to game in how a round counts."""

    # False where the profile's owner is not always the one who guesses. Such a round earns no
    # points, leaves the streak alone, and its word is never a missed word.
    solo: bool = True
    # False where a game can only end in a loss, which would always cost the streak.
    in_streak: bool = True
    # A word that was won with this many misses comes back among the missed words.
    misses_that_need_work: int = 4
    # The player spells the word, and does not guess it. Only that shows that they can spell it.
    tests_spelling: bool = False


@dataclass(frozen=True)
class Assessment:
    """What a finished round is worth, by the rules of its game."""

    result: Result
    rules: ScoringRules

    @property
    def solo(self) -> bool:
        return self.rules.solo

    @property
    def tests_spelling(self) -> bool:
        return self.rules.tests_spelling

    @property
    def won(self) -> bool:
        return self.result.outcome == "won"

    @property
    def counts(self) -> bool:
        """Whether the round can earn points."""
        return self.solo and not self.result.practice

    @property
    def needs_work(self) -> bool:
        """Whether the word was lost, or won only with much help."""
        result = self.result
        helped = (
            result.misses >= self.rules.misses_that_need_work
            or result.hints >= _HINTS_THAT_NEED_WORK
            or result.spelled_out
        )
        return self.solo and (helped or not self.won)

    @property
    def chances_left(self) -> int:
        """The chances that would be left had practice and the paid undos given none back."""
        result = self.result
        return max(0, result.lives - result.misses - result.paid_undos)

    @property
    def saved_by_undos(self) -> bool:
        return self.won and self.result.paid_undos > 0 and not self.chances_left

    @property
    def survived(self) -> bool:
        """Whether the word was found, and not only because practice came to the rescue."""
        result = self.result
        return self.won and not (result.late_practice and result.misses >= result.lives)

    @property
    def extends_streak(self) -> bool:
        helped = self.result.spelled_out or self.saved_by_undos
        return self.won and self.counts and self.rules.in_streak and not helped

    @property
    def ends_streak(self) -> bool:
        """Whether a round that began with the streak at stake was not survived."""
        at_stake = self.counts or (self.solo and self.result.late_practice)
        return at_stake and self.rules.in_streak and not self.survived

    @property
    def points(self) -> int:
        if not (self.won and self.counts):
            return 0
        result = self.result
        for_level = _POINTS_BY_LEVEL.get(result.level, _POINTS_BY_LEVEL["medium"])
        for_word = _POINTS_BY_EVIL_MODE.get(result.mode, for_level)
        for_chances = _POINTS_FOR_ALL_CHANCES * self.chances_left // max(result.lives, 1)
        return max(1, for_word + for_chances - _COST_OF_A_HINT * result.hints)


def add_round(score: Score, assessment: Assessment) -> Score:
    """Return the running total with one more round in it."""
    result = assessment.result
    gain = 1 if assessment.extends_streak else 0
    streak = 0 if assessment.ends_streak else score.streak + gain
    if result.day and not has_played(score, result.day):
        score = _with_day(score, assessment)
    return replace(
        score,
        rounds=score.rounds + 1,
        wins=score.wins + 1 if assessment.won else score.wins,
        streak=streak,
        best_streak=max(score.best_streak, streak),
        hints=score.hints + result.hints,
        undos=score.undos + result.undos,
        points=score.points + assessment.points,
        best_points=max(score.best_points, assessment.points),
        best_run=max(score.best_run, result.run_length),
    )


def mark_for(score: Score, day: int) -> DayMark | None:
    """Return how that day's word went, or None if it is not on the record."""
    return next((mark for mark in reversed(score.dailies) if mark.day == day), None)


def has_played(score: Score, day: int) -> bool:
    """Whether that day's word is on the record already. Day 0 is a round with no date."""
    return day > 0 and mark_for(score, day) is not None


def daily_streak(score: Score, today: int) -> int:
    """Return the streak of daily words as it stands today. An earlier day left out ends it."""
    marks = {mark.day: mark for mark in score.dailies}
    day = today if today in marks else today - 1
    streak = 0
    while day in marks and marks[day].found:
        if marks[day].unaided:
            streak += 1
        day -= 1
    return streak


def describe_total(score: Score, today: int) -> Message:
    counts = {name: value for name, value in vars(score).items() if isinstance(value, int)}
    return Message("score-total", **counts, days=daily_streak(score, today))


def describe_gains(score: Score, assessment: Assessment) -> list[Message]:
    """Say what the round adds to the score.

    A first win is no new best, as there was none to beat.
    """
    result = assessment.result
    after = add_round(score, assessment)
    points = assessment.points
    gains = []
    if points:
        gains.append(Message("score-points", points=points, best=0 < score.best_points < points))
    if points and assessment.rules.in_streak and not assessment.extends_streak:
        gains.append(Message("score-spelled-out" if result.spelled_out else "score-undone"))
    if result.late_practice and score.streak and not after.streak:
        gains.append(Message("score-streak-over"))
    if 0 < score.best_streak < after.streak:
        gains.append(Message("score-best-streak", streak=after.streak))
    if result.day and (days := daily_streak(after, result.day)):
        gains.append(Message("score-days", days=days, best=0 < score.best_days < days))
    return gains


def _with_day(score: Score, assessment: Assessment) -> Score:
    """Return the total with a daily word's mark in its place. A clock can be put back."""
    result = assessment.result
    mark = DayMark(
        result.day, assessment.survived, result.misses, result.hints, assessment.extends_streak
    )
    dailies = sorted((*score.dailies, mark), key=lambda each: each.day)
    score = replace(score, dailies=tuple(dailies))
    return replace(score, best_days=max(score.best_days, daily_streak(score, result.day)))
