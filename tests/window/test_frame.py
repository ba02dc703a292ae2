"""The window as a whole: its panels, its title bar and its focus."""

import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tests.support.conversation import Conversation
from tests.window.views import GAME, MENU, PANELS, opened, show
from voicehang.protocol.effects import OpenDialog
from voicehang.protocol.events import Closed, InputEnded, Notice
from voicehang.window.frame import Frame


def test_it_opens_on_the_menu_and_switching_builds_nothing(qtbot, language):
    frame = opened(lambda event: None, language)
    qtbot.addWidget(frame)
    assert frame.windowTitle() == "VoiceHang"
    assert frame.menu.isVisible()
    frame.present(MENU)
    built = set(frame.findChildren(QWidget))
    for view in PANELS:
        frame.present(view)
        assert [name for name, panel in frame.panels.items() if panel.isVisible()] == [view.panel]
    assert set(frame.findChildren(QWidget)) == built


def test_the_title_bar_closes_the_game(frame, posted):
    frame.close()
    assert posted == [Closed()]


def test_a_view_from_another_thread_is_shown_on_qts_own(frame, qtbot):
    thread = threading.Thread(target=frame.arrived.emit, args=(GAME,))
    thread.start()
    thread.join()
    assert frame.menu.isVisible()
    qtbot.waitUntil(frame.game.isVisible, timeout=30_000)


def test_full_screen_follows_the_view(frame):
    frame.present(replace(MENU, full_screen=True))
    assert frame.isFullScreen()
    frame.present(MENU)
    assert not frame.isFullScreen()


@pytest.mark.parametrize(("python", "takes"), [("python.exe", False), ("pythonw.exe", True)])
def test_the_window_takes_the_keyboard_only_where_there_is_no_console(
    qtbot, language, monkeypatch, python, takes
):
    monkeypatch.setattr(sys, "executable", python)
    qtbot.addWidget(frame := Frame(print, language))
    assert frame.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating) != takes


def test_a_dialog_opens_only_when_asked_and_as_often_as_asked(frame):
    show(frame, MENU)
    assert frame.list_dialog is None
    for _ in range(2):
        frame.receive(OpenDialog("list file"))
        assert frame.list_dialog.isVisible()
        frame.list_dialog.close()
        show(frame, MENU, host="Something else.")
        assert not frame.list_dialog.isVisible()


def test_with_no_terminal_the_window_takes_the_keyboard_and_the_game_stays(qtbot, language):
    game = Conversation(window=True, keyboard_only=True)
    game.send(InputEnded())
    game.type("e")
    game.send(Notice("speaker", working=True))
    assert not game.session.ended
    qtbot.addWidget(frame := Frame(print, language))
    frame.present(game.view)
    assert not frame.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    game.send(Notice("window", working=False))
    assert game.session.ended


def test_a_script_that_has_typed_still_ends_the_game_with_its_input():
    game = Conversation(window=True, keyboard_only=True)
    game.type("e")
    game.send(InputEnded())
    assert game.session.ended
