"""The file dialogs, for a word list and for the export. The game goes on while one is open."""

from PySide6.QtCore import QDir, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton

from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command
from voicehang.window.widgets.part import Part

_At = QStandardPaths.StandardLocation
_PLACES = _At.HomeLocation, _At.DesktopLocation, _At.DocumentsLocation, _At.DownloadLocation
_LISTS = "*.txt *.csv *.tsv *.xlsx *.ods *.docx *.odt *.pdf"


class _Dialog(Part, QFileDialog):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent)
        # Qt's own dialog takes the window's text size and colours, which the system's would not.
        self.setOptions(QFileDialog.Option.DontUseNativeDialog | QFileDialog.Option.ReadOnly)
        self.setViewMode(QFileDialog.ViewMode.List)
        folders = map(QStandardPaths.writableLocation, _PLACES)
        drives = QUrl("file:")
        self.setSidebarUrls([drives, *(QUrl.fromLocalFile(f) for f in folders if QDir(f).exists())])
        # Its tool buttons are tiny icons. The one that is needed gets a word instead.
        for button in self.findChildren(QToolButton):
            if button.objectName() == "toParentButton":
                button.setText(self.words("window-picker-up"))
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            else:
                button.hide()

    def present(self, size: QSize, em: int) -> None:
        self.resize(size)
        for button in self.findChildren(QToolButton):
            button.setFixedSize(3 * em, round(1.5 * em))
        for splitter in self.findChildren(QSplitter):
            splitter.setSizes([8 * em, self.width() - 8 * em])
        self.show()
        self.raise_()
        self.activateWindow()

    def _choose(self, name: str, path: str) -> None:
        self.post(Chosen(command(name, QDir.toNativeSeparators(path))))


class Picker(_Dialog):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.words("window-picker-title"))
        self.setDirectory(QDir.current())
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        lists = self.words("window-picker-lists", patterns=_LISTS)
        self.setNameFilters([lists, self.words("window-picker-all")])
        self.fileSelected.connect(lambda path: self._choose("list", path))


class Saver(_Dialog):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.words("window-saver-title"))
        documents = QStandardPaths.writableLocation(_At.DocumentsLocation)
        self.setDirectory(documents if QDir(documents).exists() else QDir.homePath())
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setNameFilter(self.words("window-saver-files", patterns="*.xlsx *.csv"))
        self.setDefaultSuffix("xlsx")
        self.selectFile(self.words("window-saver-name"))
        self.fileSelected.connect(lambda path: self._choose("export", path))
