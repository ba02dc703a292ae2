"""Who needs what: the class table, each list word by word, and what can be saved from them."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from babel.dates import format_date
from PySide6.QtWidgets import QVBoxLayout, QWidget

from voicehang.app.reports.export import CLASS_COLUMNS, export_class
from voicehang.app.reports.pupil_page import write_pupil_page
from voicehang.app.reports.standings import Grid, Mark, Standing, Standings, grids
from voicehang.desk.pages.rounds import RoundsForm
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import Choice, label, labelled, lay_out_page
from voicehang.desk.parts.tables import Cell, Table
from voicehang.dialogue.progress import title
from voicehang.protocol.lines import Message
from voicehang.window.style.themes import Tone

_COLUMNS = CLASS_COLUMNS[1:]  # the pupil's name is the row's heading, which stays in view
_TONES: dict[Mark, Tone] = {
    "spelled": "good",
    "misspelled": "bad",
    "missed": "bad",
    "shaky": "yellow",
}
_MOST_NAMED = 12  # words to practise, in one cell


class ProgressPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._standings: list[Standing] = []
        self._grids: dict[tuple[str, str, str], Grid] = {}
        self._rows: list[Standing | None] = []  # None is the row for everyone
        self._latest_request = 0
        self.shown = Choice()
        self.shown.currentIndexChanged.connect(self._show)
        self.table = Table(desk, "desk-class-table")
        self.table.verticalHeader().show()
        self.table.entered.connect(self._rounds)
        self._detail = label("")
        self.table.selectionModel().currentRowChanged.connect(self._show_detail)
        main = QVBoxLayout()
        main.addLayout(labelled(desk.text("desk-show"), self.shown))
        main.addWidget(self.table, 1)
        main.addWidget(self._detail)
        actions = {
            "desk-pupil-page": self._pupil_page,
            "desk-rounds": self._rounds,
            "desk-export": self._export,
            "desk-refresh": self.refresh,
        }
        lay_out_page(self, desk, main, actions)

    def refresh(self) -> None:
        self._latest_request += 1
        request = self._latest_request
        self._desk.work(
            lambda classroom: Standings(classroom).of_class(),
            lambda found: self._present(found) if request == self._latest_request else None,
        )

    def _present(self, standings: list[Standing]) -> None:
        desk = self._desk
        self._standings = standings
        self._grids = {
            (grid.words.key, grid.words.group, grid.standings[0].language): grid
            for grid in grids(standings)
        }
        options: list[tuple[object, str]] = [(None, desk.text("desk-show-class"))]
        for key, grid in self._grids.items():
            count = len(grid.standings)
            options.append((key, desk.text("desk-show-list", list=title(grid.words), count=count)))
        self.shown.offer(options)
        self._show()

    def _show(self) -> None:
        desk = self._desk
        grid = self._grids.get(self.shown.value)
        if grid is None:
            self._rows = [*self._standings]
            headings = [desk.text("report-column", column=column) for column in _COLUMNS]
            self.table.present(headings, self._names(), cache(self._summary_cell))
            return
        self._rows = [None, *grid.standings]
        headings = [desk.text("report-column", column="spelled")]
        headings += map(grid.words.written, grid.columns)
        marks = [desk.text("report-mark", mark=mark) for mark in _TONES]
        cell = cache(lambda row, column: self._grid_cell(grid, row, column))
        self.table.present(headings, self._names(), cell, widest=max(marks, key=len))

    def _names(self) -> list[str]:
        """Return each row's heading. A pupil with a row for each language has that in it."""
        desk = self._desk
        names = [
            desk.pupil_name(row.name) if row else desk.text("desk-everyone") for row in self._rows
        ]
        twice = {name for name, following in pairwise(names) if name == following}
        return [
            desk.text("report-in-language", heading=name, language=_language_of(row))
            if row and name in twice
            else name
            for name, row in zip(names, self._rows, strict=True)
        ]

    def _summary_cell(self, row: int, column: int) -> Cell:
        desk = self._desk
        standing = self._standings[row]
        match _COLUMNS[column]:
            case "spelled":
                return self._spelled([standing])
            case "guessed":
                return Cell(str(standing.counts["guessed"]))
            case "practise":
                return Cell(self._to_practise(standing), "bad" if standing.to_practise else None)
            case "untried":
                return Cell(str(standing.untried))
            case "list":
                return Cell(desk.language.text(title(standing.words)))
            case "language":
                return Cell(desk.language.text(_language_of(standing)))
        day = standing.last_played
        return Cell(format_date(day, "d MMM y", desk.language.code) if day else "")

    def _grid_cell(self, grid: Grid, row: int, column: int) -> Cell:
        standing = self._rows[row]
        if column == 0:
            return self._spelled([standing] if standing else grid.standings)
        word = grid.columns[column - 1]
        if standing is None:
            spelled = sum(each.marks.get(word) == "spelled" for each in grid.standings)
            return Cell(self._desk.text("desk-out-of", some=spelled, count=len(grid.standings)))
        mark = standing.marks.get(word, "untried")
        return Cell(self._desk.text("report-mark", mark=mark), _TONES.get(mark))

    def _spelled(self, standings: list[Standing]) -> Cell:
        spelled = sum(standing.counts["spelled"] for standing in standings)
        count = sum(len(standing.words.words) for standing in standings)
        text = self._desk.text("desk-out-of", some=spelled, count=count)
        return Cell(text, "good" if 0 < spelled == count else None)

    def _to_practise(self, standing: Standing) -> str:
        words = standing.to_practise[:_MOST_NAMED]
        if more := len(standing.to_practise) - len(words):
            words.append(self._desk.text("class-more", count=more))
        return ", ".join(words)

    def _show_detail(self) -> None:
        """Give the current pupil's words to practise in full, as their cell may cut them off."""
        standing = None if self.table.row is None else self._rows[self.table.row]
        text = ""
        if standing and standing.to_practise:
            name = self._desk.pupil_name(standing.name)
            text = self._desk.text("desk-detail", name=name, words=self._to_practise(standing))
        self._detail.setText(text)

    def _current_pupil(self) -> str | None:
        standing = None if self.table.row is None else self._rows[self.table.row]
        return standing.name if standing else None

    def _pupil_page(self) -> None:
        desk = self._desk
        name = self._current_pupil()
        if name is None:
            desk.warn(Message("desk-one-row"))
            return

        def save(path: Path) -> None:
            desk.work(lambda classroom: write_pupil_page(classroom, name, path), desk.tell)

        desk.ask_where_to_save("desk-pupil-page-title", desk.pupil_name(name), ["html"], save)

    def _rounds(self) -> None:
        RoundsForm(self._desk, self._current_pupil())

    def _export(self) -> None:
        desk = self._desk

        def save(path: Path) -> None:
            desk.work(lambda classroom: export_class(classroom, path), desk.tell)

        name = desk.text("desk-export-name")
        desk.ask_where_to_save("desk-export-title", name, ["xlsx", "csv"], save)


def _language_of(standing: Standing) -> Message:
    return Message("window-language-value", value=standing.language)
