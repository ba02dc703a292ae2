"""Training, scanning and sleeping, with no key pressed."""

import re
import time

import pytest

from scripts.rig.clockless import ClocklessGame
from scripts.rig.spoken_game import SpokenGame
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.recognition import get_across
from tests.support.stand_in_models import KnownClips
from voicehang.storage.profile import Profile

pytestmark = [needs_espeak, pytest.mark.slow]


@pytest.mark.realtime
def test_training_is_started_stopped_resumed_and_erased_by_voice(card):
    samples = Profile(None, print).samples
    with SpokenGame(card, "--word", "sky") as game:
        game.wait_for_microphone()
        assert "26 letters to go" in get_across(game, "train my voice")
        assert "sounded like" in game.say(spoken("November"), seconds=30)
        for letter in "AB":
            time.sleep(1)
            game.say(spoken(f"{letter}."), seconds=30)
        time.sleep(1)
        assert "Training stopped" in get_across(game, "stop")
        assert samples.letters() == {"a": 1, "b": 1}

        assert "24 letters to go" in get_across(game, "train my voice")
        get_across(game, "stop")
        assert "erased" in get_across(game, "forget my voice")
        assert game.until(lambda: not samples.letters())
        assert "chances left" not in game.transcript()


@pytest.mark.realtime
def test_a_hum_and_a_click_choose_a_letter_through_loudspeakers(loudspeakers):
    Profile(None, print).settings.save({"scan_ms": 6000})
    with SpokenGame(loudspeakers, "--word", "eel", "--scan") as game:
        game.wait_for_microphone()

        def select(offer, sound):
            assert game.until(lambda: re.match(offer, game.transcript(-1)), 120), offer
            game.wait_for_sound()
            game.wait_for_quiet()
            return game.say(sound)

        select(r"Host: E, \w, ", hum(0.3))
        select("Host: E, Echo", click())
        assert "E, yes" in select(r"Host: Heard E", hum(0.3))
        assert "chances left" not in game.transcript()


def test_a_sleeping_game_hears_only_wake_up():
    clips = KnownClips()
    game = ClocklessGame("sky", recogniser=clips)
    yes = clips.spoken("yes")
    game.insist(clips.spoken("sleep"), yes)
    since = len(game.lines)
    for text in ("Bravo", "quit"):
        game.speak(clips.spoken(text))
        game.pause(1)
    game.insist(clips.spoken("wake up"), yes)
    assert "S, yes" in game.insist(clips.spoken("Sierra"), yes)
    assert game.understood(since)[:2] == ["wake up", "S"]


@pytest.mark.realtime
def test_the_turn_passes_by_voice_to_a_player_with_words_of_their_own(card):
    bo = Profile("Bo", print)
    bo.settings.save({"lesson_heard": True})
    (bo.path / "own-words.txt").write_text("banana = b\n")
    with SpokenGame(card, "--profile", "Ann") as game:
        game.wait_for_microphone()
        assert "It is Bo's turn" in get_across(game, "next player")
        assert "You: B" in get_across(game, "banana")
