"""A teacher's work at the desk, by keyboard alone."""

import re
from unittest.mock import Mock

import openpyxl
import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
)

from tests.desk.teacher import as_read, name_of
from tests.support.conversation import ENGLISH
from tests.support.stand_ins import RunningGame
from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, NewPupil
from voicehang.app.lists.library import Library
from voicehang.storage import names
from voicehang.storage.profile import Profile

TERM = "Week 1\nyacht: A boat\nfreind\nb4\nisland\n\nWeek 2\ncat\ndog\nhen\n"


@pytest.fixture
def term(tmp_path):
    file = tmp_path / "term.txt"
    file.write_text(TERM)
    return file


def words_of(name):
    library = Library(ENGLISH)
    return library.read(library.source_of(name)).words


def import_list(teacher, path):
    teacher.keys("Ctrl+2")
    teacher.press("Import a file")
    teacher.pick_file(path)


def take_test(name, *misspelled):
    game = RunningGame(profile=name)
    for _ in game.app.session.list_in_play.words:
        test = game.app.session.game
        word = test.plan.words[test.place].written
        game.type(*([word[::-1], word] if word in misspelled else [word]))
    game.close()


def test_a_whole_week(teacher, term, tmp_path):
    # Monday: the class, its groups, and this week's words.
    teacher.press("Add")
    teacher.type("Lee, Ann\nBo\nCy")
    teacher.press("Add")
    assert "Added 3 players: Ann Lee, Bo, Cy." in teacher.news
    teacher.go_to("Pupils")
    teacher.keys("Space", "Down", "Space")
    teacher.press("Make a group")
    teacher.type("Owls\n")

    import_list(teacher, term)
    assert teacher.news == "Words: 6. Doubts: 1. Skipped lines: 1."
    teacher.go_to("Doubts")
    teacher.keys("Return")
    assert teacher.news == '"freind" is now "friend".'
    teacher.press("Save")
    assert term.read_text() == TERM

    teacher.keys("Ctrl+1")
    teacher.choose("Tick", "The group Owls")
    teacher.press("Give work")
    teacher.choose("List", "term.txt")
    teacher.choose("Week or group", "Week 1")
    teacher.choose("Game", "Spelling")
    teacher.choose("Marking", "Letters only")
    teacher.keys("Return")
    assert teacher.news == "Given to 2 players: Ann Lee, Bo."
    teacher.choose("Tick", "Nobody")
    teacher.go_to("Pupils")
    teacher.keys("Ctrl+End")
    teacher.press("Give work")
    teacher.choose("List", "term.txt")
    teacher.choose("Week or group", "Week 2")
    teacher.choose("Game", "Spelling")
    teacher.press("Give")
    assert as_read(teacher.window.pupils.table)[1] == [
        *(
            "Bo, not ticked.",
            "Bo, Groups: Owls",
            "Bo, List: term.txt, Week 1",
            "Bo, Game: Spelling test",
        ),
        *("Bo, Marking: Letters only", "Bo, Language: English"),
    ]

    teacher.keys("Ctrl+2")
    teacher.press("For home")
    assert not any(bar.isVisible() for bar in teacher.front.findChildren(QScrollBar))
    teacher.choose("Week or group", "Week 1")
    teacher.choose("As", "Uncontracted braille")
    teacher.press("Save")
    teacher.pick_file(tmp_path / "home")
    assert b"\r\nFRIEND\r\n" in (tmp_path / "home.brf").read_bytes()

    # Friday: who needs what.
    take_test("Ann Lee", "yacht")
    take_test("Cy")
    teacher.keys("Ctrl+3")
    ann, bo, cy = as_read(teacher.window.progress.table)
    assert (ann[0], ann[2], bo[0], cy[0]) == (
        *(
            "Ann Lee, Spelled: 2 of 3",
            "Ann Lee, To practise: yacht",
            "Bo, Spelled: 0 of 3",
            "Cy, Spelled: 3 of 3",
        ),
    )
    teacher.press("Pupil's page")
    teacher.pick_file(tmp_path / "ann")
    assert "thcay" in (tmp_path / "ann.html").read_text("utf-8")
    teacher.press("Rounds")
    assert "Lost yacht" in teacher.front.lines.toPlainText()
    teacher.keys("Escape")
    teacher.choose("Show", "Word by word: term.txt, Week 1")
    everyone, ann, _ = as_read(teacher.window.progress.table)
    assert everyone[1:3] == ["Everyone, yacht: 0 of 2", "Everyone, friend: 1 of 2"]
    assert ann[1:3] == ["Ann Lee, yacht: Misspelled", "Ann Lee, friend: Spelled"]
    teacher.press("Export")
    teacher.pick_file(tmp_path / "class")
    assert openpyxl.load_workbook(tmp_path / "class.xlsx")["Rounds"].max_row == 7

    # A backup, and a pupil who leaves and comes back.
    teacher.keys("Ctrl+1")
    teacher.press("Back up")
    teacher.press("Save")
    teacher.pick_file(tmp_path / "friday")
    teacher.press("Rename")
    teacher.type("Cyrus\n")
    teacher.press("Remove")
    assert teacher.question.startswith("Remove Cyrus?")
    teacher.press("Yes")
    assert names.everyone() == ["Ann Lee", "Bo"]
    teacher.press("Bring back")
    teacher.press("Bring back")
    teacher.press("Restore")
    teacher.pick_file(tmp_path / "friday.zip")
    assert teacher.news.startswith("Already up to date: Ann Lee, Bo, Cyrus.")


def test_replacing_a_list_asks_first(teacher):
    room = Classroom(ENGLISH)
    room.add([NewPupil("Ann")])
    room.give(["Ann"], Assignment(GivenList("food", "", ENGLISH)))
    teacher.keys("Ctrl+2", "Ctrl+1", "Return")
    teacher.choose("List", "dolch")
    teacher.choose("Week or group", "Grade 1")
    for answer, expected in (("Return", "food"), ("Alt+Y", "dolch")):
        teacher.press("Give")
        assert teacher.question == "Ann has another list now. Replace it?"
        teacher.keys(answer)
        assert Profile("Ann", print).settings.load().word_list == expected


def test_a_roster_is_shown_before_anyone_is_added(teacher, tmp_path):
    (tmp_path / "class.csv").write_text("Surname,First name\nLee,Ann\nDam,Bo\n")
    teacher.press("From a roster")
    teacher.pick_file(tmp_path / "class.csv")
    assert (teacher.question, names.everyone()) == ("Add these 2 pupils? Ann Lee, Bo Dam.", [])
    teacher.press("Yes")
    assert names.everyone() == ["Ann Lee", "Bo Dam"]


def test_a_refused_form_keeps_what_was_typed(teacher):
    teacher.press("Add")
    teacher.type("Ann\nBo, Cy, Di")
    teacher.press("Add")
    assert "line 2" in teacher.question
    teacher.keys("Return")
    assert teacher.go_to("Names").toPlainText() == "Ann\nBo, Cy, Di"


def test_a_list_is_typed_pasted_edited_undone_and_heard(teacher):
    teacher.window.voice.say = Mock()
    teacher.keys("Ctrl+2")
    teacher.press("New list")
    teacher.type("Autumn\n")
    teacher.type("colour\nFebruary\n")
    QApplication.clipboard().setText("cat\tA pet\nwind\tMoving air")
    teacher.keys("Ctrl+V", "Ctrl+Home", "Right", "Right")
    teacher.type("Red is a colour.\n")
    teacher.keys("Up", "Right", "Right")
    teacher.type("color\n")
    teacher.keys("Right")
    teacher.type("Febrooary")
    teacher.keys("Alt+Y")
    assert teacher.window.voice.say.call_args.args[0] == "Febrooary"
    teacher.keys("Alt+R")
    assert teacher.news == 'Removed "February".'
    teacher.keys("Ctrl+Z", "Ctrl+A", "Alt+G")
    teacher.type("Week 1\n")
    teacher.go_to("Doubts")
    teacher.keys("Return", "Return", "Ctrl+S")
    words = words_of("Autumn")
    assert words.groups == {"Week 1": ("colour", "february", "cat", "wind")}
    assert (words.sentences, words.variants) == (
        {"colour": "Red is a colour."},
        {"colour": ("color",)},
    )
    assert (words.written("february"), set(words.respellings)) == ("February", {"february", "wind"})


def test_a_skipped_line_is_taken_in_and_must_be_mended_before_saving(teacher, term):
    import_list(teacher, term)
    doubts = teacher.go_to("Doubts")
    teacher.keys("End")
    assert '"b4"' in doubts.currentItem().text()
    teacher.keys("Return", "Ctrl+S")
    assert '"b4" cannot be played' in teacher.question
    teacher.keys("Return")
    teacher.type("before\n")
    teacher.keys("Ctrl+S")
    assert words_of("term.txt").groups["Week 1"] == ("yacht", "freind", "island", "before")


def test_a_list_is_deleted_only_when_nobody_has_it(teacher, term):
    room = Classroom(ENGLISH)
    room.add([NewPupil("Ann")], GivenList(room.library("en").source_of(str(term)), "", ENGLISH))
    teacher.keys("Ctrl+2")
    teacher.press("Delete")
    assert "in use by Ann" in teacher.question
    room.remove("Ann")
    teacher.keys("Return", "Ctrl+1", "Ctrl+2")
    teacher.press("Delete")
    teacher.press("Yes")
    assert (Library(ENGLISH).lists(), term.exists()) == ([], True)


def test_a_file_is_read_another_way(teacher, tmp_path):
    (tmp_path / "pairs.txt").write_text("cat, dog\nhen, fox\nant, bee\n")
    import_list(teacher, tmp_path / "pairs.txt")
    teacher.press("Read again")
    teacher.choose("Reading", "words only")
    teacher.keys("Return", "Ctrl+S")
    assert len(words_of("pairs.txt").words) == 6


def test_unsaved_edits_are_not_lost_without_asking(teacher, term):
    import_list(teacher, term)
    teacher.type("boat\n")
    for way_out in ("Cancel", "Close desk"):
        teacher.press(way_out)
        assert "not saved" in teacher.question
        teacher.keys("Escape")
    assert teacher.window.editor.isVisible()


def test_nothing_is_read_or_shown_until_someone_goes_through_the_door(sit_down):
    Classroom(ENGLISH).add([NewPupil("Ann")])
    teacher = sit_down(behind_door=True)
    teacher.keys("Ctrl+3", "Return", "Alt+R")
    assert len(list(teacher.tab_stops())) == 3
    assert as_read(teacher.window.pupils.table) == []
    teacher.type("Teacher\n")
    assert as_read(teacher.focus)[0][0] == "Ann, not ticked."


@pytest.mark.parametrize("code", ["en", "es"])
def test_with_large_text_tab_shows_every_control_and_each_has_its_own_name_and_key(sit_down, code):
    Classroom(ENGLISH).add([NewPupil("Ann")])
    teacher = sit_down(code, text_size=200)
    pages = (["Ctrl+1"], ["Return"], ["Escape", "Ctrl+3"], ["Return"], ["Escape", "Ctrl+2"])
    for keys in (*pages, ["End", "Ctrl+End", "Return"]):
        teacher.keys(*keys)
        front = teacher.front
        stops = []
        for stop in teacher.tab_stops():
            assert stop.visibleRegion().boundingRect().size() == stop.size() or not isinstance(
                stop, QAbstractButton | QComboBox
            ), name_of(stop)
            stops.append(stop)
        kinds = (QAbstractButton, QComboBox, QLineEdit)
        shown = [each for kind in kinds for each in front.findChildren(kind) if each.isVisible()]
        assert {each for each in shown if name_of(each)} <= set(stops)
        assert all(map(name_of, stops))
        labels = [*shown, *(each for each in front.findChildren(QLabel) if each.isVisible())]
        texts = " ".join(each.text() for each in labels if not isinstance(each, QComboBox))
        marked = re.findall(r"&(\w)", texts.lower())
        assert sorted(marked) == sorted(set(marked))
        assert (teacher.window.width(), teacher.window.height()) == (1024, 600)
        assert front.height() <= 600
    assert teacher.window.editor.isVisible()
