"""What the listener needs from a recogniser."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicehang.hearing.decision.policy import Scores
from voicehang.protocol.intents import Expectation, command

RATE = 16_000
ANSWERS = (command("yes"), command("no"))  # these cannot be confirmed by a question

Audio = NDArray[np.float32]  # mono, at RATE, within -1 and 1


class Recogniser(Protocol):
    def score(self, audio: Audio, expectation: Expectation) -> Scores:
        """Score one utterance, given with some quiet on each side and at any level.

        The expectation says what is worth searching for. It is for the policy to decide.
        """
