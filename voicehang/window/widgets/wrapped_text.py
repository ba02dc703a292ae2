"""Text of several lines, which is fitted to the room that a layout leaves for it.

That is done by hand. A layout can fit the room to the text, but cannot pick the largest font that
fits the room.
"""

import functools
import math

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QTextEdit, QWidget

from voicehang.window.style.look import font
from voicehang.window.widgets.base import BaseWidget, PaintedWidget


@functools.lru_cache(maxsize=256)
def _measure(text: str, width: int, font_size: int, spacing: int) -> QSize:
    typeface = font(font_size, bold=False, spacing=spacing)
    document = QTextDocument(text, documentMargin=0, defaultFont=typeface)
    document.setTextWidth(width)
    return QSize(math.ceil(document.idealWidth()) + 1, math.ceil(document.size().height()))


class WrappedText(BaseWidget, QTextEdit):
    """Wrapped plain text that a screen reader can review. It scrolls if it must."""

    def __init__(self, parent: BaseWidget, accessible_name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(accessible_name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)

    def present(self, text: str) -> None:
        if text != self.toPlainText():
            self.setPlainText(text)

    def size_at(self, width: int, font_size: int) -> QSize:
        """Return the size of the text when it is wrapped at `width`."""
        return _measure(self.toPlainText(), width, font_size, self.look.spacing)

    def place(self, rect: QRect, font_size: int) -> None:
        """Sit in the middle of `rect`'s height, or fill it and scroll if the text is taller."""
        spare = rect.height() - self.size_at(rect.width(), font_size).height()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if spare < 0 else policy.ScrollBarAlwaysOff
        )
        self.setFont(font(font_size, bold=False, spacing=self.look.spacing))
        margin = max(0, spare) // 2
        self.setGeometry(rect.adjusted(0, margin, 0, -margin))


class TextCard(PaintedWidget, QWidget):
    """Wrapped text on a card, hidden while it is empty."""

    def __init__(self, parent: BaseWidget, name: str) -> None:
        super().__init__(parent)
        self.line = WrappedText(self, self.wording(name))

    def present(self, text: str) -> None:
        self.line.present(text)
        self.setVisible(bool(text))

    def height_at(self, width: int, font_size: int) -> int:
        """Return the height that the card needs when it is `width` wide."""
        padding = self.look.padding
        return self.line.size_at(width - 2 * padding.left(), font_size).grownBy(padding).height()

    def fit_text(self) -> None:
        """Use the largest font that fits the card. At 100%, stop shrinking and scroll."""
        font_size = self.look.em
        while (
            font_size > self.look.unit and self.height_at(self.width(), font_size) > self.height()
        ):
            font_size -= 1
        self.line.place(self.rect().marginsRemoved(self.look.padding), font_size)

    def paint(self, painter: QPainter) -> None:
        self.look.draw_box(painter, self.rect(), "good")
