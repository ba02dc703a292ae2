"""The game's options."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.window.player import Player
from tests.window.views import FIFTH_GAME, MENU, OPTIONS, accessible_text, show, visible
from voicehang.protocol.events import Chosen, Typed
from voicehang.protocol.intents import command
from voicehang.window.widgets.buttons import Option


def test_drop_down_lists_post_their_values_and_follow_the_game(frame, posted, qtbot):
    show(frame, OPTIONS, menu_lives=6, menu_length=5)
    qtbot.keyClick(frame.options.chances, Qt.Key.Key_Down)
    qtbot.keyClick(frame.options.length, Qt.Key.Key_Home)
    qtbot.keyClick(frame.options.word_list, Qt.Key.Key_End)
    assert posted == [
        Chosen(command("lives", "7")),
        Chosen(command("length", "0")),
        Chosen(command("list", "animals")),
    ]
    show(frame, OPTIONS, menu_lives=6, word_list="lists/week 3.csv")  # the game refused the 7
    assert frame.options.chances.currentText() == "6"
    assert frame.options.word_list.currentText() == "week 3.csv"


def test_only_the_game_ticks_an_option(frame, qtbot):
    show(frame, OPTIONS)
    qtbot.mouseClick(frame.options.modes["sly"], Qt.MouseButton.LeftButton)
    assert [mode for mode, each in frame.options.modes.items() if each.isChecked()] == ["classic"]
    show(frame, OPTIONS, mode="sly")
    assert [mode for mode, each in frame.options.modes.items() if each.isChecked()] == ["sly"]


@pytest.mark.parametrize("button", ["start", "beside"])
def test_a_secret_word_is_played_and_never_shown(frame, posted, button):
    player = Player(frame, posted, "")
    player.say("secret word")
    assert frame.focusWidget() is frame.options.secret
    for wrong in ("x", "pl4net", "a+b"):
        QTest.keyClicks(frame.options.secret, f"{wrong}\r")
        assert "Type it again" in player.after([])
    QTest.keyClicks(frame.options.secret, "Ice Cream")
    shown = accessible_text(QAccessible.queryAccessibleInterface(frame))
    said = player.click(frame.options.start if button == "start" else frame.options.secret.button)
    assert "cream" not in (shown + said + frame.options.secret.text()).lower()
    assert (frame.game.isVisible(), player.game.round.word) == (True, "ice cream")


def test_practice_is_turned_on_and_off_by_one_button(frame, posted):
    player = Player(frame, posted, "")
    player.say("game options")
    for on in (True, False):
        player.click(frame.options.practice)
        assert player.game.round.practice == frame.options.practice.isChecked() == on


def test_a_new_game_gets_a_button_among_the_others(frame, posted, qtbot):
    show(frame, OPTIONS, other_games=(*MENU.other_games, FIFTH_GAME), game=FIFTH_GAME)
    fifth = frame.options.games[FIFTH_GAME]
    assert [option for option in visible(frame.options, Option) if option.isChecked()] == [fifth]
    frame.options.modes["ruthless"].setFocus()
    for expected in (*frame.options.games.values(), frame.options.word_list):
        qtbot.keyClick(frame.focusWidget(), Qt.Key.Key_Tab)
        assert frame.focusWidget() is expected
    qtbot.keyClick(fifth, Qt.Key.Key_Space)
    qtbot.keyClick(fifth, Qt.Key.Key_Escape)
    assert posted == [Chosen(command(FIFTH_GAME)), Typed("\x1b")]
