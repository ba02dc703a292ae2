"""The game's own voice, or a screen reader's, comes back into the microphone."""

import numpy as np
import pytest

from scripts.rig.clockless import ClocklessGame
from scripts.rig.rooms import RATE, joined
from scripts.rig.sitting import AUDIBLE
from scripts.rig.spoken_game import SpokenGame
from scripts.rig.voices import spoken
from tests.support.espeak import needs_espeak
from voicehang.protocol.events import Heard

pytestmark = [needs_espeak, pytest.mark.slow]

NOTICE_SECONDS = 2  # more than the longest silence that hearing takes to end an utterance
GAP_SECONDS = 1.5  # left after talk that was ignored, for the player to try again
RIG_SECONDS = 0.1  # the imagined speaker's delay, and the step by which the rig polls


def audible(game, since):
    """Return where the speakers made a sound, in samples after `since`."""
    return np.flatnonzero(abs(game.played()[since:]) > AUDIBLE)


def start_help(game):
    """Ask for help, and return the position in the speakers' sound from before it began."""
    start = len(game.played())
    game.type("help")
    game.wait_for_sound()
    return start


def hear_help_whole(game):
    """Check that the game hears nothing in its own speech, and return where that was audible."""
    game.type("faster\n" * 3 + "b")
    game.expect("No B")
    game.wait_for_quiet()
    start = start_help(game)
    game.wait_for_quiet()
    whole = audible(game, start)
    assert np.ptp(whole) > 8 * RATE, "the game interrupted itself"
    assert not game.understood()
    return whole


def talk_over_the_game(game):
    """Check that talk stops the game, and return the position at which the talk ended."""
    game.pause(1)
    game.speak(spoken("the weather is nice today"))
    ended = len(game.played())
    assert abs(game.played()[ended - RATE // 4 : ended]).max() < AUDIBLE, "it talked on"
    return ended


def guess_a_letter(game):
    game.pause(1.5)
    assert "S, yes" in game.insist(spoken("Sierra"), spoken("yes"))
    assert game.transcript().count("chances left") == 1


@pytest.mark.parametrize("echo_db", [-20, -10, 0])
def test_a_line_stops_for_talk_and_carries_on_whole_after_a_gap(echo_db):
    game = ClocklessGame("sky", echo_db=echo_db)
    whole = hear_help_whole(game)

    start = start_help(game)
    talk_ended = talk_over_the_game(game)
    since = len(game.events)
    judged = game.until(
        lambda: any(isinstance(each, Heard) for each in game.events[since:]), NOTICE_SECONDS
    )
    assert judged, "the end of the talk was not noticed"
    judged_at = game.now()
    game.pause(GAP_SECONDS + 1)
    assert len(audible(game, talk_ended)), "the line did not carry on"
    resumed_at = (talk_ended + audible(game, talk_ended)[0]) / RATE
    assert resumed_at - judged_at == pytest.approx(GAP_SECONDS, abs=RIG_SECONDS)
    game.wait_for_quiet()
    assert len(audible(game, start)) == len(whole), "some of the line was lost"

    guess_a_letter(game)


@pytest.mark.realtime
def test_through_a_sound_card(loudspeakers):
    """When the line carries on depends here on the machine's load, so only the order is checked."""
    with SpokenGame(loudspeakers, "--word", "sky", typing=True) as game:
        whole = hear_help_whole(game)

        start = start_help(game)
        talk_over_the_game(game)
        # Sound is counted, and not its span, so that a long silence cannot pass for the rest.
        # Two recordings of one line differ a little.
        enough = 0.98 * len(whole)
        assert game.until(lambda: len(audible(game, start)) > enough), "the rest was lost"
        game.wait_for_quiet()

        guess_a_letter(game)


def reader(text):
    return spoken(text, "en-us", 220)


def test_a_screen_reader_and_its_key_echo_never_become_a_guess():
    game = ClocklessGame("sky", screen_reader=True)
    yes = spoken("hangman, yes")
    assert "S, yes" in game.insist(spoken("hangman, Sierra"), yes)
    assert "hangman" not in game.transcript(len(game.lines) - 3).lower()

    since = len(game.lines)
    lines = [*game.lines[-3:], "Host: Heard T, Tango. Right?", "Host: No D, Delta."]
    keys = ["B.", "E.", "Y.", "Bravo", "help", "quit", "return"]
    game.speak(joined(*(part for text in lines + keys for part in (reader(text), 0.6))))
    assert "K, yes" in game.insist(joined(0.5, spoken("hangman"), 0.5, spoken("Kilo")), yes)
    assert game.understood(since)[0] == "K"

    assert "Bare letters work" in game.insist(spoken("hangman, headphones"), yes)
    assert "You won" in game.insist(spoken("Yankee"), spoken("yes"))
