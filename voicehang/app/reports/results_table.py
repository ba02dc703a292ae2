"""Finished rounds as the rows of a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from voicehang.games.scoring import assess
from voicehang.storage.profile import Profile

# The names and the values are a format for programs, the same in every language.
COLUMNS = (
    "date",
    "time",
    "word",
    "outcome",
    "mode",
    "list",
    "lives",
    "misses",
    "guesses",
    "hints",
    "undos",
    "practice",
    "player",
    "game",
    "level",
    "points",
    "language",
)


def rows(profiles: Iterable[Profile], since: date = date.min) -> Iterator[Sequence[object]]:
    """Yield the heading, and then a row for each round of each profile from that day on."""
    yield COLUMNS
    for profile in profiles:
        for when, result in profile.results.history():
            if when.date() < since:
                continue
            yield (
                when.date().isoformat(),
                f"{when:%H:%M:%S}",
                result.word,
                result.outcome,
                result.mode,
                result.word_list,
                result.lives,
                result.misses,
                ", ".join(result.guesses),
                result.hints,
                result.undos,
                "yes" if result.practice else "no",
                profile.name,
                result.game,
                result.level,
                assess(result).points,
                profile.language.code,
            )
