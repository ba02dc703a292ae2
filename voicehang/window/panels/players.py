"""The class: adding players, and how each stands with each word."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from voicehang.protocol.class_progress import Register, Standing
from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command
from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.view import View
from voicehang.window.panels.sheet import Sheet
from voicehang.window.style.look import text_width
from voicehang.window.style.themes import Tone
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button, Entry, Label
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space
from voicehang.window.widgets.tables import Cell, Table

_LOOKS: dict[Standing, tuple[Tone, str]] = {
    "known": ("good", "tick"),
    "shaky": ("plain", "again"),
    "missed": ("bad", "cross"),
    "untried": ("plain", ""),
}


class Players(Sheet):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-players")
        self._register = Register()
        self.first = self.names = Entry(self, "window-new-players", "add player", "window-add")
        self.remove = Button(self, "window-remove", "remove player", phrase="window-remove-phrase")
        self.remove.instead = lambda: self.names.submit("remove player")
        self.table = Table(self, "window-register")
        self.table.setAccessibleDescription(self.words("window-register-how"))
        self.table.activated.connect(lambda index: self._choose(index.row()))
        self.table.verticalHeader().sectionClicked.connect(self._choose)
        self.table.verticalHeader().setCursor(Qt.CursorShape.PointingHandCursor)
        self.export = Button(self, "window-export", "export", phrase="window-export-phrase")
        self._key = []
        for standing, (_, sign) in _LOOKS.items():
            if sign:
                self._key.append(Label(self))
                self._key[-1].present(self.words("window-standing", standing=standing), sign)

    def _choose(self, row: int) -> None:
        if row:  # the first is the whole class
            self.post(Chosen(command("player", list(self._register.rows)[row - 1])))

    def present(self, view: View) -> None:
        if view.register == self._register:
            return
        self._register = register = view.register
        names = [self.words("window-no-name") if n == UNNAMED else n for n in register.rows]
        everyone, rows = self.words("window-everyone"), list(register.rows.values())
        columns = zip(register.words, zip(*rows, strict=True), strict=False)
        totals = [self._total(everyone, word, column) for word, column in columns]
        cells = [[self._progress(everyone, [each for row in rows for each in row]), *totals]]
        for name, row in zip(names, rows, strict=True):
            marks = (self._mark(name, *pair) for pair in zip(register.words, row, strict=True))
            cells.append([self._progress(name, row), *marks])
        across = [self.words("window-progress"), *register.words]
        self.table.present(across, cells, [everyone, *names])

    # Orca reads no row's header, so each cell says whose it is and which word.

    def _mark(self, name: str, word: str, standing: Standing) -> Cell:
        said = self.words("window-cell", name=name, word=word, standing=standing)
        return Cell("", said, *_LOOKS[standing])

    def _total(self, name: str, word: str, standings: Sequence[Standing]) -> Cell:
        counts = {"known": standings.count("known"), "count": len(standings)}
        said = self.words("window-total-said", name=name, word=word, **counts)
        return Cell(self.words("window-known", **counts), said, centred=True)

    def _progress(self, name: str, standings: Sequence[Standing]) -> Cell:
        known, count = standings.count("known"), len(standings)
        needed = count - known - standings.count("untried")
        said = self.words(
            "window-progress-said", name=name, known=known, count=count, needed=needed
        )
        bar = known / (count or 1), needed / (count or 1)
        return Cell(self.words("window-known", known=known, count=count), said, bar=bar)

    def arrange(self, space: Space, captions: Captions) -> None:
        look, em = self.look, self.look.em
        self.frame(space, captions, [self.export])
        line = space.cut_top(look.row)
        self.remove.setGeometry(line.cut_right(self.remove.natural_width() + look.unit))
        self.names.place(line)
        key = space.cut_bottom(1.2 * em)
        for label in self._key:
            label.setGeometry(key.cut_left(label.natural_width() + em))
        count = text_width(self.words("window-known", known=88, count=88), em)
        words = [max(count, text_width(word, em)) + 3 * look.gap for word in self._register.words]
        total = text_width(self.words("window-known", known=888, count=888), em)
        self.table.place(space, [round((total + 2 * look.gap) / 0.55), *words])
