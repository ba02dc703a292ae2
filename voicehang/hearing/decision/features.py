"""Turns scores and evidence into the inputs of the two fitted models.

A feature's name is given as the reason when it weighs most against an utterance. So each is named
for what counts against it, and its weight is never above 0.
"""

import math

from voicehang.hearing.decision.evidence import Evidence
from voicehang.hearing.decision.scores import ANSWERS, Scores
from voicehang.protocol.intents import Expectation

Features = dict[str, float]

_TURN = 2.0  # seconds; about how soon one talker answers another
_SUREST = 7.0  # log-odds; beyond this a recogniser's probabilities say nothing more
_FAR_DB = 15.0  # a difference in level beyond this says nothing more
_NEAR_DB = 10.0  # nor does being further above the talk than this
_SAME_LIKENESS = 0.1  # nor a likeness beyond this


def addressee_features(scores: Scores, expectation: Expectation, evidence: Evidence) -> Features:
    """Return what counts against the player having said this to the game."""
    usable = sum(scores.taken(expectation).values()) + scores.unclear
    unusable = 1 - min(usable, 1)
    is_answer = scores.likeliest(expectation) in ANSWERS
    amid_talk = min(evidence.talk, 1)
    # What is well above the talk is seldom part of it, whatever else is true.
    not_nearer = _shortfall(evidence.above_talk_db, _NEAR_DB)
    level_with_talk = amid_talk * not_nearer
    not_player = _shortfall(evidence.like_player, _SAME_LIKENESS)
    not_asker = _shortfall(evidence.like_asker, _SAME_LIKENESS)
    quieter = min(evidence.off_player_db / _FAR_DB, 1)
    return {
        "faint": evidence.faint,
        "a new voice, not understood": unusable * not_player,
        "perhaps another word": scores.contradicted * usable,
        # A helper often gives the answers, from further off.
        "quieter than the player": (amid_talk or not is_answer) * quieter,
        "unclear amid talk": amid_talk * _doubt(usable),
        "amid much talk": level_with_talk * math.log1p(evidence.talk),
        "straight after talk": level_with_talk * math.exp(-evidence.seconds_since_talk / _TURN),
        "a talker's voice": level_with_talk * _shortfall(-evidence.like_talk, _SAME_LIKENESS),
        "not the player's voice": level_with_talk * (not is_answer) * not_player,
        "not the voice that was asked": level_with_talk * is_answer * not_asker,
        "questions went unanswered": level_with_talk * math.log1p(evidence.unanswered),
        "an answer after other talk": is_answer * evidence.overtaken * not_nearer,
    }


def reading_features(scores: Scores, expectation: Expectation, evidence: Evidence) -> Features:
    """Return what counts against the likeliest intent being what was said."""
    taken = scores.taken(expectation)
    usable = sum(taken.values())
    share = (
        max(taken.values()) / (sum(scores.probabilities.values()) + scores.unclear)
        if usable
        else 0.0
    )
    return {
        "like another guess or command": _doubt(share),
        "unlike any guess or command": _surprise(usable),
        "several syllables, not understood": (1 - min(usable, 1)) * (not scores.one_syllable),
        "perhaps another word": scores.contradicted,
        "masked by talk": min(evidence.talk, 1) * scores.by_name,
    }


def _doubt(probability: float) -> float:
    """Return the log-odds against, scaled so that the surest is 0 and the least sure 1."""
    log_odds = math.log((probability + 1e-9) / (max(1 - probability, 0) + 1e-9))
    return _shortfall(log_odds, _SUREST)


def _surprise(probability: float) -> float:
    """Return the same scale, but one on which all likely things are close to 0."""
    return min(-math.log(probability + 1e-9) / _SUREST, 1.0) if probability < 1 else 0.0


def _shortfall(value: float, most: float) -> float:
    """Return 0 for a value of `most` or more, rising evenly to 1 at minus `most`."""
    return min(max((most - value) / (2 * most), 0.0), 1.0)
