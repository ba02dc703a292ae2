"""The spelling game by voice, through the real pipeline and the real speech."""

import pytest

from scripts.rig.clockless import ClocklessGame
from scripts.rig.rooms import joined
from scripts.rig.spoken_game import SpokenGame
from tests.support.espeak import needs_espeak
from tests.support.stand_in_models import KnownClips

pytestmark = [pytest.mark.slow, needs_espeak]


def test_a_word_is_spelled_aloud_and_saying_it_whole_is_no_answer():
    clips = KnownClips()
    game = ClocklessGame("hat", game="spelling", recogniser=clips)
    for said in ("hat", "Hotel", "Alpha", "Tango"):
        assert "You won" not in game.transcript()
        game.say(clips.spoken(said))
        game.pause(1)
    game.expect("You won")


def test_a_double_letter_said_quickly_is_two_letters():
    clips = KnownClips()
    game = ClocklessGame("too", game="spelling", recogniser=clips)
    oscar = clips.spoken("Oscar")
    game.speak(joined(clips.spoken("Tango"), 0.7, oscar, 0.7, oscar, 2))
    game.expect("You won")


@pytest.mark.realtime
def test_beside_a_screen_reader_the_word_comes_from_the_speakers(card):
    options = "--game", "spelling", "--word", "because", "--screen-reader", "--keyboard"
    with SpokenGame(card, *options, typing=True) as game:
        game.expect("Listen to the word")
        game.wait_for_quiet(2)  # the tone
        game.wait_for_sound()
        assert "because" not in game.transcript()
