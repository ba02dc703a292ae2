"""Find the other right spelling that an entry gives in brackets: "colour (color)"."""

import re
from difflib import SequenceMatcher

from voicehang.word_lists.cleaning import as_word, unmarked
from voicehang.word_lists.dictionary import Dictionary
from voicehang.word_lists.reading import ListError

_WITH_BRACKETS = re.compile(
    r"(?P<word>[^()\[\]]{2,40}?) ?[(\[](?P<inside>[^()\[\]]{2,80})[)\]](?P<rest>.*)"
)
_LEAST_LIKENESS = 0.6  # "big (or large)" is a word and its hint


def split_off_variants(
    text: str, alphabet: str, dictionary: Dictionary
) -> tuple[str, tuple[str, ...]]:
    """Return the entry without brackets that hold other spellings of it, and those spellings.

    They must be known as such, or be marked as in "(or color)". "their (there)" has a hint.
    """
    found = _WITH_BRACKETS.fullmatch(unmarked(text))
    if not found:
        return text, ()
    inside, marks = re.subn(dictionary.rules.other_spelling, "", found["inside"])
    try:
        word = as_word(found["word"], alphabet)
        others = tuple(as_word(other, alphabet) for other in re.split("[,/]", inside))
    except ListError:
        return text, ()
    for other in others:
        is_alike = other != word and SequenceMatcher(a=word, b=other).ratio() >= _LEAST_LIKENESS
        if not (dictionary.are_variants(word, other) or (marks and is_alike)):
            return text, ()
    rest = f" (){found['rest']}" if found["rest"].strip() else ""  # what follows a note is a hint
    return found["word"] + rest, others
