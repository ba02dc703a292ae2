"""What the panels behind the menu share: a title, buttons beside it, and the way back."""

from collections.abc import Sequence

from voicehang.window.panels import Panel
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button, Label
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space


class Sheet(Panel):
    """Its controls keep their places, so a long line of the host's shrinks or scrolls."""

    def __init__(self, parent: Part, title: str) -> None:
        super().__init__(parent, title)
        self.title = Label(self, title, units=2.2)
        self.menu = Button(self, "window-menu", "menu", icon="menu")

    def frame(self, space: Space, captions: Captions, buttons: Sequence[Button] = ()) -> None:
        """Place the title's row and the captions, and leave the rest of `space`."""
        look = self.look
        head = space.cut_top(max(look.row, 2.6 * look.unit))
        for button in (self.menu, *buttons):
            button.setGeometry(head.cut_right(button.natural_width() + look.unit))
        self.title.setGeometry(head)
        strip = space.cut_bottom(3.35 * look.unit + 1.1 * look.em + 4 * look.air)
        captions.place(strip, keep=-look.gap - look.air)
