"""Reading sound files of every shape, and refusing the rest in one sentence."""

import numpy as np
import pytest
import soundfile

from tests.support.wording import english
from voicehang.hearing.audio.recordings import RecordingError, read_recording


def note(rate, seconds=1.0):
    return 0.8 * np.sin(2 * np.pi * 440 * np.arange(round(rate * seconds)) / rate)


def assert_is_the_note(path):
    audio = np.concatenate(list(read_recording(path)))
    assert audio.dtype == np.float32
    assert len(audio) == pytest.approx(16_000, abs=400)
    assert np.corrcoef(audio[800:15_000], note(16_000)[800:15_000])[0, 1] > 0.99
    assert 0.7 < np.abs(audio[800:15_000]).max() <= 1.01


@pytest.mark.parametrize(
    ("container", "subtype", "rate", "channels"),
    [
        ("WAV", "PCM_16", 16_000, 1),
        ("WAV", "PCM_16", 44_100, 2),
        ("WAV", "PCM_U8", 8_000, 1),
        ("WAV", "PCM_24", 96_000, 1),
        ("WAV", "PCM_32", 22_050, 1),
        ("WAV", "FLOAT", 48_000, 2),
        ("WAV", "DOUBLE", 11_025, 1),
        ("WAV", "ULAW", 8_000, 1),
        ("WAV", "IMA_ADPCM", 16_000, 1),
        ("WAVEX", "PCM_24", 48_000, 6),
        ("WAVEX", "PCM_16", 16_000, 1),
        ("FLAC", "PCM_24", 192_000, 2),
        ("AIFF", "PCM_S8", 22_050, 1),
        ("AIFF", "PCM_16", 44_100, 3),
        ("AIFF", "FLOAT", 32_000, 1),
    ],
)
def test_any_rate_channels_and_sample_format(tmp_path, container, subtype, rate, channels):
    path = tmp_path / "café, no ending.raw"
    sound = np.tile(note(rate)[:, None], channels)
    soundfile.write(path, sound, rate, subtype, format=container)
    assert_is_the_note(path)


@pytest.mark.parametrize("other", [0, -0.9], ids=["dead", "opposite phase"])
def test_a_bad_stereo_channel_does_no_harm(tmp_path, other):
    soundfile.write(tmp_path / "a.wav", np.stack([other * note(8000), note(8000)], axis=1), 8000)
    assert_is_the_note(tmp_path / "a.wav")


def test_floats_beyond_full_scale_and_not_a_number(tmp_path):
    sound = note(16_000) * 30_000
    sound[5] = np.nan
    soundfile.write(tmp_path / "a.wav", sound, 16_000, "FLOAT")
    assert_is_the_note(tmp_path / "a.wav")


def test_a_wav_that_was_written_to_a_pipe(tmp_path):
    path = tmp_path / "a.wav"
    soundfile.write(path, note(16_000), 16_000)
    whole = path.read_bytes()
    path.write_bytes(whole[:4] + b"\xff" * 4 + whole[8:40] + b"\xff" * 4 + whole[44:])
    assert_is_the_note(path)


def test_a_flac_that_does_not_state_its_length(tmp_path):
    path = tmp_path / "a.flac"
    soundfile.write(path, note(16_000), 16_000)
    whole = path.read_bytes()
    path.write_bytes(whole[:22] + bytes(4) + whole[26:])
    assert_is_the_note(path)


def problem(path):
    with pytest.raises(RecordingError) as caught:
        next(read_recording(path))
    return english(caught.value.message)


@pytest.mark.parametrize("ending", ["wav", "flac", "aiff"])
@pytest.mark.parametrize("share", [0.002, 0.5, 0.9])
def test_a_truncated_file_is_refused_before_any_of_it_is_heard(tmp_path, ending, share):
    path = tmp_path / f"a.{ending}"
    soundfile.write(path, note(16_000, 3), 16_000)
    path.write_bytes(path.read_bytes()[: round(path.stat().st_size * share)])
    assert "cut short" in problem(path)


def test_what_is_no_recording_is_named(tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("B as in boy")
    soundfile.write(tmp_path / "header.wav", np.zeros(0), 16_000)
    assert "empty" in problem(tmp_path / "empty.wav")
    assert "not a WAV" in problem(tmp_path / "text.wav")
    assert "no sound" in problem(tmp_path / "header.wav")
    assert "no such file" in problem(tmp_path / "missing.wav")
    assert "folder" in problem(tmp_path)


def test_an_hour_is_refused_with_the_limit(tmp_path):
    with soundfile.SoundFile(tmp_path / "a.flac", "w", 8000, 1) as file:
        for _ in range(60):
            file.write(np.zeros(8000 * 60, np.int16))
    assert "10 minutes" in problem(tmp_path / "a.flac")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["wav", "flac", "aiff"])
def test_a_damaged_header_is_read_or_refused_without_a_word_on_standard_error(
    tmp_path, capfd, ending
):
    path, probability = tmp_path / f"a.{ending}", np.random.default_rng(0)
    soundfile.write(path, note(16_000, 0.1), 16_000)
    whole, refused = path.read_bytes(), 0
    for _ in range(300):
        damaged = bytearray(whole)
        for place in probability.integers(0, 60, 2):
            damaged[place] = probability.integers(256)
        path.write_bytes(damaged)
        try:
            assert all(np.isfinite(block).all() for block in read_recording(path))
        except RecordingError:
            refused += 1
    assert 0 < refused < 300
    assert capfd.readouterr() == ("", "")
