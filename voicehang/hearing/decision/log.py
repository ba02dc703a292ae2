"""Writes each decision to the log, without a secret word or anything of other people's talk."""

import logging

from voicehang.hearing.audio.vad import FRAME_SECONDS
from voicehang.hearing.decision.policy import Decision
from voicehang.protocol.intents import Expectation, Intent

logger = logging.getLogger(__name__)

_CANDIDATES_SHOWN = 3


def log_decision(decision: Decision, recognition_seconds: float) -> None:
    """Log one line for a judged utterance.

    What the probabilities in `top` are of is left out where it could give words away.
    """
    judgement = decision.judgement
    scores = decision.scores
    expectation = decision.expectation
    evidence = decision.evidence
    from_player = _is_from_player(decision)

    def label(intent: Intent) -> str:
        if not from_player:
            return "?"
        if intent.kind in ("word", "none") or _may_be_secret(expectation):
            return intent.kind
        return f"{intent.kind}:{intent.value}"  # never a command's argument

    ranked = sorted(scores.probabilities.items(), key=lambda pair: pair[1], reverse=True)
    top = [f"{label(intent)} {share:.3f}" for intent, share in ranked[:_CANDIDATES_SHOWN]]
    logger.info(
        "%s %s (%s) confidence=%.3f for_the_game=%.3f top=[%s] remarks=%d above_talk=%.0fdB "
        "turn=%d wanted=%s length=%.2fs took=%.0fms",
        "signal" if judgement.attempt else judgement.action,
        label(judgement.intent),
        judgement.reason,
        judgement.confidence,
        decision.for_the_game,
        ", ".join(top),
        evidence.talk,
        evidence.above_talk_db,
        expectation.turn,
        expectation.wanted,
        len(evidence.frames) * FRAME_SECONDS,
        recognition_seconds * 1000,
    )


def _is_from_player(decision: Decision) -> bool:
    """Return whether the words were taken to be the player's, and meant for the game.

    A sentence that was not understood may be anybody's, even in a quiet room.
    """
    judgement = decision.judgement
    was_answered = judgement.action != "ignore" or (
        judgement.attempt and not decision.scores.sentence
    )
    return was_answered and decision.for_the_game > 0.5


def _may_be_secret(expectation: Expectation) -> bool:
    """Return whether a word, or its letters, are being asked for.

    Then even a command's name could be that word, as "repeat" or "hint" can.
    """
    return expectation.dictation == "letters" or expectation.wanted == "word"
