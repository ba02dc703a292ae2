"""Commands that change or read a setting."""

import pytest

from tests.support.conversation import Conversation
from voicehang.protocol import effects, events

DEVICES = (("", "the system's choice"), ("usb", "USB"))


@pytest.mark.parametrize(
    ("phrase", "saved"),
    [
        ("faster", {"rate": 200}),
        ("slower", {"rate": 150}),
        ("louder", {"voice_volume": 100}),
        ("softer", {"voice_volume": 60}),
        ("tones softer", {"tone_volume": 25}),
        ("longer", {"wording": "long"}),
        ("confirm always", {"confirm": "always"}),
        ("pause longer", {"pause_ms": 500}),
        ("scan slower", {"scan_ms": 1800}),
        ("evil", {"mode": "sly"}),
        ("evil ruthless", {"mode": "ruthless"}),
        ("lives eight", {"classic_lives": 8}),
        ("set chances 9", {"classic_lives": 9}),
        ("length four", {"classic_length": 4}),
        ("list animals", {"word_list": "animals"}),
        ("practice", {"practice": True}),
        ("host voice", {"host_voice": "usb"}),
        ("natural voices", {"natural_voices": True}),
        ("bigger text", {"text_size": 125}),
        ("dark colours", {"colours": "dark"}),
        ("snowman picture", {"picture": "snowman"}),
    ],
)
@pytest.mark.parametrize("way", ["say", "type"])
def test_each_setting_changes_by_voice_and_by_typing_and_is_saved(phrase, saved, way):
    game = Conversation()
    game.send(events.Offered("host_voice", DEVICES))
    assert getattr(game, way)(phrase)[-1].startswith(("Host", "Assistant"))
    assert game.saved_settings() == saved


def test_the_voice_cannot_be_turned_down_to_nothing():
    game = Conversation("cat")
    assert game.say(*["softer"] * 10)[-1] == "Host: Volume 10. That is the limit."


@pytest.mark.parametrize("text", ["lives 0", "lives 26", "length 9", "list nothing"])
def test_an_impossible_choice_is_refused_and_not_saved(text):
    game = Conversation()
    before = game.round
    assert game.type(text)
    assert (game.saved_settings(), game.round) == ({}, before)


def test_a_new_mode_waits_for_the_next_round_once_there_is_a_guess():
    game = Conversation("cat", evil_length=3)
    game.type("c")
    assert "next round" in game.type("evil")[-1]
    assert game.round.pattern == "c__"
    game.type("new game")
    assert game.round.mode == "sly"


def test_score_says_the_results_aloud():
    game = Conversation("cat")
    game.type("solve cat")
    assert game.say("score")[1:3] == ["Host: 1 win in 1 round.", "Host: Streak 1, best 1."]


def test_my_list_returns_to_the_file():
    game = Conversation(lists={"own": {"week.txt": "mine"}})
    game.say("list animals", "my list")
    assert game.all_of(effects.LoadList)[-1].source == "week.txt"
