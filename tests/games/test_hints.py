"""Hints during a round, and meanings after it."""

from tests.support.conversation import Conversation
from tests.support.games import everyday
from voicehang.word_lists.builtin import load_stock, look_up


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
