"""The pupil's letters so far, and the ways in which they can be changed."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehang.protocol.spelling import ACCENTS, Cell, sure_cells, text_of
from voicehang.protocol.words import MARKS, plain

# The argument of the command "sign", for each mark that is a character of its own.
SIGNS = {"apostrophe": "'", "space": " ", "hyphen": "-"}


@dataclass(frozen=True)
class Attempt:
    cells: tuple[Cell, ...] = ()
    capital_next: bool = False  # "capital" has been said, and its letter has not

    @classmethod
    def of(cls, text: str) -> "Attempt":
        return cls(sure_cells(text))

    @property
    def text(self) -> str:
        return text_of(self.cells)

    @property
    def letter_places(self) -> list[int]:
        """The index of each cell that holds a letter."""
        return [place for place, cell in enumerate(self.cells) if cell.character.isalpha()]

    def followed_by(self, cells: Sequence[Cell]) -> "Attempt":
        added = Attempt(tuple(cells))
        if self.capital_next and added.letter_places:
            added = added.with_capital_at(added.letter_places[0])
        return Attempt(self.cells + added.cells)

    def without_last(self) -> "Attempt":
        said = [place for place, cell in enumerate(self.cells) if cell.character]
        return Attempt(self.cells[: said[-1]] if said else ())

    def with_cell(self, place: int, cell: Cell) -> "Attempt":
        """Return the attempt with one letter in place of another. A capital stays a capital."""
        was_capital = self.cells[place].character.isupper()
        changed = replace(self, cells=(*self.cells[:place], cell, *self.cells[place + 1 :]))
        return changed.with_capital_at(place) if was_capital else changed

    def with_capital_at(self, place: int) -> "Attempt":
        capital = self.cells[place]._replace(character=self.cells[place].character.upper())
        return replace(self, cells=(*self.cells[:place], capital, *self.cells[place + 1 :]))

    def with_sign(self, sign: str, word: str) -> "Attempt":
        """Add a mark at the end. An accent goes on the last letter.

        So does a capital, unless a word is about to begin: English says it first, and Spanish last.
        """
        if sign == "capital" and self.text[-1:] in MARKS:
            return replace(self, capital_next=True)
        places = self.letter_places
        return self.with_sign_at(places[-1], sign, word) if places else self

    def with_sign_at(self, place: int, sign: str, word: str) -> "Attempt":
        """Put a capital or an accent on the letter at this index, or another mark after it."""
        if sign == "capital":
            return self.with_capital_at(place)
        if sign == "accent":
            added = sure_cells(_accent_on(self.cells[place].character.lower(), word))
        else:
            added = sure_cells(SIGNS[sign])
            place += text_of(self.cells[place + 1 : place + 2]) in ACCENTS
        return Attempt((*self.cells[: place + 1], *added, *self.cells[place + 1 :]))


def _accent_on(letter: str, word: str) -> str:
    """Return the accent that this letter has in the word, or else an acute.

    There is one command for them all, as few children can name a cedilla.
    """
    for character in word.lower():
        accents = unicodedata.normalize("NFD", character)[1:]
        if accents and plain(character) == letter:
            return accents
    return ACCENTS[0]
