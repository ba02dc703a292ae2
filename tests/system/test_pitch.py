import numpy as np
import pytest

from voicehang.system.pitch import RATE, median_pitch


def hum(hertz):
    """Return half a second of a tone with the falling harmonics of a voice."""
    times = np.arange(RATE // 2) / RATE
    harmonics = [np.sin(2 * np.pi * hertz * number * times) / number for number in range(1, 6)]
    return (0.2 * sum(harmonics)).astype(np.float32)


@pytest.mark.parametrize("hertz", [75, 100, 165, 220, 320, 450])
def test_a_low_man_and_a_high_child_are_measured_between_pauses(hertz):
    pause = np.zeros(RATE, np.float32)
    recording = np.concatenate([pause, hum(hertz), pause])
    assert median_pitch(recording) == pytest.approx(hertz, rel=0.03)


@pytest.mark.parametrize(
    "recording",
    [np.zeros(RATE), np.random.default_rng(0).normal(0, 0.1, RATE), hum(200)[:100]],
    ids=["silence", "hiss", "less than a frame"],
)
def test_what_is_not_a_voice_has_no_pitch(recording):
    assert median_pitch(recording.astype(np.float32)) is None
