"""The game's own sounds come back into the microphone, and are neither a guess nor a switch."""

from typing import get_args

import pytest

from scripts.rig.clockless import ClocklessGame
from scripts.rig.rooms import RATE
from tests.support.espeak import needs_espeak
from voicehang.devices.audio.mixing import mix
from voicehang.games import sounds
from voicehang.protocol import events
from voicehang.protocol.lines import Instrument

pytestmark = [needs_espeak, pytest.mark.slow]

TUNES = [
    sounds.word("_e__e_", [1, 4]),
    sounds.word("caterpil_ar", [1, 9]),
    *(sounds.miss(6, chances) for chances in range(6)),
    sounds.win([]),
    sounds.win(get_args(Instrument)),
]


@pytest.mark.parametrize("echo_db", [-20, 0])
@pytest.mark.parametrize(
    "settings", [{}, {"scan": True}, {"screen_reader": True, "headphones": True}], ids=str
)
def test_no_tune_is_taken_for_the_player(echo_db, settings):
    game = ClocklessGame("sky", echo_db=echo_db, **settings)
    for tune in TUNES:
        clip = mix(tune.notes)
        game._play(clip.samples(RATE), round((game.now() + 0.1) * RATE))
        game.pause(len(clip.frames) / clip.rate + 0.8)
    game.pause(game._spoken_to / RATE - game.now() + 1)
    taken = [e for e in game.events if isinstance(e, events.Switched | events.Interrupted)]
    heard = [e.judgement for e in game.events if isinstance(e, events.Heard)]
    assert taken == []
    assert [each for each in heard if each.action != "ignore" or each.attempt] == []


def test_the_same_sound_from_elsewhere_in_the_room_is_a_switch():
    game = ClocklessGame("sky", scan=True)
    game.speak(mix(TUNES[0].notes).samples(RATE))
    game.pause(1)
    assert any(isinstance(event, events.Switched) for event in game.events)
