"""Starts Qt, opens the window and feeds it."""

import logging
import queue
import threading

from PySide6.QtCore import (
    QLibraryInfo,
    QLoggingCategory,
    Qt,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
    qVersion,
)
from PySide6.QtWidgets import QApplication

from voicehang.language.loading import load_language
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.view import View
from voicehang.window.frame import Frame
from voicehang.window.remote import Request

_SHARE_OF_SCREEN = 0.95

logger = logging.getLogger(__name__)


def run(inbox: queue.SimpleQueue[Request], post: Post) -> None:
    """Run until the game ends this process. The first request is a view, for its language."""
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

    def forward_requests() -> None:
        while True:
            frame.arrived.emit(inbox.get())

    threading.Thread(target=forward_requests, daemon=True).start()
    post(Notice("window", working=True))
    application.exec()


def create_application() -> QApplication:
    """Return the Qt application, for the window or for the desk."""
    # These warnings quote the text of controls, which must stay out of the log.
    QLoggingCategory.setFilterRules("qt.accessibility*=false")
    application = QApplication(["VoiceHang"])  # which is also its name for screen readers
    # On a Mac, Tab would otherwise reach only text boxes and lists.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application


def qt_translator(application: QApplication, language_code: str) -> QTranslator:
    """Return a translator of Qt's own words, such as most of those in a file dialog."""
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(f"qtbase_{language_code}", folder)
    return translator


def _start_qt(post: Post) -> QApplication:
    """Create the application, and log what Qt says meanwhile.

    Qt aborts the process when it cannot start, so the failure is posted from its last message.
    What Qt says later goes to standard error, which the game logs for every child.
    """
    messages: list[str] = []

    def handle_message(kind: QtMsgType, _context: object, text: str) -> None:
        logger.warning("Qt: %s", text)
        messages.append(text)
        if kind == QtMsgType.QtFatalMsg:
            post(Notice("window", _explain_failure("\n".join(messages)), False))

    qInstallMessageHandler(handle_message)
    application = create_application()
    qInstallMessageHandler(None)
    logger.info("Qt %s started on the platform %s", qVersion(), application.platformName())
    return application


def _explain_failure(qt_messages: str) -> Message:
    """Return what to tell the player, from what Qt said as it failed to start."""
    if (
        "could not connect to display" in qt_messages
        or "Failed to create wl_display" in qt_messages
    ):
        return Message("window-no-display")
    if "even though it was found" in qt_messages:
        return Message("window-no-library")
    return Message("window-not-opened")
