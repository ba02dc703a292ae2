"""Choosing the level, the mode and the game."""

import pytest

from scripts.benchmarks.levels import wins
from tests.support.conversation import ENGLISH, Conversation
from tests.support.games import everyday
from voicehang.games.game import GameContext
from voicehang.protocol import effects
from voicehang.protocol.results import TOP_SKILL, Progress, Score
from voicehang.protocol.settings import Settings
from voicehang.word_lists.builtin import load_stock


def test_evil_play_leaves_the_usual_list_for_the_large_one():
    game = everyday(mode="sly")
    assert sorted(game.round.pool) == ["garden", "kennel", "letter", "setter", "warden"]
    assert "not settled" in game.type("category")[0]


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


def test_another_game_waits_for_a_begun_round():
    game = everyday("cat")
    assert "next round" in game.type("c", "swap")[-1]
    assert game.type("solve cat", "y")[-1] == "Host: How many letters does your word have?"
    assert game.type("classic")[-1].startswith("Assistant: ")
