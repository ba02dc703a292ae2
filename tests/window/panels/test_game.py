"""The panel of a round in play."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from tests.window.views import (
    CROWDED,
    GAME,
    accessible_text,
    label_texts,
    pixels,
    place,
    show,
    within,
)
from voicehang.protocol.events import Chosen, Typed
from voicehang.protocol.intents import Intent, command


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


def test_a_tried_letter_cannot_be_clicked_until_it_is_undone(frame, posted, qtbot):
    show(frame, GAME)
    for letter in "ae":
        qtbot.mouseClick(frame.game.keys[letter], Qt.MouseButton.LeftButton)
    assert posted == []
    show(frame, GAME, missed_letters="d")
    qtbot.mouseClick(frame.game.keys["a"], Qt.MouseButton.LeftButton)
    assert posted == [Chosen(Intent("letter", "a"))]


def test_pressing_a_letter_twice_never_guesses_its_neighbour(frame, posted, qtbot):
    show(frame, GAME)
    frame.game.keys["b"].setFocus()
    show(frame, GAME, missed_letters="adb")
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Space)
    assert posted == [Chosen(Intent("letter", "b"))]
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Tab)
    assert frame.focusWidget() is frame.game.keys["c"]
    assert not frame.game.keys["b"].isEnabled()


def test_warnings_and_questions_show_only_when_they_apply(frame):
    warnings = {"Invalid input", "Last chance!"}
    show(frame, CROWDED)
    assert warnings <= set(label_texts(frame))
    assert frame.status.yes.isVisible()
    show(frame, GAME)
    assert not warnings & set(label_texts(frame))
    assert not frame.status.yes.isVisible()
    assert {"4 chances left", "Listening", "Heard: D", "_E__E_"} <= set(label_texts(frame))


def test_a_secret_is_neither_shown_nor_given_to_a_reader_nor_brought_back(frame, posted, qtbot):
    show(frame, GAME, secret=True)
    entry = frame.game.entry
    qtbot.keyClicks(entry, "planet")
    tree = accessible_text(QAccessible.queryAccessibleInterface(frame))
    assert "planet" not in entry.displayText() + tree
    qtbot.keyClick(entry, Qt.Key.Key_Return)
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
    qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Space)
    assert posted == [Chosen(command("mark", "3"))]
    show(frame, GAME, numbers=(1, 4))
    assert frame.focusWidget() is frame.game.entry
