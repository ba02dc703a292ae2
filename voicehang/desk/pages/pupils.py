"""The pupils: who is in the class, their groups, what each has been given, and backups."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from voicehang.app.classroom import backup, overview, roster
from voicehang.app.classroom.overview import Pupil
from voicehang.app.classroom.pupils import Classroom, NewPupil, name_some
from voicehang.desk.pages.give import GiveForm
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import Choice, Form, labelled, lay_out_page, text_box
from voicehang.desk.parts.tables import Cell, Table
from voicehang.protocol.lines import Message, MessageError
from voicehang.window.style.themes import Tone

_COLUMNS = ("pupil", "groups", "list", "game", "marking", "language")
_ROSTER_PATTERNS = "*.txt *.csv *.tsv *.xlsx *.ods *.docx *.odt"
_TICKED = "\N{BALLOT BOX WITH CHECK} "
_UNTICKED = "\N{BALLOT BOX} "


class PupilsPage(QWidget):
    """The buttons act on the ticked pupils, or with none ticked on the current row."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._pupils: list[Pupil] = []
        self._ticked: set[str] = set()
        self.table = Table(desk, "desk-pupils-table")
        self.table.spaced.connect(self._toggle)
        self.table.entered.connect(self._give)
        self.table.clicked.connect(self._clicked)
        self.tick = Choice()
        self.tick.activated.connect(self._tick_chosen)
        main = QVBoxLayout()
        main.addLayout(labelled(desk.text("desk-tick"), self.tick))
        main.addWidget(self.table)
        actions = {
            "desk-give": self._give,
            "desk-add": self._add,
            "desk-add-roster": self._add_from_file,
            "desk-make-group": self._make_group,
            "desk-rename": self._rename,
            "desk-remove": self._remove,
            "desk-bring-back": self._bring_back,
            "desk-back-up": self._back_up,
            "desk-restore": self._restore,
        }
        lay_out_page(self, desk, main, actions)

    def refresh(self) -> None:
        self._desk.work(overview.pupils, self._present)

    def _present(self, pupils: list[Pupil]) -> None:
        desk = self._desk
        self._pupils = pupils
        self._ticked &= {pupil.name for pupil in pupils}
        headings = [desk.text("desk-column", column=column) for column in _COLUMNS]
        self.table.present(headings, [desk.pupil_name(each.name) for each in pupils], self._cell)
        groups = sorted({group for pupil in pupils for group in pupil.groups}, key=str.casefold)
        self.tick.offer(
            [
                (False, desk.text("desk-tick-nobody")),
                (True, desk.text("desk-tick-everyone")),
                *((group, desk.text("desk-tick-group", group=group)) for group in groups),
                (None, desk.text("desk-tick-some")),
            ]
        )
        if not pupils:
            desk.tell(Message("desk-no-pupils"), keep=True)

    def _cell(self, row: int, column: int) -> Cell:
        desk = self._desk
        pupil = self._pupils[row]
        ticked = pupil.name in self._ticked
        tone: Tone | None = "good" if ticked else None
        match _COLUMNS[column]:
            case "pupil":
                name = desk.pupil_name(pupil.name)
                spoken = desk.text("desk-pupil-said", name=name, ticked=ticked)
                return Cell((_TICKED if ticked else _UNTICKED) + name, tone, spoken)
            case "groups":
                return Cell(", ".join(pupil.groups), tone)
            case "list":
                return Cell(desk.language.text(pupil.list_title), tone)
            case "game":
                return Cell(desk.text("desk-game-value", value=pupil.settings.game), tone)
            case "marking":
                return Cell(
                    desk.text("desk-marking-value", value=pupil.settings.strict_spelling), tone
                )
        return Cell(desk.text("window-language-value", value=pupil.language), tone)

    # Ticking.

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._toggle()

    def _toggle(self) -> None:
        if self.table.row is not None:
            name = self._pupils[self.table.row].name
            self._ticked ^= {name}
            self.tick.choose(None if self._ticked else False)
            shown = self._desk.pupil_name(name)
            self._show_ticks(Message("desk-pupil-said", name=shown, ticked=name in self._ticked))

    def _tick_chosen(self) -> None:
        wanted = self.tick.value
        if wanted is not None:
            chosen = (each for each in self._pupils if wanted is True or wanted in each.groups)
            self._ticked = {pupil.name for pupil in chosen}
            self._show_ticks()

    def _show_ticks(self, *first: Message) -> None:
        self.table.redraw()
        self._desk.tell(*first, Message("desk-ticked", count=len(self._ticked)))

    def _chosen(self) -> list[str]:
        """Return the pupils to act on. If there are none, say so."""
        if self.table.row is None:
            self._desk.warn(Message("desk-no-pupils"))
            return []
        ticked = [pupil.name for pupil in self._pupils if pupil.name in self._ticked]
        return ticked or [self._pupils[self.table.row].name]

    # Changes.

    def _changed(self, remarks: Sequence[Message]) -> None:
        self._desk.tell(*remarks)
        self.refresh()

    def _submit(self, form: Form, change: Callable[[Classroom], Sequence[Message]]) -> None:
        self._desk.work(change, form.close_and(self._changed))

    def _give(self) -> None:
        if pupils := self._chosen():
            GiveForm(self._desk, pupils, self._changed)

    def _add(self) -> None:
        form = Form(self._desk, Message("desk-add-title"))
        box = text_box()
        form.add("desk-names", box, below=True)

        def add() -> None:
            text = box.toPlainText()
            self._submit(form, lambda classroom: classroom.add(roster.pupils_in(text)))

        form.present({"desk-add-them": add})

    def _add_from_file(self) -> None:
        desk = self._desk

        def confirm(pupils: list[NewPupil]) -> None:
            names = name_some([pupil.name for pupil in pupils])
            question = Message("desk-add-these", names=names, count=len(pupils))
            desk.ask(question, lambda: desk.work(lambda room: room.add(pupils), self._changed))

        def read(path: Path) -> None:
            desk.jobs.run(lambda: roster.read_roster(path, desk.language), confirm)

        desk.ask_for_file("desk-roster-title", _ROSTER_PATTERNS, read)

    def _make_group(self) -> None:
        members = [pupil.name for pupil in self._pupils if pupil.name in self._ticked]
        form = Form(self._desk, Message("desk-group-title"))
        form.note(Message("desk-group-note", names=name_some(members), count=len(members)))
        box = QLineEdit()
        form.add("desk-group-name", box)

        def save() -> None:
            group = box.text()
            self._submit(form, lambda classroom: classroom.set_group(group, members))

        form.present({"desk-save": save})

    def _rename(self) -> None:
        pupils = self._chosen()
        if len(pupils) > 1:
            self._desk.warn(Message("desk-one-pupil"))
        if len(pupils) != 1:
            return
        [old] = pupils
        form = Form(self._desk, Message("desk-rename-title", name=self._desk.pupil_name(old)))
        box = QLineEdit(old)
        box.selectAll()
        form.add("desk-new-name", box)

        def rename() -> None:
            new = box.text()
            self._submit(form, lambda classroom: [classroom.rename(old, new)])

        form.present({"desk-save": rename})

    def _remove(self) -> None:
        pupils = self._chosen()

        def remove(classroom: Classroom) -> list[Message]:
            remarks = []
            for name in pupils:
                try:
                    remarks.append(classroom.remove(name))
                except MessageError as problem:
                    remarks.insert(0, problem.message)
            return remarks

        if pupils:
            question = Message("desk-remove-these", names=name_some(pupils))
            self._desk.ask(question, lambda: self._desk.work(remove, self._changed))

    def _bring_back(self) -> None:
        def offer(removed: dict[Path, str]) -> None:
            if not removed:
                self._desk.warn(Message("desk-none-removed"))
                return
            form = Form(self._desk, Message("desk-bring-back-title"))
            choice = Choice(removed.items())
            form.add("desk-removed-pupil", choice)

            def bring_back() -> None:
                folder = choice.value
                self._submit(form, lambda classroom: [classroom.bring_back(folder)])

            form.present({"desk-bring-them-back": bring_back})

        self._desk.work(Classroom.removed, offer)

    def _back_up(self) -> None:
        desk = self._desk
        form = Form(desk, Message("desk-back-up-title"))
        options: list[tuple[list[str] | None, str]] = [(None, desk.text("desk-whole-class"))]
        if self._pupils:
            chosen = self._chosen()
            options.append((chosen, desk.text("desk-only", names=name_some(chosen))))
        choice = Choice(options)
        form.add("desk-whom", choice)

        def choose_file() -> None:
            pupils = choice.value
            form.accept()
            whose = pupils[0] if pupils and len(pupils) == 1 else "VoiceHang"

            def save(path: Path) -> None:
                desk.work(lambda classroom: backup.back_up(classroom, path, pupils), self._changed)

            desk.ask_where_to_save("desk-back-up-title", f"{whose} {date.today()}", ["zip"], save)

        form.present({"desk-save": choose_file})

    def _restore(self) -> None:
        def restore(path: Path) -> None:
            self._desk.work(lambda classroom: backup.restore(classroom, path), self._changed)

        self._desk.ask_for_file("desk-restore-title", "*.zip", restore)
