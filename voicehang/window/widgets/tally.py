"""A count shown as a row of icons, such as hearts for the chances."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from voicehang.window.style.themes import Tone
from voicehang.window.widgets.base import BaseWidget, PaintedWidget
from voicehang.window.widgets.drawings import draw_icon


class Tally(PaintedWidget, QWidget):
    """Full icons and then hollow ones, when there is room for all. Text beside it has the count."""

    def __init__(self, parent: BaseWidget, icon: str, tone: Tone, centred: bool = False) -> None:
        super().__init__(parent)
        self.icons: list[str] = []
        self._icon = icon
        self._tone = tone
        self._centred = centred

    def present(self, full: int, hollow: int) -> None:
        self.icons = [self._icon] * full + [f"hollow-{self._icon}"] * hollow
        self.update()

    def paint(self, painter: QPainter) -> None:
        step = min(self.width() // max(1, len(self.icons)), round(self.height() * 0.8))
        if step < self.look.unit * 0.8:
            return
        spare = self.width() - len(self.icons) * step
        left = spare // 2 if self._centred else spare
        for number, icon in enumerate(self.icons):
            place = QRect(left + number * step, 0, round(step * 0.9), self.height())
            draw_icon(painter, place, icon, self.look.theme.tones[self._tone].text)
