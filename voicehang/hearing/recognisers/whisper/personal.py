"""What the player's own samples add: a correction where the spotter gets them wrong.

This is kernel logistic regression on top of the spotter's scores. Samples that it already hears
rightly change almost nothing, and neither does any sample for a sound that is unlike it.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from voicehang.hearing.recognisers.recogniser import RATE, Audio
from voicehang.hearing.recognisers.whisper.features import Floats, is_silent, levelled
from voicehang.hearing.recognisers.whisper.models import (
    NOISE,
    SEVERAL,
    Spotted,
    Spotter,
    log_softmax,
)
from voicehang.language.language import Language
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message

STRENGTH = 40.0
REACH = 0.5  # of the cosine distance between voiceprints
_STEPS = 300
_SHORTEST, _LONGEST = RATE // 8, 3 * RATE
_CLEARLY, _LIKELY, _PERHAPS = 0.9, 0.7, 0.2


class Samples:
    def __init__(self, spotter: Spotter, language: Language) -> None:
        self._spotter, self._language = spotter, language
        self._correction: _Correction | None = None

    def chances(self, spotted: Spotted) -> dict[str, float]:
        """Of each class, for this player."""
        scores = self._correction.of(spotted) if self._correction else spotted.scores
        return dict(zip(self._spotter.classes, np.exp(scores, dtype=float).tolist(), strict=True))

    def overrule(self, spotted: Spotted, intent: Intent) -> bool:
        """Whether the spotter alone heard another letter. A sample may be wrong."""
        form, chance = self._unaided(spotted)
        other = self._language.sentences.forms.get(form, intent) != intent
        return bool(self._correction) and intent.kind == "letter" and other and chance > _LIKELY

    def taught(self, spotted: Spotted, form: str) -> bool:
        """Whether the likeliest class is this one only because of the samples."""
        return form != self._unaided(spotted)[0]

    def problem(self, audio: Audio, letter: str) -> Message | None:
        """Why a recording cannot be learned from, if it cannot."""
        if len(audio) < _SHORTEST or is_silent(audio):
            return Message("hearing-sample-silent")
        if len(audio) > _LONGEST:
            return Message("hearing-sample-long")
        if np.mean(np.abs(audio) > 0.99) > 0.01:
            return Message("hearing-sample-loud")
        return self._mismatch(self._spotter.spot(levelled(audio)), letter)

    def learn(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        """Learn from these recordings of each letter, in place of any earlier ones."""
        classes, usable = self._spotter.classes, []
        for letter, recordings in samples.items():
            for audio in recordings:
                if letter in classes and _SHORTEST <= len(audio) <= _LONGEST:
                    spotted = self._spotter.spot(levelled(audio))
                    if not is_silent(audio) and not self._mismatch(spotted, letter):
                        usable.append((spotted, classes.index(self._said(spotted, letter))))
        self._correction = _Correction(usable) if usable else None

    def _unaided(self, spotted: Spotted) -> tuple[str, float]:
        best = int(spotted.scores.argmax())
        return self._spotter.classes[best], float(np.exp(spotted.scores[best]))

    def _said(self, spotted: Spotted, letter: str) -> str:
        """A player who is asked for B may say Bravo, which must not be learned as B's name."""
        form, _ = self._unaided(spotted)
        is_right = self._language.sentences.forms.get(form) == Intent("letter", letter)
        return form if is_right else letter

    def _mismatch(self, spotted: Spotted, letter: str) -> Message | None:
        """Unusual speech is what training is for, so only a plainly different thing is refused."""
        form, chance = self._unaided(spotted)
        noise = np.exp(spotted.scores[self._spotter.classes.index(NOISE)])
        if form == NOISE or (noise > _PERHAPS and not spotted.has_sounds):
            return Message("hearing-sample-noise")
        if chance < _CLEARLY:
            return None
        if form == SEVERAL:
            return Message("hearing-sample-several")
        intent = self._language.sentences.forms.get(form)
        if intent in (None, Intent("letter", letter)) or self._language.alike(form, letter):
            return None
        return Message("hearing-sample-other")


class _Correction:
    def __init__(self, samples: Sequence[tuple[Spotted, int]]) -> None:
        """Each sample comes with the number of its right class."""
        self._prints = np.stack([spotted.voiceprint for spotted, _ in samples])
        scores = np.stack([spotted.scores for spotted, _ in samples])
        right = np.zeros_like(scores)
        right[np.arange(len(samples)), [number for _, number in samples]] = 1
        kernel = self._likeness(self._prints)
        rate = 1 / (1 + kernel.sum(axis=1).max() / 2)
        self._pull = np.zeros_like(scores)
        for _ in range(_STEPS):
            heard = np.exp(log_softmax(scores + np.einsum("ij,jc->ic", kernel, self._pull)))
            self._pull += rate * (right - heard - self._pull)

    def of(self, spotted: Spotted) -> Floats:
        (likeness,) = self._likeness(spotted.voiceprint[None])
        return log_softmax(spotted.scores + np.einsum("j,jc->c", likeness, self._pull))

    def _likeness(self, prints: Floats) -> Floats:
        cosines = np.einsum("ih,jh->ij", prints, self._prints)
        likeness: Floats = STRENGTH * np.exp((cosines - 1) / REACH)
        return likeness
