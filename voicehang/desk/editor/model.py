"""A draft as a table that can be edited, with undo."""

from collections.abc import Iterable
from dataclasses import replace

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from voicehang.app.lists.editing import Draft, fault_in
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.news import DescribedModel, Index, Role
from voicehang.desk.parts.tables import ROOT
from voicehang.language.language import Language
from voicehang.storage.classroom.library import ListEntry

COLUMNS = ("word", "hint", "sentence", "groups", "variants", "respelling")  # fields of ListEntry
_SEVERAL = ("groups", "variants")  # with semicolons between, as a group's name may have a comma


class DraftModel(DescribedModel):
    """Has a row for each entry, and an empty one below them in which to type another."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.language = desk.language  # the list's
        self.draft = Draft("", ())
        self._earlier: list[Draft] = []
        self._undone: list[Draft] = []

    @property
    def is_edited(self) -> bool:
        return bool(self._earlier)

    def start(self, draft: Draft, language: Language) -> None:
        self.beginResetModel()
        self.draft = draft
        self.language = language
        self._earlier = []
        self._undone = []
        self.endResetModel()
        self.changed.emit()

    def change(self, draft: Draft) -> None:
        """Go on with another draft, as one step that can be undone."""
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._undone.clear()
            self._show(draft)

    def edit(self, rows: Iterable[int], **fields: object) -> None:
        """Give these fields to the entries in these rows. The empty row becomes a new entry."""
        entries = list(self.draft.entries)
        for row in sorted(rows):
            if row == len(entries):
                entries.append(ListEntry("", groups=entries[-1].groups if entries else ()))
            entries[row] = msgspec.structs.replace(entries[row], **fields)
        self.change(replace(self.draft, entries=tuple(entries)))

    def undo(self) -> bool:
        return self._step(self._earlier, self._undone)

    def redo(self) -> bool:
        return self._step(self._undone, self._earlier)

    def entry(self, row: int) -> ListEntry:
        entries = self.draft.entries
        return entries[row] if 0 <= row < len(entries) else ListEntry("")

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.draft.entries) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal or section < 0:
            return None
        return self._desk.text("desk-column", column=COLUMNS[section])

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        if not index.isValid():
            return None
        if role == Role.AccessibleDescriptionRole:
            return self.description(index)
        entry = self.entry(index.row())
        field = COLUMNS[index.column()]
        text = "; ".join(getattr(entry, field)) if field in _SEVERAL else getattr(entry, field)
        invites = field == "word" and index.row() == len(self.draft.entries)
        if invites and role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self._desk.text("desk-type-a-word")
        if role in (Role.DisplayRole, Role.EditRole):
            return text
        if role == Role.AccessibleTextRole:
            said = text or self._desk.text("desk-blank")
            return said if field == "word" or not entry.word else f"{entry.word}: {said}"
        if invites and role == Role.ForegroundRole:
            return QColor(self._desk.theme.faint)
        is_colour = role in (Role.ForegroundRole, Role.BackgroundRole)
        if is_colour and field == "word" and text and fault_in(entry, self.language):
            colours = self._desk.theme.tones["bad"]
            return QColor(colours.text if role == Role.ForegroundRole else colours.background)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole:
            return super().setData(index, value, role)
        text = " ".join(str(value).split())
        if text != self.data(index, Role.EditRole):
            field = COLUMNS[index.column()]
            parts = tuple(part.strip() for part in text.split(";") if part.strip())
            self.edit([index.row()], **{field: parts if field in _SEVERAL else text})
        return True

    def _step(self, source: list[Draft], other: list[Draft]) -> bool:
        if not source:
            return False
        other.append(self.draft)
        self._show(source.pop())
        return True

    def _show(self, draft: Draft) -> None:
        """Put the draft in the table without a reset, which would lose the current cell."""
        before, after = len(self.draft.entries), len(draft.entries)
        if after > before:
            self.beginInsertRows(ROOT, before + 1, after)
            self.draft = draft
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(ROOT, after + 1, before)
            self.draft = draft
            self.endRemoveRows()
        self.draft = draft
        self.dataChanged.emit(self.index(0, 0), self.index(after, len(COLUMNS) - 1))
        self.changed.emit()
