"""A player with no hands cannot open the game again, so only clear words close it."""

import pytest

from tests.support.conversation import Conversation
from tests.support.pupil import Pupil
from voicehang.protocol import effects

AGAIN = "Host: To close the game, say quit again. To carry on, say no."


def finished(**settings):
    game = Conversation("cat", **settings)
    game.type("solve cat")
    return game


def test_a_clear_quit_closes_the_game_after_a_yes_or_once_the_round_is_over():
    game = Conversation("cat")
    game.say("quit", "yes")
    over = finished()
    over.say("quit")
    assert game.session.ended
    assert over.session.ended


@pytest.mark.parametrize("confirm", ["doubtful", "never"])
@pytest.mark.parametrize("word", ["quit", "no"])
def test_a_doubtful_word_never_closes_it_however_often_it_comes(word, confirm):
    game = finished(confirm=confirm)
    game.say(word, word, word, doubtful=True)
    assert not game.session.ended


def test_after_a_doubtful_quit_yes_carries_on_and_a_clear_quit_closes():
    game = Conversation("cat")
    assert game.say("quit", doubtful=True)[-1] == AGAIN
    game.say("yes")
    assert not game.session.ended
    game.say("quit", doubtful=True)
    game.say("quit")
    assert game.session.ended


def test_a_yes_that_was_meant_for_another_question_cannot_close_it():
    game = Conversation("cat")
    game.say("bravo", doubtful=True)
    assert game.say("quit")[-1] == AGAIN
    game.say("yes")
    pupil = Pupil()
    pupil.spell("becawse")
    pupil.say("quit")
    assert pupil.say("yes")[-1].endswith("Is that your spelling?")
    assert not (game.session.ended or pupil.session.ended)


def test_within_a_spelling_a_doubtful_quit_is_not_even_offered():
    pupil = Pupil()
    assert pupil.say("quit", doubtful=True) == []
    assert effects.Tone("unclear") in pupil.recent
