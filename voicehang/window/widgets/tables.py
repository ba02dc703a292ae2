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
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space

Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_WRAPPED = _Align.AlignLeft | _Align.AlignVCenter | Qt.TextFlag.TextWordWrap
_ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str = ""
    said: str = ""  # for a screen reader, where the text is not enough
    tone: Tone = "plain"
    sign: str = ""
    bold: bool = False
    centred: bool = False
    bar: tuple[float, ...] = ()  # the shares of a progress bar that are solid and hatched


class _Model(QAbstractTableModel):
    across: Sequence[str] = ()
    down: Sequence[str] = ()
    cells: Sequence[Sequence[Cell]] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.cells)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.across)

    def cell(self, index: Index) -> Cell:
        return self.cells[index.row()][index.column()]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        return self.cell(index).said or self.cell(index).text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        names = self.across if orientation == Qt.Orientation.Horizontal else self.down
        return names[section] if role == _Role.DisplayRole and 0 <= section < len(names) else None


class _Painter(QStyledItemDelegate):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        table, look = self._table, self._table.look
        cell, width = table.content.cell(index), table.columnWidth(index.column())
        room = QRect(0, 0, width - 2 * look.gap - (look.em + look.gap) * bool(cell.sign), 0)
        metrics = QFontMetrics(font(look.em, cell.bold))
        lines = metrics.boundingRect(room, _WRAPPED, cell.text).height() / metrics.lineSpacing()
        further = max(0, round(lines) - 1) * metrics.lineSpacing()
        return QSize(width, table.row_height - 1 + further)  # 1 is the grid's line

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, cell = self._table.look, self._table.content.cell(index)
        colours = look.theme.tones[cell.tone]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(option.rect, QColor(colours.ground))
        inner = Space(option.rect.adjusted(look.gap, 0, -look.gap, 0), look.gap)
        if cell.bar:
            self._bar(painter, inner.cut_left(inner.width() * 0.45), cell.bar)
        if cell.sign:
            place = inner.cut_left(look.em if cell.text else inner.width())
            margin = (place.height() - look.em) // 2
            draw_icon(painter, place.adjusted(0, margin, 0, -margin), cell.sign, colours.text)
        painter.setFont(font(look.em, cell.bold))
        painter.setPen(QColor(colours.text))
        painter.drawText(inner, _Align.AlignCenter if cell.centred else _WRAPPED, cell.text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(look.theme.focus), 2 * look.stroke))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(*[look.stroke] * 2, *[-look.stroke] * 2))
        painter.restore()

    def _bar(self, painter: QPainter, rect: QRect, shares: Sequence[float]) -> None:
        look = self._table.look
        margin = (rect.height() - round(look.em * 0.8)) // 2
        whole = rect.adjusted(0, margin, 0, -margin)
        solid, hatched = (round(whole.width() * share) for share in shares)
        colour, rest = QColor(look.theme.tones["strong"].ground), Space(whole, 0)
        painter.fillRect(rest.cut_left(solid), colour)
        painter.setPen(QPen(colour, look.stroke))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(whole)
        painter.save()
        painter.setClipRect(stripes := rest.cut_left(hatched))
        for x in range(stripes.left() - whole.height(), stripes.right(), 4 * look.stroke):
            painter.drawLine(x, whole.bottom(), x + whole.height(), whole.top())
        painter.restore()


class Table(Part, QTableView):
    """Tab leaves it. Only the rows in view are measured, so a long list opens at once."""

    def __init__(self, parent: Part, name: str) -> None:
        super().__init__(parent, name)
        self.content = _Model(self)
        self.setModel(self.content)
        self.setItemDelegate(_Painter(self))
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
        return round(self.look.em * 1.1 + self.look.unit * 0.6)

    def present(
        self, across: Sequence[str], cells: Sequence[Sequence[Cell]], down: Sequence[str] = ()
    ) -> None:
        self.content.beginResetModel()
        self.content.across, self.content.cells, self.content.down = across, cells, down
        self.content.endResetModel()
        self.verticalHeader().setVisible(bool(down))
        self.setCurrentIndex(self.content.index(0, 0))

    def place(self, rect: QRect, widths: Sequence[int]) -> None:
        self.horizontalHeader().setFixedHeight(self.row_height)
        self.verticalHeader().setMaximumWidth(rect.width() // 4)
        if self.verticalHeader().defaultSectionSize() != self.row_height:
            self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.setGeometry(rect)
        self.updateGeometries()
        spare = max(0, self.viewport().width() - self.look.unit - sum(widths))
        share = spare // len(widths) if len(widths) == self.content.columnCount() else 0
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + share)
        self._fit_rows(self.rowAt(0))

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        self._fit_rows(index.row())
        super().scrollTo(index, hint)

    def _fit_rows(self, near: int) -> None:
        reach = self.height() // self.row_height + 1
        for row in range(max(0, near - reach), min(near + reach, self.content.rowCount())):
            self.setRowHeight(row, self.sizeHintForRow(row))
        self.updateGeometries()
