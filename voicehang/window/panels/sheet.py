"""What the panels behind the menu share: a title, buttons beside it, and the way back."""

from PySide6.QtWidgets import QLayout

from voicehang.window.panels.panel import Panel
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Stretch, column, row


class Sheet(Panel):
    """A panel behind the menu. `title` is a message."""

    def __init__(self, parent: BaseWidget, title: str) -> None:
        super().__init__(parent, title)
        self.title = Label(self, title, font_units=2.2)
        self.menu = Button(self, "window-menu", "menu", icon="menu")

    def surround(self, body: QLayout, captions: Captions, *buttons: Button) -> QLayout:
        """Return `body` under the title, `buttons` and Menu, and over the captions.

        The captions' height is fixed so that no control moves: a long line shrinks or scrolls.
        """
        look = self.look
        for button in (*buttons, self.menu):
            button.padding_units = 2
        heading = row(look.gap, Stretch(self.title), *buttons, self.menu, height=look.tall_row)
        captions_height = int(3.35 * look.unit + 1.1 * look.em) + 3 * look.extra_gap
        return column(look.gap, heading, Stretch(body), captions.make_layout(captions_height))
