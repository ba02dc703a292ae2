"""The file picker for a word list. The game goes on while it is open."""

from PySide6.QtCore import QDir
from PySide6.QtWidgets import QFileDialog, QWidget

from voicehang.talk.events import Chosen, Post
from voicehang.talk.intents import command
from voicehang.window.look import Look, font


class Picker:
    def __init__(self, window: QWidget, post: Post) -> None:
        self._window = window
        self._post = post
        self.dialog: QFileDialog | None = None

    def open(self, look: Look) -> None:
        dialog = self.dialog = self.dialog or self._build()
        for widget in (dialog, *dialog.findChildren(QWidget)):
            widget.setFont(font(look.em, bold=False))
        dialog.resize(self._window.size() * 0.9)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()

    def close(self) -> None:
        if self.dialog and self.dialog.isVisible():
            self.dialog.reject()

    def _build(self) -> QFileDialog:
        dialog = QFileDialog(self._window)
        # Qt's own dialog takes the window's text size and colours, which the system's would not.
        dialog.setOptions(QFileDialog.Option.DontUseNativeDialog | QFileDialog.Option.ReadOnly)
        dialog.setWindowTitle("Choose a word list")
        dialog.setDirectory(QDir.current())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setViewMode(QFileDialog.ViewMode.List)
        dialog.setNameFilters(["Word lists (*.txt *.csv *.tsv *.xlsx)", "All files (*)"])
        dialog.fileSelected.connect(lambda path: self._post(Chosen(command("list", path))))
        return dialog
