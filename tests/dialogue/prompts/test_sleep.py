"""Ignoring speech until the player comes back."""

from tests.support.conversation import Conversation


def test_sleep_ignores_all_speech_but_wake_up():
    game = Conversation("cat")
    game.say("sleep")
    assert game.say("z", "help", "quit", "yes") == []
    assert game.say("wake up")[1] == "Host: Awake."
    assert "Host: C, yes." in game.say("c")


def test_typing_wakes_the_game():
    game = Conversation("cat")
    game.say("sleep")
    assert game.type("c")[0] == "Host: C, yes."
    assert game.session.expectation.wanted == "guess"
