"""A teacher who works the real desk with the keyboard alone."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox, QWidget

from voicehang.desk.window import DeskWindow
from voicehang.language.loading import load_language
from voicehang.protocol.settings import Settings


def name_of(widget):
    """Return what a screen reader calls the control."""
    if isinstance(widget, QAbstractButton):
        return widget.text().replace("&", "").rstrip(".")
    return widget.accessibleName()


class Teacher:
    def __init__(self, code="en", behind_door=False, size=(1024, 600), **settings):
        self.window = DeskWindow(load_language(code), Settings(**settings), behind_door)
        self.window.resize(*size)
        self.window.show()
        self.settle()

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def focus(self):
        return self.front.focusWidget()

    @property
    def news(self):
        return self.window.news.toPlainText()

    @property
    def question(self):
        return self.front.text() if isinstance(self.front, QMessageBox) else ""

    def settle(self):
        """Wait until the desk has done its work, and give the front window the keyboard."""
        limit = time.monotonic() + 120
        QApplication.processEvents()
        while self.window.jobs.running:
            assert time.monotonic() < limit
            time.sleep(0.005)
            QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.front.isVisible() and not self.front.isActiveWindow():  # as a desktop would
            self.front.activateWindow()
            assert QTest.qWaitForWindowActive(self.front, 30_000)
        QApplication.processEvents()

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            target = QApplication.activePopupWidget() or self.focus
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            if name.startswith("Alt+"):  # the button is shown pressed for a moment first
                self.wait_for_release()
            self.settle()

    def wait_for_release(self):
        while any(button.isDown() for button in self.window.findChildren(QAbstractButton)):
            QTest.qWait(20)

    def type(self, text):
        for character in text:
            if character == "\n":
                self.keys("Return")
            elif character.isascii():
                QTest.keyClicks(self.focus, character)
            else:
                QTest.sendKeyEvent(
                    QTest.KeyAction.Click,
                    self.focus,
                    Qt.Key.Key_unknown,
                    character,
                    Qt.KeyboardModifier.NoModifier,
                )

    def tab_stops(self):
        """Tab once round the front window, and yield each control while it has the focus."""
        start = self.focus
        for _ in range(60):
            yield self.focus
            self.keys("Tab")
            if self.focus is start:
                return
        raise AssertionError("Tab never came back to the start")

    def go_to(self, name):
        seen = []
        for stop in self.tab_stops():
            if name_of(stop).startswith(name):
                return stop
            seen.append(name_of(stop))
        raise AssertionError(f"No {name} among {seen}")

    def press(self, name):
        self.go_to(name)
        self.keys("Space")

    def choose(self, name, option):
        box = self.go_to(name)
        self.keys("Home")
        for _ in range(box.count()):
            if box.currentText().startswith(option):
                return
            self.keys("Down")
        raise AssertionError(f"No {option} in {name}")

    def pick_file(self, path):
        self.front.findChild(QWidget, "fileNameEdit").setFocus()
        self.keys("Ctrl+A")
        self.focus.insert(str(path))
        self.keys("Return")

    def close(self):
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
        self.settle()
        self.window.hide()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def as_read(table):
    """Return the table's cells, row by row, as a screen reader is given them."""
    model = table.model()
    role = Qt.ItemDataRole.AccessibleTextRole
    columns = range(model.columnCount())
    return [
        [model.index(row, each).data(role) for each in columns] for row in range(model.rowCount())
    ]
