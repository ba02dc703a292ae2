"""Combines the spotter's probabilities and Whisper's transcripts into `Scores`."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.recognisers.whisper.models import SEVERAL, TALK
from voicehang.hearing.recognisers.whisper.phrases import Phrase, Phrases
from voicehang.hearing.recognisers.whisper.transcripts import Transcripts
from voicehang.hearing.spelling.slots import FIRST_TWIN
from voicehang.protocol.intents import NOTHING, Intent

Probabilities = Mapping[str, float]  # of the spotter's classes

_CODE_WORD = 4.0  # players say them far oftener than either model has met them
_MEANINGFUL = 12.0  # Whisper expects the game's sentences far less often than they are said
_NEARLY_BEST = 0.22
_UNFINISHED = 0.3
_UNHEARD = 0.005  # a short form that the spotter thinks so unlikely rests on Whisper alone


def likeliest(classes: Probabilities) -> str:
    return max(classes, key=classes.__getitem__)


def spotter_alone(spotted: Probabilities, phrases: Phrases) -> Scores:
    """Return the scores that the spotter's classes give with no second opinion."""
    return _scores(
        {phrases.of_class(name): probability for name, probability in spotted.items()}, spotted
    )


def with_whisper(
    spotted: Probabilities,
    written: Mapping[Phrase, float],
    heard: Transcripts,
    phrases: Phrases,
    long: bool,
) -> Scores:
    """Multiply both models' opinions. What the spotter calls talk, Whisper's phrases share out.

    `written` is the weight of each of Whisper's phrases, against that of its best transcript. What
    is `long` may be talk whatever the spotter says, because the spotter takes a sentence that it
    never met for the nearest short form.
    """
    # The spotter knows the names well. It may call anything else talk.
    sentences = {
        phrase: probability
        for phrase, probability in written.items()
        if phrase.worded or phrase.form == TALK or not (phrase.is_name or phrase.intent == NOTHING)
    }
    backing = {name: heard.unseen if len(name) == 1 else heard.floor for name in spotted}
    for phrase, probability in written.items():
        for name in {phrase.form, TALK if phrase in sentences else phrase.form}:
            backing[name] += probability
    first, second = phrases.powers
    power = first if not long and _is_rival(likeliest(spotted)) else 1
    prior = {**spotted, TALK: 1.0, SEVERAL: 0.0} if long else spotted
    weights = {
        name: probability ** (power if _is_rival(name) else 1) * backing[name] ** second
        for name, probability in prior.items()
    }
    for name in weights:
        if not long and (phrase := phrases.of_class(name)).intent.kind == "letter":
            weights[name] *= 1 if phrase.is_name else _CODE_WORD

    for phrase, probability in sentences.items():
        meant = phrase.reading.sure or phrase.intent.kind == "word"
        meant = meant and (long or phrase.worded or phrase.form == TALK)
        if meant and phrase.intent != NOTHING and (long or probability > _NEARLY_BEST):
            sentences[phrase] *= _MEANINGFUL
    sentences[Phrase()] = sentences.get(Phrase(), 0.0) + heard.unseen
    each = weights.pop(TALK) / sum(sentences.values())
    # Whisper's order comes first, so that a correction keeps what it replaces.
    shares = defaultdict(float, dict.fromkeys(written, 0.0))
    for phrase, probability in sentences.items():
        shares[phrase] += probability * each
    for name, probability in weights.items():
        shares[phrases.of_class(name)] += probability
    return _scores(shares, spotted)


def _is_rival(name: str) -> bool:
    """Return whether a class is a letter's name or talk. Among those, the spotter is too sure."""
    return len(name) == 1 or name == TALK


def with_slot(
    scores: Scores,
    said: Intent,
    heard: Probabilities,
    written: Probabilities,
    powers: Sequence[float],
) -> Scores:
    """Return the scores with a sentence's letter judged again, by its sound and by Whisper."""
    total = sum(
        probability
        for intent, probability in scores.probabilities.items()
        if intent.kind == "letter"
    )
    weights = {
        replace(said, value=letter): heard[letter] ** powers[0] * probability ** powers[1]
        for letter, probability in written.items()
        if letter != said.replaces
    }
    letters = {
        intent: total * value / math.fsum(weights.values()) for intent, value in weights.items()
    }
    others = {
        intent: share for intent, share in scores.probabilities.items() if intent.kind != "letter"
    }
    return replace(scores, probabilities=letters | others)


def with_twin(scores: Scores, said: Intent, twin: str) -> Scores:
    """Return the scores with a letter's probability shared with its twin, so both are offered.

    Nobody can tell two letters apart by a name that they share.
    """
    other = replace(said, value=twin)
    probability = scores.probabilities[said]
    halves = {said: probability * FIRST_TWIN, other: probability * (1 - FIRST_TWIN)}
    halves[other] += scores.probabilities.get(other, 0.0)
    return replace(scores, probabilities={**scores.probabilities, **halves})


def _scores(weights: Mapping[Phrase, float], spotted: Probabilities) -> Scores:
    """Normalise the phrases' weights into `Scores`, and set its flags by the likeliest phrase."""
    total = sum(weights.values())
    best = max(weights, key=weights.__getitem__)
    probabilities: defaultdict[Intent, float] = defaultdict(float)
    for phrase, value in weights.items():
        probabilities[phrase.intent] += value / total
    probabilities.pop(NOTHING, None)
    is_talk = best.form == TALK and best.intent == NOTHING
    return Scores(
        dict(probabilities),
        unclear=weights.get(Phrase(form=SEVERAL), 0.0) / total,
        unfinished=sum(weight for phrase, weight in weights.items() if phrase.unfinished)
        >= _UNFINISHED * total,
        by_name=best.is_name,
        loose=not best.reading.sure if best.worded else spotted[best.form] < _UNHEARD,
        sentence=is_talk or (best.worded and (best.form == TALK or spotted[best.form] < 0.5)),
    )
