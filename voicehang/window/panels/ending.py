"""The end of a round, won or lost."""

from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.view import View
from voicehang.window.panels import Panel
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button, Label
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.pattern import Pattern
from voicehang.window.widgets.picture import Picture, lost, playing, won
from voicehang.window.widgets.space import Space


class Ending(Panel):
    def __init__(self, parent: Part, panel: str) -> None:
        super().__init__(parent)
        self._title = "window-won" if panel == "win" else "window-lost"
        self._panel, self._scene = panel, won if panel == "win" else lost
        self.picture = Picture(self)
        self.title = Label(self, centred=True, units=5)
        self.word = Pattern(self)
        self._buttons = [
            Button(self, "window-play-again", "new game", icon="again", tone="strong"),
            Button(self, "window-next-player", "next player"),
            Button(self, "window-meaning", "meaning"),
            Button(self, "window-menu", "menu", icon="menu"),
            Button(self, "window-exit", "quit", icon="cross"),
        ]
        for button in self._buttons:
            button.units = 1.4
        self.first, self._next_player, *_ = self._buttons

    def present(self, view: View) -> None:
        # Nobody is hanged for a misspelling.
        self.picture.present(playing(view) if view.shows_attempt else self._scene(view))
        self.title.present(self.words(self._title, spelling=view.shows_attempt))
        self.setAccessibleName(self.title.text())
        self._next_player.setVisible(bool(set(view.players) - {view.player, UNNAMED}))
        self.word.present(view.word if view.panel == self._panel else "")

    def arrange(self, space: Space, captions: Captions) -> None:
        look = self.look
        self.title.units = 5 if look.roomy else 3
        buttons = [button for button in self._buttons if not button.isHidden()]
        space.cut_bottom(max(look.row, 3 * look.unit)).fill(buttons)
        captions.place(space, keep=13 * look.unit)
        if look.roomy:
            picture = space.cut_left(space.width() * 0.32 * look.unit / look.em)
            self.picture.setGeometry(picture.adjusted(0, 0, -look.gap, -look.gap))
            margin = max(0, space.height() - 16 * look.unit) // 2
            space.adjust(2 * look.gap, margin, 0, -margin)
            self.title.setGeometry(space.cut_top(space.height() * 0.38 * look.unit / look.em))
        else:  # the word has the whole width
            head = space.cut_top(max(look.row, space.height() * 0.36))
            left = head.cut_left(head.width() * 0.4)
            self.picture.setGeometry(left.cut_right(min(left.width(), left.height())))
            self.title.setGeometry(head.cut_left(self.title.natural_width()))
        self.word.setGeometry(space)
