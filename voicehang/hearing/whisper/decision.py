"""Weigh the two models' opinions of each thing that may have been said, and decide."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from voicehang.hearing.whisper.models import SEVERAL, TALK
from voicehang.hearing.whisper.phrases import Phrase
from voicehang.talk.intents import NOTHING, Action, Expectation, Intent, Judgement


class Weights(NamedTuple):
    """Fitted by scripts/training/calibrate.py.

    A bonus makes up for how rarely Whisper expects the game's phrases. A share is the logarithm
    of how much of what the spotter calls talk is really that phrase, in a voice it does not know.
    """

    spotter: float = 0.6
    whisper: float = 0.6
    name_bonus: float = 0.5
    phrase_bonus: float = 1.5
    name_share: float = -5.0
    phrase_share: float = -3.0
    veto: float = 8.0  # the most by which Whisper can rate one thing below another


WEIGHTS = Weights()
_OPEN_BONUS = 2.5  # for phrases that the spotter knows only as talk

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
    talk: float = -math.inf  # the spotter's log-probability of talk

    def score(self, weights: Weights, best_written: float) -> float:
        spotted, bonus = self.spotted, 0.0
        if self.phrase.intent != NOTHING and self.phrase.form == TALK:
            bonus = _OPEN_BONUS
        elif self.phrase.intent != NOTHING:
            is_name = len(self.phrase.form) == 1 and not self.phrase.with_example
            share = weights.name_share if is_name else weights.phrase_share
            bonus = weights.name_bonus if is_name else weights.phrase_bonus
            spotted = math.log(math.exp(spotted) + math.exp(self.talk + share) + 1e-30)
        written = self.written - best_written
        if bonus != _OPEN_BONUS:
            written = math.log(math.exp(written) + math.exp(-weights.veto))
        return weights.spotter * spotted + weights.whisper * written + bonus


def shares(candidates: list[Candidate], weights: Weights) -> list[float]:
    """The chance of each candidate."""
    best_written = max(candidate.written for candidate in candidates)
    scores = [candidate.score(weights, best_written) for candidate in candidates]
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [value / total for value in odds]


def decide(
    candidates: list[Candidate], expectation: Expectation, weights: Weights = WEIGHTS
) -> Judgement:
    """Things that are not wanted just now still compete, so that "no" cannot become O."""
    chances: defaultdict[Intent, float] = defaultdict(float)
    unfinished = meant = 0.0
    for candidate, share in zip(candidates, shares(candidates, weights), strict=True):
        phrase = candidate.phrase
        heeded = phrase.addressed or not expectation.needs_attention_word
        if heeded and _is_wanted(phrase.intent, expectation):
            chances[phrase.intent] += share
            meant += share
        elif heeded and phrase.form == SEVERAL and expectation.wanted in ("guess", "answer"):
            meant += share
        if heeded and phrase.unfinished:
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
