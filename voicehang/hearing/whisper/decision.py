"""Weigh the two models' opinions of each thing that may have been said, and decide."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np

from voicehang.hearing.whisper.models import NOISE, SEVERAL, TALK
from voicehang.hearing.whisper.phrases import Phrase
from voicehang.talk.intents import NOTHING, Action, Expectation, Intent, Judgement

Sort = Literal["name", "trained", "open", "other"]

# Fitted by scripts/training/calibrate.py. The bonus makes up for how rarely Whisper expects the
# game's phrases; "open" ones are those that the spotter knows only as talk.
SPOTTER_WEIGHT = 1.0
WHISPER_WEIGHT = 0.6
BONUS: dict[Sort, float] = {"name": 0.5, "trained": 1.5, "open": 2.5, "other": 0.0}

SURE = 0.9
WORTH_ASKING = 0.35
_MEANT_FOR_US = 0.5
_UNFINISHED = 0.3

_ALWAYS = {"stop", "help", "repeat", "quit"}
_ONLY = {"word": _ALWAYS, "sample": _ALWAYS | {"skip"}, "wake": {"wake up"}, "switch": set()}


@dataclass(frozen=True)
class Candidate:
    phrase: Phrase
    spotted: float  # the spotter's log-probability of its class
    written: float  # Whisper's log-probability of its text

    @property
    def sort(self) -> Sort:
        if self.phrase.intent == NOTHING:
            return "other"
        if self.phrase.form == TALK:
            return "open"
        return "name" if len(self.phrase.form) == 1 else "trained"

    @property
    def score(self) -> float:
        return SPOTTER_WEIGHT * self.spotted + WHISPER_WEIGHT * self.written + BONUS[self.sort]


def decide(candidates: list[Candidate], expectation: Expectation) -> Judgement:
    """Things that are not wanted just now still compete, so that "no" cannot become O."""
    scores = np.array([candidate.score for candidate in candidates])
    shares = np.exp(scores - np.logaddexp.reduce(scores))
    chances: defaultdict[Intent, float] = defaultdict(float)
    unfinished = meant = 0.0
    for candidate, share in zip(candidates, shares.tolist(), strict=True):
        phrase = candidate.phrase
        heeded = phrase.addressed or not expectation.needs_attention_word
        if heeded and _is_wanted(phrase.intent, expectation):
            chances[phrase.intent] += share
            meant += share
        elif heeded and phrase.form == SEVERAL and expectation.wanted in ("guess", "answer"):
            meant += share
        if heeded and phrase.unfinished and phrase.form != NOISE:
            unfinished += share
    intent = max(chances, key=chances.__getitem__, default=NOTHING)
    confidence, waits = chances[intent], unfinished >= _UNFINISHED
    if confidence < WORTH_ASKING:
        return Judgement(unfinished=waits, attempt=meant >= _MEANT_FOR_US)
    action: Action = "accept" if confidence >= SURE and intent.kind != "word" else "confirm"
    return Judgement(intent, action, confidence, waits)


def _is_wanted(intent: Intent, expectation: Expectation) -> bool:
    wanted = expectation.wanted
    if intent.kind == "command":
        if wanted in _ONLY:
            return intent.value in _ONLY[wanted]
        return wanted == "answer" or intent.value not in ("yes", "no")
    if intent.kind == "letter":
        return wanted in ("guess", "answer", "sample")
    return intent.kind == "word" and wanted in ("guess", "answer", "word")
