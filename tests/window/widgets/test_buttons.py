"""What the buttons and drop-down lists post."""

import pytest
from PySide6.QtCore import Qt

from tests.window.views import MENU, PANELS, show, visible
from voicehang.dialogue.commands.table import row_for
from voicehang.language.loading import load_language
from voicehang.protocol.events import Chosen, Closed
from voicehang.protocol.intents import command
from voicehang.system.resources import language_codes
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.inputs import DropDown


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
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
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
    assert [intent for intent in sent if row_for(intent) is None] == []


def test_assistive_software_can_choose_an_option(frame, posted):
    frame.settings.colours["dark"].toggle()
    assert posted == [Chosen(command("colours", "dark"))]
