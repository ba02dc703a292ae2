"""Marks a spoken spelling against the word that was asked for.

The word is weighed against its likely misspellings, by sound alone. So a right spelling can pass
though one of its letters was unclear, as long as no pupil would have put the other letter there.
"""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from voicehang.language.language import Language
from voicehang.protocol.intents import Intent
from voicehang.protocol.spelling import UNSAID, Cell, parts_of, text_of
from voicehang.protocol.words import letters_of

Mark = Literal["right", "wrong", "unsure"]

# These are log-odds by which the sound may fit something else better than the word. A right
# spelling is far commoner than any one misspelling, so even the first is above 0.
_BEHIND_A_MISSPELLING = 0.5  # at most, to be right
_BEHIND_WHAT_WAS_HEARD = 3.5  # at most, to be right
_WRONG_FROM = 9.0  # behind what was heard
_UNHEARD = 1e-5  # the probability of what a cell does not list, and of a letter that left no cell


def mark(cells: Sequence[Cell], word: str, language: Language) -> Mark:
    """Return "right" or "wrong" if that is clear without a question, or else "unsure".

    Capitals do not count.
    """
    word = unicodedata.normalize("NFC", word).lower()
    cells = without_the_word_itself(cells, word, language)
    heard = text_of(cells).lower()
    if not heard:
        return "unsure"
    behind = log_likelihood(cells, heard) - log_likelihood(cells, word)
    if behind <= _BEHIND_WHAT_WAS_HEARD:
        return "right" if lead(cells, word, language) >= -_BEHIND_A_MISSPELLING else "unsure"
    # A pupil who has left out only an apostrophe is asked for it.
    has_right_letters = letters_of(heard, language.alphabet) == letters_of(word, language.alphabet)
    return "wrong" if behind >= _WRONG_FROM and not has_right_letters else "unsure"


def without_the_word_itself(cells: Sequence[Cell], word: str, language: Language) -> Sequence[Cell]:
    """Return the cells of "see, S, E, E, see" without the C that is heard at each end.

    That is done only for a word that sounds like a letter, and only if it leaves as many letters
    as the word has.
    """
    heard = text_of(cells).lower()
    extra = len(heard) - len(word)
    if extra not in (1, 2) or language.sentences.read(word).intent != Intent("letter", heard[0]):
        return cells
    said = [place for place, cell in enumerate(cells) if cell.character]
    if extra == 2 and heard[-1] == heard[0]:
        return cells[said[0] + 1 : said[-1]]
    return cells[said[0] + 1 :] if extra == 1 else cells


def lead(cells: Sequence[Cell], word: str, language: Language) -> float:
    """Return the log-odds of the word over the best of its likely misspellings."""
    others = set(misspellings(word, language.misspelled_letters)) - {word}
    return log_likelihood(cells, word) - max(log_likelihood(cells, other) for other in others)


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


def log_likelihood(cells: Sequence[Cell], text: str) -> float:
    """Return the log-probability that the cells write this text, by the forward algorithm."""
    parts = parts_of(text)
    # The probability of having written so many of its parts.
    done = [_UNHEARD**count for count in range(len(parts) + 1)]
    total = 0.0
    for cell in cells:
        now = [each * cell.options.get(UNSAID, _UNHEARD) for each in done]
        for count, part in enumerate(parts):
            now[count + 1] += done[count] * cell.options.get(part, 0.0) + now[count] * _UNHEARD
        scale = sum(now)  # so that a long run does not underflow
        done = [each / scale for each in now]
        total += math.log(scale)
    return total + math.log(max(done[-1], 1e-300))
