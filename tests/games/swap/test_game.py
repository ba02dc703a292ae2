"""The game guesses the player's word."""

import pytest

from tests.dialogue.input.test_scanning import choose
from tests.support.games import playing
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent, command
from voicehang.word_lists.builtin import load_stock


def answer_truly(game, word):
    while letter := getattr(game.session.game_question, "letter", ""):
        places = [str(n) for n, c in enumerate(word, start=1) if c == letter]
        game.type(f"yes, {' and '.join(places)}" if places else "no")


def test_a_whole_round_of_swap():
    game = playing("swap")
    assert game.type("six letters", "yes", "two and five", "three and four", "last", "no") == [
        "Host: I have 6 chances left.",
        "Assistant: 6 letters. _ _ _ _ _ _",
        "Host: Does it have the letter E, Echo?",
        "Host: Where is E?",
        "Assistant: 2 and 5. _ e _ _ e _",
        "Host: Does it have the letter R, Romeo?",
        "Assistant: 3 and 4. _ e r r e _",
        "Host: I know no word that fits. You won!",
        "Host: What was your word?",
        "Assistant: The word was last. L, A, S, T.",
        "Host: That has 4 letters, and I was looking for 6.",
        "Host: That is easily done, and I may have misheard.",
        "Host: Play again?",
        "Host: Goodbye.",
    ]


@pytest.mark.parametrize("word", ["planet", "elephant", "banana", "screwdriver"])
def test_it_finds_the_word(word):
    game = playing("swap", str(len(word)), stock=load_stock())
    answer_truly(game, word)
    assert [(r.game, r.word, r.outcome) for r in game.results()] == [("swap", word, "lost")]


def test_six_misses_beat_it_and_it_points_to_the_answer_that_does_not_fit():
    game = playing("swap", "6", *["no"] * 6, stock=load_stock())
    assert game.transcript[-2:] == ["Host: You won!", "Host: What was your word?"]
    assert "Host: It has E at positions 2 and 5, and I had that down as a no." in game.type(
        "better"
    )
    assert [(r.word, r.outcome, r.misses) for r in game.results()] == [("better", "won", 6)]


@pytest.mark.parametrize("leaving", [events.Typed("skip"), events.Typed("quit"), events.Closed()])
def test_a_win_is_recorded_even_if_the_word_is_never_told(leaving):
    game = playing("swap", "5")
    game.send(leaving)
    assert [result.outcome for result in game.results()] == ["won"]
    assert game.all_of(effects.SaveRound)[-1].data is None


def test_each_answer_can_be_undone_even_the_last_and_the_length():
    game = playing("swap", "6", "2 5")
    before = game.session.game.board
    game.type("no", "undo")
    assert game.session.game.board == before
    assert game.type("0", "0")[-1] == "Host: How many letters does your word have?"


@pytest.mark.parametrize("text", ["yes 7", "yes 0", "2", "z", "banana", "no, wait", "done"])
def test_an_answer_that_cannot_be_right_changes_nothing_and_is_not_met_with_silence(text):
    game = playing("swap", "6", "2 5")
    before = game.session.game
    assert game.type(text)[-1] == "Host: Does it have the letter R, Romeo?"
    assert game.session.game is before


def test_a_doubtful_position_is_checked_and_can_be_put_right_and_no_letter_is_heard():
    game = playing("swap", "6")
    assert game.hear(Intent("letter", "b")) == []
    assert (
        game.hear(command("number", "1 -1"), doubtful=True)[1] == "Host: Heard 1 and last. Right?"
    )
    game.hear(command("number", "25"))
    assert game.view.pattern == "_e__e_"


def select(game, *names):
    choose(game, *names)
    return game.switch()


def test_swap_with_one_switch():
    game = playing("swap", scan=True)
    for choice in ("6", "Yes", "2", "5", "No", "No", "No"):
        select(game, choice)
    assert (game.view.pattern, game.transcript[-1]) == ("_e__e_", "Host: What was your word?")
    for letter in "DENTED":
        select(game, letter, letter)
    assert "Host: Every answer fits. That word is new to me." in select(game, "Done")


def test_swap_is_resumed_at_its_question():
    game = playing("swap", "6", "2 5").relaunched()
    assert game.type("y")[-2:] == [
        "Assistant: 6 letters. _ e _ _ e _",
        "Host: Does it have the letter R, Romeo?",
    ]
