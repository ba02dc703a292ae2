"""Writes each decision to the log, without a secret word or anything of other people's talk."""

import logging

from voicehang.hearing.decision.policy import Circumstances, Scores
from voicehang.protocol.intents import Expectation, Intent, Judgement

logger = logging.getLogger(__name__)

_CANDIDATES_SHOWN = 3


def log_decision(
    judgement: Judgement,
    scores: Scores,
    expectation: Expectation,
    circumstances: Circumstances,
    *,
    speech_seconds: float,
    recognition_seconds: float,
) -> None:
    """Log one line for a judged utterance.

    `confidence` is the policy's, after the letter priors. `top` holds the recogniser's own
    probabilities. What they are the probabilities of is left out where it could give words away.
    """
    from_player = _is_from_player(judgement, scores, circumstances)

    def label(intent: Intent) -> str:
        if not from_player:
            return "?"
        if intent.kind in ("word", "none") or _may_be_secret(expectation):
            return intent.kind
        return f"{intent.kind}:{intent.value}"  # never a command's argument

    ranked = sorted(scores.probabilities.items(), key=lambda pair: pair[1], reverse=True)
    top = [f"{label(intent)} {share:.3f}" for intent, share in ranked[:_CANDIDATES_SHOWN]]
    flags = {
        "attempt": judgement.attempt,
        "speech": scores.speech,
        "sentence": scores.sentence,
        "addressed": scores.addressed,
        "spelled": scores.spelled,
        "unfinished": scores.unfinished,
        "by_name": scores.by_name,
        "suspect": scores.suspect,
        "after_guess": circumstances.after_guess is not None,
        "after_answer": circumstances.last_answer is not None,
        "over_echo": circumstances.over_echo,
        "faint": circumstances.faint,
    }
    logger.info(
        "%s %s confidence=%.3f top=[%s] unclear=%.3f speaker=%s flags=[%s] "
        "turn=%d wanted=%s length=%.2fs took=%.0fms",
        judgement.action,
        label(judgement.intent),
        judgement.confidence,
        ", ".join(top),
        scores.unclear,
        circumstances.speaker,
        ", ".join(name for name, is_set in flags.items() if is_set),
        expectation.turn,
        expectation.wanted,
        speech_seconds,
        recognition_seconds * 1000,
    )


def _is_from_player(judgement: Judgement, scores: Scores, circumstances: Circumstances) -> bool:
    """Return whether the words were taken to be the player's, and meant for the game.

    A sentence that was not understood may be anybody's, even in a quiet room.
    """
    if circumstances.speaker in ("perhaps", "other"):
        return False
    return judgement.action != "ignore" or (judgement.attempt and not scores.sentence)


def _may_be_secret(expectation: Expectation) -> bool:
    """Return whether a word, or its letters, are being asked for.

    Then even a command's name could be that word, as "repeat" or "hint" can.
    """
    return expectation.dictation == "letters" or expectation.wanted == "word"
