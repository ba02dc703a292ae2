"""Output through a virtual sound card."""

import time

import numpy as np
import pytest

from scripts.rig.soundcard import RATE, Recording
from tests.devices.bench import children, find, reference, until, words
from tests.support.wording import line
from voicehang.devices.audio import clips
from voicehang.protocol.events import Reached
from voicehang.protocol.settings import Settings

pytestmark = pytest.mark.slow

SHORT = "Play again?"
LONG = line("host", "This goes on and on. " * 200)


def sounds(output, recording, text=SHORT):
    start = len(recording.samples())
    output.say(line("host", text))
    return until(lambda: find(reference(text), recording.samples(), start), f"hearing {text}")


def test_lines_tones_and_marks_keep_their_order(card, make_output, inbox, played):
    with card.record() as recording:
        output = make_output()
        output.say(line("host", "Head."))
        output.mark(-1)
        output.tone("win")
        output.say(line("assistant", "Two and five."))
        until(lambda: Reached(-1) in inbox)
        reached = time.monotonic()
        inbox.drain(output)
        second = until(lambda: find(reference("Two and five.", "en-us+f3"), recording.samples()))
    first = find(reference("Head."), recording.samples())
    tone = find(clips.tone("win").samples(RATE), recording.samples())
    assert first[0] < tone[0] < second[0]
    assert reached > played[0][1] + len(reference("Head.")) / RATE


def test_the_echo_reference_is_what_the_microphone_hears_soon_after(
    make_card, make_output, make_microphone, inbox, played, fed
):
    make_card(echo_db=-10)
    output = make_output()
    make_microphone()
    inbox.wait_for("microphone", True)
    fed.wait(0.3)
    output.say(line("host", "Five chances left."))
    inbox.drain(output)
    fed.wait(0.5)
    start, _ = find(played.samples(), fed.samples())
    blocks = list(fed)
    ends = np.cumsum([len(audio) for audio, _ in blocks])
    heard_at = blocks[np.searchsorted(ends, start)][1]
    assert -0.1 < heard_at - played[0][1] < 0.5
    energy = np.square(fed.samples()).sum() / np.square(played.samples()).sum()
    assert energy == pytest.approx(0.1, rel=0.3)


def test_hush_stops_the_speech_and_reaches_the_marks(card, make_output, inbox, played):
    output = make_output()
    output.say(LONG)
    output.mark(-1)
    played.wait(0.2)
    output.hush()
    assert Reached(-1) in inbox
    output.tone("turn")
    inbox.drain(output)
    assert not find(reference("This goes on and on."), played.samples())
    with card.record() as recording:
        sounds(output, recording)


@pytest.mark.parametrize(
    ("fault", "repair"),
    [("kill", "restore"), ("unplug_speakers", "plug_speakers")],
)
def test_a_lost_speaker_is_told_once_and_returns(card, make_output, inbox, played, fault, repair):
    output = make_output()
    output.say(LONG)
    played.wait(0.1)
    getattr(card, fault)()
    inbox.drain(output)
    inbox.wait_for("speaker", False)
    output.say(LONG)
    inbox.drain(output)
    getattr(card, repair)()
    inbox.wait_for("speaker", True)
    with card.record() as recording:
        sounds(output, recording)
    assert inbox.told("speaker") == [
        words("lost", device="speaker"),
        words("back", device="speaker"),
    ]


def test_a_driver_that_aborts_loses_no_line(card, make_output, played):
    text = "Five chances are left for you."
    with card.record() as recording:
        make_output().say(line("host", text))
        played.wait(0.1)
        children("playback")[0].kill()
        until(lambda: find(reference(text), recording.samples()))


def test_another_speaker_can_be_chosen(card, make_output, inbox):
    name = card.add_alsa_device("headset")
    card.pactl("load-module", "module-null-sink", "sink_name=television norewinds=1")
    output = make_output(speaker=name)
    with Recording("headset.monitor") as recording:
        sounds(output, recording)
    assert {"", "headset", "television"} <= set(inbox.offered("speaker"))
    output.configure(Settings(speaker="television"))
    with Recording("television.monitor") as recording:
        sounds(output, recording)
    assert inbox.told("speaker") == []


def test_closing_leaves_no_process(card, make_output, played):
    output = make_output()
    output.say(LONG)
    played.wait(0.1)
    card.freeze()
    output.close()
    assert children() == []
