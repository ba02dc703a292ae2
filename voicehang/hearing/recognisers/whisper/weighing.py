"""From the spotter's chances to `Scores`. What it calls talk, Whisper's readings share out."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from voicehang.hearing.decision.policy import Scores
from voicehang.hearing.recognisers.whisper.models import SEVERAL, TALK
from voicehang.hearing.recognisers.whisper.phrases import Phrase, Phrases
from voicehang.protocol.intents import NOTHING, Intent

Chances = Mapping[str, float]  # of the spotter's classes

UNSEEN = 0.05  # what Whisper did not write has this much of the chance of its last transcript
ANYTHING = 0.01  # and a longer phrase at least this chance, which counts when Whisper is at a loss
_CODE_WORD = 4.0  # players say them far oftener than either model has met them
_MEANINGFUL = 12.0  # Whisper expects the game's sentences far less often than they are said
_NEARLY_BEST = 0.22
_UNFINISHED = 0.3
_UNHEARD = 0.005  # a short form that the spotter thinks so unlikely rests on Whisper alone
_FIRST_TWIN = 0.7  # many speakers have another name for the second


class Written(NamedTuple):
    """Whisper's chances, against that of its best transcript."""

    phrases: Mapping[Phrase, float]
    unseen: float  # of a letter's name that it did not write
    floor: float  # of any other class


def spotter_alone(spotted: Chances, phrases: Phrases) -> Scores:
    return _scores({phrases.of_class(name): chance for name, chance in spotted.items()}, spotted)


def with_whisper(spotted: Chances, written: Written, phrases: Phrases, long: bool) -> Scores:
    """What is `long` may be talk whatever the spotter says: it takes a sentence that it never met
    for the nearest short form.
    """
    # The spotter knows the names well. It may call anything else talk.
    sentences = {
        phrase: chance
        for phrase, chance in written.phrases.items()
        if phrase.worded or phrase.form == TALK or not (phrase.is_name or phrase.intent == NOTHING)
    }
    backing = {name: written.unseen if len(name) == 1 else written.floor for name in spotted}
    for phrase, chance in written.phrases.items():
        for name in {phrase.form, TALK if phrase in sentences else phrase.form}:
            backing[name] += chance
    likeliest = max(spotted, key=spotted.__getitem__)
    first, second = phrases.powers
    power = first if not long and _is_rival(likeliest) else 1
    prior = {**spotted, TALK: 1.0, SEVERAL: 0.0} if long else spotted
    odds = {
        name: chance ** (power if _is_rival(name) else 1) * backing[name] ** second
        for name, chance in prior.items()
    }
    for name in odds:
        if not long and (phrase := phrases.of_class(name)).intent.kind == "letter":
            odds[name] *= 1 if phrase.is_name else _CODE_WORD

    for phrase, chance in sentences.items():
        meant = phrase.reading.sure or phrase.intent.kind == "word"
        meant = meant and (long or phrase.worded or phrase.form == TALK)
        if meant and phrase.intent != NOTHING and (long or chance > _NEARLY_BEST):
            sentences[phrase] *= _MEANINGFUL
    sentences[Phrase()] = sentences.get(Phrase(), 0.0) + written.unseen
    each = odds.pop(TALK) / sum(sentences.values())
    # Whisper's order comes first, so that a correction keeps what it replaces.
    shares = defaultdict(float, dict.fromkeys(written.phrases, 0.0))
    for phrase, chance in sentences.items():
        shares[phrase] += chance * each
    for name, chance in odds.items():
        shares[phrases.of_class(name)] += chance
    return _scores(shares, spotted)


def _is_rival(name: str) -> bool:
    """The spotter is too sure among the letters' names and talk, and only there."""
    return len(name) == 1 or name == TALK


def with_slot(
    scores: Scores, said: Intent, heard: Chances, written: Chances, powers: Sequence[float]
) -> Scores:
    """Share out again the chance of a letter in a sentence, by its sound alone and by Whisper."""
    total = sum(chance for intent, chance in scores.chances.items() if intent.kind == "letter")
    odds = {
        replace(said, value=letter): heard[letter] ** powers[0] * chance ** powers[1]
        for letter, chance in written.items()
        if letter != said.replaces
    }
    letters = {intent: total * value / math.fsum(odds.values()) for intent, value in odds.items()}
    others = {intent: c for intent, c in scores.chances.items() if intent.kind != "letter"}
    return replace(scores, chances=letters | others)


def with_twin(scores: Scores, said: Intent, twin: str) -> Scores:
    """No ear can tell two letters apart by a name that they share, so both are offered."""
    other, chance = replace(said, value=twin), scores.chances[said]
    halves = {said: chance * _FIRST_TWIN, other: chance * (1 - _FIRST_TWIN)}
    halves[other] += scores.chances.get(other, 0.0)
    return replace(scores, chances={**scores.chances, **halves}, suspect=True)


def _scores(odds: Mapping[Phrase, float], spotted: Chances) -> Scores:
    total, best = sum(odds.values()), max(odds, key=odds.__getitem__)
    chances: defaultdict[Intent, float] = defaultdict(float)
    for phrase, value in odds.items():
        chances[phrase.intent] += value / total
    chances.pop(NOTHING, None)
    is_talk = best.form == TALK and best.intent == NOTHING
    return Scores(
        dict(chances),
        unclear=odds.get(Phrase(form=SEVERAL), 0.0) / total,
        unfinished=sum(v for phrase, v in odds.items() if phrase.unfinished) >= _UNFINISHED * total,
        by_name=best.is_name,
        suspect=(best.worded and not best.reading.sure)
        or (not best.worded and spotted[best.form] < _UNHEARD),
        sentence=is_talk or (best.worded and (best.form == TALK or spotted[best.form] < 0.5)),
    )
