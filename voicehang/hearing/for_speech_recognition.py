"""The letter recogniser, in the manner of the SpeechRecognition package's own `recognize_*`."""

from functools import cache

import numpy as np
import soxr
import speech_recognition

from voicehang.hearing.audio.pcm import RATE
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files
from voicehang.hearing.recognisers.whisper.speller import Speller
from voicehang.hearing.spelling.reading import HeardLetter
from voicehang.language.loading import load_language
from voicehang.system.resources import language_codes


def recognize_letters(audio: speech_recognition.AudioData, language: str) -> list[HeardLetter]:
    """Do the work of `voicehang.recognize_letters`."""
    if not isinstance(audio, speech_recognition.AudioData):
        raise TypeError(f"audio must be SpeechRecognition's AudioData, not {type(audio).__name__}")
    code = language.partition("-")[0].lower()  # its other recognisers take tags such as "en-US"
    if code not in language_codes():
        raise ValueError(f"language must be one of {', '.join(language_codes())}, not {language!r}")
    samples = np.frombuffer(audio.get_raw_data(convert_width=2), "<i2") / np.float32(2**15)
    spelling = _speller(code).spell(soxr.resample(samples, audio.sample_rate, RATE))
    if not spelling.letters:
        raise speech_recognition.UnknownValueError("no letter was heard")
    return list(spelling.letters)


@cache
def _speller(code: str) -> Speller:
    try:
        return loading.load_speller(files.install(lambda _: None), load_language(code))
    except files.ModelError as error:
        raise speech_recognition.RequestError(load_language().text(error.message)) from error
