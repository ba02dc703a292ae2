"""One word a day."""

from dataclasses import replace

import pytest

from tests.support.games import everyday
from voicehang.games.daily import FIRST_DAY
from voicehang.protocol import events
from voicehang.protocol.results import Score


def daily(day=FIRST_DAY, **options):
    return everyday(dealing={"game": "daily", "day": day}, **options)


def test_the_daily_word_depends_on_the_day_alone():
    assert daily().round.word == daily(seed=9, mode="sly", classic_lives=2).round.word == "weasel"
    assert daily(FIRST_DAY + 1, practice=True).round == replace(
        daily().round, start=("lynx",), pool=("lynx",)
    )


def test_the_daily_word_counts_once_and_its_streak_ends_with_a_day_left_out():
    game = daily()
    game.type("solve weasel", "y")
    assert game.session.game.name == "hangman"
    assert "not for the record" in game.type("daily")[0]
    game.type("give up")
    for day, word, streak in ((1, "lynx", "2 days, a new best!"), (3, "weasel", "1 day.")):
        game.send(events.NewDay(FIRST_DAY + day))
        assert f"Host: Daily streak: {streak}" in game.type("daily", f"solve {word}")
    assert [result.day - FIRST_DAY for result in game.results()] == [0, 1, 3]


def test_a_begun_daily_word_is_resumed_and_cannot_be_dealt_afresh():
    game = daily()
    game.type("z")
    resumed, refused = (game.relaunched(dealing={"day": FIRST_DAY}) for _ in range(2))
    assert resumed.opening[-1] == "Host: Go on with your unfinished daily word?"
    resumed.type("y", "solve weasel")
    refused.type("n")
    game.type("new game")
    ends = [(r.outcome, r.day) for g in (resumed, refused, game) for r in g.results()]
    assert ends == [("won", FIRST_DAY), ("gave up", FIRST_DAY), ("gave up", FIRST_DAY)]


@pytest.mark.parametrize("typed", [("y", "solve weasel"), ("n",)])
def test_a_daily_word_left_open_in_another_launch_is_not_recorded_twice(typed):
    game = daily()
    game.type("z")
    saved = game.session.game
    late = daily(game=saved, score=Score(last_day=FIRST_DAY))
    assert not any("given up" in line for line in late.type(*typed))
    assert late.results() == []
