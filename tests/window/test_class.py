"""The teacher's panels."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.window.test_whole_rounds import Player
from tests.window.views import (
    CLASS,
    MENU,
    PLAYERS,
    SETTINGS,
    WORDS,
    accessible_text,
    pixels,
    place,
    show,
)
from voicehang.protocol.events import Chosen, Switched
from voicehang.protocol.intents import command

Key, NAME = Qt.Key, QAccessible.Text.Name


def as_read(table):
    """The table as a screen reader is given it."""
    tree = QAccessible.queryAccessibleInterface(table)
    assert tree.role() == QAccessible.Role.Table
    children = [tree.child(index) for index in range(tree.childCount())]
    return {
        role: [child.text(NAME) for child in children if child.role() == getattr(tree.role(), role)]
        for role in ("ColumnHeader", "RowHeader", "Cell")
    }


def test_a_reader_is_given_the_class_table_in_words(frame):
    show(frame, PLAYERS)
    assert as_read(frame.players.table) == {
        "ColumnHeader": ["Known", "because", "February"],
        "RowHeader": ["Everyone", "Ann", "Zoë"],
        "Cell": [
            "Everyone: 1 of 4 known, 2 to practise",
            "Everyone, because: 1 of 2",
            "Everyone, February: 0 of 2",
            "Ann: 1 of 2 known, 1 to practise",
            "Ann, because: Known",
            "Ann, February: Needs practice",
            "Zoë: 0 of 2 known, 1 to practise",
            "Zoë, because: Missed",
            "Zoë, February: Not tried",
        ],
    }


def test_the_bar_grows_with_what_is_known(frame):
    def ink(*row):
        show(frame, PLAYERS, register=replace(PLAYERS.register, rows={"Ann": row}))
        table = frame.players.table
        cell = table.visualRect(table.content.index(1, 0))
        image = pixels(frame, cell.translated(place(table.viewport()).topLeft()))
        return (image[..., 2].astype(int) - image[..., 0] > 80).sum()

    assert ink("untried", "untried") < ink("missed", "untried") < ink("known", "untried")


def test_the_preview_has_doubts_words_hints_and_skipped_lines(frame):
    show(frame, WORDS)
    assert as_read(frame.word_list.table)["Cell"] == [
        *("Doubt", "Line 1 could be two words."),
        *("because", "for the reason that", "February", "No hint"),
        *("Line 3 skipped", "it has a digit in it"),
    ]


def test_a_long_hint_is_wrapped_however_far_down_it_is(frame, qtbot):
    words = (*[("cat", "")] * 500, ("dog", "it barks and " * 20))
    show(frame, WORDS, preview=replace(WORDS.preview, words=words, skipped=()))
    table = frame.word_list.table
    qtbot.keyClick(table, Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    QApplication.processEvents()
    assert table.rowHeight(501) > 1.5 * table.rowHeight(500)
    assert table.viewport().rect().contains(table.visualRect(table.content.index(501, 1)))


def test_players_are_added_and_chosen_by_keyboard(frame, posted, qtbot):
    show(frame, PLAYERS, question=True, scanning=True)
    qtbot.keyClicks(frame.focusWidget(), "Yan, Nia")
    for key in (Key.Key_Return, *[Key.Key_Tab] * 3, Key.Key_Down, Key.Key_Return):
        qtbot.keyClick(frame.focusWidget(), key)
    assert posted == [Chosen(command("add player", "Yan, Nia")), Chosen(command("player", "Ann"))]


def test_the_arrows_do_not_give_the_turn_to_each_name_on_the_way(frame, posted, qtbot):
    show(frame, CLASS)
    chooser = frame.menu.player
    qtbot.keyClick(chooser, Key.Key_Up)
    qtbot.keyClick(chooser.view(), Key.Key_Up)
    show(frame, CLASS, host="Something else.")
    assert posted == []
    qtbot.keyClick(chooser.view(), Key.Key_Return)
    assert posted == [Chosen(command("player", "Ann"))]
    assert frame.status.player.accessibleName() == "Zoë's turn"


def test_a_helper_can_turn_scanning_off_by_keyboard(frame, posted, qtbot):
    show(frame, SETTINGS, scanning=True)
    qtbot.keyClick(frame.focusWidget(), Key.Key_Space)
    while frame.focusWidget() is not frame.settings.scan:
        qtbot.keyClick(frame.focusWidget(), Key.Key_Tab)
    qtbot.keyClick(frame.focusWidget(), Key.Key_Space)
    show(frame, MENU, scanning=True)
    qtbot.keyClick(frame.focusWidget(), Key.Key_Space)
    assert posted == [Switched(), Chosen(command("scan", "off")), Switched()]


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


def test_the_export_asks_where_to_save(frame, posted, tmp_path):
    show(frame, PLAYERS)
    frame.open_dialog("export")
    frame.export_dialog.findChild(QWidget, "fileNameEdit").setText(str(tmp_path / "class"))
    frame.export_dialog.accept()
    assert posted == [Chosen(command("export", str(tmp_path / "class.xlsx")))]
