"""Who an utterance sounds like."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from voicehang.hearing.audio.mel import Floats
from voicehang.hearing.audio.vad import Frame, frames_in
from voicehang.hearing.speakers.encoder import embed

# The similarity at which two short words are as likely to be two people's as one person's.
EVEN_SIMILARITY = 0.7

# A sentence and a letter by one person are far apart, so only a letter's length of each is used.
_COMPARED = frames_in(0.5)
_NEAREST = 3  # a group may hold several people, so only its likest members count


class Voiceprint:
    """The speaker model is run on first use, which in a quiet room is seldom."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        levels = [frame.level for frame in frames]
        starts = range(max(len(frames) - _COMPARED, 0) + 1)
        loudest = max(starts, key=lambda start: sum(levels[start : start + _COMPARED]))
        self._frames = frames[loudest : loudest + _COMPARED]

    def likeness(self, others: Iterable["Voiceprint"]) -> float:
        """Return how like the others this voice is. Above 0, it is likelier theirs than not.

        With no others it is 0. Otherwise it is nearly always between -0.25 and 0.25.
        """
        similarities = sorted(float(np.dot(self._vector, other._vector)) for other in others)
        return float(np.mean(similarities[-_NEAREST:])) - EVEN_SIMILARITY if similarities else 0.0

    @cached_property
    def _vector(self) -> Floats:
        return embed(np.concatenate([frame.audio for frame in self._frames]))
