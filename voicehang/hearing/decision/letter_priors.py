"""How likely each letter is before it is heard: by the round, and by this player's answers."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from voicehang.protocol.intents import Expectation, Intent
from voicehang.protocol.words import BLANK, plain

Chances = Mapping[Intent, float]

_ANY_LETTER = 0.15  # players also guess at random
_AGAIN = 0.15  # and forget what they have tried
_CLEARLY = 0.99  # what is said so clearly is beyond the round's say
# What was heard counts for so many of the player's answers, and all of those for at most so many.
_HEARD, _MOST_ANSWERS = 1.5, 8


def by_the_round(chances: Chances, expectation: Expectation) -> Chances:
    """Share out again the chance of a letter. A player tends to guess those that could fit."""
    letters = {intent: chance for intent, chance in chances.items() if intent.kind == "letter"}
    if not (expectation.pattern and 0 < max(letters.values(), default=0) < _CLEARLY):
        return chances
    shares = _shares(
        expectation.words, expectation.pattern, expectation.tried, expectation.alphabet
    )
    odds = {
        intent: chance
        * (_ANY_LETTER + shares.get(intent.value, 0))
        * (_AGAIN if intent.value in expectation.tried else 1)
        for intent, chance in letters.items()
    }
    scale = sum(letters.values()) / sum(odds.values())
    return {**chances, **{intent: value * scale for intent, value in odds.items()}}


def by_the_player(chances: Chances, heard: Intent, expectation: Expectation) -> Chances:
    """Move the chances towards what this player had meant when `heard` was heard before."""
    meant = expectation.verdicts.get(heard.value, {})
    if not (answers := sum(meant.values())):
        return chances
    say = min(answers, _MOST_ANSWERS) / (min(answers, _MOST_ANSWERS) + _HEARD)
    moved = {intent: chance * (1 - say) for intent, chance in chances.items()}
    for letter, count in meant.items():
        if len(letter) == 1:
            intent = Intent("letter", letter)
            moved[intent] = moved.get(intent, 0) + say * count / answers
    return moved


@lru_cache(1)
def _shares(
    words: tuple[str, ...], pattern: str, tried: frozenset[str], alphabet: str
) -> dict[str, float]:
    """For each letter, the share of fitting words that hold it, plus its share of all words."""
    text, everywhere = _whole_list(words, alphabet)
    blank = f"[^\\W{re.escape(''.join(tried))}]"
    shape = "".join(blank if c == BLANK else re.escape(c) for c in plain(pattern, alphabet))
    fitting = _held(re.findall(f"^{shape}$", text, re.MULTILINE))
    return {c: share + fitting.get(c, 0) * (c not in tried) for c, share in everywhere.items()}


@lru_cache(1)
def _whole_list(words: tuple[str, ...], alphabet: str) -> tuple[str, dict[str, float]]:
    sample = [plain(word, alphabet) for word in words[:: len(words) // 20_000 + 1]]
    return "\n".join(sample), _held(sample)


def _held(words: list[str]) -> dict[str, float]:
    counts = Counter(letter for word in words for letter in set(word))
    return {letter: count / len(words) for letter, count in counts.items()}
