"""Spaced repetition of missed words. It follows from the results, so nothing else is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from voicehang.protocol.results import Result
from voicehang.rules.scoring import Assessment

# The days that a word rests after each time that it is got right. One more time, and it leaves.
RESTS = (1, 3, 7)


class Card(NamedTuple):
    """A word that is under review."""

    missed: Result  # the latest round in which the word needed work
    times_right: int = 0
    due: int = 0  # the day, as `date.toordinal` counts
    misspelled: bool = False  # it was missed in a spelling test


def cards(history: Iterable[tuple[int, Assessment]]) -> list[Card]:
    """Return the words under review, given each round and its day, oldest first.

    Being right before a word is due moves nothing. Nor does guessing a word that was misspelled.
    """
    by_word: dict[str, Card] = {}
    for day, assessment in history:
        word = assessment.result.word
        card = by_word.get(word)
        if assessment.needs_work:
            misspelled = assessment.tests_spelling or (card is not None and card.misspelled)
            by_word[word] = Card(assessment.result, misspelled=misspelled)
        elif card and day >= card.due and _answers(card, assessment):
            if card.times_right == len(RESTS):
                del by_word[word]
            else:
                due = day + RESTS[card.times_right]
                by_word[word] = card._replace(times_right=card.times_right + 1, due=due)
    return list(by_word.values())


def _answers(card: Card, assessment: Assessment) -> bool:
    """Return whether a round that went well shows what the card is waiting to see."""
    return assessment.solo and (assessment.tests_spelling or not card.misspelled)
