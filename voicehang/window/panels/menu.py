"""The menu: whose turn it is, the next round's choices, and Start."""

from voicehang.protocol.settings import CHOICES, RANGES, UNNAMED
from voicehang.protocol.view import View
from voicehang.window.panels import Panel
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import (
    Button,
    DropDown,
    Entry,
    Label,
    ListChooser,
    Option,
    Toggle,
)
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.picture import Picture, won
from voicehang.window.widgets.space import Sized, Space

_CHANCES = {str(n): str(n) for n in range(1, RANGES["classic_lives"][1] + 1)}
_LENGTHS = {str(n): str(n) for n in range(1, RANGES["classic_length"][1] + 1)}
_FORM_EMS = 34


class Menu(Panel):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-menu")
        self.title = Label(self, "window-title", units=4)
        self.picture = Picture(self)
        self.first = self.start = Button(self, "window-start", "start", icon="play", tone="strong")
        self.start.units = 1.5
        self.instructions = Button(self, "window-instructions", "instructions")
        self.settings = Button(
            self, "window-settings", "change settings", phrase="window-settings-phrase"
        )
        self.exit = Button(self, "window-exit", "quit")
        self.player = DropDown(self, "window-player", "player", at_once=False)
        self.players = Button(self, "window-players", "players", phrase="window-players-phrase")
        self.modes = {"classic": Option(self, "window-classic", "classic")}
        for level in CHOICES["mode"][1:]:
            self.modes[level] = Option(self, "window-evil", "evil", level)
        self.games: dict[str, Option] = {}
        self._game_row: list[Sized] = []
        self.word_list = ListChooser(self)
        self.file = Button(self, "window-choose-file", "choose file")
        self.preview = Button(self, "window-preview", "preview", phrase="window-preview-phrase")
        self.level = DropDown(self, "window-level-of-words", "level")
        self.practice = Toggle(self, "window-practice-option", "practice", "on")
        self.chances = DropDown(self, "window-chances", "lives")
        self.length = DropDown(self, "window-length", "length")
        self.secret = Entry(self, "window-secret", "secret word", "window-set")
        self.secret.setEchoMode(Entry.EchoMode.Password)
        self.start.instead = lambda: self.secret.submit("secret word")

        length_label = Label(self, "window-length", centred=True)
        rows: dict[str, list[Sized]] = {
            "window-player": [self.player, self.players],
            "window-game": [*self.modes.values()],
            "window-other-games": self._game_row,
            "window-list": [self.word_list, self.file, self.preview],
            "window-level-of-words": [self.level, self.practice],
            "window-chances": [self.chances, length_label, self.length],
            "window-word": [],
        }
        self._rows = {Label(self, title): row for title, row in rows.items()}
        # Some screen readers take a drop-down list's name from its label alone.
        length_label.setBuddy(self.length)
        for label, row in self._rows.items():
            if row and isinstance(row[0], DropDown):
                label.setBuddy(row[0])

    def present(self, view: View) -> None:
        self.picture.present(won(view))
        names = {name: name for name in (*view.players, view.player)} | {
            UNNAMED: self.words("window-no-name")
        }
        self.player.present(names, view.player)
        self._offer_games(view.other_games)
        game = view.game if view.game in self.games else view.mode
        for value, option in (self.modes | self.games).items():
            option.present(value == game)
        self.word_list.follow(view)
        levels = {name: self.words("window-level-name", name=name) for name in CHOICES["level"]}
        self.level.present(levels, view.level)
        self.practice.present(view.menu_practice)
        self.chances.present(_CHANCES, str(view.menu_lives))
        lengths = {"0": self.words("window-any-length")} | _LENGTHS
        self.length.present(lengths, str(view.menu_length))

    def _offer_games(self, names: tuple[str, ...]) -> None:
        """Keep one button for each of these games, between the modes and the word list."""
        if names == tuple(self.games):
            return
        for option in self.games.values():
            option.hide()
            option.deleteLater()
        self.games = {name: Option(self, f"window-{name}", name) for name in names}
        self._game_row[:] = self.games.values()
        previous = list(self.modes.values())[-1]
        for option in self.games.values():
            option.look = self.look
            option.stackUnder(self.word_list)  # a screen reader lists the controls in this order
            option.show()
            self.setTabOrder(previous, option)
            previous = option

    def arrange(self, space: Space, captions: Captions) -> None:
        look = self.look
        self.picture.setVisible(look.roomy)
        self.title.centred = look.roomy
        # The controls keep their places whatever the host says, so a click never lands wrongly.
        free = space.height() - captions.usual_height() - look.gap - 2 * look.air
        free -= 0 if look.roomy else look.em  # the greeting is long
        rows = len(self._rows) + 1
        height = min(max(look.rows(rows) - look.unit, free), look.rows(rows) + 10 * look.unit)
        space.adjust(0, max(0, free - height) // 2, 0, 0)
        form = space.cut_top(height)
        captions.place(space, keep=-look.gap)  # all that is left
        row = min(look.row * 1.3, (height - (rows - 1) * look.gap) / rows)
        spare = int(height - rows * row - (rows - 1) * look.gap)
        if look.roomy:
            poster = form.cut_left(form.width() - _FORM_EMS * look.em)
            poster.adjust(look.unit, 0, -look.unit, 0)
            self.title.setGeometry(poster.cut_top(5 * look.unit))
            self.picture.setGeometry(poster)
            actions = form.cut_bottom(row + spare / 4)
        else:
            actions = form.cut_top(row + spare / 4)
            self.title.setGeometry(actions.cut_left(actions.width() * 0.27))
        actions.fill([self.start, self.instructions, self.settings, self.exit])
        labels = max(label.natural_width() for label in self._rows) + look.gap
        for number, (label, widgets) in enumerate(self._rows.items()):
            if number in (1, 3):  # who plays, which game, and which words
                form.adjust(0, spare // 4, 0, 0)
            line = form.cut_top(row)
            label.setGeometry(line.cut_left(labels))
            if widgets:
                line.fill(widgets)
        self.secret.place(line)
