"""Whole rounds, played in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from tests.support.conversation import Conversation
from tests.window.player import Player
from tests.window.views import (
    accessible_text,
    activate,
    pixels,
    place,
)
from voicehang.protocol.effects import LoadList
from voicehang.protocol.events import Closed, ListLoaded, Notice
from voicehang.protocol.words import WordList


@pytest.fixture
def play(frame, posted):
    return lambda word="": Player(frame, posted, word)


def test_a_round_is_lost_with_the_mouse_and_the_terminal(frame, play, posted, qtbot):
    player, panel, ending = play("better"), frame.game, frame.panels["loss"]
    player.start()
    said = [player.click(panel.keys[letter]) for letter in "acd"]
    assert "3 chances left" in said[-1]
    assert "3 of 6: head, body, left arm" in panel.picture.accessibleDescription()
    assert "2 chances left" in player.after(player.game.type("f"))
    assert "Last chance" in player.click(panel.keys["g"], double=True)
    assert panel.chances.text() == "Last chance!"
    assert "The word was better" in player.click(panel.keys["h"])
    assert ending.title.isVisible()
    assert ending.word.text() == "BETTER"
    assert "6 chances" in player.click(ending.first)
    assert "No Q" in player.click(panel.keys["q"])
    player.click(panel.restart)
    assert "6 chances" in player.click(frame.status.yes)
    assert not any("Already" in line for line in player.game.transcript)
    qtbot.mouseClick(panel.close_button, Qt.MouseButton.LeftButton)
    assert posted == [Closed()]


def test_the_menu_sets_up_an_evil_round_from_a_picked_file(frame, play, qtbot, tmp_path):
    path = tmp_path / "week 3.txt"
    path.touch()
    player = play()
    player.click(frame.menu.options)
    assert "Evil" in player.click(frame.options.modes["original"])
    qtbot.keyClick(frame.options.chances, Qt.Key.Key_Down)
    assert "Chances 11" in player.after([])
    player.click(frame.options.file)
    name_box = frame.list_dialog.findChild(QWidget, "fileNameEdit")
    name_box.setText(str(path))
    qtbot.keyClick(name_box, Qt.Key.Key_Return)
    player.after([])
    assert player.game.all_of(LoadList) == [LoadList(str(path))]
    words = WordList("week 3", tuple(f"{a}{b}llow" for a in "bfhmpw" for b in "aeio"))
    said = player.after(player.game.send(ListLoaded(str(path), words)))
    assert "24 words" in said
    assert frame.options.word_list.currentText() == "week 3.txt"
    activate(frame)
    assert "11 chances" in said + player.start(frame.options)
    assert frame.game.isVisible()
    assert frame.game.chances.text() == "11 chances left"


def test_a_round_is_won_by_voice(frame, play):
    player = play("storm")
    player.game.send(Notice("microphone", working=True))
    player.after(player.game.wait())
    assert frame.status.activity.text() == "Listening"
    assert "got it" in player.say("start")
    assert frame.panels["instructions"].isVisible()
    assert "5 letters" in player.say("got it")
    assert "No L" in player.say("Lima")
    assert "1 of 6: head" in frame.game.picture.accessibleDescription()
    assert frame.status.heard.text() == "Heard: L"
    for word in ("Sierra", "Tango", "Oscar", "Romeo"):
        assert f"{word[0]}, yes" in player.say(word)
    assert frame.game.pattern.isVisible()
    assert frame.game.pattern.text() == "STOR_"
    assert "You won" in player.say("Mike")
    assert frame.panels["win"].word.isVisible()
    assert frame.panels["win"].word.text() == "STORM"


def test_a_shaking_hand_loses_nothing(frame, play):
    player, panel = play("better"), frame.game
    player.start()
    player.click(panel.keys["q"])
    assert "6 chances" in player.click(panel.tools[1])
    player.click(panel.keys["e"])
    for button, question in ((panel.restart, "restart?"), (panel.close_button, "Close the game?")):
        assert question in player.click(button)
        assert question in player.click(button)
        assert player.click(frame.status.no) == "Host: Playing on."
    assert (panel.pattern.text(), player.game.results()) == ("_E__E_", [])
    player.click(panel.close_button)
    player.click(frame.status.yes)
    assert player.game.session.ended


@pytest.mark.parametrize("guesses", ["", "e"])
def test_a_typed_restart_is_not_asked_about_and_counts_after_a_guess(guesses):
    game = Conversation("better")
    said = game.type(*guesses, "restart")
    assert ("Assistant: The word was better." in said) == bool(guesses)
    assert [result.outcome for result in game.results()] == ["gave up"] * len(guesses)
    assert game.round.word != "better"


def test_a_hint_stays_in_view_until_the_next_round(frame, play):
    player = play("cat")
    player.after(player.game.type("hint", "hint", "a", "z"))
    assert frame.game.hint.isVisible()
    assert "It purrs" in frame.game.hint.line.toPlainText()
    player.after(player.game.type("new game"))
    assert not frame.game.hint.isVisible()


def test_scanning_lights_the_group_and_then_the_key(frame, play):
    def lit(lines):
        player.after(lines)
        grounds = {c: pixels(frame, place(key))[6, 20] for c, key in frame.game.keys.items()}
        return {letter for letter, ground in grounds.items() if ground.max() < 200}

    player = play("better")
    player.start()
    assert lit(player.game.type("scan")) == set()
    for _ in range(2):
        [group] = player.game.wait()
        assert lit([]) == set(group.removeprefix("Host: ").lower()[::3])
    assert lit(player.game.switch()) == {group[6].lower()}
    assert lit(player.game.switch()) == {group[6].lower()}


def test_evil_instructions_say_that_the_game_dodges(frame, play):
    player = play()
    tree = QAccessible.queryAccessibleInterface(frame.panels["instructions"])
    assert "dodge" not in player.say("instructions") + accessible_text(tree)
    player.say("evil")
    assert "I dodge" in player.say("instructions")
    assert "The game dodges" in accessible_text(tree)


@pytest.fixture
def pupil(frame, play):
    """A pupil at the start of a test of one word, "because"."""
    player = play()
    words = WordList("week", ("because",), sentences={"because": "I ran because I was late."})
    player.after(player.game.send(ListLoaded("week.txt", words)))
    player.click(frame.menu.games["spelling"])
    assert "you spell it" in player.start()
    return player


def test_a_word_is_spelled_with_the_mouse_and_never_shown(frame, pupil):
    panel, ending = frame.game, frame.panels["win"]
    pupil.click(panel.say_word)
    assert "because" not in accessible_text(QAccessible.queryAccessibleInterface(frame)).lower()
    assert panel.chances.text() == "Word 1 of 1"
    for letter in "because":
        pupil.click(panel.keys[letter])
    assert (panel.pattern.text(), frame.status.yes.isVisible()) == ("because_", False)
    assert "1 out of 1" in pupil.click(panel.done)
    assert (ending.isVisible(), ending.title.text()) == (True, "1 out of 1")
    assert ending.stars.icons == ["star"]
    assert "cup" in ending.picture.accessibleDescription()


def test_a_typed_miss_is_shown_as_it_grows_and_then_beside_the_word(frame, pupil, qtbot):
    panel = frame.game
    qtbot.keyClicks(panel.entry, "becoz")
    assert panel.pattern.text() == "becoz_"
    qtbot.keyClick(panel.entry, Qt.Key.Key_Return)
    pupil.after([])
    assert (panel.miss.text(), panel.model.text()) == ("becoz", "because")
    assert place(panel.miss).right() < place(panel.model).left()
    assert panel.pattern.text() == "_"


def test_the_word_and_its_sentence_stay_in_view_while_it_is_studied(frame, pupil):
    pupil.after(pupil.game.type("study"))
    for letter in "bec":
        pupil.click(frame.game.keys[letter])
    assert (frame.game.model.isVisible(), frame.game.model.text()) == (True, "because")
    assert "I ran because I was late." in frame.captions.assistant.line.toPlainText()
    pupil.after(pupil.game.type("test me"))
    assert "because" not in accessible_text(QAccessible.queryAccessibleInterface(frame)).lower()
