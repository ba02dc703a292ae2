"""What every page of the desk is given: its wording, its way to work, and its way to ask."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDir, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPlainTextEdit, QWidget

from voicehang.app.classroom.pupils import Classroom
from voicehang.desk.parts.jobs import Jobs
from voicehang.desk.parts.news import DeskAnnouncer
from voicehang.desk.parts.voice import Voice
from voicehang.language.language import Language
from voicehang.protocol.lines import Message, Value
from voicehang.protocol.settings import UNNAMED, Settings
from voicehang.window.style.themes import THEMES

_Result = TypeVar("_Result")
_MOST_FAULTS = 3
# A screen reader speaks of the focus when a dialog closes, and would cut off the news or repeat it.
_ANNOUNCE_AFTER_MS = 600


class Desk(QWidget):
    """The base of the desk's window. Nothing here blocks: what follows an answer is passed in."""

    def __init__(self, language: Language, settings: Settings) -> None:
        super().__init__()
        self.language = language
        self.theme = THEMES[settings.colours]
        self.jobs = Jobs(self)
        self.voice = Voice(self, settings, language)
        self.news = QPlainTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.news.setAccessibleName(self.text("desk-news"))
        self._announcer = DeskAnnouncer()
        self._announcing = QTimer(self, singleShot=True, interval=_ANNOUNCE_AFTER_MS)
        self._announcing.timeout.connect(self._announce)
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._folder = Path(documents if QDir(documents).exists() else QDir.homePath())
        self.jobs.failed.connect(self.warn)
        self.voice.failed.connect(self.tell)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        self.application = application
        application.focusChanged.connect(self._focus_moved)

    def text(self, name: str, /, **values: Value) -> str:
        return self.language.text(Message(name, **values))

    def pupil_name(self, name: str) -> str:
        return self.text("window-no-name") if name == UNNAMED else name

    def work(self, task: Callable[[Classroom], _Result], then: Callable[[_Result], object]) -> None:
        """Do something with the class on another thread. Faults in pupils' files are then told."""
        classroom = Classroom(self.language, progress=self.jobs.report)

        def finish(result: _Result) -> None:
            then(result)
            if classroom.faults:
                self.tell(*classroom.faults[:_MOST_FAULTS], keep=True)

        self.jobs.run(lambda: task(classroom), finish)

    def tell(self, *messages: Message, keep: bool = False) -> None:
        """Show what has happened, and have a screen reader say it. `keep` adds to what is there."""
        shown = self.news.toPlainText() if keep else ""
        lines = [line for line in map(self.language.text, messages) if line not in shown]
        if lines:
            self.news.setPlainText(" ".join([shown, *lines]).strip())
            self._announcing.start()

    def warn(self, problem: Message) -> None:
        """Say what went wrong, in a box that waits to be read."""
        self._box(problem, QMessageBox.StandardButton.Ok).open()

    def ask(self, question: Message, if_yes: Callable[[], object]) -> None:
        """Ask a question whose safe answer is no."""
        buttons = QMessageBox.StandardButton
        box = self._box(question, buttons.Yes | buttons.No)
        box.setDefaultButton(buttons.No)
        box.finished.connect(lambda answer: if_yes() if answer == buttons.Yes else None)
        box.open()

    def ask_for_file(self, title: str, patterns: str, then: Callable[[Path], object]) -> None:
        """Ask which file to open. `title` is a message."""
        dialog = self._file_dialog(title, then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters(
            [self.text("desk-files", patterns=patterns), self.text("window-picker-all")]
        )
        dialog.open()

    def ask_where_to_save(
        self, title: str, name: str, suffixes: Sequence[str], then: Callable[[Path], object]
    ) -> None:
        """Ask where to save a file, and suggest `name` with the first of the suffixes."""
        dialog = self._file_dialog(title, then)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        patterns = " ".join(f"*.{suffix}" for suffix in suffixes)
        dialog.setNameFilter(self.text("desk-files", patterns=patterns))
        dialog.setDefaultSuffix(suffixes[0])
        allowed = "".join(" " if character in '<>:"/\\|?*' else character for character in name)
        dialog.selectFile(f"{allowed}.{suffixes[0]}")
        dialog.open()

    def _file_dialog(self, title: str, then: Callable[[Path], object]) -> QFileDialog:
        def chosen(path: str) -> None:
            self._folder = Path(path).parent
            then(Path(path))

        dialog = QFileDialog(self._in_front(), self.text(title), str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setViewMode(QFileDialog.ViewMode.List)
        dialog.resize(self.size() * 0.9)
        dialog.fileSelected.connect(chosen)
        return dialog

    def _box(self, message: Message, buttons: QMessageBox.StandardButton) -> QMessageBox:
        box = QMessageBox(self._in_front())
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle(self.windowTitle())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(self.language.text(message))
        box.setStandardButtons(buttons)
        return box

    def _in_front(self) -> QWidget:
        return QApplication.activeModalWidget() or self

    def _announce(self) -> None:
        news = self.news.toPlainText()
        if news and (focus := self._in_front().focusWidget()):
            self._announcer.announce_in(focus, news)

    def _focus_moved(self, _old: QWidget | None, _new: QWidget | None) -> None:
        QTimer.singleShot(
            0, self, lambda: self._announcer.withdraw(keep=QApplication.focusWidget())
        )
