"""Changes that are put back unless the player answers."""

import pytest

from tests.support.conversation import Conversation
from voicehang.protocol import effects, events

DEVICES = (("", "the system's choice"), ("usb", "USB"))


def spoken(game):
    return [e for e in game.recent if isinstance(e, effects.Say) and e.aloud]


def test_the_reader_is_remembered_once_its_question_is_answered():
    game = Conversation("cat")
    game.say("reader")
    assert game.session.settings.screen_reader
    assert game.saved_settings() == {}
    game.say("yes")
    assert game.saved_settings() == {"screen_reader": True}
    assert game.wait() == []
    game.type("voices")
    assert spoken(game)
    assert game.saved_settings() == {"screen_reader": False}


def test_the_voices_return_if_nobody_answers_the_reader():
    game = Conversation("cat")
    game.say("reader")
    assert "voices are back" in game.wait()[0]
    assert spoken(game)
    assert game.saved_settings() == {}


@pytest.mark.parametrize("device", ["microphone", "speaker"])
def test_a_device_chosen_by_voice_is_put_back_unless_the_player_answers(device):
    game = Conversation("cat")
    game.send(events.Offered(device, DEVICES))
    game.say(f"next {device}")
    game.say(f"next {device}", "no")
    assert getattr(game.session.settings, device) == ""
    game.send(events.Offered(device, DEVICES[::-1]))
    game.say(f"next {device}")
    assert getattr(game.session.settings, device) == "usb"
    game.wait()
    assert (getattr(game.session.settings, device), game.saved_settings()) == ("", {})
    game.say(f"next {device}", "yes")
    assert game.saved_settings() == {device: "usb"}


def test_a_late_answer_to_the_readers_question_is_not_charged_as_a_letter():
    game = Conversation("cat")
    game.type("reader")
    game.wait()
    assert "no question" in game.type("y")[0]
    assert "No Y" in game.type("y")[0]


def timers(game):
    return {e.seconds: e.number for e in game.recent if isinstance(e, effects.StartTimer)}


def test_a_reminder_comes_first_and_does_not_drop_a_yes_that_is_being_said():
    game = Conversation("cat")
    game.type("reader")
    turn = game.session.expectation.turn
    started = timers(game)
    assert list(started) == [15, 25]
    [reminder] = game.send(events.Elapsed(started[15]))
    assert "10 seconds left" in reminder
    assert "more time" in reminder
    assert game.session.expectation.turn == turn


@pytest.mark.parametrize("phrases", [["more time"], ["I need more time", "yes"]])
def test_more_time_starts_a_longer_wait_and_is_remembered(phrases):
    game = Conversation("cat")
    game.type("reader")
    earlier = timers(game)
    assert "within 60 seconds" in game.type(*phrases)[-1]
    assert list(timers(game)) == [36, 60]
    assert [game.send(events.Elapsed(number)) for number in earlier.values()] == [[], []]
    assert game.saved_settings() == {"keep_seconds": 60}
    assert "voices are back" in game.wait()[0]
