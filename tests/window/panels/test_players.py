"""The teacher's table of the class."""

from dataclasses import replace

from PySide6.QtCore import Qt

from tests.window.views import PLAYERS, as_read, pixels, place, show
from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command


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
        show(frame, PLAYERS, class_progress=replace(PLAYERS.class_progress, rows={"Ann": row}))
        table = frame.players.table
        cell = table.visualRect(table.content.index(1, 0))
        image = pixels(frame, cell.translated(place(table.viewport()).topLeft()))
        return (image[..., 2].astype(int) - image[..., 0] > 80).sum()

    assert ink("untried", "untried") < ink("missed", "untried") < ink("known", "untried")


def test_players_are_added_and_chosen_by_keyboard(frame, posted, qtbot):
    show(frame, PLAYERS, question=True, scanning=True)
    qtbot.keyClicks(frame.focusWidget(), "Yan, Nia")
    for key in (Qt.Key.Key_Return, *[Qt.Key.Key_Tab] * 3, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(frame.focusWidget(), key)
    assert posted == [Chosen(command("add player", "Yan, Nia")), Chosen(command("player", "Ann"))]
