"""Taking samples of the player's voice."""

from tests.support.conversation import ALPHABET, NEWS, Conversation
from voicehang.protocol import effects, events


def sample(game, problem=None):
    wanted = game.session.expectation
    return game.send(events.Sampled(wanted.turn, wanted.sample, problem))


def test_training_by_voice_asks_for_each_letter_and_returns_to_the_round():
    game = Conversation("cat")
    assert game.say("train my voice")[-1] == "Host: For Alpha, say A."
    assert sample(game, NEWS) == ["Host: Voices on.", "Host: For Alpha, say A."]
    asked = ""
    while game.session.expectation.sample:
        asked += game.session.expectation.sample
        last = sample(game)
    assert asked == ALPHABET
    assert last[0] == "Host: Training done. I know 26 letters in your voice."
    assert game.session.expectation.wanted == "guess"


def test_training_goes_on_where_it_was_stopped():
    game = Conversation(only_training=True, player={"samples": {"a": 1, "b": 1}})
    assert game.opening[-1] == "Host: For Charlie, say C."
    assert game.say("skip")[-1] == "Host: For Delta, say D."
    game.say("stop")
    assert game.session.ended


def test_erasing_the_samples_by_voice_is_confirmed():
    game = Conversation("cat")
    game.say("forget my voice")
    assert not game.all_of(effects.ForgetVoice)
    game.say("yes")
    assert game.all_of(effects.ForgetVoice)


def test_training_starts_once_the_reader_is_out_of_the_microphones_way():
    game = Conversation(only_training=True, screen_reader=True)
    assert "headphones" in game.opening[-1]
    game.type("new game", "c")
    assert game.round is None
    assert game.say("headphones")[-1] == "Host: For Alpha, say A."
