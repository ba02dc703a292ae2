"""Points, streaks, and which words need more work."""

from dataclasses import asdict, dataclass

from voicehang.protocol.lines import Message
from voicehang.protocol.results import Result, Score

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
        """Whether the round can earn points, or end a streak."""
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
    def extends_streak(self) -> bool:
        return self.won and self.counts and not self.result.spelled_out

    @property
    def points(self) -> int:
        if not (self.won and self.counts):
            return 0
        result = self.result
        for_level = _POINTS_BY_LEVEL.get(result.level, _POINTS_BY_LEVEL["medium"])
        for_word = _POINTS_BY_EVIL_MODE.get(result.mode, for_level)
        chances_left = result.lives - result.misses
        for_chances = _POINTS_FOR_ALL_CHANCES * chances_left // max(result.lives, 1)
        return max(1, for_word + for_chances - _COST_OF_A_HINT * result.hints)


def add_round(score: Score, assessment: Assessment) -> Score:
    """Return the running total with one more round in it."""
    result = assessment.result
    gain = 1 if assessment.extends_streak else 0
    ends_streak = assessment.counts and not assessment.won
    streak = 0 if ends_streak else score.streak + gain
    days = score.days
    if result.day > score.last_day:
        days = daily_streak(score, result.day) + gain if assessment.won else 0
    return Score(
        rounds=score.rounds + 1,
        wins=score.wins + 1 if assessment.won else score.wins,
        streak=streak,
        best_streak=max(score.best_streak, streak),
        hints=score.hints + result.hints,
        undos=score.undos + result.undos,
        points=score.points + assessment.points,
        best_points=max(score.best_points, assessment.points),
        days=days,
        best_days=max(score.best_days, days),
        last_day=max(score.last_day, result.day),
    )


def has_played(score: Score, day: int) -> bool:
    """Whether that day's word is on the record already. Day 0 is a round with no date."""
    return day > 0 and day == score.last_day


def daily_streak(score: Score, today: int) -> int:
    """Return the streak of daily words as it stands today. A day left out ends it."""
    return score.days if today <= score.last_day + 1 else 0


def describe_total(score: Score, today: int) -> Message:
    counts = asdict(score) | {"days": daily_streak(score, today)}
    return Message("score-total", **counts)


def describe_gains(score: Score, assessment: Assessment) -> list[Message]:
    """Say what the round adds to the score.

    A first win is no new best, as there was none to beat.
    """
    after = add_round(score, assessment)
    points = assessment.points
    gains = []
    if points:
        gains.append(Message("score-points", points=points, best=0 < score.best_points < points))
    if points and assessment.result.spelled_out:
        gains.append(Message("score-spelled-out"))
    if 0 < score.best_streak < after.streak:
        gains.append(Message("score-best-streak", streak=after.streak))
    if assessment.result.day and after.days:
        gains.append(Message("score-days", days=after.days, best=0 < score.best_days < after.days))
    return gains
