"""The bottom row: what the game is doing and has heard, whose turn it is, Yes and No."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.view import View
from voicehang.window.style.look import text_width
from voicehang.window.widgets.controls import Button, Label
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.part import Painted, Part
from voicehang.window.widgets.space import Space

_BARS = 8
_FALL = 0.06  # a reading; the meter sinks slowly, so it never flickers


class Meter(Painted, QLabel):
    """The microphone's level, as rising bars."""

    _level, _lit = 0.0, 0

    def present(self, level: float) -> None:
        self._level = min(1.0, max(0.0, level, self._level - _FALL))
        if (lit := round(self._level * _BARS)) != self._lit:
            self._lit = lit
            self.update()

    def paint(self, painter: QPainter) -> None:
        draw_icon(painter, self.rect(), "meter", self.look.theme.tones["bare"].text, self._lit)


class Status(Part, QWidget):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent)
        self.activity = Label(self)
        self.meter = Meter(self, "window-level")
        self.heard = Label(self)
        self.player = Label(self, centred=True, units=1.3)
        self.yes = Button(self, "window-yes", "yes", icon="tick", tone="strong")
        self.no = Button(self, "window-no", "no", icon="cross")

    def present(self, view: View) -> None:
        self.activity.present(self.words("window-activity", activity=view.activity), view.activity)
        self.meter.setVisible(view.activity != "typing")
        self.heard.present(self.words("window-heard", words=view.heard) if view.heard else "")
        self.player.present(view.player, "person")
        self.player.setAccessibleName(self.words("window-turn", name=view.player))
        self.player.setVisible(view.player != UNNAMED)
        self.yes.setVisible(view.question)
        self.no.setVisible(view.question)

    def place(self, rect: QRect) -> None:
        look = self.look
        self.setGeometry(rect)
        space = Space(self.rect(), look.gap)
        speaking = self.words("window-activity", activity="speaking")
        steady = text_width(speaking, look.em) + round(look.em * 1.3)
        self.activity.setGeometry(space.cut_left(max(steady, self.activity.natural_width())))
        if not self.meter.isHidden():
            self.meter.setGeometry(space.cut_left(3 * look.unit + look.em))
        if not self.yes.isHidden():
            for button in (self.no, self.yes):
                button.setGeometry(space.cut_right(2.2 * look.em + 3.2 * look.unit))
        if not self.player.isHidden():
            most = space.width() * (0.5 if self.heard.text() else 1)
            self.player.setGeometry(
                space.cut_right(min(most, self.player.natural_width() + look.gap))
            )
        self.heard.setGeometry(space.adjusted(look.gap, 0, 0, 0))
