"""Sizes and colours for one window size and one set of settings."""

import functools
from dataclasses import dataclass
from pathlib import Path
from string import Template

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPainter, QPainterPath, QPen

from voicehang.window.style.themes import THEMES, Theme, Tone

FAMILY = "Atkinson Hyperlegible Next"
# The window holds at least this many units across and down.
_COLUMNS, _ROWS = 61.5, 34.5
_ROOMY_EMS = 48
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Look:
    """`unit` follows the window and sizes the spacing. `em` is the text size: 1 to 2 units."""

    theme: Theme
    unit: int
    em: int
    roomy: bool = False  # wide enough for a picture beside text, and for captions side by side

    @classmethod
    def of(cls, size: QSize, colours: str, text_size: int) -> "Look":
        unit = max(6, int(min(size.width() / _COLUMNS, size.height() / _ROWS)))
        em = round(unit * text_size / 100)
        return cls(THEMES[colours], unit, em, size.width() >= _ROOMY_EMS * em)

    @property
    def gap(self) -> int:
        return round(self.unit * 0.42)

    @property
    def air(self) -> int:
        """Extra space between the parts of a panel, which large text uses up."""
        return round((2 * self.unit - self.em) * 0.45)

    @property
    def row(self) -> int:
        """The height of a button."""
        return round(self.em * 0.9 + self.unit * 1.1)

    @property
    def stroke(self) -> int:
        return max(2, round(self.unit / 11))

    @property
    def radius(self) -> int:
        return round(self.unit * 0.45)

    @property
    def padding(self) -> QMargins:
        """Round the text on a card."""
        across, down = round(self.unit * 0.7), self.stroke + self.unit // 10
        return QMargins(across, down, across, down)

    def rows(self, count: int) -> int:
        return count * self.row + (count - 1) * self.gap

    def box(
        self, painter: QPainter, rect: QRect, tone: Tone, edge: str = "", tail_at: float = 0
    ) -> None:
        """Paint a rounded box that just fills `rect`. A speech bubble has a tail on its left."""
        inset, outline = self.stroke / 2, QPainterPath()
        inner = QRectF(rect).adjusted(inset, inset, -inset, -inset)
        outline.addRoundedRect(inner, self.radius, self.radius)
        if tail_at:
            tail = QPainterPath(QPointF(inner.left() - self.gap, tail_at))
            tail.lineTo(inner.left() + 1, tail_at - self.gap)
            tail.lineTo(inner.left() + 1, tail_at + self.gap)
            outline |= tail
        painter.setPen(QPen(QColor(edge or self.theme.edge), self.stroke))
        painter.setBrush(QColor(self.theme.tones[tone].ground))
        painter.drawPath(outline)

    def style_sheet(self) -> str:
        _load_fonts()
        sizes = ("unit", "em", "gap", "row", "stroke", "radius")
        values = vars(self.theme) | {name: getattr(self, name) for name in sizes}
        values |= {"family": FAMILY, "ring": 2 * self.stroke, "ring_radius": 2 * self.gap}
        for tone, pair in self.theme.tones.items():
            values |= {f"{tone}_text": pair.text, f"{tone}_ground": pair.ground}
        return Template((_HERE / "style.qss").read_text("utf-8")).substitute(values)


@functools.cache
def _load_fonts() -> None:
    # From bytes, since Qt cannot open every path that Python can.
    for path in (_HERE / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


def font(pixels: float, bold: bool = True) -> QFont:
    _load_fonts()
    made = QFont(FAMILY)
    made.setPixelSize(max(1, int(pixels)))
    made.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    return made


def text_width(text: str, pixels: float) -> int:
    return QFontMetrics(font(pixels)).horizontalAdvance(text)


def capital(character: str) -> str:
    """One character still: ß stays as it is."""
    return character.upper() if len(character.upper()) == 1 else character


def write(painter: QPainter, rect: QRect, text: str, colour: str) -> None:
    """One line of plain text, from the left of `rect`, with its capitals centred in height."""
    painter.setPen(QColor(colour))
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    baseline = rect.top() + (rect.height() + painter.fontMetrics().capHeight()) // 2
    painter.drawText(rect.left(), baseline, text)
