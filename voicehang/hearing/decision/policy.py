"""Decides whether to accept, confirm or ignore an utterance, and says why.

The fitted models give the probability of each thing that it may really be. A few plain rules then
take some replies away, and of the rest the cheapest is chosen.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voicehang.hearing.decision.costs import Outcomes, Reply, cheapest
from voicehang.hearing.decision.evidence import QUIET, Evidence
from voicehang.hearing.decision.features import addressee_features, reading_features
from voicehang.hearing.decision.models import fitted
from voicehang.hearing.decision.priors import with_priors
from voicehang.hearing.decision.rules import is_lost_in_talk, may_be_another_word, rules
from voicehang.hearing.decision.scores import ANSWERS, SURE, Scores
from voicehang.protocol.intents import NOTHING, Action, Expectation, Intent, Judgement
from voicehang.protocol.spelling import Cell


@dataclass(frozen=True)
class Decision:
    """A judgement, with all that it was made from."""

    judgement: Judgement
    scores: Scores  # with the priors applied
    expectation: Expectation
    evidence: Evidence
    for_the_game: float  # the probability that the player said it to the game


def decide(
    heard: Scores,
    expectation: Expectation,
    evidence: Evidence = QUIET,
) -> Decision:
    """Return what to do about the likeliest intent."""
    models = fitted()
    scores = with_priors(heard, expectation)
    intent = scores.likeliest(expectation)
    addressee = addressee_features(scores, expectation, evidence)
    reading = reading_features(scores, expectation, evidence)
    is_settled = evidence.has_attention or (evidence.said_again and not evidence.talk)
    for_the_game = 1.0 if is_settled else models.addressee.probability(addressee)
    right = models.reading.probability(reading)
    is_insisted = _is_insisted(intent, scores, expectation, evidence)
    believed = 1.0 if is_insisted else right
    outcomes = _outcomes(for_the_game, believed)

    care = expectation.care(intent) or "check"
    possible = list(_possible_replies(intent, expectation))
    reply = cheapest(possible, outcomes, care)
    if reply == "accept":
        reason = "said twice" if is_insisted else "clear"
    elif reply == "confirm" and care == "check":
        reason = "always checked"
    elif not scores.has_words:
        reason = "no words"
    elif for_the_game < believed:
        reason = models.addressee.weightiest(addressee)
    elif scores.contender(expectation) == NOTHING:
        reason = "not understood"
    else:
        reason = models.reading.weightiest(reading)
    for rule, allowed in rules(intent, scores, expectation, evidence):
        possible = [each for each in possible if each in allowed] or possible
        if reply not in possible:
            reply = cheapest(possible, outcomes, care)
            reason = rule

    if reply == "accept" or reply == "confirm":
        judgement = Judgement(
            _with_doubts(intent, scores, believed),
            reply,
            right * scores.spelling,
            by_name=scores.by_name or _is_unlike_any_guess(intent, scores, expectation),
            rival=scores.rival(intent),
            is_clear=_is_clear(intent, scores, right),
            exemplar=scores.exemplar,
            reason=reason,
        )
    else:
        attempt = reply == "signal" and not is_lost_in_talk(intent, evidence)
        judgement = Judgement(attempt=attempt, reason=reason)
    return Decision(judgement, scores, expectation, evidence, for_the_game)


def judge_spelling(confidence: float) -> tuple[Action, str]:
    """Return what a run of letters is good for, and why, by the probability that all is right."""
    if confidence >= SURE:
        return "accept", "clear"
    return ("confirm", "a letter is in doubt") if confidence else ("ignore", "no letters")


def _possible_replies(intent: Intent, expectation: Expectation) -> Iterator[Reply]:
    """Yield the replies that the dialogue allows. A sleeping game makes no sound."""
    care = expectation.care(intent)
    if care not in (None, "check"):
        yield "accept"
    if expectation.wanted != "wake":
        if care not in (None, "trust"):
            yield "confirm"
        yield "signal"
    yield "ignore"


def _is_insisted(
    intent: Intent, scores: Scores, expectation: Expectation, evidence: Evidence
) -> bool:
    """Return whether saying it again has settled what was said.

    A doubtful yes or no can be confirmed in no other way. A letter must stand out from the other
    letters, because a player who was misheard says it again too.
    """
    if intent in ANSWERS:
        return evidence.said_again and scores.contender(expectation) == intent
    stands_out = scores.probabilities.get(intent, 0) >= SURE * scores.any_letter
    return intent.kind == "letter" and intent == expectation.asked_about and stands_out


def _with_doubts(intent: Intent, scores: Scores, right: float) -> Intent:
    """Return a letter with the probability of each letter that it may be. Leave all else alone."""
    if intent.kind != "letter":
        return intent
    others = {
        other.value: probability
        for other, probability in scores.probabilities.items()
        if other.kind == "letter" and other != intent
    }
    scale = (1 - right) / (sum(others.values()) or 1)
    options = {letter: probability * scale for letter, probability in others.items()}
    return replace(intent, cells=(Cell(intent.value, options | {intent.value: right}),))


def _is_unlike_any_guess(intent: Intent, scores: Scores, expectation: Expectation) -> bool:
    """Return whether a letter is asked about only for want of anything likelier.

    Then it is taken to be its name, which is how the game learns the voices that it hears worst.
    """
    return intent.kind == "letter" and scores.contender(expectation) == NOTHING


def _is_clear(intent: Intent, scores: Scores, right: float) -> bool:
    """Return whether the sound alone leaves so little doubt that a quiet room would not ask."""
    if scores.loose or may_be_another_word(intent, scores):
        return False
    in_quiet = _outcomes(fitted().addressee.probability({}), right)
    return cheapest(("accept", "confirm"), in_quiet, "usual") == "accept"


def _outcomes(for_the_game: float, right: float) -> Outcomes:
    return Outcomes(for_the_game * right, for_the_game * (1 - right), 1 - for_the_game)
