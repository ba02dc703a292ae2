"""What is done to the microphone's blocks, with no microphone."""

import numpy as np
import pytest

from scripts.rig.soundcard import RATE
from tests.devices.bench import words
from tests.support.wording import english
from voicehang.devices.audio.children.capture import Pace
from voicehang.devices.audio.microphone import ZEROS_SECONDS, Converter, Health
from voicehang.devices.audio.resampler import Resampler


def sine(hertz, rate, seconds=1.0):
    return np.sin(2 * np.pi * hertz * np.arange(round(rate * seconds)) / rate).astype(np.float32)


@pytest.mark.parametrize("hiss", [0, 3, 300])
def test_a_quiet_room_is_read_less_often_and_a_faint_word_at_once(hiss):
    pace, random = Pace(), np.random.default_rng(0)

    def read(level):
        pace.note(random.normal(0, level, 1764 * pace.blocks).astype(np.int16).tobytes())
        return pace.blocks

    assert [read(hiss) for _ in range(400)][-200:].count(1) == 0
    assert {read(level) for level in [4 * hiss + 4] * 10 + [hiss] * 50} == {1}


def remarks(health, *pieces):
    blocks = np.concatenate(pieces).reshape(-1, RATE // 10)
    return [english(news) for block in blocks if (news := health.check(block, RATE))]


def test_only_zeros_are_named_once_in_ten_minutes():
    health = Health()
    assert remarks(health, np.zeros(round(ZEROS_SECONDS - 1) * RATE)) == []
    assert remarks(health, np.zeros(600 * RATE)) == [words("only-zeros")]


def test_ten_minutes_of_silence_after_any_sound_draw_no_nagging():
    assert remarks(Health(), 0.001 * sine(200, RATE), np.zeros(600 * RATE)) == []


def test_clipping_is_named_once_and_only_after_the_word():
    health, word, pause = Health(), np.clip(9 * sine(200, RATE), -1, 1), np.zeros(2 * RATE)
    assert remarks(health, word[:1600], pause, 0.9 * sine(200, RATE), pause, word) == []
    assert remarks(health, pause, word, pause) == [words("clipping")]


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 44100, 48000, 96000])
def test_any_rate_becomes_16_khz_with_no_delay(rate):
    resampler = Resampler(rate, RATE)
    blocks = np.split(sine(3000, rate), [3, 5, *range(rate // 50, rate, rate // 50)])
    converted = np.concatenate([resampler.convert(block) for block in blocks])
    assert RATE - len(converted) < 0.003 * RATE
    np.testing.assert_allclose(converted[99:], sine(3000, RATE)[99 : len(converted)], atol=0.01)


@pytest.mark.parametrize(("hertz", "gain"), [(6500, 1), (9000, 0)])
def test_the_hiss_of_an_s_is_kept_and_what_is_higher_is_not_folded_down(hertz, gain):
    converted = Resampler(48000, RATE).convert(sine(hertz, 48000))
    assert converted[99:].std() * 2**0.5 == pytest.approx(gain, abs=0.01)


def test_times_are_steady_when_blocks_come_late_and_catch_up_after_a_loss():
    converter, block = Converter(48000, 1), np.zeros(960, np.float32)
    lateness = np.random.default_rng(0).exponential(0.01, 200) * (np.arange(200) > 0)
    given = 0
    for number, late in enumerate(lateness, 1):
        lost = 0.5 * (number > 100)
        audio, at = converter.resample(block, 7 + number * 0.02 + lost + late)
        if number <= 100 or number > 160:
            assert at == pytest.approx(7 + given / RATE + lost, abs=0.009 if lost else 1e-6)
        given += len(audio)
