"""How news reaches a screen reader."""

import shiboken6
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from tests.window.views import GAME, show
from voicehang.window import announcer
from voicehang.window.announcer import Announcer


def test_news_is_announced_once_on_the_focused_control(frame, monkeypatch):
    monkeypatch.setattr(announcer, "HAS_ANNOUNCEMENTS", False)
    described = []
    for number in (1, 1, 2):  # the last is "repeat"
        show(frame, GAME, news=("E, yes.", "2 and 5."), news_number=number)
        described.append(frame.game.entry.accessibleDescription())
    assert [text.strip() for text in described] == ["E, yes. 2 and 5."] * 3
    assert described[0] == described[1] != described[2]
    frame.game.picture.setFocus()
    own = frame.game.picture.accessibleDescription()
    show(frame, GAME, news=("Faster.",), news_number=3)
    assert frame.game.picture.accessibleDescription() == "Faster."
    frame.game.entry.setFocus()
    QApplication.processEvents()
    assert frame.game.picture.accessibleDescription() == own
    assert frame.game.entry.accessibleDescription() == ""


def test_windows_and_macos_get_an_announcement_event(frame, monkeypatch):
    events = []
    monkeypatch.setattr(announcer, "HAS_ANNOUNCEMENTS", True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: events.append(e.message()))
    for number in (1, 1, 2):
        show(frame, GAME, news=("E, yes.",), news_number=number)
    assert events == ["E, yes."] * 2
    assert frame.game.entry.accessibleDescription() == ""


def test_nothing_is_announced_while_another_window_has_the_focus(frame, qtbot):
    terminal = QWidget()
    qtbot.addWidget(terminal)
    terminal.show()
    terminal.activateWindow()
    qtbot.waitUntil(terminal.isActiveWindow, timeout=30_000)
    show(frame, GAME, news=("E, yes.",), news_number=1)
    assert frame.game.entry.accessibleDescription() == ""
    assert terminal.isActiveWindow()


def test_news_is_withdrawn_though_its_control_has_been_deleted(qapp):
    announcer = Announcer()
    gone, staying = QWidget(), QWidget()
    for widget in (gone, staying):
        announcer.announce(widget, ["Saved."])
    shiboken6.delete(gone)
    announcer.withdraw()
    assert staying.accessibleDescription() == ""
