"""The word, one large capital or blank to a cell, wrapped so that it always fits."""

import math
import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel

from voicehang.protocol.words import BLANK, MARKS
from voicehang.window.style.look import capital, font, text_width, write
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.part import Painted, Part

# In font sizes: a cell holds a W with an accent above it and the line under it.
_CELL_WIDTH, _CELL_HEIGHT = 0.98, 1.2
_ARROW = 0.7  # in cells
_NAMES = {
    BLANK: "window-blank",
    " ": "window-space",
    "-": "window-hyphen",
    "'": "window-apostrophe",
}


class Wrapping(NamedTuple):
    rows: tuple[str, ...]
    pixels: float
    splits_words: bool


def wrap(text: str, width: int, height: int, comfortable: float, largest: float) -> Wrapping:
    """The rows that give the largest letters. Words stay whole if that is comfortable to read."""
    longest = max(map(len, text.split()), default=1)

    def sized(rows: list[str], splits_words: bool) -> Wrapping:
        cells = max(map(len, rows)) + (_ARROW if splits_words else 0)
        pixels = min(width / cells / _CELL_WIDTH, height / len(rows) / _CELL_HEIGHT, largest)
        return Wrapping(tuple(rows), pixels, splits_words)

    def best(ways: Iterable[list[str]], splits_words: bool) -> Wrapping:
        wrappings = (sized(rows, splits_words) for rows in ways)
        return max(wrappings, key=lambda each: (each.pixels, -len(each.rows)))

    widths = range(longest, len(text) + 1)
    whole = best((textwrap.wrap(text, n, break_on_hyphens=False) for n in widths), False)
    if whole.pixels >= comfortable:
        return whole
    lengths = (math.ceil(len(text) / count) for count in range(2, 6))
    split = best(([text[at : at + n] for at in range(0, len(text), n)] for n in lengths), True)
    return split if split.pixels > whole.pixels * 1.1 else whole


class Pattern(Painted, QLabel):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-word")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def present(self, pattern: str, spelling: bool = False) -> None:
        # A word that has capitals of its own keeps them, and so its small letters too.
        text = "".join(map(capital, pattern)) if pattern == pattern.lower() else pattern
        if text == self.text():
            return
        self.setText(text)
        count = sum(character not in MARKS for character in text)
        places = [self.words(_NAMES[c]) if c in _NAMES else c for c in text]
        name = "window-hidden" if BLANK in text else "window-whole" if text else "window-word"
        name = "window-spelled" if spelling else name
        self.setAccessibleName(self.words(name, count=count, word=pattern, places=places))

    def wrapping(self) -> Wrapping:
        comfortable = self.look.em + 0.8 * self.look.unit
        largest = 6 * self.look.unit + 3 * self.look.em
        return wrap(self.text(), self.width(), self.height(), comfortable, largest)

    def paint(self, painter: QPainter) -> None:
        if not self.text().strip():
            return
        rows, pixels, splits_words = self.wrapping()
        width, height = pixels * _CELL_WIDTH, pixels * _CELL_HEIGHT
        colour = self.look.theme.tones["bare"].text
        thick = min(max(2.0, pixels * 0.065), 0.6 * self.look.unit)  # a line, never a bar
        painter.setFont(font(pixels))
        painter.setBrush(QColor(colour))
        for number, row in enumerate(rows):
            cells = len(rows[0]) + _ARROW if splits_words else len(row)
            x = (self.width() - cells * width) / 2
            y = (self.height() - len(rows) * height) / 2 + number * height
            for character in row:
                if character != BLANK:
                    left = x + (width - text_width(character, pixels)) / 2
                    cell = QRect(round(left), round(y), round(width), round(height))
                    write(painter, cell, character, colour)
                if character not in MARKS:
                    under = QRectF(x + width * 0.1, y + height * 0.9, width * 0.8, thick)
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.drawRoundedRect(under, thick / 2, thick / 2)
                x += width
            if splits_words and number < len(rows) - 1:
                arrow = QRectF(x, y + height * 0.2, width * _ARROW, height * 0.8)
                draw_icon(painter, arrow.toRect(), "carry-on", colour)
