"""Marks a spoken spelling against the word that was asked for.

The word is weighed against its likely misspellings, by sound alone. So a right spelling can pass
though one of its letters was unclear, as long as no pupil would have put the other letter there.
"""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from voicehang.hearing.spelling.reading import Spelling
from voicehang.hearing.spelling.slots import Slot
from voicehang.hearing.spelling.symbols import ACCENTS, DOUBLE, UNWRITTEN
from voicehang.language.language import Language
from voicehang.protocol.words import letters_of

Mark = Literal["right", "wrong", "unsure"]

# These are log-odds by which the sound may fit something else better than the word. A right
# spelling is far commoner than any one misspelling, so even the first is above 0.
_BEHIND_A_MISSPELLING = 0.5  # at most, to be right
_BEHIND_WHAT_WAS_HEARD = 3.5  # at most, to be right
_WRONG_FROM = 9.0  # behind what was heard
_UNHEARD = 1e-5  # the probability that a letter left no slot at all


def mark(spelling: Spelling, word: str, language: Language) -> Mark:
    """Return "right" or "wrong" if that is clear without a question, or else "unsure".

    Capitals do not count.
    """
    word = unicodedata.normalize("NFC", word).lower()
    if not spelling.letters:
        return "unsure"
    behind = log_likelihood(spelling.slots, spelling.text) - log_likelihood(spelling.slots, word)
    if behind <= _BEHIND_WHAT_WAS_HEARD:
        holds_up = lead(spelling.slots, word, language) >= -_BEHIND_A_MISSPELLING
        return "right" if holds_up else "unsure"
    heard = letters_of(spelling.text, language.alphabet)
    right = letters_of(word, language.alphabet)
    # A pupil may leave out only an apostrophe, or say the word too, as in "see, S, E, E, see".
    may_be_right = right in (heard, heard[1:]) or (right == heard[1:-1] and heard[0] == heard[-1])
    return "wrong" if behind >= _WRONG_FROM and not may_be_right else "unsure"


def lead(slots: Sequence[Slot], word: str, language: Language) -> float:
    """Return the log-odds of the word over the best of its likely misspellings."""
    others = set(misspellings(word, language.misspelled_letters)) - {word}
    return log_likelihood(slots, word) - max(log_likelihood(slots, other) for other in others)


def misspellings(word: str, families: Sequence[str]) -> Iterator[str]:
    """Yield the word with one slip, of each kind that pupils make.

    A character is left out, doubled or swapped with the next. A letter is put for another of its
    family. A vowel or an H is added, or an S at the end.
    """
    vowels = families[0]
    yield word + "s"
    for at in range(len(word) + 1):
        start, character, rest = word[:at], word[at : at + 1], word[at + 1 :]
        yield start + rest
        yield start + character * 2 + rest
        yield start + rest[:1] + character + rest[1:]
        yield from (start + added + character + rest for added in f"{vowels}h")
        for family in families:
            if character and character in family:
                yield from (start + other + rest for other in family)


def log_likelihood(slots: Sequence[Slot], text: str) -> float:
    """Return the log-probability that the slots write this text, by the forward algorithm."""
    symbols = _symbols(text)
    # The probability of having written so many symbols, and of that with "double" just said.
    done = [_UNHEARD**count for count in range(len(symbols) + 1)]
    doubling = [0.0] * len(done)
    total = 0.0
    for slot in slots:
        nothing = sum(slot.get(symbol, 0.0) for symbol in UNWRITTEN)
        now = [each * nothing for each in done]
        for count, symbol in enumerate(symbols):
            heard = slot.get(symbol, 0.0)
            now[count + 1] += done[count] * heard + now[count] * _UNHEARD
            if symbols[count + 1 : count + 2] == [symbol]:
                now[count + 2] += doubling[count] * heard
        doubling = [
            waiting * nothing + each * slot[DOUBLE]
            for waiting, each in zip(doubling, done, strict=True)
        ]
        scale = sum(now) + sum(doubling)  # so that a long run does not underflow
        done = [each / scale for each in now]
        doubling = [each / scale for each in doubling]
        total += math.log(scale)
    return total + math.log(max(done[-1], 1e-300))


def _symbols(text: str) -> list[str]:
    """Return the text as symbols. An accent that has a symbol comes after its letter."""
    symbols: list[str] = []
    for character in text:
        parts = unicodedata.normalize("NFD", character)
        symbols += parts if parts[-1] in ACCENTS else character
    return symbols
