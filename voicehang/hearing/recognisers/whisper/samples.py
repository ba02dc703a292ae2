"""Checks a recording from "train my voice" before it is stored or learned from."""

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.recognisers.whisper.features import is_silent
from voicehang.hearing.recognisers.whisper.fusion import Probabilities, likeliest
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL
from voicehang.language.language import Language
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message

_SHORTEST, _LONGEST = RATE // 8, 3 * RATE
_CLEARLY, _PERHAPS = 0.9, 0.2


def problem_with_sound(audio: Audio) -> Message | None:
    """Return a message if the recording is silent, too long or too loud."""
    if len(audio) < _SHORTEST or is_silent(audio):
        return Message("hearing-sample-silent")
    if len(audio) > _LONGEST:
        return Message("hearing-sample-long")
    if np.mean(np.abs(audio) > 0.99) > 0.01:
        return Message("hearing-sample-loud")
    return None


def problem_with_speech(
    classes: Probabilities, has_sounds: bool, letter: str, language: Language
) -> Message | None:
    """Return a message if the spotter plainly hears noise, or something other than the letter.

    Unusual speech is what training is for, so anything doubtful is let through.
    """
    form = likeliest(classes)
    if form == NOISE or (classes[NOISE] > _PERHAPS and not has_sounds):
        return Message("hearing-sample-noise")
    if classes[form] < _CLEARLY:
        return None
    if form == SEVERAL:
        return Message("hearing-sample-several")
    intent = language.sentences.forms.get(form)
    if intent in (None, Intent("letter", letter)) or language.alike(form, letter):
        return None
    return Message("hearing-sample-other")
