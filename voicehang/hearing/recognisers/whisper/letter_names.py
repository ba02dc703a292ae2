"""Which letter a name is. That is judged apart from whether the sound is a letter at all."""

import numpy as np

from voicehang.hearing.audio.mel import Floats
from voicehang.hearing.recognisers.whisper.models import Spotter, SpotterOutput, log_softmax
from voicehang.hearing.spelling.symbols import SHARED

# The two heads share an encoder and make like mistakes, so each counts for only a part.
_CLASS_WEIGHT = 0.55
_SYMBOL_WEIGHT = 0.35


class LetterNames:
    """Joins the opinions of the spotter's two heads that know the letters."""

    def __init__(self, spotter: Spotter) -> None:
        self.letters = [name for name in spotter.classes if len(name) == 1]
        self.classes = [spotter.classes.index(letter) for letter in self.letters]
        # A name that two letters share is the first one's class.
        firsts = [symbol.partition(SHARED)[0] for symbol in spotter.symbols]
        self._symbols = np.array(
            [[first == letter for letter in self.letters] for first in firsts], np.float32
        )

    def scores(self, spotted: SpotterOutput) -> Floats:
        """Return the log-probability of each of the spotter's classes.

        The letters keep their total, and share it out by both heads.
        """
        by_class = spotted.scores[self.classes]
        by_symbol = np.log(self._activity(spotted).sum(axis=0))
        which = log_softmax(_CLASS_WEIGHT * by_class + _SYMBOL_WEIGHT * by_symbol)
        scores = spotted.scores.copy()
        scores[self.classes] = np.logaddexp.reduce(by_class) + which
        return scores

    def vector(self, spotted: SpotterOutput) -> Floats:
        """Return how the letter was said, as a vector of length 1.

        It is the letter head's hidden layer, at the moment at which that is nearest to a letter.
        """
        vector: Floats = np.einsum("tl,th->h", self._activity(spotted), spotted.context)
        return vector / np.float32(np.linalg.norm(vector) + 1e-30)

    def _activity(self, spotted: SpotterOutput) -> Floats:
        """Return the probability of each letter in each frame, and never quite 0."""
        activity: Floats = np.einsum("ts,sl->tl", np.exp(spotted.symbols), self._symbols) + 1e-12
        return activity
