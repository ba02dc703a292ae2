"""The dialog for a word list."""

import pytest
from PySide6.QtWidgets import QWidget

from tests.window.views import MENU, show
from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import command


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
