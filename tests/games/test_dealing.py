"""Hints, meanings, levels, points and the daily word."""

from dataclasses import replace

import pytest

from scripts.benchmarks.levels import wins
from tests.support.conversation import ENGLISH, EVERYDAY, STOCK, Conversation
from voicehang.games.daily import FIRST_DAY
from voicehang.games.game import GameContext
from voicehang.games.scoring import assess, score_after
from voicehang.protocol import effects, events
from voicehang.protocol.results import TOP_SKILL, Progress, Result, Score
from voicehang.protocol.settings import Settings
from voicehang.word_lists.builtin import load_stock, look_up

WON = Result("weasel", "won", "classic", "everyday", 6, 2, (), level="medium")


def everyday(word="", score=None, **options):
    player = {"score": score or Score()}
    return Conversation(word, EVERYDAY, lists={"stock": STOCK}, player=player, **options)


def daily(day=FIRST_DAY, **options):
    return everyday(dealing={"game": "daily", "day": day}, **options)


def test_hints_go_from_the_category_to_the_clue_to_a_letter():
    assert everyday("cat").type("hint", "hint", "hint") == [
        "Assistant: Category: animal.",
        "Assistant: Hint: Clue number 0.",
        "Assistant: Hint: try the letter C, Charlie.",
    ]


def test_the_category_can_be_asked_at_any_time_and_is_one_hint():
    game = everyday("cat")
    assert game.type("category", "category", "hint")[1:] == [
        "Assistant: Category: animal.",
        "Assistant: Hint: Clue number 0.",
    ]
    game = game.relaunched()
    assert game.type("category")[-1] == "Assistant: Category: animal."
    assert game.type("solve cat", "category")[-2] == "Assistant: Category: animal."
    assert [result.hints for result in game.results()] == [2]


def test_a_word_with_no_category_costs_no_hint():
    game = Conversation("cat")
    assert "no category" in game.type("category")[0]
    assert not game.round.hints


def test_evil_play_leaves_the_usual_list_for_the_large_one():
    game = everyday(mode="sly")
    assert sorted(game.round.pool) == ["garden", "kennel", "letter", "setter", "warden"]
    assert "not settled" in game.type("category")[0]


def test_the_meaning_is_given_after_the_round_and_until_the_next_has_begun():
    game = everyday("cat")
    assert "once its round is over" in game.type("what does it mean")[0]
    told = "Assistant: Meaning of cat: A pet that purrs."
    assert game.type("give up", "what does it mean")[-2:] == [told, "Host: Play again?"]
    assert game.type("y", "meaning")[-1] == told
    assert "once its round is over" in game.type("z", "meaning")[-1]


def test_a_teachers_hint_is_the_meaning_and_an_unknown_word_has_none():
    assert Conversation("cat").type("give up", "meaning")[-2].endswith("cat: It purrs.")
    assert "no meaning for zzz" in Conversation("zzz").type("give up", "meaning")[-2]


def test_the_built_in_words_have_meanings_and_the_daily_ones_are_everyday_words():
    stock = load_stock()
    assert all(map(look_up, [*stock.words[::2000], stock.words[-1]]))
    assert look_up("zzz") == ""
    assert len(set(stock.daily) & set(stock.everyday.words)) == len(stock.daily) > 365


def test_a_level_deals_only_its_words_and_easier_and_harder_step_through_them():
    game = everyday(level="easy")
    game.type("give up", "y", "give up")
    assert sorted(result.word for result in game.results()) == ["cat", "dog"]
    assert game.type("easier")[1] == "Host: That is the limit."
    game.type("harder", "harder", "y")
    assert (game.round.word, game.saved_settings()) == ("lynx", {"level": "hard"})
    assert "next round" in game.type("x", "easier")[-1]
    assert game.round.word == "lynx"


def test_easier_on_an_easy_word_goes_to_the_easiest_and_keeps_following():
    game = everyday("cat")
    game.type("easier")
    assert (game.session.dealing.progress.skill, game.session.settings.level) == (0, "auto")


def test_a_player_who_only_tries_the_commonest_letters_comes_to_win_three_rounds_in_four():
    stock = load_stock()
    context = GameContext(ENGLISH, Settings(), stock.everyday, {}, stock, Score(), aloud=False)
    assert 70 <= sum(wins(context, {}, 100)) <= 80


def test_with_no_levels_of_words_harder_changes_the_evil_or_the_chances():
    evil, own = everyday(mode="sly"), Conversation()
    evil.type("harder")
    own.type("harder")
    assert (evil.round.mode, own.round.lives) == ("ruthless", 4)


def test_the_level_follows_wins_and_losses_but_not_practice():
    stock = load_stock()

    def level_at(skill):
        progress = {"progress": Progress(skill=skill)}
        return Conversation(words=stock.everyday, dealing=progress).session.game.board.level

    assert (level_at(0), level_at(TOP_SKILL)) == ("easy", "hard")
    game, skills = everyday(), []
    for ending in ("solve {}", "solve {}", "give up", "practice\ngive up"):
        game.type("z", *ending.format(game.round.word).split("\n"), "y")
        skills.append(game.session.dealing.progress.skill)
    assert skills == [5, 6, 3, 3]


@pytest.mark.parametrize("remembered", [True, False])
def test_a_word_is_remembered_from_its_first_guess_unless_the_game_is_seeded(remembered):
    game = everyday(dealing={"remembered": remembered})
    game.type("z")
    assert [e.spent for e in game.all_of(effects.SaveProgress)] == [game.round.word] * remembered


def test_points_rise_with_the_level_and_the_chances_left_and_fall_with_hints():
    changes = {"level": "hard"}, {"misses": 1}, {}, {"hints": 1}, {"level": "easy"}
    assert [assess(replace(WON, **change)).points for change in changes] == [42, 35, 32, 28, 22]
    for change in ({"practice": True}, {"outcome": "lost"}, {"game": "duel"}):
        assert assess(replace(WON, **change)).points == 0


def test_practice_company_and_a_word_spelled_by_hints_leave_the_streak_alone():
    for change in ({"practice": True}, {"spelled_out": True}, {"game": "swap", "outcome": "lost"}):
        assert score_after(Score(streak=2), replace(WON, **change)).streak == 2
    game = everyday("cat")
    lines = game.type(*["hint"] * 3, "c", "hint", "a", "t")
    assert "Host: Hints spelled that one, so your streak stays as it is." in lines
    assert (game.session.player.score.wins, game.session.player.score.streak) == (1, 0)


def test_a_new_best_is_told_only_when_there_was_one_to_beat():
    assert not any("best" in line for line in everyday("cat").type("solve cat"))
    game = everyday("cat", Score(streak=2, best_streak=2, best_points=27))
    assert game.type("solve cat")[-3:-1] == [
        "Host: 28 points, a new best!",
        "Host: 3 wins in a row, a new best!",
    ]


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
        assert game.type("daily", f"solve {word}")[-2] == f"Host: Daily streak: {streak}"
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


def test_another_game_waits_for_a_begun_round():
    game = everyday("cat")
    assert "next round" in game.type("c", "swap")[-1]
    assert game.type("solve cat", "y")[-1] == "Host: How many letters does your word have?"
    assert game.type("classic")[-1].startswith("Assistant: ")
