"""A teacher's week on the command line."""

import pytest

from voicehang.cli.main import run
from voicehang.storage.profile import Profile


@pytest.fixture
def voicehang(capfd, tmp_path, monkeypatch):
    """Runs a command in a folder of its own, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, status=0):
        assert run(arguments) == status
        printed = capfd.readouterr()
        return (printed.err if status else printed.out).strip()

    (tmp_path / "class.csv").write_text("Surname,Forename,Group\nLee,Ann,Owls\nDam,Bo,Foxes\n")
    (tmp_path / "term.txt").write_text("Week 1\ncat\ndog\nhen\n\nWeek 2\nyacht\nisland\nfriend\n")
    assert command("players", "--add", "class.csv") == "Added 2 players: Ann Lee, Bo Dam."
    return command


def test_pupils_are_renamed_removed_and_brought_back(voicehang):
    voicehang("players", "--rename", "Lee, Ann", "Annie")
    voicehang("players", "--remove", "bo dam")
    assert voicehang("players") == "Annie"
    assert "These have: Bo Dam" in voicehang("players", "--bring-back", "Cy", status=2)
    voicehang("players", "--bring-back", "bo dam")
    assert voicehang("players").splitlines() == ["Annie", "Bo Dam"]


def test_a_group_is_given_a_week_a_game_and_lenient_marking(voicehang):
    work = ("--words", "term.txt", "--group", "2", "--game", "spelling", "--strict-spelling", "off")
    assert voicehang("give", "--pupils", "owls", *work) == "Given to 1 player: Ann Lee."
    ann, bo = (Profile(name, print).settings.load() for name in ("Ann Lee", "Bo Dam"))
    assert [(each.game, each.strict_spelling) for each in (ann, bo)] == [
        ("spelling", False),
        ("hangman", True),
    ]
    assert "List term.txt, Week 2: 0 of 3 spelled" in voicehang("results", "--all")


def test_another_list_is_replaced_only_when_that_is_asked_for(voicehang):
    voicehang("give", "--profile", "Ann Lee", "--words", "term.txt")
    assert "add --replace" in voicehang("give", "--all", "--words", "dolch", status=2)
    assert Profile("Bo Dam", print).settings.load().word_list == "everyday"
    voicehang("give", "--all", "--words", "dolch", "--group", "1", "--replace")
    assert Profile("Ann Lee", print).lists.groups()["dolch"] == "Grade 1"


@pytest.mark.parametrize(
    "arguments",
    [
        ("report", "--profile", "Ann Lee", "out.html"),
        ("export", "out.xlsx"),
        ("sheet", "term.txt", "--group", "1", "out.brf"),
        ("sheet", "--language", "es", "animales", "out.html"),
        ("backup", "out.zip"),
    ],
)
def test_each_file_is_written(voicehang, tmp_path, arguments):
    assert arguments[-1] in voicehang(*arguments)
    assert (tmp_path / arguments[-1]).stat().st_size


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("report", "--profile", "Anne Lee", "out.html"), "The nearest name is Ann Lee"),
        (("report", "--profile", "Ann Lee", "term.txt"), "must end in .html"),
        (("backup", "--profile", "Cy", "out.zip"), "no player called Cy"),
        (("restore", "term.txt"), "is damaged or is not a backup"),
        (("restore", "gone.zip"), "was not found"),
        (("players", "--add", "gone.csv"), "was not found"),
        (("give", "--words", "food"), "Say who"),
        (("give", "--all"), "give --words"),
        (("give", "--pupils", "Bats", "--game", "spelling"), "Nobody is in a group called Bats"),
    ],
)
def test_a_slip_is_explained_and_writes_nothing(voicehang, tmp_path, arguments, said):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert said in voicehang(*arguments, status=2)
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before
