"""What each control posts, and what each view shows."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tests.support.conversation import Conversation
from tests.window.views import (
    CROWDED,
    GAME,
    LOSS,
    MENU,
    PANELS,
    WIN,
    accessible_text,
    opened,
    pixels,
    place,
    show,
    sweep,
    visible,
    within,
)
from voicehang.dialogue.commands.table import row_for
from voicehang.language.loading import load_language
from voicehang.protocol.events import Chosen, Closed, Switched, Typed
from voicehang.protocol.intents import Intent, command
from voicehang.system.resources import language_codes
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.inputs import DropDown

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


def labels(frame):
    return [label.text() for label in visible(frame, QLabel)]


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


@pytest.mark.parametrize("view", PANELS, ids=lambda view: view.panel)
@pytest.mark.parametrize("language", [*map(load_language, language_codes())], ids=language_codes())
def test_each_button_does_what_its_spoken_command_does(frame, posted, qtbot, language, view):
    def meaning(button):
        return language.sentences.forms[language.tidy(button.accessibleName())]

    show(frame, view, question=True, hit_letters="", missed_letters="")
    buttons = visible(frame, Button)
    assert len(buttons) >= 4
    for button in buttons:
        posted.clear()
        qtbot.mouseClick(button, LEFT)
        quits = meaning(button) == command("quit")
        assert posted == [Closed() if quits else Chosen(meaning(button))]
        assert button.toolTip().partition(": ")[2] in ("", button.accessibleName().lower())


def test_the_dialogue_knows_every_command_that_a_control_can_send(frame, posted):
    show(frame, MENU)
    for button in frame.findChildren(Button):
        button.click()
    for drop_down in frame.findChildren(DropDown):
        for index in range(drop_down.count()):
            drop_down.activated.emit(index)
    sent = {e.intent for e in posted if isinstance(e, Chosen) and e.intent.kind == "command"}
    assert {command("got it"), command("evil", "sly"), command("lives", "25")} <= sent
    assert [intent for intent in sent if row_for(intent) is None] == [
        command("done")  # the spelling prompt gives it its meaning
    ]


def test_close_is_red_with_a_yellow_restart_below_it_at_the_top_left(frame):
    for colours in ("light", "dark", "yellow"):
        show(frame, GAME, colours=colours)
        close, restart = place(frame.game.close_button), place(frame.game.restart)
        assert close.left() == restart.left() < 30
        assert close.top() < 30 < close.bottom() < restart.top() < close.bottom() + 30
        image = pixels(frame)
        red, green, blue = within(image, close)[5, 30]
        assert red > 150 > 40 > max(green, blue)
        red, green, blue = within(image, restart)[5, 30]
        assert min(red, green) > 200 > 40 > blue
    assert (frame.game.close_button.text(), frame.game.restart.text()) == ("Close", "Restart")


def test_the_title_bar_closes_the_game(frame, posted):
    frame.close()
    assert posted == [Closed()]


def test_drop_down_lists_post_their_values_and_follow_the_game(frame, posted, qtbot):
    show(frame, MENU, menu_lives=6, menu_length=5)
    qtbot.keyClick(frame.menu.chances, Key.Key_Down)
    qtbot.keyClick(frame.menu.length, Key.Key_Home)
    qtbot.keyClick(frame.menu.word_list, Key.Key_End)
    assert posted == [
        Chosen(command("lives", "7")),
        Chosen(command("length", "0")),
        Chosen(command("list", "animals")),
    ]
    show(frame, MENU, menu_lives=6, word_list="lists/week 3.csv")  # the game refused the 7
    assert frame.menu.chances.currentText() == "6"
    assert frame.menu.word_list.currentText() == "week 3.csv"


def test_only_the_game_ticks_an_option(frame, qtbot):
    qtbot.mouseClick(frame.menu.modes["sly"], LEFT)
    assert [mode for mode, each in frame.menu.modes.items() if each.isChecked()] == ["classic"]
    show(frame, MENU, mode="sly")
    assert [mode for mode, each in frame.menu.modes.items() if each.isChecked()] == ["sly"]


def test_a_tried_letter_cannot_be_clicked_until_it_is_undone(frame, posted, qtbot):
    show(frame, GAME)
    for letter in "ae":
        qtbot.mouseClick(frame.game.keys[letter], LEFT)
    assert posted == []
    show(frame, GAME, missed_letters="d")
    qtbot.mouseClick(frame.game.keys["a"], LEFT)
    assert posted == [Chosen(Intent("letter", "a"))]


def test_pressing_a_letter_twice_never_guesses_its_neighbour(frame, posted, qtbot):
    show(frame, GAME)
    frame.game.keys["b"].setFocus()
    show(frame, GAME, missed_letters="adb")
    qtbot.keyClick(frame.focusWidget(), Key.Key_Space)
    assert posted == [Chosen(Intent("letter", "b"))]
    qtbot.keyClick(frame.focusWidget(), Key.Key_Tab)
    assert frame.focusWidget() is frame.game.keys["c"]
    assert not frame.game.keys["b"].isEnabled()


def test_typing_goes_to_the_entry_box_and_needs_enter(frame, posted, qtbot):
    show(frame, GAME)
    frame.game.restart.setFocus()
    qtbot.keyClicks(frame.focusWidget(), "b")
    qtbot.keyClicks(frame.focusWidget(), "ravo")
    assert posted == []
    qtbot.keyClick(frame.focusWidget(), Key.Key_Return)
    qtbot.keyClick(frame.focusWidget(), Key.Key_Return)
    assert posted == [Typed("bravo"), Typed("")]


@sweep("view", PANELS, quick=MENU)
def test_shortcuts_work_on_every_panel(frame, posted, qtbot, view):
    show(frame, view, shortcuts=Conversation(window=True).view.shortcuts)
    for key in (Key.Key_Escape, Key.Key_F1, Key.Key_F11):
        qtbot.keyClick(frame.focusWidget(), key)
    for key in (Key.Key_Plus, Key.Key_Minus):
        qtbot.keyClick(frame.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
    commands = [("help",), ("full screen",), ("text", "bigger"), ("text", "smaller")]
    assert posted == [Typed("\x1b"), *(Chosen(command(*each)) for each in commands)]


def test_instant_keys_need_no_enter_and_space_starts_a_line(frame, posted, qtbot):
    show(frame, GAME, instant_keys=True)
    frame.game.restart.setFocus()
    qtbot.keyClicks(frame.focusWidget(), "e1")
    qtbot.keyClicks(frame.game.entry, " help")
    qtbot.keyClick(frame.game.entry, Key.Key_Return)
    assert posted == [Typed("e"), Typed("1"), Typed(" help")]


def test_the_arrows_step_through_the_word_unless_they_have_other_work(frame, posted, qtbot):
    shortcuts = Conversation(window=True).view.shortcuts
    show(frame, GAME, shortcuts=shortcuts)
    qtbot.keyClick(frame.game.entry, Key.Key_Right)
    qtbot.keyClick(frame.game.pattern, Key.Key_Left)
    assert posted == [Chosen(command("position", way)) for way in ("next", "previous")]
    posted.clear()
    qtbot.keyClicks(frame.game.entry, "ab")
    qtbot.keyClick(frame.game.entry, Key.Key_Left)
    assert (posted, frame.game.entry.cursorPosition()) == ([], 1)
    frame.game.entry.clear()
    show(frame, GAME, shortcuts=shortcuts, scanning=True)
    qtbot.keyClick(frame.game.entry, Key.Key_Right)
    assert posted == [Switched()]


def test_the_view_says_which_keys_are_shortcuts(frame, posted, qtbot):
    control, shift = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
    show(frame, GAME, shortcuts={"F2": command("hint"), "Ctrl+=": command("undo")})
    for key in (Key.Key_F1, Key.Key_F2, Key.Key_Equal):
        qtbot.keyClick(frame.game.entry, key)
    for held in (control, control | shift):
        qtbot.keyClick(frame.game.entry, Key.Key_Equal, held)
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
                QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", held
            )
            QApplication.sendEvent(frame.game.entry, press)
    assert posted == [Typed(""), Switched()]


def test_while_scanning_a_key_is_the_switch_and_lines_can_still_be_typed(frame, posted, qtbot):
    show(frame, GAME, scanning=True)
    frame.game.close_button.setFocus()
    for key in (Key.Key_Space, Key.Key_Return, Key.Key_Down):
        qtbot.keyClick(frame.focusWidget(), key)
    assert posted == [Switched()] * 3
    posted.clear()
    qtbot.keyClicks(frame.game.entry, "scan off")
    qtbot.keyClick(frame.game.entry, Key.Key_Return)
    qtbot.keyClicks(frame.game.entry, "1111")  # a switch that types a character
    assert posted == [Typed("scan off"), Switched(), Switched()]


def test_warnings_and_questions_show_only_when_they_apply(frame):
    warnings = {"Invalid input", "Last chance!"}
    show(frame, CROWDED)
    assert warnings <= set(labels(frame))
    assert frame.status.yes.isVisible()
    show(frame, GAME)
    assert not warnings & set(labels(frame))
    assert not frame.status.yes.isVisible()
    assert {"4 chances left", "Listening", "Heard: D", "_E__E_"} <= set(labels(frame))


@pytest.mark.parametrize(("view", "title"), [(WIN, "You Won!"), (LOSS, "You Lost!")])
def test_an_ending_shows_the_word_and_the_ways_on(frame, view, title):
    show(frame, view, question=False)
    assert {title, "BETTER"} <= set(labels(frame))
    assert [button.text() for button in visible(frame, Button)] == [
        "Play again",
        "Meaning",
        "Menu",
        "Exit",
    ]


def test_the_meter_rises_at_once_and_sinks_slowly(frame):
    def ink(level):
        frame.receive(level)
        return (pixels(frame, place(frame.status.meter))[..., 0] < 128).sum()

    show(frame, GAME)
    quiet, middling, loud, after = ink(0.0), ink(0.5), ink(1.0), ink(0.0)
    assert quiet < middling < after <= loud
    assert [ink(0.0) for _ in range(20)][-1] == quiet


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


def test_the_file_picker_posts_the_path_without_blocking(frame, posted, qtbot, tmp_path):
    path = tmp_path / "week 3.txt"
    path.write_text("otter\n")
    show(frame, MENU)
    frame.open_dialog("list file")
    assert frame.list_dialog.isVisible()
    frame.list_dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
    frame.list_dialog.accept()
    assert posted == [Chosen(command("list", str(path)))]


@pytest.mark.parametrize("change", [{"word_list": "animals"}, {"panel": "game"}])
def test_the_file_picker_opens_and_closes_by_voice(frame, posted, change):
    show(frame, MENU)
    frame.open_dialog("list file")
    show(frame, MENU, host="Something else.")
    assert frame.list_dialog.isVisible()
    show(frame, MENU, **change)
    assert not frame.list_dialog.isVisible()
    assert posted == []


def test_a_secret_is_neither_shown_nor_given_to_a_reader_nor_brought_back(frame, posted, qtbot):
    show(frame, GAME, secret=True)
    entry = frame.game.entry
    qtbot.keyClicks(entry, "planet")
    tree = accessible_text(QAccessible.queryAccessibleInterface(frame))
    assert "planet" not in entry.displayText() + tree
    qtbot.keyClick(entry, Key.Key_Return)
    assert posted == [Typed("planet")]
    qtbot.keyClicks(entry, "pla")
    show(frame, GAME)
    entry.undo()
    assert entry.text() == ""


def test_numbers_take_the_letters_place_and_the_focus_is_not_lost(frame, posted, qtbot):
    show(frame, GAME, numbers=(1, 3, 4))
    assert not any(key.isVisible() for key in frame.game.keys.values())
    assert [n for n, key in frame.game.numbers.items() if key.isVisible()] == [1, 3, 4]
    frame.game.numbers[3].setFocus()
    qtbot.keyClick(frame.focusWidget(), Key.Key_Space)
    assert posted == [Chosen(command("mark", "3"))]
    show(frame, GAME, numbers=(1, 4))
    assert frame.focusWidget() is frame.game.entry
