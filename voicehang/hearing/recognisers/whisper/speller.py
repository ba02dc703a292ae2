"""Follows a spelling of any length with the spotter's letter head. Whisper is not asked."""

from collections.abc import Collection

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.recognisers.whisper.features import is_silent, levelled
from voicehang.hearing.recognisers.whisper.models import Spotter, SpotterOutput
from voicehang.hearing.spelling.reading import Spelling, read
from voicehang.hearing.spelling.slots import slots_of
from voicehang.hearing.spelling.trigrams import trigrams_of
from voicehang.hearing.spelling.windows import windows
from voicehang.language.language import Language

_MARGIN = RATE // 8  # of silence on each side, as a recording may be trimmed tight
_FAINT = 0.02  # of the recording's peak; a window that stays below this holds only a pause


class Speller:
    def __init__(self, spotter: Spotter, language: Language) -> None:
        self._spotter = spotter
        self._language = language

    def spell(self, audio: Audio) -> Spelling:
        """Return the letters of a whole recording."""
        return self.read(self.spot(audio))

    def spot(self, audio: Audio) -> list[SpotterOutput]:
        """Run the spotter on each window of the sound that holds more than a pause."""
        if not len(audio) or is_silent(audio):
            return []
        audio = levelled(audio)
        least = _FAINT * np.abs(audio).max()
        sounding = (window for window in windows(audio) if np.abs(window).max() > least)
        return [self._spotter.spot(np.pad(levelled(window), _MARGIN)) for window in sounding]

    def read(self, spotted: list[SpotterOutput], known_words: Collection[str] = ()) -> Spelling:
        """Return the letters of these windows, leaning towards `known_words`."""
        symbols = self._spotter.symbols
        slots = [slot for window in spotted for slot in slots_of(window.symbols, symbols)]
        return read(slots, trigrams_of(self._language.code, self._language.alphabet), known_words)
