"""Which missed words are due again. It all follows from the results, so nothing else is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from voicehang.protocol.results import Result

# The days that a word rests after each time that it is got right. One more time, and it leaves.
RESTS = (1, 3, 7)


class Card(NamedTuple):
    missed: Result  # the latest round in which the word needed work
    times_right: int = 0
    due: int = 0  # the day, as `date.toordinal` counts


def cards(history: Iterable[tuple[int, Result]]) -> list[Card]:
    """From each round and its day, oldest first. Being right before a word is due moves nothing."""
    held: dict[str, Card] = {}
    for day, result in history:
        if result.needs_work:
            held[result.word] = Card(result)
        elif result.solo and (card := held.get(result.word)) and day >= card.due:
            if card.times_right == len(RESTS):
                del held[result.word]
            else:
                due = day + RESTS[card.times_right]
                held[result.word] = Card(card.missed, card.times_right + 1, due)
    return list(held.values())
