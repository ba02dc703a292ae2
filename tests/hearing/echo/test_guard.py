"""Headphones and loudspeakers. The recogniser here takes any sound at all for a letter."""

import numpy as np
import pytest

from scripts.rig.rooms import RATE, gain, joined
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.scene import Scene, tone
from voicehang.protocol.events import EchoFound, Heard, Interrupted, Switched

pytestmark = [needs_espeak, pytest.mark.slow]

ROOMS = {
    "-10 dB": {"echo_db": -10},
    "-20 dB": {"echo_db": -20},
    "0 dB": {"echo_db": 0},
    "live room": {"echo_db": 0, "reverb": True, "hiss_db": -55},
}
HEADPHONES = {"headphones": {}}


def in_each(rooms):
    """The quick run tries only the first."""
    first, *rest = rooms.values()
    others = [pytest.param(room, marks=pytest.mark.slow) for room in rest]
    return pytest.mark.parametrize("room", [first, *others], ids=rooms)


def host(text):
    return spoken(text, "en-us+m3", 175)


def prompt():
    return host("Say a letter, or its word, like Bravo. Say help at any time. 6 chances.")


def play_lines(scene, delay=0.04):
    """The delay moves a little from one reply to the next, as a real one does."""
    at = 0.3
    for number, line in enumerate([host("B."), prompt(), host("Heard T, Tango. Right?")]):
        reply = joined(line, tone("miss"), 0.2, tone("turn"))
        at = scene.play(at, reply, delay + 0.006 * (-1) ** number) + 1.2
    return at


@in_each(ROOMS)
@pytest.mark.parametrize("wanted", ["guess", "switch"])
def test_the_game_never_acts_on_its_own_sound_from_the_first_line(room, wanted):
    scene = Scene(wanted=wanted, **room)
    play_lines(scene)
    assert [event for _, event in scene.run().events] == [EchoFound(loudspeakers=True)]


def test_nor_through_slow_wireless_speakers():
    scene = Scene(echo_db=-10)
    play_lines(scene, delay=0.45)
    assert [event for _, event in scene.run().events] == [EchoFound(loudspeakers=True)]


def test_pulling_headphones_out_and_putting_them_back_is_noticed():
    scene, at = Scene(echo_db=-5), 0.3
    for heard in (False, True, False):
        at = scene.play(at, prompt(), heard=heard) + 0.5
    assert [event for _, event in scene.run().events] == [
        EchoFound(loudspeakers) for loudspeakers in (False, True, False)
    ]


@pytest.mark.parametrize("at", [0.3, 0.5, 2.5])
def test_with_headphones_a_letter_over_the_first_prompt_counts_at_once(at):
    scene = Scene()
    scene.play(0.3, prompt())
    end = scene.say(at, spoken("B."))
    assert [event.judgement.action for event in scene.run().of(Heard)] == ["accept"]
    assert scene.times(Heard)[0] < end + 0.35
    assert len(scene.of(Interrupted)) == 1


@pytest.mark.parametrize(("line", "text"), [("Training stopped.", "train"), ("Say a word.", "C.")])
def test_a_player_who_begins_a_word_as_the_game_does_is_no_echo(line, text):
    scene = Scene()
    scene.play(0.3, host(line))
    scene.say(0.55, spoken(text))
    assert len(scene.run().of(Heard)) == 1
    assert EchoFound(loudspeakers=True) not in scene.of(EchoFound)


@in_each(ROOMS)
def test_on_loudspeakers_speaking_stops_a_long_line(room):
    scene = Scene(**room)
    scene.play(0.3, joined(prompt(), prompt()))
    end = scene.say(6.5, spoken("hold on"))
    (interrupted,) = scene.run().times(Interrupted)
    assert 6.5 < interrupted < end + 0.1


def test_a_letter_spoken_over_loud_speakers_is_never_charged_unasked():
    scene = Scene(echo_db=0)
    scene.play(0.3, prompt())
    scene.say(1.0, spoken("Oscar"))
    assert [event.judgement.action for event in scene.run().of(Heard)] == ["confirm"]


@in_each(HEADPHONES | ROOMS)
@pytest.mark.parametrize("last_sound", ["voice", "tone"])
def test_a_letter_right_after_the_last_sound_is_not_clipped(room, last_sound):
    scene, word = Scene(**room), spoken("C.")
    line = joined(prompt(), tone("turn")) if last_sound == "tone" else prompt()
    scene.say(scene.play(0.3, line) + (0.2 if room.get("reverb") else 0.08), word)
    assert [event.judgement.action for event in scene.run().of(Heard)] == ["accept"]
    audio, hiss = np.pad(scene.judged[-1][1], RATE // 4), word[: RATE // 10]
    start = np.correlate(audio, word).argmax()
    assert np.dot(audio[start : start + len(hiss)], hiss) / np.dot(hiss, hiss) > 0.85


@pytest.mark.parametrize("state", [{"needs_attention_word": True}, {"wanted": "wake"}])
def test_stray_speech_does_not_interrupt_a_sleeping_game_or_one_with_a_reader(state):
    scene = Scene(**state)
    scene.play(0.3, prompt())
    scene.say(1.5, spoken("hold on"))
    assert not scene.run().of(Interrupted)


SOUNDS = {
    "hum": hum,
    "long hum": lambda: hum(5),
    "quiet hum": lambda: gain(hum(), -25),
    "click": click,
    "grunt": lambda: spoken("ugh"),
    "three syllables": lambda: spoken("ta, ta ta"),
}


@pytest.mark.parametrize("sound", SOUNDS.values(), ids=SOUNDS)
def test_any_one_sound_is_one_selection_at_its_start(sound):
    scene = Scene(wanted="switch", turn=3, hiss_db=-65)
    scene.say(1, sound())
    assert [event for _, event in scene.run().events] == [Switched(3)]
    assert scene.times(Switched)[0] < 1.1
    assert not scene.judged


@in_each(HEADPHONES | ROOMS)
@pytest.mark.parametrize("sound", [hum, click])
def test_a_sound_just_after_a_choice_is_read_selects_it(room, sound):
    scene = Scene(wanted="switch", **room)
    at = 0.3
    for _ in range(2):
        at = scene.say(scene.play(at, host("E, A, R, I.")) + 0.3, sound()) + 0.6
    assert len(scene.run().of(Switched)) == 2


@pytest.mark.parametrize("echo_db", [-20, -10])
def test_a_hum_over_the_reading_of_a_choice_selects_it(echo_db):
    scene = Scene(wanted="switch", echo_db=echo_db)
    scene.play(0.3, prompt())
    scene.say(2.2, hum())
    assert [2.2 < time < 2.7 for time in scene.run().times(Switched)] == [True]


@pytest.mark.parametrize("wanted", ["guess", "switch"])
def test_a_speaker_that_stutters_on_a_busy_machine_is_not_the_player(wanted):
    scene, probability, at = Scene(wanted=wanted, echo_db=-10), np.random.default_rng(0), 0.3
    for _ in range(3):
        for piece in np.array_split(prompt(), 6):
            at = scene.play(at, piece, delay=probability.uniform(0.02, 0.12))
        at += 1
    assert [event for _, event in scene.run().events] == [EchoFound(loudspeakers=True)]


def test_the_end_of_the_word_scan_is_no_selection():
    scene = Scene(wanted="guess")
    scene.say(0.5, spoken("scanning"))
    scene.run(until=0.8).pipeline.expectation = Scene(wanted="switch").pipeline.expectation
    assert not scene.run().of(Switched)
