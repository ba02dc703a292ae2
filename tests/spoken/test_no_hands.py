"""Training, scanning and sleeping, with no key pressed."""

import re
import time

from tests.support.spoken_game import SpokenGame
from tests.support.voices import click, hum, needs_espeak, spoken
from voicehang.storage.profile import Profile

pytestmark = needs_espeak


def confirmed(game, text):
    reply = game.say(spoken(text), seconds=20)
    return reply + game.say(spoken("yes")) if "Heard" in reply else reply


def test_training_is_started_stopped_resumed_and_erased_by_voice(card):
    samples = Profile(None, print).samples
    with SpokenGame(card, "--word", "sky") as game:
        game.wait_for_microphone()
        assert "26 letters to go" in confirmed(game, "train my voice")
        assert "sounded like" in game.say(spoken("November"))
        for letter in "AB":
            time.sleep(1)
            game.say(spoken(f"{letter}."))
        time.sleep(1)
        assert "Training stopped" in confirmed(game, "stop")
        assert samples.letters() == {"a": 1, "b": 1}

        assert "24 letters to go" in confirmed(game, "train my voice")
        confirmed(game, "stop")
        assert "erased" in confirmed(game, "forget my voice")
        assert game.until(lambda: not samples.letters())
        assert "chances left" not in game.transcript()


def test_a_hum_and_a_click_choose_a_letter_through_loudspeakers(loudspeakers):
    with SpokenGame(loudspeakers, "--word", "eel", "--scan") as game:
        game.wait_for_microphone()

        def select(offer, sound):
            since = len(game.lines) - 1
            assert game.until(lambda: re.match(offer, game.lines[-1]), 120), offer
            assert not re.search("yes|chances left", game.transcript(since))
            game.wait_for_sound()
            game.wait_for_quiet(0.35)
            return game.say(sound)

        select(r"Host: E, \w, ", hum(0.3))
        select("Host: E, Echo", click())
        assert "E, yes" in select(r"Host: Heard E", hum(0.3))
        assert game.transcript().count("Heard") == 1


def test_a_sleeping_game_hears_only_wake_up(card):
    with SpokenGame(card, "--word", "sky") as game:
        game.wait_for_microphone()
        confirmed(game, "sleep")
        since = len(game.lines)
        for text in ("Bravo", "quit"):
            card.speak(spoken(text))
            time.sleep(1)
        game.say(spoken("wake up"))
        assert "S, yes" in game.say(spoken("Sierra"))
        assert game.understood(since) == ["wake up", "S"]
