"""The bottom row: what the game is doing and has heard, whose turn it is, Yes and No.

On a panel that has no entry box, what is typed appears here.
"""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.view import View
from voicehang.window.widgets.base import BaseWidget, PaintedWidget
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.inputs import EntryBox
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Item, Stretch, row, with_width

_BAR_COUNT = 8
_LARGEST_FALL = 0.06  # from one reading to the next: the meter sinks slowly, so it never flickers


class Meter(PaintedWidget, QLabel):
    """The microphone's level, as rising bars."""

    _level = 0.0
    _lit_bars = 0

    def present(self, level: float) -> None:
        self._level = min(1.0, max(0.0, level, self._level - _LARGEST_FALL))
        lit_bars = round(self._level * _BAR_COUNT)
        if lit_bars != self._lit_bars:
            self._lit_bars = lit_bars
            self.update()

    def paint(self, painter: QPainter) -> None:
        colour = self.look.theme.tones["bare"].text
        draw_icon(painter, self.rect(), "meter", colour, stage=self._lit_bars)


class StatusBar(BaseWidget, QWidget):
    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent)
        self.activity = Label(self)
        self.activity.most_units = 2  # so that with larger text, what was heard still has room
        self.meter = Meter(self, "window-level")
        self.heard = Label(self)
        self.entry = EntryBox(self, "window-typing")
        self.entry.hide()
        self.player = Label(self, centred=True, font_units=1.3)
        self.yes = Button(self, "window-yes", "yes", icon="tick", tone="strong")
        self.no = Button(self, "window-no", "no", icon="cross")
        # These two can be of any length, so they share what the others leave.
        self.heard.set_width_policy(QSizePolicy.Policy.Maximum)
        self.player.set_width_policy(QSizePolicy.Policy.Maximum)

    def present(self, view: View) -> None:
        activity = self.wording("window-activity", activity=view.activity)
        self.activity.present(activity, icon=view.activity)
        self.meter.setVisible(view.activity != "typing")
        self.heard.present(self.wording("window-heard", words=view.heard) if view.heard else "")
        self.entry.keep_secret(view.secret)
        typing = bool(self.entry.text())
        self.entry.setVisible(typing)
        self.heard.setVisible(bool(view.heard) and not typing)
        self.player.present(view.player, icon="person")
        self.player.setAccessibleName(self.wording("window-turn", name=view.player))
        self.player.setVisible(view.player != UNNAMED and view.panel != "menu" and not typing)
        self.yes.setVisible(view.question)
        self.no.setVisible(view.question)

    def arrange(self) -> None:
        """Lay the row out, within the size that the frame has given it."""
        look = self.look
        # With room for "Speaking", the meter stays still as the game speaks and listens in turn.
        speaking = self.wording("window-activity", activity="speaking")
        em = self.activity.font_size
        activity_width = look.text_width(speaking, em) + round(1.3 * em)
        items: list[Item] = [with_width(self.activity, activity_width)]
        if not self.meter.isHidden():
            meter_growth = 0 if look.cramped else look.em
            items.append(with_width(self.meter, 3 * look.unit + meter_growth))
        items += [
            look.gap,
            Stretch(self.heard),
            Stretch(self.entry),
            Stretch(factor=0),
            Stretch(self.player),
        ]
        if not self.yes.isHidden():
            answer_width = min(int(2.2 * look.em + 3.2 * look.unit), 8 * look.unit)
            items += [with_width(self.yes, answer_width), with_width(self.no, answer_width)]
        row(look.gap, *items).setGeometry(self.rect())
