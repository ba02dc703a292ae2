"""The desk's window: its door, its three pages, the editor, and the latest news."""

from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from voicehang.app.lists.editing import Draft
from voicehang.desk.editor.page import EditorPage
from voicehang.desk.pages.lists import ListsPage
from voicehang.desk.pages.progress import ProgressPage
from voicehang.desk.pages.pupils import PupilsPage
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import button, label, tab_stops
from voicehang.desk.parts.look import apply_look
from voicehang.desk.parts.tables import TableView
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import RANGES, Settings
from voicehang.window.widgets.drawings import window_icon
from voicehang.word_lists.reading import Progress

_BUSY_AFTER_MS = 700  # quicker work is not worth a mention
_TEXT_STEP = 25  # percent


class DeskWindow(Desk):
    """With `behind_door`, nothing is shown until someone types that they are the teacher."""

    def __init__(self, language: Language, settings: Settings, behind_door: bool) -> None:
        super().__init__(language, settings)
        self.setWindowTitle(self.text("desk-title"))
        self.setWindowIcon(window_icon())
        self.setMinimumSize(640, 400)
        self._text_size = settings.text_size
        self._may_close = False

        self.pupils = PupilsPage(self)
        self.lists = ListsPage(self, self._open_editor)
        self.progress = ProgressPage(self)
        self._pages = (self.pupils, self.lists, self.progress)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.text("desk-pages"))
        for page, name in zip(self._pages, ("pupils", "lists", "progress"), strict=True):
            self.tabs.addTab(page, self.text("desk-page", page=name))
        self.tabs.currentChanged.connect(self._page_turned)
        self.editor = EditorPage(self, self._close_editor)
        self.word = QLineEdit()
        self._stack = QStackedWidget()
        for each in (self._door(), self.tabs, self.editor):
            self._stack.addWidget(each)

        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._busy.hide()
        self._busy.setAccessibleName(self.text("desk-working"))
        self._busy_timer = QTimer(self, singleShot=True, interval=_BUSY_AFTER_MS)
        self._busy_timer.timeout.connect(self._show_busy)
        self.jobs.count_changed.connect(self._count_jobs)
        self.jobs.progressed.connect(self._show_progress)
        self._close = button(self.text("desk-close-desk"), self.close)
        layout = QVBoxLayout(self)
        layout.addWidget(self._stack, 1)
        layout.addWidget(self._busy)
        bottom = QHBoxLayout()
        layout.addLayout(bottom)
        bottom.addWidget(self.news, 1)
        bottom.addWidget(self._close)
        self._order_tab_stops()

        self._add_shortcuts()
        self._resize_text(0)
        if behind_door:
            self.word.setFocus()
        else:
            self._go_in()

    def _door(self) -> QWidget:
        door = QWidget()
        layout = QVBoxLayout(door)
        layout.addStretch()
        layout.addWidget(label(self.text("desk-door")))
        layout.addWidget(
            label(self.text("desk-door-box", word=self.text("desk-door-word")), self.word)
        )
        layout.addWidget(self.word)
        layout.addStretch()
        self.word.setAccessibleDescription(self.text("desk-door"))
        self.word.returnPressed.connect(self._try_door)
        return door

    def _try_door(self) -> None:
        word = self.text("desk-door-word")
        if self.language.tidy(self.word.text()) == self.language.tidy(word):
            self.news.clear()
            self._go_in()
        else:
            self.word.clear()
            self.tell(Message("desk-door-shut", word=word))

    def _go_in(self) -> None:
        self._stack.setCurrentWidget(self.tabs)
        self.pupils.table.setFocus()
        self.pupils.refresh()

    def _order_tab_stops(self) -> None:
        """Have Tab go through each page from top to bottom and left to right, and then the rest."""
        stops: list[QWidget] = [self.word, self.tabs]
        for page in (*self._pages, self.editor):
            stops += tab_stops(page)
        for earlier, later in pairwise([*stops, self.news, self._close]):
            self.setTabOrder(earlier, later)

    def _add_shortcuts(self) -> None:
        for number in range(len(self._pages)):
            shortcut = QShortcut(QKeySequence(f"Ctrl+{number + 1}"), self.tabs)
            shortcut.activated.connect(lambda number=number: self._turn_to(number))
        for keys, step in (("Ctrl++", _TEXT_STEP), ("Ctrl+=", _TEXT_STEP), ("Ctrl+-", -_TEXT_STEP)):
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.activated.connect(lambda step=step: self._resize_text(step))

    def _page_turned(self, number: int) -> None:
        self.news.clear()
        self._pages[number].refresh()

    def _turn_to(self, number: int) -> None:
        self.tabs.setCurrentIndex(number)
        self._pages[number].table.setFocus()

    def _resize_text(self, step: int) -> None:
        least, most = RANGES["text_size"]
        self._text_size = max(least, min(self._text_size + step, most))
        apply_look(self, self.theme, self._text_size)
        self.ensurePolished()
        self.news.setFixedHeight(2 * self.news.fontMetrics().lineSpacing() + 16)
        for table in self.findChildren(TableView):
            table.fit()

    def _open_editor(self, draft: Draft, language_code: str) -> None:
        if self._stack.currentWidget() is not self.editor:  # a slow file may come after another
            self._stack.setCurrentWidget(self.editor)
            self.editor.start(draft, language_code)

    def _close_editor(self, saved_name: str | None) -> None:
        self._stack.setCurrentWidget(self.tabs)
        if saved_name is None:
            self.news.clear()
        self.lists.refresh(saved_name)
        self.lists.table.setFocus()

    def _count_jobs(self, running: int) -> None:
        if not running:
            self._busy_timer.stop()
            self._busy.hide()
            news = self.news.toPlainText()
            self.news.setPlainText(news.removesuffix(self._busy.accessibleName()).strip())
        elif not self._busy_timer.isActive() and self._busy.isHidden():
            self._busy.setMaximum(0)
            self._busy.setAccessibleName(self.text("desk-working"))
            self._busy_timer.start()

    def _show_busy(self) -> None:
        self._busy.show()
        self.tell(Message("desk-working"), keep=True)

    def _show_progress(self, progress: Progress) -> None:
        if self._busy.isVisible():
            self._busy.setMaximum(progress.total)
            self._busy.setValue(progress.done)
            self._busy.setAccessibleName(self.language.text(progress.message))
            self.news.setPlainText(self._busy.accessibleName())

    def closeEvent(self, event: QCloseEvent) -> None:
        def close_anyway() -> None:
            self._may_close = True
            self.close()

        is_editing = self._stack.currentWidget() is self.editor and self.editor.has_unsaved
        if not self._may_close and (is_editing or self._busy.isVisible()):
            event.ignore()
            self.ask(Message("desk-discard" if is_editing else "desk-still-working"), close_anyway)
