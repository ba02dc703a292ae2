"""The menu's choices."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.window.player import Player
from tests.window.views import CLASS, FIFTH_GAME, MENU, accessible_text, show, visible
from voicehang.protocol.events import Chosen, Typed
from voicehang.protocol.intents import command
from voicehang.window.widgets.buttons import Option


def test_drop_down_lists_post_their_values_and_follow_the_game(frame, posted, qtbot):
    show(frame, MENU, menu_lives=6, menu_length=5)
    qtbot.keyClick(frame.menu.chances, Qt.Key.Key_Down)
    qtbot.keyClick(frame.menu.length, Qt.Key.Key_Home)
    qtbot.keyClick(frame.menu.word_list, Qt.Key.Key_End)
    assert posted == [
        Chosen(command("lives", "7")),
        Chosen(command("length", "0")),
        Chosen(command("list", "animals")),
    ]
    show(frame, MENU, menu_lives=6, word_list="lists/week 3.csv")  # the game refused the 7
    assert frame.menu.chances.currentText() == "6"
    assert frame.menu.word_list.currentText() == "week 3.csv"


def test_only_the_game_ticks_an_option(frame, qtbot):
    qtbot.mouseClick(frame.menu.modes["sly"], Qt.MouseButton.LeftButton)
    assert [mode for mode, each in frame.menu.modes.items() if each.isChecked()] == ["classic"]
    show(frame, MENU, mode="sly")
    assert [mode for mode, each in frame.menu.modes.items() if each.isChecked()] == ["sly"]


def test_the_arrows_do_not_give_the_turn_to_each_name_on_the_way(frame, posted, qtbot):
    show(frame, CLASS)
    chooser = frame.menu.player
    qtbot.keyClick(chooser, Qt.Key.Key_Up)
    qtbot.keyClick(chooser.view(), Qt.Key.Key_Up)
    show(frame, CLASS, host="Something else.")
    assert posted == []
    qtbot.keyClick(chooser.view(), Qt.Key.Key_Return)
    assert posted == [Chosen(command("player", "Ann"))]
    assert frame.status.player.accessibleName() == "Zoë's turn"


@pytest.mark.parametrize("button", ["start", "beside"])
def test_a_secret_word_is_played_and_never_shown(frame, posted, button):
    player = Player(frame, posted, "")
    player.say("secret word")
    assert frame.focusWidget() is frame.menu.secret
    for wrong in ("x", "pl4net", "a+b"):
        QTest.keyClicks(frame.menu.secret, f"{wrong}\r")
        assert "Type it again" in player.after([])
    QTest.keyClicks(frame.menu.secret, "Ice Cream")
    shown = accessible_text(QAccessible.queryAccessibleInterface(frame))
    said = player.click(frame.menu.start if button == "start" else frame.menu.secret.button)
    assert "cream" not in (shown + said + frame.menu.secret.text()).lower()
    assert (frame.game.isVisible(), player.game.round.word) == (True, "ice cream")


def test_practice_is_turned_on_and_off_by_one_button(frame, posted):
    player = Player(frame, posted, "")
    for on in (True, False):
        player.click(frame.menu.practice)
        assert player.game.round.practice == frame.menu.practice.isChecked() == on


def test_a_new_game_gets_a_button_among_the_others(frame, posted, qtbot):
    show(frame, MENU, other_games=(*MENU.other_games, FIFTH_GAME), game=FIFTH_GAME)
    fifth = frame.menu.games[FIFTH_GAME]
    assert [option for option in visible(frame.menu, Option) if option.isChecked()] == [fifth]
    frame.menu.modes["ruthless"].setFocus()
    for expected in (*frame.menu.games.values(), frame.menu.word_list):
        qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Tab)
        assert frame.focusWidget() is expected
    qtbot.keyClick(fifth, Qt.Key.Key_Space)
    qtbot.keyClick(fifth, Qt.Key.Key_Escape)
    assert posted == [Chosen(command(FIFTH_GAME)), Typed("\x1b")]
