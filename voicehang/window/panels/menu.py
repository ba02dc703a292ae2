"""The menu: whose turn it is, the next round's choices, and Start."""

from collections.abc import Collection

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QSizePolicy, QWidget

from voicehang.protocol.settings import CHOICES, RANGES, UNNAMED
from voicehang.protocol.view import View
from voicehang.window.panels.panel import Panel
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.buttons import Button, Option, Toggle
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.inputs import CommandBox, DropDown, ListChooser
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Stretch, column, row, with_height, with_width
from voicehang.window.widgets.picture import Picture, won_scene

_CHANCES = {str(count): str(count) for count in range(1, RANGES["classic_lives"][1] + 1)}
_LENGTHS = {str(count): str(count) for count in range(1, RANGES["classic_length"][1] + 1)}
_LEAST_FORM_EMS = 34  # its width beside the picture; a longer row of games widens it
_GROUP_STARTS = ("window-game", "window-list")  # the groups: who plays, which game, which words


class MenuPanel(Panel):
    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent, "window-menu")
        self.title = Label(self, "window-title", font_units=4)
        self.title.set_width_policy(QSizePolicy.Policy.Ignored)
        self.picture = Picture(self)
        self.start = Button(self, "window-start", "start", icon="play", tone="strong")
        self.start.font_units = 1.5
        self.instructions = Button(self, "window-instructions", "instructions")
        self.settings = Button(
            self, "window-settings", "change settings", phrase="window-settings-phrase"
        )
        self.exit = Button(self, "window-exit", "quit")
        self.player = DropDown(self, "window-player", "player", arrows_open=True)
        self.desk = Button(self, "window-desk", "desk")
        self.modes = {"classic": Option(self, "window-classic", "classic")}
        for mode in CHOICES["mode"]:
            if mode != "classic":
                self.modes[mode] = Option(self, "window-evil", "evil", mode)
        self.games: dict[str, Option] = {}  # filled from the first view that names them
        self.word_list = ListChooser(self)
        self.file = Button(self, "window-choose-file", "choose file")
        self.level = DropDown(self, "window-level-of-words", "level")
        self.practice = Toggle(self, "window-practice-option", "practice", "on")
        self.chances = DropDown(self, "window-chances", "lives")
        self.length = DropDown(self, "window-length", "length")
        self.secret = CommandBox(self, "window-secret", "secret word", "window-set")
        self.secret.setEchoMode(QLineEdit.EchoMode.Password)
        self.start.intercept = lambda: self.secret.submit("secret word")
        self.first = self.start

        self._length_label = Label(self, "window-length", centred=True)
        self._rows: dict[str, Collection[QWidget]] = {  # by the message of the row's label
            "window-player": [self.player, self.desk],
            "window-game": self.modes.values(),
            "window-other-games": self.games.values(),
            "window-list": [self.word_list, self.file],
            "window-level-of-words": [self.level, self.practice],
            "window-chances": [self.chances, self._length_label, self.length],
            "window-word": [self.secret],
        }
        self._labels = {title: Label(self, title) for title in self._rows}
        # Some screen readers take a drop-down list's name from its label alone.
        self._labels["window-player"].setBuddy(self.player)
        self._labels["window-list"].setBuddy(self.word_list)
        self._labels["window-level-of-words"].setBuddy(self.level)
        self._labels["window-chances"].setBuddy(self.chances)
        self._length_label.setBuddy(self.length)

    def present(self, view: View) -> None:
        self.picture.present(won_scene(view))
        names = {name: name for name in (*view.players, view.player)}
        names[UNNAMED] = self.wording("window-no-name")
        self.player.present(names, view.player)
        if view.other_games != tuple(self.games):
            self._offer_games(view.other_games)
        chosen = view.game if view.game in self.games else view.mode
        for value, option in (self.modes | self.games).items():
            option.present(value == chosen)
        self.word_list.follow(view)
        levels = {name: self.wording("window-level-name", name=name) for name in CHOICES["level"]}
        self.level.present(levels, view.level)
        self.practice.present(view.menu_practice)
        self.chances.present(_CHANCES, str(view.menu_lives))
        lengths = {"0": self.wording("window-any-length")} | _LENGTHS
        self.length.present(lengths, str(view.menu_length))

    def _offer_games(self, names: tuple[str, ...]) -> None:
        """Make one button for each of these games, in place of those that were there."""
        for option in self.games.values():
            option.hide()
            option.deleteLater()
        self.games.clear()
        previous = list(self.modes.values())[-1]
        for name in names:
            option = Option(self, f"window-{name}", name)
            option.stackUnder(self.word_list)  # a screen reader lists the controls in this order
            option.show()
            self.setTabOrder(previous, option)
            self.games[name] = option
            previous = option

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        look = self.look
        # The heights take no account of what the host says, so a control never moves from under
        # the pointer. The captions get what is left.
        room = size.height() - captions.usual_height() - 2 * look.extra_gap
        if not look.roomy:
            room -= look.em  # the greeting takes a line more
        row_count = len(self._rows) + 1  # with Start's row
        row_height = room // row_count - look.gap
        row_height = max(look.row - look.unit // 8, min(row_height, int(1.3 * look.row)))
        spare = max(0, room - row_count * (row_height + look.gap))
        group_gap = min(spare // 4, int(1.3 * look.unit))
        top_margin = (spare - 4 * group_gap) // 2

        form = self._form(row_height, group_gap)
        buttons = (self.start, self.instructions, self.settings, self.exit)
        actions = row(look.gap, *buttons, height=row_height + group_gap)
        self.picture.setVisible(look.roomy)
        self.title.centred = look.roomy
        if look.roomy:
            poster = column(look.gap, with_height(self.title, 5 * look.unit), Stretch(self.picture))
            choices = column(look.gap, form, group_gap, actions, width=_LEAST_FORM_EMS * look.em)
            body = row(look.gap, look.unit, Stretch(poster), look.unit, choices)
        else:
            title = with_width(self.title, int(0.27 * size.width()))
            body = column(look.gap, row(look.gap, title, Stretch(actions)), form)
        below = captions.make_layout(captions.wanted_height(size.width()))
        return column(look.gap, top_margin, body, Stretch(), below)

    def _form(self, row_height: int, group_gap: int) -> QLayout:
        """Return the choices, with their labels in a column on the left."""
        gap = self.look.gap
        form = QGridLayout()
        form.setHorizontalSpacing(2 * gap)
        form.setVerticalSpacing(gap)
        form.setColumnStretch(1, 1)
        for title, controls in self._rows.items():
            if title in _GROUP_STARTS:
                form.setRowMinimumHeight(form.rowCount(), group_gap)
            line = self.secret.make_layout() if self.secret in controls else row(gap, *controls)
            number = form.rowCount()
            form.addWidget(self._labels[title], number, 0)
            form.addLayout(line, number, 1)
            form.setRowMinimumHeight(number, row_height)
        return form
