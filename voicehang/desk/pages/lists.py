"""The library: making, importing, editing and deleting lists, and saving one for home."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from voicehang.app.classroom import overview
from voicehang.app.classroom.pupils import Classroom, name_some
from voicehang.app.lists import editing
from voicehang.app.lists.editing import Draft
from voicehang.app.reports.home_list import title_of, write_home_list
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import (
    Choice,
    Form,
    labelled,
    language_choice,
    lay_out_page,
    text_box,
)
from voicehang.desk.parts.list_choice import built_in_names, group_options
from voicehang.desk.parts.tables import Cell, Table
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.storage.classroom.library import is_identity
from voicehang.window.file_dialogs import LIST_PATTERNS

_COLUMNS = ("list", "origin", "given")


class _Row(NamedTuple):
    source: str
    name: str
    origin: Message
    pupils: list[str]  # who have it now


class ListsPage(QWidget):
    """`open_editor` is given a draft, and the code of its language."""

    def __init__(self, desk: Desk, open_editor: Callable[[Draft, str], object]) -> None:
        super().__init__()
        self._desk = desk
        self._open_editor = open_editor
        self._rows: list[_Row] = []
        self._language = language_choice(desk)
        self._language.currentIndexChanged.connect(lambda: self.refresh())
        self.table = Table(desk, "desk-lists-table")
        self.table.entered.connect(self._edit)
        main = QVBoxLayout()
        main.addLayout(labelled(desk.text("desk-language-of-lists"), self._language))
        main.addWidget(self.table)
        actions = {
            "desk-new-list": self._new,
            "desk-import": self._import,
            "desk-edit": self._edit,
            "desk-for-home": self._for_home,
            "desk-delete": self._delete,
        }
        lay_out_page(self, desk, main, actions)

    def refresh(self, current: str | None = None) -> None:
        """Show the lists, and make the one with the `current` name the current row."""
        code = self._language.value

        def present(rows: list[_Row]) -> None:
            if code == self._language.value:
                self._rows = rows
                headings = [self._desk.text("desk-column", column=column) for column in _COLUMNS]
                self.table.present(headings, [row.name for row in rows], self._cell, current)

        self._desk.work(lambda classroom: _rows(classroom, code), present)

    def _cell(self, row: int, column: int) -> Cell:
        _, name, origin, pupils = self._rows[row]
        names = map(self._desk.pupil_name, pupils)
        return Cell((name, self._desk.language.text(origin), ", ".join(names))[column])

    def _current(self) -> _Row | None:
        return None if self.table.row is None else self._rows[self.table.row]

    def _new(self) -> None:
        desk = self._desk
        code = self._language.value
        form = Form(desk, Message("desk-new-list-title"))
        name_box = QLineEdit()
        words_box = text_box(desk.text("desk-words-example"))
        form.add("desk-list-name", name_box)
        form.add("desk-words-to-paste", words_box, below=True)

        def go_on() -> None:
            name = name_box.text().strip() or desk.text("desk-new-list-title")
            text = words_box.toPlainText()
            desk.work(
                lambda classroom: editing.draft_from_text(classroom.library(code), name, text),
                form.close_and(lambda draft: self._open_editor(draft, code)),
            )

        form.present({"desk-continue": go_on})

    def _import(self) -> None:
        self._desk.ask_for_file(
            "window-picker-title", LIST_PATTERNS, lambda path: self._open(str(path))
        )

    def _edit(self) -> None:
        if row := self._current():
            self._open(row.source)

    def _open(self, given: str) -> None:
        code = self._language.value

        def read(classroom: Classroom) -> Draft:
            library = classroom.library(code)
            return editing.open_draft(library, library.source_of(given, must_exist=True))

        self._desk.work(read, lambda draft: self._open_editor(draft, code))

    def _for_home(self) -> None:
        row = self._current()
        code = self._language.value
        if row:
            self._desk.work(
                lambda classroom: classroom.library(code).read(row.source).words,
                lambda words: self._offer_for_home(row.source, code, words),
            )

    def _offer_for_home(self, source: str, code: str, whole: WordList) -> None:
        desk = self._desk
        language = load_language(code)
        form = Form(desk, Message("desk-for-home-title"))
        groups = Choice(group_options(desk, whole))
        kinds = Choice((kind, desk.text("desk-home-kind", kind=kind)) for kind in ("html", "brf"))
        form.add("desk-given-group", groups)
        form.add("desk-home-as", kinds)

        def choose_file() -> None:
            group, suffix = groups.value, kinds.value
            form.accept()

            def save(path: Path) -> None:
                def write(classroom: Classroom) -> list[Message]:
                    words = classroom.library(code).read(source, group).words
                    return write_home_list(words, language, path)

                desk.work(write, lambda remarks: desk.tell(*remarks))

            name = f"{title_of(whole, language)} {group}".strip()
            desk.ask_where_to_save("desk-for-home-title", name, [suffix], save)

        form.present({"desk-save": choose_file})

    def _delete(self) -> None:
        desk = self._desk
        row = self._current()
        code = self._language.value
        if row is None:
            return

        def deleted(_: None) -> None:
            desk.tell(Message("desk-deleted", name=row.name))
            self.refresh()

        def delete() -> None:
            desk.work(
                lambda classroom: editing.delete(classroom.library(code), row.source), deleted
            )

        if not is_identity(row.source):
            desk.warn(Message("desk-built-in-stays"))
        elif row.pupils:
            desk.warn(Message("desk-list-in-use", name=row.name, names=name_some(row.pupils)))
        else:
            desk.ask(Message("desk-delete-this", name=row.name), delete)


def _rows(classroom: Classroom, code: str) -> list[_Row]:
    library = classroom.library(code)
    holders = overview.holders(classroom, library.language)  # first, as it may add old lists
    rows = []
    for stored in library.lists():
        kind = "typed" if not stored.digest else "file" if stored.entries is None else "edited"
        origin = Message("desk-origin", kind=kind, file=stored.file_name)
        rows.append(_Row(stored.identity, stored.name, origin, holders.get(stored.identity, [])))
    built_in = Message("desk-origin", kind="built-in", file="")
    for source, name in built_in_names(library).items():
        rows.append(_Row(source, name, built_in, holders.get(source, [])))
    return rows
