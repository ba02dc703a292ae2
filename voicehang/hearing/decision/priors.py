"""How likely each intent is before it is heard: by the question, the round and the player."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from voicehang.hearing.decision.scores import Scores
from voicehang.protocol.intents import Expectation, Intent
from voicehang.protocol.words import BLANK, plain

Probabilities = Mapping[Intent, float]

_ANY_LETTER = 0.15  # players also guess at random
_AGAIN = 0.15  # and forget what they have tried
_CLEARLY = 0.99  # what is said so clearly is beyond the round's say
# What was heard counts for so many of the player's answers, and all of those for at most so many.
_HEARD, _MOST_ANSWERS = 1.2, 14
_EXPECTED = 5  # how much likelier than other things a letter is, within a spelling


def with_priors(scores: Scores, expectation: Expectation) -> Scores:
    """Return the scores with the priors applied.

    If those change the likeliest letter, the result is loose, so that the game asks first.
    """
    scores = replace(scores, probabilities=_by_the_question(scores.probabilities, expectation))
    if (heard := scores.contender(expectation)).kind != "letter":
        return scores
    probabilities = by_the_round(scores.probabilities, expectation)
    if scores.by_name:
        probabilities = by_the_player(probabilities, heard, expectation)
    shifted = replace(scores, probabilities=probabilities)
    return replace(shifted, loose=scores.loose or shifted.likeliest(expectation) != heard)


def _by_the_question(probabilities: Probabilities, expectation: Expectation) -> Probabilities:
    """Return the probabilities, with more weight on what a spelling is made of if one is wanted.

    Otherwise a child's R becomes "quit", and their N "yes".
    """
    if expectation.dictation != "letters":
        return probabilities
    weights = {
        intent: probability * _EXPECTED
        if intent.kind != "command" or expectation.care(intent) == "trust"
        else probability
        for intent, probability in probabilities.items()
    }
    total = 1 + sum(weights.values()) - sum(probabilities.values())
    return {intent: weight / total for intent, weight in weights.items()}


def by_the_round(probabilities: Probabilities, expectation: Expectation) -> Probabilities:
    """Return the probabilities, shifted towards the letters that could fit the pattern.

    Players tend to guess those. The letters' total stays the same.
    """
    letters = {
        intent: probability
        for intent, probability in probabilities.items()
        if intent.kind == "letter"
    }
    if not (expectation.pattern and 0 < max(letters.values(), default=0) < _CLEARLY):
        return probabilities
    shares = _shares(
        expectation.words, expectation.pattern, expectation.tried, expectation.alphabet
    )
    weights = {
        intent: probability
        * (_ANY_LETTER + shares.get(intent.value, 0))
        * (_AGAIN if intent.value in expectation.tried else 1)
        for intent, probability in letters.items()
    }
    scale = sum(letters.values()) / sum(weights.values())
    return {**probabilities, **{intent: value * scale for intent, value in weights.items()}}


def by_the_player(
    probabilities: Probabilities, heard: Intent, expectation: Expectation
) -> Probabilities:
    """Return the probabilities, shifted to what this player meant when `heard` came before."""
    meant = expectation.confusion_counts.get(heard.value, {})
    if not (answers := sum(meant.values())):
        return probabilities
    history_weight = min(answers, _MOST_ANSWERS) / (min(answers, _MOST_ANSWERS) + _HEARD)
    moved = {
        intent: probability * (1 - history_weight) for intent, probability in probabilities.items()
    }
    for letter, count in meant.items():
        if len(letter) == 1:
            intent = Intent("letter", letter)
            moved[intent] = moved.get(intent, 0) + history_weight * count / answers
    return moved


@lru_cache(1)
def _shares(
    words: tuple[str, ...], pattern: str, tried: frozenset[str], alphabet: str
) -> dict[str, float]:
    """Return each letter's share of the fitting words, plus its share of all words."""
    text, everywhere = _whole_list(words, alphabet)
    blank = f"[^\\W{re.escape(''.join(tried))}]"
    shape = "".join(
        blank if cell == BLANK else re.escape(cell) for cell in plain(pattern, alphabet)
    )
    fitting = _share_with_each_letter(re.findall(f"^{shape}$", text, re.MULTILINE))
    return {
        letter: share if letter in tried else share + fitting.get(letter, 0)
        for letter, share in everywhere.items()
    }


@lru_cache(1)
def _whole_list(words: tuple[str, ...], alphabet: str) -> tuple[str, dict[str, float]]:
    """Return a sample of the list, a word to a line, and the share of it that has each letter."""
    sample = [plain(word, alphabet) for word in words[:: len(words) // 20_000 + 1]]
    return "\n".join(sample), _share_with_each_letter(sample)


def _share_with_each_letter(words: list[str]) -> dict[str, float]:
    counts = Counter(letter for word in words for letter in set(word))
    return {letter: count / len(words) for letter, count in counts.items()}
