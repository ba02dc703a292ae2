"""The editor: a list's table, and under it what the teacher should look at."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QLineEdit,
    QListWidget,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from voicehang.app.lists import editing
from voicehang.app.lists.editing import Draft
from voicehang.app.lists.queries import Query, queries, with_line_taken_in
from voicehang.desk.editor.model import COLUMNS, DraftModel
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import Action, Choice, Form, label, labelled, lay_out_page
from voicehang.desk.parts.tables import ENTER_KEYS, TableView
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message
from voicehang.storage.classroom.library import ListEntry, StoredList
from voicehang.word_lists.cleaning import as_hint

_Keys = QKeySequence.StandardKey
_Trigger = QTableView.EditTrigger


class _EntryTable(TableView):
    """Typing replaces a cell, and Enter or F2 edits it. After Enter, the cell below is current."""

    pasted = Signal(str)  # several lines

    def __init__(self, desk: Desk, model: DraftModel) -> None:
        super().__init__(desk, "desk-entries-table")
        self.setModel(model)
        self.setWordWrap(False)
        self.setEditTriggers(
            _Trigger.AnyKeyPressed | _Trigger.EditKeyPressed | _Trigger.DoubleClicked
        )

    def go_to(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.model().index(row, column))
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex()
        if self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in ENTER_KEYS:
            self.edit(current)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.model().setData(current, "")
        elif event.matches(_Keys.Paste):
            text = QApplication.clipboard().text().strip()
            if "\n" in text or "\t" in text:
                self.pasted.emit(text)
            else:
                self.model().setData(current, text)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        current = self.currentIndex()
        below = current.siblingAtRow(current.row() + 1)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)


class EditorPage(QWidget):
    """`closed` is given the name of the list once it is saved, or None if it is left unsaved."""

    def __init__(self, desk: Desk, closed: Callable[[str | None], object]) -> None:
        super().__init__()
        self._desk = desk
        self._closed = closed
        self._queries: list[Query] = []
        self._queried: Draft | None = None  # the draft that they are about
        self.model = DraftModel(desk)
        self.model.changed.connect(self._check)
        self.name = QLineEdit()
        self.table = _EntryTable(desk, self.model)
        self.table.pasted.connect(self._paste)
        self.doubts = QListWidget()
        self.doubts.setWordWrap(True)
        self.doubts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubts.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.doubts.itemDoubleClicked.connect(self._put_right)
        self._doubts_label = label("", self.doubts)
        main = QVBoxLayout()
        main.addLayout(labelled(desk.text("desk-list-name"), self.name))
        main.addWidget(self.table, 5)
        main.addWidget(self._doubts_label)
        main.addWidget(self.doubts, 2)
        for view in (self.table, self.doubts):
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        actions = {
            "desk-save": self.save,
            "desk-say": self._say,
            "desk-put-right": self._put_right,
            "desk-remove-rows": self._remove_rows,
            "desk-set-group": self._set_group,
            "desk-undo": self._undo,
            "desk-redo": self._redo,
            "desk-other-reading": self._read_another_way,
            "desk-cancel": self._cancel,
        }
        lay_out_page(self, desk, main, {name: self._settled(do) for name, do in actions.items()})
        keys = ((_Keys.Save, self.save), (_Keys.Undo, self._undo), (_Keys.Redo, self._redo))
        for key, action in keys:
            QShortcut(key, self).activated.connect(self._settled(action))
        for enter in ENTER_KEYS:
            shortcut = QShortcut(enter, self.doubts, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(self._put_right)

    @property
    def has_unsaved(self) -> bool:
        draft = self.model.draft
        is_typing = self.table.state() == QTableView.State.EditingState
        is_new = draft.stored is None and bool(draft.entries)
        return self.model.is_edited or is_typing or is_new or self.name.text() != draft.name

    def start(self, draft: Draft, language_code: str) -> None:
        self.name.setText(draft.name)
        self._queried = None
        self.model.start(draft, load_language(language_code))
        self.table.fit()
        self.table.go_to(0)

    def save(self) -> None:
        draft = self.model.draft
        # A row that was emptied is a row that is not wanted.
        filled = tuple(each for each in draft.entries if each != ListEntry("", groups=each.groups))
        draft = replace(draft, name=self.name.text(), entries=filled)
        code = self.model.language.code

        def saved(stored: StoredList) -> None:
            count = len(stored.entries or ())
            self._desk.tell(Message("desk-list-saved", name=stored.name, count=count))
            self._closed(stored.name)

        self._desk.work(lambda classroom: editing.save_draft(classroom.library(code), draft), saved)

    def _settled(self, action: Action) -> Action:
        """Return the action, to be done once any cell that is being typed in has been entered."""

        def act() -> None:
            if self.table.state() == QTableView.State.EditingState:
                self.table.setFocus()
            action()

        return act

    def _cancel(self) -> None:
        if self.has_unsaved:
            self._desk.ask(Message("desk-discard"), lambda: self._closed(None))
        else:
            self._closed(None)

    # Doubts and skipped lines.

    def _check(self) -> None:
        draft, language = self.model.draft, self.model.language
        self._desk.jobs.run(
            lambda: queries(draft, language),
            lambda found: self._show_queries(found) if draft is self.model.draft else None,
        )

    def _show_queries(self, found: list[Query]) -> None:
        desk = self._desk
        skipped = sum(query.skipped is not None for query in found)
        counts = {"doubts": len(found) - skipped, "skipped": skipped}
        is_first = self._queried is None
        known = {repr(query.message) for query in self._queries}
        new = [query for query in found if repr(query.message) not in known]
        if is_first:
            desk.tell(Message("desk-opened", count=len(self.model.draft.entries), **counts))
        elif len(new) == 1:
            desk.tell(new[0].message)
        row = self.doubts.currentRow()
        self._queries = found
        self._queried = self.model.draft
        self._doubts_label.setText(desk.text("desk-doubts", **counts))
        self.doubts.setAccessibleName(self._doubts_label.text().replace("&", ""))
        self.doubts.clear()
        self.doubts.addItems([self._wording(query) for query in found])
        self.doubts.setCurrentRow(0 if is_first else max(0, min(row, len(found) - 1)))

    def _wording(self, query: Query) -> str:
        if query.suggestion:
            cure = "replace"
        elif query.respellings:
            cure = "sound"
        elif query.skipped:
            cure = "take"
        else:
            cure = "none" if query.row is None else "go"
        return self._desk.text("desk-query", query=query.message, cure=cure, word=query.suggestion)

    def _put_right(self) -> None:
        if not self._queries:
            self._desk.tell(Message("desk-nothing-to-put-right"))
            return
        if self._queried is not self.model.draft:  # the doubts are about to be shown afresh
            return
        query = self._queries[self.doubts.currentRow()]
        if query.skipped:
            draft, row = with_line_taken_in(self.model.draft, query.skipped)
            self.model.change(draft)
            self.table.go_to(row)
        elif query.row is None:
            self._desk.tell(query.message)
        elif query.suggestion:
            old = self.model.entry(query.row).word
            self.model.edit([query.row], word=query.suggestion)
            self._desk.tell(Message("desk-replaced", old=old, new=query.suggestion))
        elif query.respellings:
            self._choose_sound(query.row, query.respellings)
        else:
            self.table.go_to(query.row)

    def _choose_sound(self, row: int, respellings: tuple[str, ...]) -> None:
        form = Form(self._desk, Message("desk-sound-title", word=self.model.entry(row).word))
        choice = Choice((each, each) for each in respellings)
        form.add("desk-sound", choice)

        def use() -> None:
            self.model.edit([row], respelling=choice.value)
            form.accept()

        def say() -> None:
            self._desk.voice.say(choice.value, self.model.language)

        form.present({"desk-use": use, "desk-say": say})

    # The table.

    def _selected_rows(self) -> set[int]:
        rows = {index.row() for index in (*self.table.selectedIndexes(), self.table.currentIndex())}
        return rows.intersection(range(len(self.model.draft.entries)))

    def _say(self) -> None:
        """Say the current row's word, or its hint or sentence if that is the current cell."""
        current = self.table.currentIndex()
        entry = self.model.entry(current.row())
        field = COLUMNS[max(current.column(), 0)]
        text = getattr(entry, field) if field in ("hint", "sentence") else ""
        if text := text or editing.as_said(entry, self.model.language):
            self._desk.voice.say(as_hint(text), self.model.language)
        else:
            self._desk.tell(Message("desk-choose-a-row"))

    def _remove_rows(self) -> None:
        draft = self.model.draft
        rows = self._selected_rows()
        if not rows:
            self._desk.tell(Message("desk-choose-a-row"))
            return
        kept = tuple(entry for row, entry in enumerate(draft.entries) if row not in rows)
        self.model.change(replace(draft, entries=kept))
        self.table.go_to(min(rows))
        first = draft.entries[min(rows)].word
        self._desk.tell(Message("desk-rows-removed", word=first, count=len(rows)))

    def _set_group(self) -> None:
        rows = self._selected_rows()
        if not rows:
            self._desk.tell(Message("desk-choose-a-row"))
            return
        form = Form(self._desk, Message("desk-set-group-title", count=len(rows)))
        box = QLineEdit()
        form.add("desk-given-group", box)

        def use() -> None:
            self.model.edit(rows, groups=tuple(filter(None, [box.text().strip()])))
            self.table.fit()
            form.accept()

        form.present({"desk-use": use})

    def _paste(self, text: str) -> None:
        """Add the words in several pasted lines, read as a file's would be."""
        code = self.model.language.code
        name = self._desk.text("desk-pasted-text")

        def add(pasted: Draft) -> None:
            draft = self.model.draft
            entries = draft.entries + pasted.entries
            doubts = draft.doubts + pasted.doubts
            skipped = draft.skipped + pasted.skipped
            self.model.change(replace(draft, entries=entries, doubts=doubts, skipped=skipped))
            self.table.fit()
            self._desk.tell(Message("desk-pasted", count=len(pasted.entries)))

        self._desk.work(lambda room: editing.draft_from_text(room.library(code), name, text), add)

    def _undo(self) -> None:
        self._desk.tell(Message("desk-undone", done=self.model.undo()))

    def _redo(self) -> None:
        self._desk.tell(Message("desk-redone", done=self.model.redo()))

    def _read_another_way(self) -> None:
        desk = self._desk
        draft = self.model.draft
        code = self.model.language.code
        if not draft.text and not (draft.stored and draft.stored.digest):
            desk.warn(Message("desk-no-file"))
            return
        form = Form(desk, Message("desk-reading-title"))
        form.note(Message("desk-reading-note"))
        choice = Choice(
            [("", desk.text("desk-usual-reading")), *((each, each) for each in draft.readings)]
        )
        choice.choose(draft.reading)
        form.add("desk-reading", choice)

        def show(fresh: Draft) -> None:
            self._queried = None
            self.model.change(replace(fresh, name=draft.name))
            self.table.fit()

        def read() -> None:
            reading = choice.value
            desk.work(
                lambda classroom: editing.read_again(classroom.library(code), draft, reading),
                form.close_and(show),
            )

        form.present({"desk-use": read})
