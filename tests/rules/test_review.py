from dataclasses import replace

import pytest

from voicehang.games.scoring import assess
from voicehang.protocol.results import Result
from voicehang.rules.review import cards

RIGHT = Result("yacht", "won", "classic", "week", 6, 3, (), hints=1)
LOST = replace(RIGHT, outcome="lost")


def due(*history):
    return [card.due for card in cards((day, assess(result)) for day, result in history)]


@pytest.mark.parametrize(
    "change",
    [{"outcome": "gave up"}, {"misses": 10, "practice": True}, {"hints": 2}, {"spelled_out": True}],
)
def test_a_word_that_needs_work_is_due_at_once(change):
    assert due((5, RIGHT)) == []
    assert due((5, replace(RIGHT, **change))) == [0]


def test_it_comes_back_at_growing_intervals_and_then_leaves():
    history, days = [(10, LOST)], [10]
    while waiting := due(*history, (days[-1], RIGHT)):
        history.append((days[-1], RIGHT))
        days += waiting
    assert days == [10, 11, 14, 21]


def test_being_right_early_moves_nothing_and_a_miss_starts_it_again():
    assert due((10, LOST), *[(10, RIGHT)] * 5) == [11]
    assert due((10, LOST), (10, RIGHT), (11, RIGHT), (12, LOST), (12, RIGHT)) == [13]


def test_games_in_company_count_neither_way():
    assert due((1, replace(LOST, game="duel"))) == []
    assert due((1, LOST), (1, replace(RIGHT, game="swap"))) == [0]


def test_only_spelling_rests_a_word_that_was_misspelled():
    misspelled = replace(LOST, game="spelling")
    spelled = replace(RIGHT, game="spelling", misses=0)
    assert due((10, misspelled), (10, RIGHT)) == [0]
    assert due((10, misspelled), (10, LOST), (10, RIGHT)) == [0]
    assert due((10, misspelled), (10, spelled), (11, RIGHT)) == [11]
    assert due((10, LOST), (10, spelled)) == [11]
