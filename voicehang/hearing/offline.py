"""Hears a recording as the game would have heard it through the microphone."""

import itertools
import math
import time
from collections.abc import Iterable

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.audio.vad import FRAME
from voicehang.hearing.decision.evidence import Evidence
from voicehang.hearing.decision.policy import Decision, decide
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.pipeline import Pipeline
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.events import Event, Heard
from voicehang.protocol.intents import Expectation, Judgement
from voicehang.protocol.settings import Settings

_BREATH = RATE * 7 // 10  # samples after a letter in which its correction may begin
_LONGEST_CORRECTION = 5 * RATE


def first_judgement(
    blocks: Iterable[Audio],
    recogniser: Recogniser,
    expectation: Expectation,
    pause_ms: int = Settings().pause_ms,
    language: Language | None = None,
) -> tuple[Judgement, float]:
    """Return the first judgement that is not "ignore", and the seconds that recognition took.

    A correction in the same breath takes a letter's place, as it would in the game.
    """
    events: list[Event] = []
    seconds = 0.0
    reason = "no speech"  # for which the last utterance was ignored

    def timed(audio: Audio, expectation: Expectation) -> Scores:
        nonlocal seconds
        started = time.perf_counter()
        scores = recogniser.score(audio, expectation)
        seconds = time.perf_counter() - started
        return scores

    def watched(scores: Scores, expectation: Expectation, evidence: Evidence) -> Decision:
        nonlocal reason
        decision = decide(scores, expectation, evidence)
        reason = decision.judgement.reason
        return decision

    pipeline = Pipeline(events.append, timed, language or load_language())
    pipeline.decide = watched
    pipeline.expectation = expectation
    pipeline.pause_ms = pause_ms
    pipeline.behind = True
    before = np.zeros(RATE // 2, np.float32)
    after = np.zeros(2 * RATE + pause_ms * RATE // 1000, np.float32)
    fed = 0
    first: tuple[Judgement, float] | None = None
    corrected_by = math.inf
    for block in itertools.chain([before], blocks, [after]):
        for start in range(0, len(block), FRAME):
            piece = block[start : start + FRAME]
            pipeline.feed(piece, fed / RATE)
            fed += len(piece)
            for event in events:
                if isinstance(event, Heard) and event.judgement.action != "ignore":
                    intent = event.judgement.intent
                    if first:
                        return (event.judgement, seconds) if intent.replaces else first
                    first = event.judgement, seconds
                    corrected_by = fed + _BREATH if intent.kind == "letter" else fed
            events.clear()
            if first and (
                fed >= corrected_by + _LONGEST_CORRECTION or (fed >= corrected_by and pipeline.idle)
            ):
                return first
    return first or (Judgement(reason=reason), seconds)
