"""Keeps a word out of the clue or sentence that is printed for it."""

import re
from collections.abc import Sequence

from voicehang.language.language import Language
from voicehang.protocol.words import BLANK, letters_of, plain

_APOSTROPHES = "'\N{RIGHT SINGLE QUOTATION MARK}\N{LEFT SINGLE QUOTATION MARK}\u02bc`\u00b4"
_JOINER = f"[- \u2010-\u2014{_APOSTROPHES}]?"
_SHORTEST_STEM = 3  # letters. A shorter word stands inside too many others by chance


def with_blanks(text: str, forms: Sequence[str], language: Language) -> str:
    """Return the text with a blank for each word that shows how any of the forms is spelled.

    That is the form itself, whatever its marks and accents, and any word that is made from it.
    """
    pattern = "|".join(_giveaways(letters_of(form.lower()), language) for form in forms)
    # `plain` keeps each character in its place, so the matches are places in the text too.
    for found in reversed(list(re.finditer(pattern, plain(text), re.IGNORECASE))):
        text = text[: found.start()] + BLANK + text[found.end() :]
    return text


def _giveaways(letters: str, language: Language) -> str:
    """Return a regular expression for whole words that hold these letters."""
    word = _JOINER.join(letters)
    if len(letters) < _SHORTEST_STEM:
        endings = "|".join(language.endings) if len(letters) > 1 else ""
        return rf"\b{word}(?:{endings})?\b"
    # A last vowel gives way to an ending: "making", "happiness", "gatos" and "gatito".
    keeps_stem = letters[-1] in language.misspelled_letters[0] and len(letters) > _SHORTEST_STEM
    stem = letters[:-1] if keeps_stem else letters
    # The letters may be parted, as in "ice-cream", but only where they make up whole words.
    return rf"\b{word}\b|\b\w*{letters}\w*|\b{stem}\w+|\b{word}\w+"
