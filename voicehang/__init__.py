"""Hangman that can be played with no eyes and no hands, offline.

The interface is the command line and `recognize_letters`. Every name not in `__all__` is internal.
"""

import logging
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from speech_recognition import AudioData

    from voicehang.hearing.spelling.reading import HeardLetter

__version__ = "2.0.0"

__all__ = ["__version__", "recognize_letters"]

logging.getLogger(__name__).addHandler(logging.NullHandler())  # silent unless a log is attached


def recognize_letters(audio: "AudioData", language: str = "en") -> "list[HeardLetter]":
    """Return the letters that are spelled in the audio, as pairs of `letter` and `confidence`.

    It works offline, once the first call has downloaded the speech model. Like SpeechRecognition's
    own recognisers, it raises `UnknownValueError` if it hears no letter, and `RequestError` if the
    model cannot be had. `language` is "en" or "es".
    """
    # Imported here, so that a typed game loads no audio library.
    from voicehang.hearing import for_speech_recognition

    return for_speech_recognition.recognize_letters(audio, language)
