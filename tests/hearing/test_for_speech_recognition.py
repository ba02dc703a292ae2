"""`voicehang.recognize_letters`, as a user of SpeechRecognition calls it."""

import io
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr
import speech_recognition as sr

import voicehang
from scripts.rig.rooms import RATE, joined
from scripts.rig.voices import spoken
from tests.support.espeak import needs_espeak
from voicehang.hearing import for_speech_recognition
from voicehang.hearing.recognisers.whisper import files
from voicehang.protocol.lines import Message

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "hearing.md"


def audio_data(sound, rate=RATE, subtype="PCM_16"):
    file = io.BytesIO()
    soundfile.write(file, soxr.resample(sound, RATE, rate), rate, subtype, format="WAV")
    file.seek(0)
    with sr.AudioFile(file) as source:
        return sr.Recognizer().record(source)


@needs_espeak
@pytest.mark.slow
def test_letters_come_with_their_confidences_at_any_rate_and_width(model, check_rate):
    right = {}
    for rate, width in [
        (8000, "16"),
        (16_000, "U8"),
        (44_100, "16"),
        (48_000, "24"),
        (22_050, "32"),
    ]:
        for word in ("work", "sky", "juror"):
            sound = spoken(", ".join(word.upper()))
            letters = voicehang.recognize_letters(audio_data(sound, rate, f"PCM_{width}"), "en-GB")
            assert all(0 < confidence <= 1 for _, confidence in letters)
            right[rate, word] = "".join(heard.letter for heard in letters) == word
    check_rate("spellings from AudioData", right, at_least=12)


@pytest.mark.slow
@pytest.mark.parametrize("samples", [0, 1, RATE])
def test_silence_is_an_unknown_value(model, samples):
    with pytest.raises(sr.UnknownValueError):
        voicehang.recognize_letters(audio_data(np.zeros(samples, np.float32)))


def test_a_model_that_cannot_be_had_is_a_request_error_that_says_why(monkeypatch):
    def offline(_):
        raise files.ModelError(Message("model-unreachable"))

    monkeypatch.setattr(files, "install", offline)
    for_speech_recognition._speller.cache_clear()
    with pytest.raises(sr.RequestError, match="check the connection"):
        voicehang.recognize_letters(sr.AudioData(b"\0\1" * RATE, RATE, 2))


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="AudioData, not bytes"):
        voicehang.recognize_letters(b"RIFF")
    with pytest.raises(ValueError, match="en, es, not 'fr'"):
        voicehang.recognize_letters(sr.AudioData(b"", RATE, 2), "fr")


@needs_espeak
@pytest.mark.slow
def test_the_manuals_example_runs(model, tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    soundfile.write(tmp_path / "spelling.wav", joined(0.3, spoken("W, O, R, K"), 0.3), RATE)
    script = f"import sys; sys.path.insert(0, {str(MANUAL.parents[1])!r})\n{example}"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert re.fullmatch(r"(\w [01]\.\d+\n){3,5}", done.stdout)
