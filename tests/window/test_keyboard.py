"""Keys that mean the same whichever control has the focus."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.conversation import Conversation
from tests.window.views import GAME, MENU, PANELS, SETTINGS, WIN, show, sweep
from voicehang.protocol.events import Chosen, Switched, Typed
from voicehang.protocol.intents import command


def test_typing_goes_to_the_entry_box_and_needs_enter(frame, posted, qtbot):
    show(frame, GAME)
    frame.game.restart.setFocus()
    qtbot.keyClicks(frame.focusWidget(), "b")
    qtbot.keyClicks(frame.focusWidget(), "ravo")
    assert posted == []
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Return)
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Return)
    assert posted == [Typed("bravo"), Typed("")]


@sweep("view", PANELS, quick=MENU)
def test_shortcuts_work_on_every_panel(frame, posted, qtbot, view):
    show(frame, view, shortcuts=Conversation(window=True).view.shortcuts)
    for key in (Qt.Key.Key_Escape, Qt.Key.Key_F1, Qt.Key.Key_F11):
        qtbot.keyClick(frame.focusWidget(), key)
    for key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
        qtbot.keyClick(frame.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
    commands = [("help",), ("full screen",), ("text", "bigger"), ("text", "smaller")]
    assert posted == [Typed("\x1b"), *(Chosen(command(*each)) for each in commands)]


def test_instant_keys_need_no_enter_and_space_starts_a_line(frame, posted, qtbot):
    show(frame, GAME, instant_keys=True)
    frame.game.restart.setFocus()
    qtbot.keyClicks(frame.focusWidget(), "e1")
    qtbot.keyClicks(frame.game.entry, " help")
    qtbot.keyClick(frame.game.entry, Qt.Key.Key_Return)
    assert posted == [Typed("e"), Typed("1"), Typed(" help")]


def test_the_arrows_step_through_the_word_unless_they_have_other_work(frame, posted, qtbot):
    shortcuts = Conversation(window=True).view.shortcuts
    show(frame, GAME, shortcuts=shortcuts)
    qtbot.keyClick(frame.game.entry, Qt.Key.Key_Right)
    qtbot.keyClick(frame.game.pattern, Qt.Key.Key_Left)
    assert posted == [Chosen(command("position", way)) for way in ("next", "previous")]
    posted.clear()
    qtbot.keyClicks(frame.game.entry, "ab")
    qtbot.keyClick(frame.game.entry, Qt.Key.Key_Left)
    assert (posted, frame.game.entry.cursorPosition()) == ([], 1)
    frame.game.entry.clear()
    show(frame, GAME, shortcuts=shortcuts, scanning=True)
    qtbot.keyClick(frame.game.entry, Qt.Key.Key_Right)
    assert posted == [Switched()]


def test_the_view_says_which_keys_are_shortcuts(frame, posted, qtbot):
    control, shift = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
    show(frame, GAME, shortcuts={"F2": command("hint"), "Ctrl+=": command("undo")})
    for key in (Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_Equal):
        qtbot.keyClick(frame.game.entry, key)
    for held in (control, control | shift):
        qtbot.keyClick(frame.game.entry, Qt.Key.Key_Equal, held)
    assert posted == [Chosen(command(name)) for name in ("hint", "undo", "undo")]
    assert frame.game.entry.text() == "="


def test_y_answers_a_question_where_there_is_no_entry_box(frame, posted, qtbot):
    for view in (MENU, WIN):
        show(frame, view)
        qtbot.keyClicks(frame.focusWidget(), "y")
    assert posted == [Chosen(command("yes"))]


def test_a_held_key_is_one_press(frame, posted):
    for scanning in (False, True):
        show(frame, GAME, scanning=scanning)
        for held in (False, True, True):
            press = QKeyEvent(
                QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", held
            )
            QApplication.sendEvent(frame.game.entry, press)
    assert posted == [Typed(""), Switched()]


def test_while_scanning_a_key_is_the_switch_and_lines_can_still_be_typed(frame, posted, qtbot):
    show(frame, GAME, scanning=True)
    frame.game.close_button.setFocus()
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Down):
        qtbot.keyClick(frame.focusWidget(), key)
    assert posted == [Switched()] * 3
    posted.clear()
    qtbot.keyClicks(frame.game.entry, "scan off")
    qtbot.keyClick(frame.game.entry, Qt.Key.Key_Return)
    qtbot.keyClicks(frame.game.entry, "1111")  # a switch that types a character
    assert posted == [Typed("scan off"), Switched(), Switched()]


def test_a_helper_can_turn_scanning_off_by_keyboard(frame, posted, qtbot):
    show(frame, SETTINGS, scanning=True)
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Space)
    while frame.focusWidget() is not frame.settings.scan:
        qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Tab)
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Space)
    show(frame, MENU, scanning=True)
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Space)
    assert posted == [Switched(), Chosen(command("scan", "off")), Switched()]
