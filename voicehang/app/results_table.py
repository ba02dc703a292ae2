"""Finished rounds as the rows of a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from voicehang.games.scoring import assess
from voicehang.protocol.results import Result

Entries = Iterable[tuple[datetime, Result]]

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
)


def rows(histories: Mapping[str, Entries]) -> Iterator[Sequence[object]]:
    """Yield the heading, and then a row for each round of each player."""
    yield COLUMNS
    for player, entries in histories.items():
        for when, result in entries:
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
                player,
                result.game,
                result.level,
                assess(result).points,
            )
