"""Setting a secret word, keeping it secret, and the match's score."""

import re

import pytest

from tests.support.games import playing
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent, Judgement, command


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


def test_the_setter_can_ask_to_hear_it():
    game = playing("duel", "c", "y", "n", "word")
    line = next(e.line for e in game.recent if isinstance(e, effects.Say))
    assert "C" not in line.text
    assert [part.character for part in line.speech if not isinstance(part, str)] == [*"cyn"]


def test_a_spelled_secret_that_is_no_known_word_is_set_only_by_spelling_it_again():
    game = playing("duel", "c", "y", "n")
    assert "I do not know that word" in game.type("done")[0]
    game.type("yes", "done")
    assert "I do not know that word" in game.type("c", "y", "m", "done")[-2]
    assert game.type("c", "y", "m", "done")[-1] == "Assistant: 3 letters. _ _ _"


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


@pytest.mark.parametrize(
    "lines",
    [
        ["c", "a", "t, s"],
        ["c, a", "t, s"],
        ["c, a", "t", "s"],
        ["c", "a", "ts"],
        ["c", "alpha tango", "s"],
    ],
)
def test_typed_letters_add_up_however_they_are_grouped(lines):
    game = playing("duel", *lines)
    assert game.transcript[-2:] == ["Host: 4 letters so far.", "Host: Next letter, or done?"]
    game.type("done", *"cats", "done")
    assert game.session.game.guessing.round.word == "cats"


@pytest.mark.parametrize("word", ["cats", "garden"])
def test_a_whole_word_takes_the_place_of_the_letters_so_far(word):
    assert playing("duel", "c", "a", word).session.game.guessing.round.word == word
