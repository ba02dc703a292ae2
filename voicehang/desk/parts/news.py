"""Having a screen reader say the desk's news, wherever the focus is."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
)
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from voicehang.window.announcer import HAS_ANNOUNCEMENTS, Announcer

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class DescribedModel(QAbstractTableModel):
    """A table in which one cell at a time can be given a description."""

    _described: tuple[int, int, object] = (-1, -1, None)

    def description(self, index: Index) -> str | None:
        row, column, text = self._described
        return str(text) if text and (row, column) == (index.row(), index.column()) else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.AccessibleDescriptionRole:
            return False
        self._described = (index.row(), index.column(), value)
        return True


class DeskAnnouncer(Announcer):
    """Also serves tables and lists, in which Orca attends to the current cell and not the whole."""

    def announce_in(self, focus: QWidget, news: str) -> None:
        if (
            HAS_ANNOUNCEMENTS
            or not isinstance(focus, QAbstractItemView)
            or not focus.currentIndex().isValid()
        ):
            self.announce(focus, [news])
            return
        index = QPersistentModelIndex(focus.currentIndex())
        model = focus.model()
        with QSignalBlocker(model):  # or Qt tells of the change too
            model.setData(index, news, Role.AccessibleDescriptionRole)
        if cell := QAccessible.queryAccessibleInterface(focus).focusChild():
            event = QAccessibleEvent(cell, QAccessible.Event.DescriptionChanged)
            QAccessible.updateAccessibility(event)
        # Or it would be read again whenever the cell is.
        focus.selectionModel().currentChanged.connect(
            lambda: model.setData(index, "", Role.AccessibleDescriptionRole),
            Qt.ConnectionType.SingleShotConnection,
        )
