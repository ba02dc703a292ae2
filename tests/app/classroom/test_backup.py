import os
import random
import shutil
import zipfile

import pytest

from tests.app.lists.test_adoption import RELEASES
from tests.support.conversation import ENGLISH
from tests.support.wording import english
from voicehang.app.classroom.backup import back_up, restore
from voicehang.app.classroom.pupils import Classroom, NewPupil
from voicehang.protocol.lines import MessageError
from voicehang.storage import names, places
from voicehang.storage.profile import Profile


def play(launch, name, *typed):
    game = launch(profile=name, piped=False, language="en")
    said = game.opening + game.type(*typed)
    game.close()
    return said


def played(name):
    return [result.word for _, result in Profile(name, print).results.saved()]


def everything(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "locks" not in path.parts)
    return {path: path.read_bytes() for path in files}


@pytest.fixture
def week(tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("yacht\nisland\nfriend\n")
    return file


@pytest.fixture
def backup(launch, room, week, tmp_path):
    """A backup of Ann, who is part of the way through a list, and of Bo."""
    play(launch, "Ann", f"list {week}", "faster", "give up", "yes", "z")
    play(launch, "Bo", "give up")
    back_up(room, tmp_path / "class.zip", None)
    return tmp_path / "class.zip"


@pytest.fixture
def move(monkeypatch, tmp_path):
    """Goes to another computer."""
    return lambda name="other": monkeypatch.setenv("VOICEHANG_HOME", str(tmp_path / name))


def test_another_computer_gets_the_list_the_progress_and_the_round(
    launch, room, backup, week, move
):
    words = played("Ann")
    week.write_text("another\nfile\n")
    move()
    assert english(restore(room, backup)[0]) == "Restored: Ann, Bo."
    assert played("Ann") == words
    said = play(launch, "Ann", "words left")
    assert ("unfinished" in said, "week.txt: 2 of 3 words done" in said) == (True, True)


def test_one_pupils_backup_holds_nobody_else(room, backup, tmp_path):
    back_up(room, tmp_path / "bo.zip", ["Bo"])
    folders = {name.rpartition("/")[0] for name in zipfile.ZipFile(tmp_path / "bo.zip").namelist()}
    assert folders == {"", "profiles/bo"}


def test_restoring_twice_changes_nothing(room, backup, move):
    move()
    restore(room, backup)
    once = everything(places.home())
    assert english(restore(room, backup)[0]) == "Already up to date: Ann, Bo."
    assert everything(places.home()) == once


def test_nothing_newer_is_overwritten_and_no_finished_round_comes_back(launch, room, backup, home):
    play(launch, "Ann", "yes", "give up", "slower", "list food")
    before = everything(home)
    restore(room, backup)
    assert everything(home) == before


def test_rounds_from_two_computers_are_all_kept(launch, room, backup, move, tmp_path):
    move()
    restore(room, backup)
    play(launch, "Bo", "give up", "faster")
    at_home = played("Bo")
    back_up(room, tmp_path / "bo.zip", ["Bo"])
    move("voicehang-home")
    Profile("Bo", print).results.record(next(Profile("Ann", print).results.saved())[1])
    for _ in range(2):
        restore(room, tmp_path / "bo.zip")
    assert sorted(played("Bo")) == sorted(at_home + played("Ann"))
    bo = Profile("Bo", print)
    assert (bo.results.score().rounds, bo.settings.load().rate) == (3, 200)


def test_progress_in_a_list_that_only_one_computer_has_is_kept(
    launch, room, backup, move, tmp_path
):
    other = tmp_path.joinpath("other.txt")
    other.write_text("cat\ndog\n")
    move()
    play(launch, "Ann", f"list {other}", "give up")
    restore(room, backup)
    said = play(launch, "Ann", "words left", "list week.txt", "words left")
    assert ("other.txt: 1 of 2" in said, "week.txt: 2 of 3" in said) == (True, True)


def test_a_renamed_pupil_is_not_doubled_nor_mixed_with_a_new_namesake(room, backup):
    room.rename("Ann", "Ann Lee")
    room.add([NewPupil("Ann")])
    restore(room, backup)
    assert (room.names(), played("Ann")) == (["Ann", "Ann Lee", "Bo"], [])


def test_a_pupil_who_was_added_from_a_roster_first_gets_their_settings(room, backup, move):
    move()
    room.add([NewPupil("ann")])
    restore(room, backup)
    assert (len(room.names()), Profile("Ann", print).settings.load().rate) == (2, 200)


def test_a_releases_profiles_all_travel(room, home, move, tmp_path):
    shutil.copytree(RELEASES / "second", home)
    shutil.copytree(RELEASES / "first", home, dirs_exist_ok=True)
    before = {name: played(name) for name in names.everyone()}
    back_up(room, tmp_path / "old.zip", None)
    move()
    for _ in range(2):
        restore(Classroom(ENGLISH), tmp_path / "old.zip")
    assert {name: played(name) for name in names.everyone()} == before


@pytest.mark.parametrize(
    "name", ["../x", "/tmp/x", "profiles/ann/../../../x", "profiles\\..\\..\\x", "C:/x", "link"]
)
def test_a_path_that_leads_outside_is_refused(room, backup, move, name):
    part = zipfile.ZipInfo(name)
    part.external_attr = (0o120777 if name == "link" else 0o100644) << 16
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr(part, "..")
    move()
    with pytest.raises(MessageError) as refusal:
        restore(room, backup)
    assert "leads outside" in english(refusal.value.message)
    assert not os.path.lexists(places.home())


def test_damage_anywhere_is_refused_or_costs_nothing(room, backup, move):
    whole = backup.read_bytes()
    move("whole")
    restore(room, backup)
    expected = sorted(everything(places.home()).values())
    rng = random.Random(1)
    refused = 0
    for trial in range(150):
        at = rng.randrange(len(whole))
        flipped = whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :]
        backup.write_bytes(flipped if trial % 10 else whole[:at])
        move(str(trial))
        try:
            restore(room, backup)
        except MessageError:
            refused += 1
            assert not os.path.lexists(places.home())
        else:
            assert sorted(everything(places.home()).values()) == expected
    assert refused > 75
