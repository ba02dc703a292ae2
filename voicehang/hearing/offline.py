"""Hears a recording as the game would have heard it through the microphone."""

import itertools
import math
import time
from collections.abc import Iterable

import numpy as np

from voicehang.hearing.audio.vad import FRAME
from voicehang.hearing.decision.policy import Scores
from voicehang.hearing.pipeline import Ear
from voicehang.hearing.recognisers.recogniser import RATE, Audio, Recogniser
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.events import Event, Heard
from voicehang.protocol.intents import Expectation, Judgement
from voicehang.protocol.settings import Settings

_BREATH, _LONGEST_CORRECTION = RATE * 7 // 10, 5 * RATE


def first_judgement(
    blocks: Iterable[Audio],
    recogniser: Recogniser,
    expectation: Expectation,
    pause_ms: int = Settings().pause_ms,
    language: Language | None = None,
) -> tuple[Judgement, float]:
    """The first utterance that is not ignored, and the seconds that recognising it took.

    A correction in the same breath takes a letter's place, as it would in the game.
    """
    events: list[Event] = []
    seconds = 0.0

    def timed(audio: Audio, expectation: Expectation) -> Scores:
        nonlocal seconds
        started = time.perf_counter()
        scores = recogniser.score(audio, expectation)
        seconds = time.perf_counter() - started
        return scores

    ear = Ear(events.append, timed, language or load_language())
    ear.expectation, ear.pause_ms, ear.hurried = expectation, pause_ms, True
    before = np.zeros(RATE // 2, np.float32)
    after = np.zeros(2 * RATE + pause_ms * RATE // 1000, np.float32)
    fed = 0
    first: tuple[Judgement, float] | None = None
    corrected_by = math.inf
    for block in itertools.chain([before], blocks, [after]):
        for start in range(0, len(block), FRAME):
            piece = block[start : start + FRAME]
            ear.feed(piece, fed / RATE)
            fed += len(piece)
            for event in events:
                if isinstance(event, Heard) and event.judgement.action != "ignore":
                    intent = event.judgement.intent
                    if first:
                        return (event.judgement, seconds) if intent.replaces else first
                    first = event.judgement, seconds
                    corrected_by = fed + _BREATH * (intent.kind == "letter")
            events.clear()
            if first and (
                fed >= corrected_by + _LONGEST_CORRECTION or (fed >= corrected_by and ear.idle)
            ):
                return first
    return first or (Judgement(), seconds)
