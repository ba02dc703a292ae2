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
