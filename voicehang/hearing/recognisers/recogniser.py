"""What the listener needs from a recogniser."""

from typing import Protocol

from voicehang.hearing.audio.pcm import Audio
from voicehang.hearing.decision.scores import Scores
from voicehang.protocol.intents import Expectation


class Recogniser(Protocol):
    """Gives a probability to each thing that an utterance may have meant."""

    def score(self, audio: Audio, expectation: Expectation) -> Scores:
        """Score one utterance, given with some quiet on each side and at any level.

        The expectation says what is worth searching for. It is for the policy to decide.
        """
