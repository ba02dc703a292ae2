"""Tables that the arrow keys and a screen reader can walk. Tab leaves them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QTableView

from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.news import DescribedModel, Index, Role
from voicehang.window.style.themes import Tone

ROOT = QModelIndex()
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_WIDEST_LINES = 13  # the width of a column, in heights of a line of text
_ROWS_MEASURED = 60
_COLUMNS_MEASURED = 8  # any others have the default width, as sizing each of thousands is slow


class Cell(NamedTuple):
    text: str
    tone: Tone | None = None
    spoken: str = ""  # for a screen reader, where the text is not enough


class TableView(QTableView):
    """What the desk's tables share. `name` is a message."""

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self.setAccessibleName(desk.text(name))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setHighlightSections(False)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def fit(self) -> None:
        """Size the rows and columns to the text."""
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(round(1.5 * line))
        self.verticalHeader().setMaximumWidth(_WIDEST_LINES * line)
        for column in range(min(self.horizontalHeader().count(), _COLUMNS_MEASURED)):
            width = self._width_of(column) + line // 2
            self.setColumnWidth(column, min(width, _WIDEST_LINES * line))

    def _width_of(self, column: int) -> int:
        return max(self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column))


class _Cells(DescribedModel):
    """Asks for each cell only when it is shown, so a large table opens as fast as a small one."""

    def __init__(self, desk: Desk, parent: QTableView) -> None:
        super().__init__(parent)
        self._desk = desk
        self.headings: Sequence[str] = ()
        self.names: Sequence[str] = ()
        self.cell: Callable[[int, int], Cell] = lambda _row, _column: Cell("")

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.names)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        if role == Role.AccessibleDescriptionRole:
            return self.description(index)
        roles = (
            Role.DisplayRole,
            Role.AccessibleTextRole,
            Role.ForegroundRole,
            Role.BackgroundRole,
        )
        if role not in roles or not index.isValid():
            return None
        cell = self.cell(index.row(), index.column())
        if role == Role.DisplayRole:
            return cell.text
        if role == Role.AccessibleTextRole:
            # Not every screen reader says the headings, so each cell says whose it is and what.
            name = self.names[index.row()]
            said = cell.text or self._desk.text("desk-blank")
            return cell.spoken or (
                name if said == name else f"{name}, {self.headings[index.column()]}: {said}"
            )
        if cell.tone is None:
            return None
        colours = self._desk.theme.tones[cell.tone]
        return QColor(colours.text if role == Role.ForegroundRole else colours.background)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        texts = self.headings if orientation == Qt.Orientation.Horizontal else self.names
        return texts[section] if role == Role.DisplayRole and 0 <= section < len(texts) else None


class Table(TableView):
    """A table that cannot be edited, with a named thing in each row."""

    entered = Signal()  # Enter or a double click, on the current row
    spaced = Signal()  # the space bar

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk, name)
        self._cells = _Cells(desk, self)
        self._widest_cell = ""
        self.setModel(self._cells)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.doubleClicked.connect(self.entered)

    @property
    def row(self) -> int | None:
        """The number of the current row, or None if the table is empty."""
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def present(
        self,
        headings: Sequence[str],
        names: Sequence[str],
        cell: Callable[[int, int], Cell],
        current: str | None = None,
        widest: str = "",
    ) -> None:
        """Replace the content, and go to the row named `current`, or else stay on the same one.

        If the `widest` text of any cell is given, no cell needs to be measured.
        """
        row = self.row or 0
        if current is None and self._cells.names:
            current = self._cells.names[row]
        self._cells.beginResetModel()
        self._cells.headings = headings
        self._cells.names = names
        self._cells.cell = cell
        self._cells.endResetModel()
        self._widest_cell = widest
        self.fit()
        row = names.index(current) if current in names else min(row, len(names) - 1)
        self.setCurrentIndex(self._cells.index(row, 0))

    def redraw(self) -> None:
        """Show again cells whose content has changed."""
        last = self._cells.index(self._cells.rowCount() - 1, self._cells.columnCount() - 1)
        self._cells.dataChanged.emit(self._cells.index(0, 0), last)

    def fit(self) -> None:
        if self._widest_cell:
            longest = max(self._cells.headings, key=len)
            self.horizontalHeader().setDefaultSectionSize(self._width_for(longest))
        super().fit()

    def _width_of(self, column: int) -> int:
        if self._widest_cell:
            return self._width_for(self._cells.headings[column])
        return super()._width_of(column)

    def _width_for(self, heading: str) -> int:
        metrics = self.fontMetrics()
        return max(map(metrics.horizontalAdvance, (self._widest_cell, heading))) + metrics.height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Space:
            self.spaced.emit()
        else:
            super().keyPressEvent(event)
