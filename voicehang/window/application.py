"""Starts Qt, opens the window and feeds it."""

import queue
import threading

from PySide6.QtCore import QLibraryInfo, QtMsgType, QTranslator, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from voicehang.language.loading import load_language
from voicehang.protocol.effects import OpenDialog
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.view import View
from voicehang.window.frame import Frame

_SHARE_OF_SCREEN = 0.95


def run(inbox: queue.SimpleQueue[View | OpenDialog | float], post: Post) -> None:
    """Run until the game ends this process. The first message is a view, for its language."""
    application = _start_qt(post)
    application.setQuitOnLastWindowClosed(False)
    first = inbox.get()
    assert isinstance(first, View)
    application.installTranslator(qt_translator(application, first.language))
    frame = Frame(post, load_language(first.language))
    screen = application.primaryScreen().availableGeometry()
    frame.resize(screen.size() * _SHARE_OF_SCREEN)
    frame.move(screen.center().x() - frame.width() // 2, screen.top())  # room for the title bar
    while not inbox.empty():  # open in the player's own colours, with no flash of the default
        frame.receive(inbox.get())
    frame.show()

    def carry() -> None:
        while True:
            frame.arrived.emit(inbox.get())

    threading.Thread(target=carry, daemon=True).start()
    post(Notice("window", working=True))
    application.exec()


def qt_translator(application: QApplication, language_code: str) -> QTranslator:
    """For the words that are Qt's own, such as most of the file picker's."""
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(f"qtbase_{language_code}", folder)
    return translator


def _start_qt(post: Post) -> QApplication:
    """Qt aborts when it cannot start, so the cause is posted from its last message."""
    said: list[str] = []

    def note(kind: QtMsgType, _context: object, text: str) -> None:
        said.append(text)
        if kind == QtMsgType.QtFatalMsg:
            post(Notice("window", _cause("\n".join(said)), False))

    qInstallMessageHandler(note)
    application = QApplication(["VoiceHang"])  # which is also its name for screen readers
    qInstallMessageHandler(None)
    return application


def _cause(log: str) -> Message:
    if "could not connect to display" in log or "Failed to create wl_display" in log:
        return Message("window-no-display")
    if "even though it was found" in log:
        return Message("window-no-library")
    return Message("window-not-opened")
