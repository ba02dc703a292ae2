"""Made-up outputs of the spotter's letter head."""

import numpy as np

from voicehang.hearing.spelling import symbols
from voicehang.hearing.spelling.reading import read
from voicehang.hearing.spelling.slots import slots_of
from voicehang.hearing.spelling.trigrams import trigrams_of
from voicehang.language.loading import load_language

SYMBOLS = [
    *symbols.UNWRITTEN,
    symbols.DOUBLE,
    *symbols.PUNCTUATION,
    *symbols.ACCENTS,
    *"abcdefghijklmnñopqrstuvwxyz",
    "b/v",
]
_FRAMES_A_LETTER = 8


def frames_of(said, names=SYMBOLS):
    """Return frames with a spike for each symbol, or for each dict of symbols' probabilities."""
    frames = np.full((_FRAMES_A_LETTER * (len(said) + 1), len(names)), 1e-9, np.float32)
    for place, spike in enumerate(said, start=1):
        for symbol, probability in (spike if isinstance(spike, dict) else {spike: 1}).items():
            if symbol in names:
                frames[place * _FRAMES_A_LETTER, names.index(symbol)] = probability
    frames[:, 0] = np.maximum(1 - frames[:, 1:].sum(axis=1), 1e-9)
    return np.log(frames)


def spelling_of(said, code="en", known_words=()):
    trigrams = trigrams_of(code, load_language(code).alphabet)
    return read(slots_of(frames_of(said), SYMBOLS), trigrams, known_words)
