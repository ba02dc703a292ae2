"""Find the word that was meant by one that no dictionary knows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from string import ascii_lowercase

from voicehang.protocol.words import plain
from voicehang.word_lists.dictionary import Dictionary

# What counts against a suggestion. The lowest total wins.
_COST_OF_SLIP = 2  # unless it is only of an accent
_COST_OF_EDIT = 4
_COST_OF_TWO_SLIPS = 5
_COST_OF_TWO_WORDS = 6  # unless they are a set phrase
_COST_OF_RANK = 1
_COST_OF_NEW_FIRST_LETTER = 1
_COST_OF_NEW_LETTER = 1  # so that "peice" is "piece", and not "peace"
_COST_OF_NAME = 2  # for a word that had no capital, or the other way about
_SHORTEST_CURED = 3  # letters
_MOST_GARBLED = 2  # characters of one word


@lru_cache(maxsize=256)  # an editor checks the list again after each change
def cure(written: str, dictionary: Dictionary) -> str:
    """Return the likeliest word that is close to this one, with the capitals it needs, or ""."""
    word = written.lower()
    if len(word) < _SHORTEST_CURED or word.strip("-") != word:
        return ""  # it is close to too many, or is only part of something
    slips = set(_slips(word, dictionary))
    costs = dict.fromkeys(_edits(word, dictionary), _COST_OF_EDIT)
    for slip in slips:
        for second in _slips(slip, dictionary):
            costs.setdefault(second, _COST_OF_TWO_SLIPS)
    costs |= {slip: _COST_OF_SLIP * (plain(slip) != plain(word)) for slip in slips}

    found = list(_two_words(word, dictionary))
    for other, cost in costs.items():
        cost += _COST_OF_NEW_FIRST_LETTER * (other[:1] != word[0])
        cost += _COST_OF_NEW_LETTER * (set(plain(other)) != set(plain(word)))
        for form in (other, other.capitalize()):
            if len(form) > 1 and (rank := dictionary.rank(form)) is not None:
                changes_case = form[0].isupper() and written[0].islower()
                found.append((cost + rank * _COST_OF_RANK + _COST_OF_NAME * changes_case, form))
    return _with_capital_of(written, min(found)[1]) if found else ""


def is_a_slip(word: str, dictionary: Dictionary) -> bool:
    """Whether one of the usual slips makes this of a word that the dictionary has."""
    return any(map(dictionary.is_usual, _slips(word, dictionary)))


def with_accents_restored(written: str, dictionaries: Iterable[Dictionary]) -> str:
    """Return the word that has accented letters where this one has marks, or "": "ni-o"."""
    word = written.lower()
    for dictionary in dictionaries:
        accented = dictionary.rules.accented
        choices = [char if char in ascii_lowercase + accented else accented for char in word]
        if not 0 < choices.count(accented) <= _MOST_GARBLED:
            continue
        candidates = map("".join, product(*choices))
        ranked = [
            (rank, each) for each in candidates if (rank := dictionary.rank(each)) is not None
        ]
        if ranked:
            return _with_capital_of(written, min(ranked)[1])
    return ""


def _slips(word: str, dictionary: Dictionary) -> Iterator[str]:
    """Yield what is one usual slip away: a letter doubled or not, two swapped, or a like sound."""
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield before + letter + letter + after
        yield (
            before + after if after.startswith(letter) else before + after[:1] + letter + after[1:]
        )
    for group in dictionary.rules.slips:
        spellings = [spelling.strip("_") for spelling in group.split()]
        for wrong, place in product(spellings, range(len(word) + 1)):
            if word.startswith(wrong, place):
                yield from (
                    word[:place] + right + word[place + len(wrong) :]
                    for right in spellings
                    if right != wrong
                )


def _edits(word: str, dictionary: Dictionary) -> Iterator[str]:
    """Yield the word with any one letter added, dropped or changed."""
    for place in range(len(word) + 1):
        before, rest = word[:place], word[place:]
        yield before + rest[1:]
        for letter in ascii_lowercase + dictionary.rules.accented:
            yield before + letter + rest
            yield before + letter + rest[1:]


def _two_words(word: str, dictionary: Dictionary) -> Iterator[tuple[int, str]]:
    """Yield each way to cut it into two words, with its cost."""
    for place in range(1, len(word) - 1):
        first, second = word[:place], word[place:]
        phrase = f"{first} {second}"
        ranks = [dictionary.rank(first), dictionary.rank(second)]
        rarity = sum(filter(None, ranks)) * _COST_OF_RANK
        if None not in ranks and dictionary.lists(phrase):
            yield rarity, phrase
        elif None not in ranks and min(len(first), len(second)) > 2:
            yield rarity + _COST_OF_TWO_WORDS, phrase


def _with_capital_of(written: str, word: str) -> str:
    return word[0].upper() + word[1:] if written[0].isupper() else word
