"""Uncontracted braille as a BRF file: braille ASCII, 40 cells by 25 lines."""

import re
import textwrap
import tomllib
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from voicehang.system.resources import LANGUAGES

CELLS = 40
LINES = 25
_DIGITS = dict(zip("1234567890", "ABCDEFGHIJ", strict=True))
_NUMBER_SIGN = "#"
_RUNOVER = 2  # cells, by which a paragraph's later lines are indented
# A number, a run of letters, or any other character.
_PIECE = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+|.")


class Paragraph(NamedTuple):
    text: str
    indent: int = 0  # in cells


class Code:
    """A language's braille code, from its braille.toml, which describes each entry.

    A character that the code lacks is left out, and is collected in `unknown`.
    """

    def __init__(self, language_code: str) -> None:
        path = LANGUAGES / language_code / "braille.toml"
        self._table = tomllib.loads(path.read_text(encoding="utf-8"))
        self.unknown: set[str] = set()

    def pages(self, paragraphs: Iterable[Paragraph]) -> bytes:
        """Return the content of a BRF file."""
        lines = []
        for text, indent in paragraphs:
            wrapped = textwrap.wrap(
                self.cells(text),
                CELLS,
                initial_indent=" " * indent,
                subsequent_indent=" " * (indent + _RUNOVER),
                break_on_hyphens=False,
            )
            lines += [f"{line}\r\n" for line in wrapped or [""]]
        starts = range(0, len(lines), LINES)
        return "".join("".join(lines[start : start + LINES]) + "\f" for start in starts).encode()

    def cells(self, text: str) -> str:
        """Return one line of print as braille ASCII."""
        text = unicodedata.normalize("NFC", text)
        text = re.sub(r'(^|[\s(\[])"', "\\1\N{LEFT DOUBLE QUOTATION MARK}", text)
        cells = []
        for piece in _PIECE.finditer(text):
            found, before = piece[0], text[: piece.start()]
            if found[0] in _DIGITS:
                cells.append(_NUMBER_SIGN + "".join(_DIGITS.get(c) or self._sign(c) for c in found))
            elif found.isalpha():
                could_be_digit = re.search(r"[0-9][.,]?$", before) and found[0] in "abcdefghij"
                cells.append(self._table["letter_sign"] if could_be_digit else "")
                cells.append(self._word(found))
            else:
                cells.append(self._sign(found))
        return "".join(cells)

    def _word(self, word: str) -> str:
        capital: str = self._table["capital"]
        if len(word) > 1 and word.isupper():
            return 2 * capital + "".join(map(self._letter, word.lower()))
        return "".join(
            (capital if letter.isupper() else "") + self._letter(letter.lower()) for letter in word
        )

    def _letter(self, letter: str) -> str:
        if letter in self._table["signs"]:
            return self._sign(letter)
        parts = unicodedata.normalize("NFD", letter)
        base, accents = parts[0], parts[1:]
        if not (base.isascii() and base.isalpha()):
            return self._sign(letter)
        if not all(accent in self._table["accents"] for accent in accents):
            self.unknown.add(letter)
        return "".join(self._table["accents"].get(accent, "") for accent in accents) + base.upper()

    def _sign(self, character: str) -> str:
        cells: str | None = self._table["signs"].get(character)
        if cells is None:
            self.unknown.add(character)
        return cells or ""
