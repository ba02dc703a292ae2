"""What the player's own samples add: a correction where the spotter gets them wrong.

This is kernel logistic regression on top of the spotter's scores. Samples that it already hears
rightly change almost nothing, and neither does any sample for a sound that is unlike it.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.recognisers.whisper.features import Floats, is_silent, levelled
from voicehang.hearing.recognisers.whisper.models import (
    NOISE,
    SEVERAL,
    Spotter,
    SpotterOutput,
    log_softmax,
)
from voicehang.language.language import Language
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message

STRENGTH = 40.0
REACH = 0.5  # of the cosine distance between embeddings
_STEPS = 300
_SHORTEST, _LONGEST = RATE // 8, 3 * RATE
_CLEARLY, _LIKELY, _PERHAPS = 0.9, 0.7, 0.2


class SpeakerAdaptation:
    """Checks a player's samples, learns from them, and corrects the spotter's output."""

    def __init__(self, spotter: Spotter, language: Language) -> None:
        self._spotter = spotter
        self._language = language
        self._correction: _Correction | None = None

    def probabilities(self, spotted: SpotterOutput) -> dict[str, float]:
        """Return the probability of each of the spotter's classes, for this player."""
        scores = self._correction.of(spotted) if self._correction else spotted.scores
        return dict(zip(self._spotter.classes, np.exp(scores, dtype=float).tolist(), strict=True))

    def overrule(self, spotted: SpotterOutput, intent: Intent) -> bool:
        """Return whether the samples made this letter of what the spotter heard as another.

        A sample may be wrong, so the game should ask.
        """
        form, probability = self._unaided(spotted)
        other = self._language.sentences.forms.get(form, intent) != intent
        return (
            bool(self._correction) and intent.kind == "letter" and other and probability > _LIKELY
        )

    def taught(self, spotted: SpotterOutput, form: str) -> bool:
        """Return whether the likeliest class is this one only because of the samples."""
        return form != self._unaided(spotted)[0]

    def problem(self, audio: Audio, letter: str) -> Message | None:
        """Return why a recording cannot be learned from, if it cannot."""
        if len(audio) < _SHORTEST or is_silent(audio):
            return Message("hearing-sample-silent")
        if len(audio) > _LONGEST:
            return Message("hearing-sample-long")
        if np.mean(np.abs(audio) > 0.99) > 0.01:
            return Message("hearing-sample-loud")
        return self._mismatch(self._spotter.spot(levelled(audio)), letter)

    def learn(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        """Learn from these recordings of each letter, in place of any earlier ones."""
        classes = self._spotter.classes
        usable = []
        for letter, recordings in samples.items():
            for audio in recordings:
                if letter in classes and _SHORTEST <= len(audio) <= _LONGEST:
                    spotted = self._spotter.spot(levelled(audio))
                    if not is_silent(audio) and not self._mismatch(spotted, letter):
                        usable.append((spotted, classes.index(self._said(spotted, letter))))
        self._correction = _Correction(usable) if usable else None

    def _unaided(self, spotted: SpotterOutput) -> tuple[str, float]:
        """Return the spotter's own likeliest class, and its probability."""
        best = int(spotted.scores.argmax())
        return self._spotter.classes[best], float(np.exp(spotted.scores[best]))

    def _said(self, spotted: SpotterOutput, letter: str) -> str:
        """Return the class to learn this sample as.

        A player who is asked for B may say Bravo, which must not be learned as B's name.
        """
        form, _ = self._unaided(spotted)
        is_right = self._language.sentences.forms.get(form) == Intent("letter", letter)
        return form if is_right else letter

    def _mismatch(self, spotted: SpotterOutput, letter: str) -> Message | None:
        """Return a message if the sample is plainly noise, or something other than the letter.

        Unusual speech is what training is for, so anything doubtful is let through.
        """
        form, probability = self._unaided(spotted)
        noise = np.exp(spotted.scores[self._spotter.classes.index(NOISE)])
        if form == NOISE or (noise > _PERHAPS and not spotted.has_sounds):
            return Message("hearing-sample-noise")
        if probability < _CLEARLY:
            return None
        if form == SEVERAL:
            return Message("hearing-sample-several")
        intent = self._language.sentences.forms.get(form)
        if intent in (None, Intent("letter", letter)) or self._language.alike(form, letter):
            return None
        return Message("hearing-sample-other")


class _Correction:
    def __init__(self, samples: Sequence[tuple[SpotterOutput, int]]) -> None:
        """Fit the correction. Each sample comes with the number of its right class."""
        self._embeddings = np.stack([spotted.embedding for spotted, _ in samples])
        scores = np.stack([spotted.scores for spotted, _ in samples])
        right = np.zeros_like(scores)
        right[np.arange(len(samples)), [number for _, number in samples]] = 1
        kernel = self._similarity(self._embeddings)
        rate = 1 / (1 + kernel.sum(axis=1).max() / 2)
        self._coefficients = np.zeros_like(scores)
        for _ in range(_STEPS):
            heard = np.exp(log_softmax(scores + np.einsum("ij,jc->ic", kernel, self._coefficients)))
            self._coefficients += rate * (right - heard - self._coefficients)

    def of(self, spotted: SpotterOutput) -> Floats:
        """Return the corrected log-probability of each class."""
        (similarity,) = self._similarity(spotted.embedding[None])
        return log_softmax(spotted.scores + np.einsum("j,jc->c", similarity, self._coefficients))

    def _similarity(self, embeddings: Floats) -> Floats:
        cosines = np.einsum("ih,jh->ij", embeddings, self._embeddings)
        similarity: Floats = STRENGTH * np.exp((cosines - 1) / REACH)
        return similarity
