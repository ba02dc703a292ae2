"""The picture of a win, with confetti that falls once and then stays."""

import random

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen

from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.picture import Picture

_PIECE_COUNT = 36
_FALL_MS = 3000  # under the five seconds after which WCAG wants a way to pause
_PAINTS = ("coral", "gold", "cornflowerblue", "yellowgreen", "plum")


class ConfettiPicture(Picture):
    """The pieces are small and keep their colours, so nothing flashes, and they cover no text."""

    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent)
        self._is_celebrating = False
        self.fall = QVariantAnimation(self)
        self.fall.setStartValue(0.0)
        self.fall.setEndValue(1.0)
        self.fall.setDuration(_FALL_MS)
        self.fall.setEasingCurve(QEasingCurve.Type.OutQuad)
        self.fall.valueChanged.connect(lambda _: self.update())

    def celebrate(self, on: bool, motion: bool) -> None:
        """Let the confetti fall if it is new. Without `motion` it has fallen already."""
        if on and not self._is_celebrating:
            self.fall.start()
        if not (on and motion):
            self.fall.setCurrentTime(_FALL_MS)
        self._is_celebrating = on

    def paint(self, painter: QPainter) -> None:
        if self._is_celebrating:
            self._paint_confetti(painter)
        super().paint(painter)

    def _paint_confetti(self, painter: QPainter) -> None:
        theme = self.look.theme
        to_fall = 1 - self.fall.currentValue()
        size = min(self.width(), self.height()) / 26
        scatter = random.Random(0)  # the same pieces in every frame
        painter.setPen(QPen(QColor(theme.line), size / 7))
        for number in range(_PIECE_COUNT):
            across = (number + 0.5) / _PIECE_COUNT
            down = scatter.uniform(0.04, 0.8) - to_fall * scatter.uniform(0.85, 1.3)
            painter.save()
            painter.translate(size + across * (self.width() - 2 * size), down * self.height())
            painter.rotate(scatter.uniform(0, 180) + to_fall * scatter.uniform(-360, 360))
            painter.setBrush(QColor(theme.paints[_PAINTS[number % len(_PAINTS)]]))
            painter.drawRect(QRectF(-size / 2, -size / 4, size, size / 2))
            painter.restore()
