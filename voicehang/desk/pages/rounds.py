"""Every round of one pupil or of all, as `voicehang results` gives them."""

from datetime import date
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from voicehang.app.classroom.pupils import Classroom
from voicehang.app.reports import rounds
from voicehang.app.reports.export import export_rounds
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import Choice, Form, text_box
from voicehang.protocol.lines import Message

_MOST_LINES = 5000


class RoundsForm(Form):
    """Opens at once, on the rounds of `pupil`, or with None on everyone's."""

    def __init__(self, desk: Desk, pupil: str | None) -> None:
        super().__init__(desk, Message("desk-rounds-title"))
        options = [(pupil, desk.pupil_name(pupil))] if pupil else []
        self._whose = Choice([*options, (None, desk.text("desk-everyone"))])
        self._whose.currentIndexChanged.connect(self._show)
        self._since = QLineEdit(placeholderText=desk.text("desk-date-form"))
        self.lines = text_box()
        self.lines.setReadOnly(True)
        flags = Qt.TextInteractionFlag
        self.lines.setTextInteractionFlags(
            flags.TextSelectableByKeyboard | flags.TextSelectableByMouse
        )
        self.add("desk-rounds-text", self.lines, below=True)
        self.add("desk-whom", self._whose)
        self.add("desk-since", self._since)
        self.present(
            {"desk-show-them": self._show, "desk-save-csv": self._save}, leave="desk-close"
        )
        self.resize(desk.size() * 0.9)
        self._show()

    def _first_day(self) -> date | None:
        """Return the day that is typed. If it is no date, say so and return None."""
        try:
            return date.fromisoformat(self._since.text().strip() or date.min.isoformat())
        except ValueError:
            self.desk.warn(Message("desk-not-a-date", example=date.today().isoformat()))
            return None

    def _show(self) -> None:
        pupil = self._whose.value
        if (since := self._first_day()) is None:
            return

        def read(classroom: Classroom) -> list[str]:
            lines = rounds.of_pupils(classroom, [pupil] if pupil else classroom.names(), since)
            return list(islice(lines, _MOST_LINES + 1))

        def show(lines: list[str]) -> None:
            if len(lines) > _MOST_LINES:
                lines[-1] = self.desk.text("desk-more-rounds")
            if pupil == self._whose.value:
                self.lines.setPlainText("\n".join(lines))

        self.desk.work(read, self.if_open(show))

    def _save(self) -> None:
        desk = self.desk
        pupil = self._whose.value
        if (since := self._first_day()) is None:
            return

        def save(path: Path) -> None:
            def export(classroom: Classroom) -> Message:
                return export_rounds(
                    classroom, path, [pupil] if pupil else classroom.names(), since
                )

            desk.work(export, self.close_and(desk.tell))

        desk.ask_where_to_save("desk-rounds-title", desk.text("desk-export-name"), ["csv"], save)
