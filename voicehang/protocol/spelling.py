"""A spelling as it was given: each character, with what else it may have been."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

UNSAID = ""  # among a cell's options: nothing was said here
# An accent is said after its letter, so it has a cell of its own.
ACCENTS = ("\N{COMBINING ACUTE ACCENT}", "\N{COMBINING DIAERESIS}")


class Cell(NamedTuple):
    """One moment of a spelling. If it was likeliest a breath, its character is `UNSAID`."""

    character: str  # a capital, if that was said
    options: Mapping[str, float]  # the probability of each character, in lower case


def sure_cells(text: str) -> tuple[Cell, ...]:
    """Return the cells of characters that cannot have been misheard."""
    return tuple(Cell(character, {character.lower(): 1.0}) for character in parts_of(text))


def parts_of(text: str) -> list[str]:
    """Return the text's characters, with each of the `ACCENTS` apart from its letter."""
    parts: list[str] = []
    for character in text:
        decomposed = unicodedata.normalize("NFD", character)
        parts += decomposed if decomposed[-1] in ACCENTS else character
    return parts


def text_of(cells: Sequence[Cell]) -> str:
    return unicodedata.normalize("NFC", "".join(cell.character for cell in cells))
