"""The round. The keys and the entry box never move, whatever the captions need."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from voicehang.protocol.events import Typed
from voicehang.protocol.view import View
from voicehang.window.panels import Panel
from voicehang.window.widgets.captions import Captions, Note
from voicehang.window.widgets.controls import Button, Label, LetterKey
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.part import Painted, Part
from voicehang.window.widgets.pattern import Pattern
from voicehang.window.widgets.picture import Picture, playing
from voicehang.window.widgets.space import Space

_NUMBERS = range(1, 13)
_PATTERN_SHARE = 0.61  # of the width, which keeps six capitals over 120 px high at 1920 by 1080


class Hearts(Painted, QWidget):
    """The chances once more, as full and hollow-hearts, when there is room for them all."""

    def present(self, left: int, spent: int) -> None:
        self._icons = ["heart"] * left + ["hollow-heart"] * spent
        self.update()

    def paint(self, painter: QPainter) -> None:
        step = min(self.width() // len(self._icons), round(self.height() * 0.8))
        if step >= self.look.unit * 0.8:
            for number, icon in enumerate(self._icons, start=-len(self._icons)):
                place = QRect(self.width() + number * step, 0, round(step * 0.9), self.height())
                draw_icon(painter, place, icon, self.look.theme.tones["bad"].text)


class Game(Panel):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-game")
        self.close_button = Button(self, "window-close", "quit", icon="cross", tone="red")
        self.restart = Button(self, "window-restart", "new game", icon="again", tone="yellow")
        self.menu = Button(self, "window-menu", "menu", icon="menu")
        self.picture = Picture(self)
        self.chances = Label(self, centred=True, units=1.6)
        self.hearts = Hearts(self)
        self.hint = Note(self, "window-hints")
        self.pattern = Pattern(self)
        for readable in (self.picture, self.chances):
            readable.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.prompt = Label(self)
        self.first = self.entry = QLineEdit(self)
        self.entry.setPlaceholderText(self.words("window-entry-hint"))
        self.entry.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.entry.returnPressed.connect(self._submit)
        self.done = Button(self, "window-done", "done", icon="tick", tone="strong")
        self.done.instead = lambda: bool(self.entry.text()) and self._submit()
        self.again = Button(self, "window-say-word", "word", icon="speaking")
        self.invalid = Label(self, centred=True)
        self.invalid.present(self.words("window-invalid"), "warning", "bad")
        self.tools = [
            Button(self, "window-hint", "hint"),
            Button(self, "window-undo", "undo"),
            Button(self, "window-repeat", "repeat"),
            Button(self, "window-help", "help"),
        ]
        self.keys = {letter: LetterKey(self, letter) for letter in self.language.alphabet}
        self.numbers = {
            n: Button(self, "window-key", "mark", str(n), phrase="window-number-phrase")
            for n in _NUMBERS
        }
        for key in self.numbers.values():
            key.units = LetterKey.units

    def _submit(self) -> bool:
        text = self.entry.text()
        self.entry.setText("")  # unlike `clear`, this cannot be undone to bring a secret back
        self.post(Typed(text))
        return True

    def present(self, view: View) -> None:
        left = view.lives - view.misses
        self.picture.present(playing(view))
        self.pattern.present(view.pattern, view.shows_attempt)
        self.hint.present(view.hint)
        self.hearts.present(left, view.misses)
        if view.practice:
            self.chances.present(self.words("window-practice"))
        elif view.shows_attempt:
            self.chances.present(self.words("window-spelling"))
        elif view.answering and not view.secret:
            self.chances.present(self.words("window-my-chances", count=left))
        elif left == 1:
            self.chances.present(self.words("window-last-chance"), "warning", "red")
        else:
            self.chances.present(self.words("window-chances-left", count=left))
        self.hearts.setVisible(not (view.practice or view.shows_attempt))
        self.done.setVisible(view.shows_attempt)
        self.again.setVisible(view.shows_attempt)
        self.invalid.setVisible(view.invalid and not view.shows_attempt)
        for letter, key in self.keys.items():
            key.present(letter in view.hit_letters, letter in view.missed_letters)
            key.setVisible(not view.numbers)
        for number, button in self.numbers.items():
            button.setVisible(number in view.numbers)
        self._present_entry(view)

    def _present_entry(self, view: View) -> None:
        wanted = "secret" if view.secret else "answer" if view.answering else "guess"
        self.prompt.present(self.words("window-entry", wanted=wanted))
        self.entry.setAccessibleName(self.prompt.text())
        mode = QLineEdit.EchoMode.Password if view.secret else QLineEdit.EchoMode.Normal
        if self.entry.echoMode() != mode:
            self.entry.setText("")
            self.entry.setEchoMode(mode)

    def arrange(self, space: Space, captions: Captions) -> None:
        """The word gets more of the width as the text grows, and the drawing makes way."""
        look, width = self.look, space.width()
        self._arrange_input(space)
        heading = max(look.row, 2.6 * look.unit)
        keep = max(look.rows(3), heading + 7.6 * look.unit)
        if look.roomy:
            captions.place(space, keep)
        corner = (self.close_button, self.restart, self.menu)
        column = space.cut_left(max(button.natural_width() for button in corner) + look.gap)
        for button in corner:
            button.setGeometry(column.cut_top(look.row))
        if look.roomy:
            room = space.width() - width * (_PATTERN_SHARE + 0.2 * (look.em / look.unit - 1))
            self.picture.setGeometry(space.cut_left(min(room - look.gap, space.height())))
        else:
            self.picture.setGeometry(column)
            captions.place(space, keep + (0 if self.hint.isHidden() else 2 * look.unit))
        top = space.cut_top(heading)
        self.chances.setGeometry(top.cut_left(self.chances.natural_width() + look.gap))
        self.hearts.setGeometry(top)
        if not self.hint.isHidden():
            self.hint.place(space, most=space.height() * 0.36)
        self.pattern.setGeometry(space)

    def _arrange_input(self, space: Space) -> None:
        """Two rows, each with half of the letters and half of the tools, under the entry box."""
        look, tools_a_row = self.look, math.ceil(len(self.tools) / 2)
        tool_width = max(tool.natural_width() for tool in self.tools) + look.em // 4
        tool_width = max(tool_width, 6 * look.unit)
        tools_width = tools_a_row * (tool_width + look.gap) - look.gap
        for row in (1, 0):
            line = space.cut_bottom(max(look.row, round(2.6 * look.unit)))
            tools = line.cut_right(tools_width)
            for tool in self.tools[row * tools_a_row :][:tools_a_row]:
                tool.setGeometry(tools.cut_left(tool_width))
            line.cut_right(0)
            for keys in (list[Button](self.keys.values()), list(self.numbers.values())):
                keys_a_row = math.ceil(len(keys) / 2)
                places = Space(line, line.gap).columns([1] * keys_a_row)
                for key, place in zip(keys[row * keys_a_row :], places, strict=False):
                    key.setGeometry(place)
        line = space.cut_bottom(look.row)
        if not self.done.isHidden():
            line.cut_right(tools_width).fill([self.done, self.again])
            line.cut_right(0)
        if not self.invalid.isHidden():
            self.invalid.setGeometry(line.cut_right(tools_width))
            line.cut_right(0)
        self.prompt.setGeometry(line.cut_left(self.prompt.natural_width() + look.gap))
        self.entry.setGeometry(line)
