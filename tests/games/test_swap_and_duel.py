"""Swap and duel."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialogue.input.test_scanning import choose
from tests.games.test_saved import values
from tests.support.conversation import ENGLISH, STOCK, Conversation
from voicehang.games.registry import load_round
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent, Judgement, command
from voicehang.word_lists.builtin import load_stock


def playing(name, *typed, stock=STOCK, **settings):
    game = Conversation(dealing={"game": name}, lists={"stock": stock}, **settings)
    game.type(*typed)
    return game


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


def everything_given_out(game):
    """All but the saved round, which the manual says holds the word."""
    shown = [e for e in game.recent if not isinstance(e, effects.SaveRound | effects.Listen)]
    return shown, game.view, game.session.expectation


@pytest.mark.parametrize("settings", [{}, {"screen_reader": True}, {"confirm": "always"}])
def test_nothing_that_is_given_out_depends_on_the_secret(settings):
    def spelled_aloud(word):
        game, given_out = playing("duel", window=True, **settings), []
        letters = [Intent("letter", c) for c in word]
        steps = [
            lambda: game.hear(letters[0]),
            lambda: game.hear(letters[2], doubtful=True),
            lambda: game.hear(letters[2], doubtful=True),
            lambda: game.hear(Intent("letter", word[1], replaces="last")),
            lambda: game.say("quit"),
            lambda: game.hear(letters[2]),
            lambda: game.type("sleep", "", "repeat", "help", "chances", "braille", "position 1"),
            lambda: game.hear(command("done")),
            lambda: game.type("repeat"),
        ]
        for step in steps:
            step()
            given_out.append(everything_given_out(game))
        assert game.session.game.guessing.round.word == word
        return game.transcript, given_out

    assert spelled_aloud("cat") == spelled_aloud("dog")


def test_a_typed_secret_may_be_any_word_and_is_not_repeated_when_refused():
    for typed, word in [
        ("Hotel", "hotel"),
        ("solve help", "help"),
        ("clue", "clue"),
        ("c a t", "cat"),
    ]:
        assert playing("duel", typed).session.game.guessing.round.word == word
    game = playing("duel", "r2d2", "x" * 41)
    assert game.session.input_is_private
    assert not re.search("r2d2|xx", " ".join(game.transcript))


def test_the_setter_can_ask_to_hear_it_and_is_warned_of_a_word_that_is_not_known():
    game = playing("duel", "c", "y", "n")
    assert "I do not know that word" in game.type("done")[0]
    game.type("word")
    line = next(e.line for e in game.recent if isinstance(e, effects.Say))
    assert "C" not in line.text
    assert [part.character for part in line.speech if not isinstance(part, str)] == [*"cyn"]
    assert game.type("done")[-1] == "Assistant: 3 letters. _ _ _"


def test_a_word_spelled_in_one_breath_is_taken_only_when_it_is_clear():
    game = playing("duel")
    for confidence, secret in ((0.6, ""), (0.99, "cat")):
        judgement = Judgement(Intent("word", "cat"), "confirm", confidence)
        game.send(events.Heard(game.session.expectation.turn, judgement))
        assert game.session.game.secret == secret


def test_a_switch_sets_a_secret_that_the_screen_does_not_show():
    game = playing("duel", scan=True)
    for _ in range(2):
        game.wait()
    game.switch()
    game.switch()
    game.switch()
    assert len(game.session.game.secret) == 1
    assert not re.search(r"\b[B-HJ-Z]\b", " ".join(game.transcript))


def test_the_players_take_turns_and_the_host_keeps_both_scores_across_launches():
    game = playing("duel", "cat", "solve cat")
    assert game.transcript[-2].endswith("Player 1 has 0, and player 2 has 1.")
    assert game.type("y")[0].startswith("Host: Duel. Player 2 sets a word.")
    game = game.relaunched()
    game.type("y", "dog", "o")
    game = game.relaunched()
    assert game.type("y")[-1] == "Assistant: 3 letters. _ o _"
    assert game.type("give up", "score")[-2] == "Host: Player 1 has 0, and player 2 has 2."
    assert [(r.game, r.word) for r in game.results()] == [("duel", "dog")]
    assert game.type("y")[0].startswith("Host: Duel. Player 1 sets a word.")


def test_leaving_a_duels_word_gives_the_setter_the_point_and_passes_the_turn():
    game = playing("duel", "cat", "z")
    assert any("Player 2 sets a word" in line for line in game.type("new game"))
    assert game.type("score")[0] == "Host: Player 1 has 1, and player 2 has 0."


def test_swap_is_resumed_at_its_question():
    game = playing("swap", "6", "2 5").relaunched()
    assert game.type("y")[-2:] == [
        "Assistant: 6 letters. _ e _ _ e _",
        "Host: Does it have the letter R, Romeo?",
    ]


@given(st.sampled_from([("swap", "6", "2 5"), ("duel", "cat", "a"), ("daily", "a")]), st.data())
def test_with_any_value_edited_a_saved_round_is_refused_or_playable(moves, draw):
    data = json.loads(json.dumps(playing(*moves).all_of(effects.SaveRound)[-1].data))
    part = draw.draw(st.sampled_from([data, *data.get("answers", ())]))
    part[draw.draw(st.sampled_from(sorted(part)))] = draw.draw(values)
    if saved := load_round(data, ENGLISH):
        game = Conversation(game=saved, lists={"stock": STOCK})
        game.type("y", "tried", "spell", "1", "undo", "no", "give up", "quit")
        assert game.session.ended
