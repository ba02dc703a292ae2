"""The class: adding players, and how each stands with each word."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout

from voicehang.protocol.class_progress import ClassProgress, Standing
from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command
from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.view import View
from voicehang.window.panels.sheet import Sheet
from voicehang.window.style.look import text_width
from voicehang.window.style.themes import Tone
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.inputs import CommandBox
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Stretch, column, row
from voicehang.window.widgets.tables import BAR_SHARE, Bar, Cell, LargePrintTable

_TONES: dict[Standing, Tone] = {"known": "good", "missed": "bad"}  # the others are plain
_ICONS: dict[Standing, str] = {"known": "tick", "shaky": "again", "missed": "cross"}


class PlayersPanel(Sheet):
    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent, "window-players")
        self._shown = ClassProgress()
        self.names = CommandBox(self, "window-new-players", "add player", "window-add")
        self.remove = Button(self, "window-remove", "remove player", phrase="window-remove-phrase")
        self.remove.padding_units = 2
        self.remove.intercept = lambda: self.names.submit("remove player")
        self.table = LargePrintTable(self, "window-class-table")
        self.table.setAccessibleDescription(self.wording("window-class-table-how"))
        self.table.activated.connect(lambda index: self._choose_player(index.row()))
        self.table.verticalHeader().sectionClicked.connect(self._choose_player)
        self.table.verticalHeader().setCursor(Qt.CursorShape.PointingHandCursor)
        self.export = Button(self, "window-export", "export", phrase="window-export-phrase")
        self._legend = []
        for standing, icon in _ICONS.items():
            label = Label(self)
            label.present(self.wording("window-standing", standing=standing), icon)
            self._legend.append(label)
        self.first = self.names

    def _choose_player(self, row_number: int) -> None:
        if row_number > 0:  # the first row is the whole class
            self.post(Chosen(command("player", list(self._shown.rows)[row_number - 1])))

    def present(self, view: View) -> None:
        progress = view.class_progress
        if progress == self._shown:
            return
        self._shown = progress
        row_names = [self.wording("window-everyone")]
        cells = [self._class_row(row_names[0])]
        for player, standings in progress.rows.items():
            name = self.wording("window-no-name") if player == UNNAMED else player
            row_names.append(name)
            cells.append(self._player_row(name, standings))
        self.table.present([self.wording("window-progress"), *progress.words], cells, row_names)

    # Orca reads no row's header, so each cell says whose it is and which word.

    def _class_row(self, name: str) -> list[Cell]:
        """Return the whole class's progress, and then how many players know each word."""
        players = self._shown.rows.values()
        cells = [self._progress(name, [each for standings in players for each in standings])]
        for index, word in enumerate(self._shown.words):
            known = sum(standings[index] == "known" for standings in players)
            counts = {"known": known, "count": len(players)}
            spoken = self.wording("window-total-said", name=name, word=word, **counts)
            cells.append(Cell(self.wording("window-known", **counts), spoken, centred=True))
        return cells

    def _player_row(self, name: str, standings: Sequence[Standing]) -> list[Cell]:
        """Return one player's progress, and then their standing with each word."""
        cells = [self._progress(name, standings)]
        for word, standing in zip(self._shown.words, standings, strict=True):
            spoken = self.wording("window-cell", name=name, word=word, standing=standing)
            tone = _TONES.get(standing, "plain")
            cells.append(Cell(spoken=spoken, tone=tone, icon=_ICONS.get(standing, "")))
        return cells

    def _progress(self, name: str, standings: Sequence[Standing]) -> Cell:
        """Return a cell with a bar: solid for the words known, hatched for those to practise."""
        count = len(standings)
        known = standings.count("known")
        needed = count - known - standings.count("untried")
        spoken = self.wording(
            "window-progress-said", name=name, known=known, count=count, needed=needed
        )
        bar = Bar(solid=known / max(count, 1), hatched=needed / max(count, 1))
        return Cell(self.wording("window-known", known=known, count=count), spoken, bar=bar)

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        look = self.look
        names = row(look.gap, Stretch(self.names.make_layout()), self.remove, height=look.row)
        legend = row(look.em + look.gap, *self._legend, Stretch(), height=int(1.2 * look.em))
        body = column(look.gap, names, Stretch(self.table), legend)
        return self.surround(body, captions, self.export)

    def fit_contents(self) -> None:
        look = self.look
        class_count = text_width(self.wording("window-known", known=88, count=88), look.em)
        total_count = text_width(self.wording("window-known", known=888, count=888), look.em)
        widths = [round((total_count + 2 * look.gap) / (1 - BAR_SHARE))]
        for word in self._shown.words:
            widths.append(max(class_count, text_width(word, look.em)) + 3 * look.gap)
        self.table.fit_columns(widths)
