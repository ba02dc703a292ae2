"""The host and the assistant, each a figure with its current line in a speech bubble."""

import functools
import math

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QTextEdit, QWidget

from voicehang.protocol.lines import Message
from voicehang.protocol.view import SHEETS, View
from voicehang.window.style.look import font
from voicehang.window.widgets.controls import Label
from voicehang.window.widgets.drawings import Drawing
from voicehang.window.widgets.part import Painted, Part
from voicehang.window.widgets.picture import Picture
from voicehang.window.widgets.space import Space

_HOST_SHARES = (0.5, 0.6, 0.4, 0.7, 0.3)  # of the width; the first that fits is taken


@functools.lru_cache(maxsize=256)
def _measure(text: str, width: int, pixels: int) -> QSize:
    trial = QTextDocument(text, documentMargin=0, defaultFont=font(pixels, bold=False))
    trial.setTextWidth(width)
    return QSize(math.ceil(trial.idealWidth()) + 1, math.ceil(trial.size().height()))


class Passage(Part, QTextEdit):
    """Wrapped plain text that a screen reader can review. It scrolls if it must."""

    def __init__(self, parent: Part, name: str, text: str = "") -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.present(text)

    def present(self, text: str) -> None:
        if text != self.toPlainText():
            self.setPlainText(text)

    def size_at(self, width: int, pixels: int) -> QSize:
        return _measure(self.toPlainText(), width, pixels)

    def place(self, rect: QRect, pixels: int) -> None:
        """Sit in the middle of `rect`'s height."""
        spare = rect.height() - self.size_at(rect.width(), pixels).height()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if spare < 0 else policy.ScrollBarAlwaysOff
        )
        self.setFont(font(pixels, bold=False))
        self.setGeometry(rect.adjusted(0, max(0, spare) // 2, 0, -(max(0, spare) // 2)))


class Note(Painted, QWidget):
    """A passage on a card. It shrinks as far as 100% text, and only then scrolls."""

    def __init__(self, parent: Part, name: str) -> None:
        super().__init__(parent)
        self.line = Passage(self, self.words(name))

    def present(self, text: str) -> None:
        self.line.present(text)
        self.setVisible(bool(text))

    def height_at(self, width: int, pixels: int) -> int:
        padding = self.look.padding
        return self.line.size_at(width - 2 * padding.left(), pixels).grownBy(padding).height()

    def place(self, space: Space, most: float) -> None:
        """Take the bottom of `space`, and at most this much of its height."""
        look, width = self.look, space.width()
        sizes = range(look.em, look.unit, -1)
        pixels = next((size for size in sizes if self.height_at(width, size) <= most), look.unit)
        self.setGeometry(space.cut_bottom(min(most, self.height_at(width, pixels) + look.air)))
        self.line.place(self.rect().marginsRemoved(self.look.padding), pixels)

    def paint(self, painter: QPainter) -> None:
        self.look.box(painter, self.rect(), "good")


class Speaker(Painted, QWidget):
    def __init__(self, parent: Part, figure: str, name: str, description: str) -> None:
        super().__init__(parent)
        self.figure = Picture(self, name)
        self.figure.present((Drawing("people", figure), Message(description)))
        self.name = Label(self, name, centred=True)
        self.line = Passage(self, self.words("window-says", name=self.name.text()))
        self._bubble = QRect()

    def _figure_width(self) -> int:
        look = self.look
        return max(self.name.natural_width(), round(4.4 * look.em)) if look.roomy else look.row

    def bubble_at(self, width: int, pixels: int) -> QSize:
        """The smallest bubble for the line, if the speaker is `width` wide."""
        padding = self.look.padding
        width -= self._figure_width() + self.look.unit // 2 + 2 * padding.left()
        return self.line.size_at(width, pixels).grownBy(padding)

    def place(self, rect: QRect, pixels: int) -> None:
        look = self.look
        self.setGeometry(rect)
        self.name.setVisible(look.roomy)
        self.line.setVisible(bool(self.line.toPlainText()))
        self._bubble = bubble = Space(self.rect(), look.unit // 2)
        column = Space(bubble.cut_left(self._figure_width()), 0)
        column.setHeight(min(rect.height(), round(5.2 * look.em if look.roomy else 1.1 * look.row)))
        self.name.setGeometry(column.cut_bottom(look.em * 1.2 if look.roomy else 0))
        self.figure.setGeometry(column)
        needed = self.bubble_at(rect.width(), pixels)
        if look.roomy and needed.height() <= rect.height():  # hug the text, level with the face
            bubble.setTop(max(0, (column.height() - needed.height() - look.unit) // 2))
            snug = QSize(max(needed.width(), 4 * look.unit), needed.height() + look.unit)
            bubble.setSize(snug.boundedTo(bubble.size()))
        self.line.place(bubble.marginsRemoved(self.look.padding), pixels)
        self.update()

    def paint(self, painter: QPainter) -> None:
        if not self.line.isHidden():
            self.look.box(painter, self._bubble, "plain", tail_at=self.figure.height() / 2)


class Captions(Part, QWidget):
    """A long line takes more room, then shrinks as far as 100% text, and only then scrolls."""

    def __init__(self, parent: Part) -> None:
        super().__init__(parent)
        self.host = Speaker(self, "host", "window-host", "window-host-figure")
        self.assistant = Speaker(self, "assistant", "window-assistant", "window-assistant-figure")

    def present(self, view: View) -> None:
        self.host.line.present(view.host)
        self.assistant.line.present(view.assistant)
        has_a_line = bool(view.assistant) and view.panel not in SHEETS
        self.assistant.setVisible(has_a_line or view.panel == "game")

    def usual_height(self) -> int:
        """Room for everyday lines, so that the rest of a panel stays still."""
        return round(self.look.em * (5.2 if self.look.roomy else 3.4))

    def place(self, space: Space, keep: float) -> None:
        """Take the bottom of `space`, leaving at least `keep` of its height."""
        look, width, usual = self.look, space.width(), self.usual_height()
        wanted = max(usual, self._plan(width, usual, look.em)[0])
        space.adjust(0, 0, 0, -look.air)
        rect = space.cut_bottom(min(wanted, space.height() - space.gap - look.air - keep))
        space.adjust(0, 0, 0, -look.air)
        self.setGeometry(rect)
        for pixels in range(look.em, look.unit - 1, -1):
            needed, places = self._plan(width, rect.height(), pixels)
            if needed <= rect.height():
                break
        for speaker, place in zip((self.host, self.assistant), places, strict=False):
            speaker.place(place, pixels)

    def _plan(self, width: int, height: int, pixels: int) -> tuple[int, list[QRect]]:
        """The height that the lines need at this text size, and each speaker's place."""

        def heights(places: list[QRect]) -> list[int]:
            speakers = zip((self.host, self.assistant), places, strict=False)
            return [each.bubble_at(place.width(), pixels).height() for each, place in speakers]

        gap = self.look.gap
        whole = Space(QRect(0, 0, width, height), gap)
        if self.assistant.isHidden():
            return max(heights([whole])), [whole]
        if self.look.roomy:
            ways = (Space(whole, 2 * gap).columns([share, 1 - share]) for share in _HOST_SHARES)
            places = min(ways, key=lambda way: max(height, *heights(way)))
            return max(heights(places)), places
        host, assistant = heights([whole, whole])
        spare = height - gap - host - assistant
        lower = assistant + spare // 2
        if spare < 0:  # the shorter line stays whole
            lower = min(assistant, max((height - gap) // 2, height - gap - host))
        below = whole.cut_bottom(lower)
        return host + gap + assistant, [whole, below]
