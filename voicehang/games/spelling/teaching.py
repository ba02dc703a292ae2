"""What is said to teach a word: its letters in chunks, and where an attempt went wrong."""

import math
import re
from itertools import pairwise

from voicehang.games import patterns
from voicehang.games.game import GameContext, News
from voicehang.games.spelling.checking import nearest_form
from voicehang.games.spelling.word import Word
from voicehang.protocol.lines import Message
from voicehang.protocol.words import letters_of, plain
from voicehang.rules.marking import lacks_capital
from voicehang.rules.spelling_diff import edits, resembles

_MOST_EDITS_TOLD = 2
_LONGEST_CHUNK = 4  # letters; about as many as a child can hold in mind


def lesson(context: GameContext, word: Word) -> News:
    """Say and show the word, its sentence, and its letters in chunks."""
    vowels = context.language.misspelled_letters[0]
    runs = [patterns.letter_run(chunk) for chunk in chunks(word.written, vowels)]
    return [
        word.said("assistant-study", word.sentence or word.clue),
        Message("assistant-chunks", chunks=runs),
        *patterns.update_braille(context, word.written),
    ]


def chunks(word: str, vowels: str) -> list[str]:
    """Split a word roughly into syllables, by its spelling alone: "be", "cau", "se"."""
    if len(word) <= _LONGEST_CHUNK:
        return [word]
    # A syllable begins with the last consonant before a vowel, or with a pair such as "ch".
    onset = f"(?:[cpstw]h|[bcdfgpt]r|[bcfgp]l|[^{vowels} '-])[{vowels}]"
    bare = plain(word.lower())
    starts = [found.start() for found in re.finditer(onset, bare)]
    cuts = [0, *(start for start in starts if re.search(f"[{vowels}]", bare[:start])), len(word)]
    pieces = []
    for start, stop in pairwise(cuts):
        parts = math.ceil((stop - start) / _LONGEST_CHUNK)
        size = math.ceil((stop - start) / parts)
        pieces += [word[at : min(at + size, stop)] for at in range(start, stop, size)]
    return pieces


def side_by_side(context: GameContext, given: str, word: Word) -> News:
    """Say the attempt, and then the right spelling."""
    attempt = Message("assistant-attempt", cells=patterns.cells(given))
    right = [patterns.reveal(word.written), *patterns.update_braille(context, word.written)]
    return [attempt, *right] if given else right


def mistakes(context: GameContext, given: str, word: Word) -> News:
    """Name each mistake or, if there are many, only say how much was right."""
    scheme = word.scheme(context)
    form = nearest_form(given, scheme)
    # Marks are spoken of only once the letters are right.
    if scheme.has_right_letters(given):
        attempt, right = given.lower(), form.lower()
    else:
        attempt, right = scheme.letters(given), scheme.letters(form)
    found = edits(attempt, right)
    is_astray = len(found) > _MOST_EDITS_TOLD or not resembles(attempt, right)
    if is_astray and not scheme.has_right_letters(given):
        return [Message("assistant-astray", count=found[0].place)]
    told = []
    for edit in found:
        before = len(letters_of(right[: edit.place]))
        given_cells = patterns.cells(edit.given)
        told.append(
            Message(
                "assistant-slip",
                kind=edit.kind,
                before=before,
                number=before + 1,
                given=given_cells,
                right=patterns.cells(edit.right),
            )
        )
    if scheme.strict and scheme.has_right_letters(given) and lacks_capital(given, form):
        told.append(Message("assistant-needs-capital"))
    return told
