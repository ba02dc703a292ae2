"""The file dialog for a word list. The game goes on while it is open."""

from PySide6.QtCore import QDir, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton, QWidget

from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command
from voicehang.window.widgets.base import BaseWidget

_Location = QStandardPaths.StandardLocation
_SIDEBAR = (
    _Location.HomeLocation,
    _Location.DesktopLocation,
    _Location.DocumentsLocation,
    _Location.DownloadLocation,
)
LIST_PATTERNS = "*.txt *.csv *.tsv *.xlsx *.ods *.docx *.odt *.pdf"


class ListFileDialog(BaseWidget, QFileDialog):
    """Asks which file holds the word list, and posts the command "list" with its path."""

    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.wording("window-picker-title"))
        self.setDirectory(QDir.current())
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        lists = self.wording("window-picker-lists", patterns=LIST_PATTERNS)
        self.setNameFilters([lists, self.wording("window-picker-all")])
        # Qt's own dialog takes the window's text size and colours, which the system's would not.
        self.setOptions(QFileDialog.Option.DontUseNativeDialog | QFileDialog.Option.ReadOnly)
        self.setViewMode(QFileDialog.ViewMode.List)
        drives = QUrl("file:")
        folders = [QStandardPaths.writableLocation(location) for location in _SIDEBAR]
        existing = [QUrl.fromLocalFile(folder) for folder in folders if QDir(folder).exists()]
        self.setSidebarUrls([drives, *existing])
        # Its tool buttons are tiny icons. The one that is needed gets a word instead.
        for button in self.findChildren(QToolButton):
            if button.objectName() == "toParentButton":
                button.setText(self.wording("window-picker-up"))
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            else:
                button.hide()
        self.fileSelected.connect(
            lambda path: self.post(Chosen(command("list", QDir.toNativeSeparators(path))))
        )

    def open_over(self, window: QWidget) -> None:
        """Open at nearly the size of `window`, and take the keyboard. This does not block."""
        em = self.look.em
        self.resize(window.size() * 0.9)
        for button in self.findChildren(QToolButton):
            button.setFixedSize(3 * em, round(1.5 * em))
        for splitter in self.findChildren(QSplitter):
            splitter.setSizes([8 * em, self.width() - 8 * em])
        self.show()
        self.raise_()
        self.activateWindow()
