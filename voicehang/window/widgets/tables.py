"""Tables in large print, which the arrow keys and a screen reader can walk."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from voicehang.window.style.look import font
from voicehang.window.style.themes import Tone
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.drawings import draw_icon

BAR_SHARE = 0.45  # of the width of a cell that has a bar

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
_WRAPPED = _Align.AlignLeft | _Align.AlignVCenter | Qt.TextFlag.TextWordWrap
_ROOT = QModelIndex()
_GRID_LINE = 1  # pixels


class Bar(NamedTuple):
    """A progress bar: the shares of it, from 0 to 1, that are solid and then hatched."""

    solid: float
    hatched: float


class Cell(NamedTuple):
    text: str = ""
    spoken: str = ""  # for a screen reader, where the text is not enough
    tone: Tone = "plain"
    icon: str = ""
    bold: bool = False
    centred: bool = False
    bar: Bar | None = None


class _CellModel(QAbstractTableModel):
    """Gives Qt, and through it a screen reader, the headers and each cell's words."""

    column_names: Sequence[str] = ()
    row_names: Sequence[str] = ()
    cells: Sequence[Sequence[Cell]] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.cells)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.column_names)

    def cell(self, index: _Index) -> Cell:
        return self.cells[index.row()][index.column()]

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        return self.cell(index).spoken or self.cell(index).text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        names = self.column_names if orientation == Qt.Orientation.Horizontal else self.row_names
        return names[section] if role == _Role.DisplayRole and 0 <= section < len(names) else None


class _CellDelegate(QStyledItemDelegate):
    """Measures and paints the cells: a bar, an icon and wrapped text, from the left."""

    def __init__(self, table: "LargePrintTable") -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        look = self._table.look
        cell = self._table.content.cell(index)
        width = self._table.columnWidth(index.column())
        icon_width = look.em + look.gap if cell.icon else 0
        room = QRect(0, 0, width - 2 * look.gap - icon_width, 0)
        metrics = QFontMetrics(font(look.em, cell.bold))
        lines = metrics.boundingRect(room, _WRAPPED, cell.text).height() / metrics.lineSpacing()
        extra_height = max(0, round(lines) - 1) * metrics.lineSpacing()
        return QSize(width, self._table.row_height - _GRID_LINE + extra_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        look = self._table.look
        cell = self._table.content.cell(index)
        colours = look.theme.tones[cell.tone]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(option.rect, QColor(colours.background))
        rest = option.rect.adjusted(look.gap, 0, -look.gap, 0)
        if cell.bar:
            width = int(rest.width() * BAR_SHARE)
            self._paint_bar(painter, _at_left(rest, width, round(look.em * 0.8)), cell.bar)
            rest.adjust(width + look.gap, 0, 0, 0)
        if cell.icon:
            width = look.em if cell.text else rest.width()
            draw_icon(painter, _at_left(rest, width, look.em), cell.icon, colours.text)
            rest.adjust(width + look.gap, 0, 0, 0)
        painter.setFont(font(look.em, cell.bold))
        painter.setPen(QColor(colours.text))
        painter.drawText(rest, _Align.AlignCenter if cell.centred else _WRAPPED, cell.text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            inset = look.stroke
            painter.setPen(QPen(QColor(look.theme.focus), 2 * look.stroke))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(inset, inset, -inset, -inset))
        painter.restore()

    def _paint_bar(self, painter: QPainter, rect: QRect, bar: Bar) -> None:
        look = self._table.look
        colour = QColor(look.theme.tones["strong"].background)
        solid = _at_left(rect, round(rect.width() * bar.solid), rect.height())
        hatched = _at_left(rect, round(rect.width() * bar.hatched), rect.height())
        hatched.translate(solid.width(), 0)
        painter.fillRect(solid, colour)
        painter.setPen(QPen(colour, look.stroke))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(rect)
        painter.save()
        painter.setClipRect(hatched)
        for foot in range(hatched.left() - rect.height(), hatched.right(), 4 * look.stroke):
            painter.drawLine(foot, rect.bottom(), foot + rect.height(), rect.top())
        painter.restore()


def _at_left(rect: QRect, width: int, height: int) -> QRect:
    """Return a rectangle of this size at the left of `rect`, in the middle of its height."""
    return QRect(rect.left(), rect.top() + (rect.height() - height) // 2, width, height)


class LargePrintTable(BaseWidget, QTableView):
    """A read-only table of `Cell`s. The arrow keys move inside it, and Tab leaves it."""

    def __init__(self, parent: BaseWidget, name: str) -> None:
        super().__init__(parent, name)
        self.content = _CellModel(self)
        self.setModel(self.content)
        self.setItemDelegate(_CellDelegate(self))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setHighlightSections(False)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalScrollBar().valueChanged.connect(lambda _: self._fit_rows(self.rowAt(0)))

    @property
    def row_height(self) -> int:
        """The height of a row with one line of text."""
        return round(self.look.em * 1.1 + self.look.unit * 0.6)

    def present(
        self,
        column_names: Sequence[str],
        cells: Sequence[Sequence[Cell]],
        row_names: Sequence[str] = (),
    ) -> None:
        """Replace the content, and go back to the first cell."""
        self.content.beginResetModel()
        self.content.column_names = column_names
        self.content.row_names = row_names
        self.content.cells = cells
        self.content.endResetModel()
        self.verticalHeader().setVisible(bool(row_names))
        self.setCurrentIndex(self.content.index(0, 0))

    def fit_columns(self, widths: Sequence[int]) -> None:
        """Give the first columns these widths. If that is all of them, they share what is spare."""
        self.horizontalHeader().setFixedHeight(self.row_height)
        self.verticalHeader().setMaximumWidth(self.width() // 4)
        if self.verticalHeader().defaultSectionSize() != self.row_height:
            self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.updateGeometries()
        spare = max(0, self.viewport().width() - self.look.unit - sum(widths))
        share = spare // len(widths) if len(widths) == self.content.columnCount() else 0
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + share)
        self._fit_rows(self.rowAt(0))

    def scrollTo(
        self, index: _Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        self._fit_rows(index.row())
        super().scrollTo(index, hint)

    def _fit_rows(self, near: int) -> None:
        """Fit to their text only the rows within a page of `near`, so a long list opens at once."""
        page = self.height() // self.row_height + 1
        for row in range(max(0, near - page), min(near + page, self.content.rowCount())):
            self.setRowHeight(row, self.sizeHintForRow(row))
        self.updateGeometries()
