"""A class at one computer, through the real files."""

import csv
from dataclasses import replace

import openpyxl
import pytest

from tests.cli.test_results import LOST
from tests.support.conversation import ENGLISH, Conversation
from tests.support.game import play
from voicehang.app.classroom import Classroom
from voicehang.app.lists.player_lists import PlayerLists
from voicehang.protocol.effects import ChangePlayer, ForClass
from voicehang.protocol.words import WordList
from voicehang.storage import names
from voicehang.storage.profile import Profile
from voicehang.storage.unsaved import Unsaved

WORDS = WordList("week", ("yacht", "island", "may"), {"yacht": "=1+1"}, capitals={"may": "May"})
WON = replace(LOST, outcome="won", misses=0, hints=0)


def do(task, argument=""):
    event = Classroom(ForClass(task, "easy", WORDS, argument), Profile("Ann", print), Unsaved())
    done = event.carry_out()
    return done.class_progress, " ".join(map(ENGLISH.text, done.remarks))


def words_of(name):
    return [result.word for _, result in Profile(name, print).results.saved()]


@pytest.mark.slow
def test_one_list_serves_the_class_even_after_its_file_has_gone(home, tmp_path):
    path = tmp_path / "week.txt"
    path.write_text("yacht\nb4\n")
    typed = f"add player Bo\nlist {path}\nlist for everyone\nadd player Cy\nnext player\ngive up\n"
    lines = play("--profile", "Ann", typed=f"{typed}player di\nsolve yacht\n")
    assert sum("Line 2" in line for line in lines) == 1
    assert "Host: It is Bo's turn." in lines
    assert any(line.startswith("Host: di is a new player.") for line in lines)
    path.unlink()
    play("--profile", "Cy", typed="give up\n")
    assert [words_of(name) for name in names.everyone()] == [[], ["yacht"], ["yacht"], ["yacht"]]


def test_each_player_keeps_their_own_settings_and_round(home):
    typed = "set chances 9\ne\nplayer Bo\nplayer BO\nfaster\n"
    lines = play("--profile", "Ann", typed=typed)
    assert "6 chances" in " ".join(lines[lines.index("Host: It is Bo's turn.") :])
    assert lines.count("Host: It is Bo's turn.") == 2
    ann, bo = Profile("Ann", print), Profile("Bo", print)
    assert [(p.settings.load().lives, p.settings.load().rate) for p in (ann, bo)] == [
        (9, 175),
        (6, 200),
    ]
    assert (ann.rounds.load()["lives"], bo.rounds.load()) == (9, None)


def test_a_spoken_change_of_player_is_checked_first():
    game = Conversation(player={"name": "Ann", "everyone": ("Ann", "Bo", "default")})
    assert "1 Ann, 2 Bo." in game.say("show players")[1]
    game.say("player two")
    assert game.all_of(ChangePlayer) == []
    game.say("yes", "next player", "yes")
    assert game.all_of(ChangePlayer) == [ChangePlayer("Bo", "hangman")] * 2


def test_names_can_be_pasted_and_a_bad_one_adds_nobody(home):
    assert "Nobody was added" in do("add", "Ann, " + "x" * 61)[1]
    assert names.everyone() == []
    progress, said = do("add", "Ann\r\nBo\n\nann;")
    assert (list(progress.rows), said) == (
        ["Ann", "Bo"],
        "Added 2 players: Ann, Bo. Already here: Ann.",
    )


def test_a_removed_player_is_only_put_away(home):
    for _ in range(2):
        do("add", "Ann, Bo")
        Profile("Bo", print).results.record(LOST)
        progress, said = do("remove", "bo, Ann, Cy")
    assert list(progress.rows) == ["Ann"]
    assert all(part in said for part in ("Removed Bo", "Ann's turn", "no player called Cy"))
    assert len(list(home.glob("removed/*/bo/results.jsonl"))) == 2


def test_a_words_latest_round_alone_decides(home):
    results = Profile("Ann", print).results
    for result in (LOST, WON, replace(LOST, game="duel"), replace(WON, word="may", misses=10)):
        results.record(result)
    progress, _ = do("look")
    assert progress.words == ("yacht", "island", "May")
    assert progress.rows == {"Ann": ("known", "untried", "shaky")}


@pytest.mark.parametrize("name", ["=Bo", "007"])
def test_names_and_hints_stay_text_in_the_export(home, tmp_path, name):
    Profile(name, print).results.record(LOST)
    assert "Saved class.xlsx" in do("export", str(tmp_path / "class.xlsx"))[1]
    words, rounds = openpyxl.load_workbook(tmp_path / "class.xlsx")
    assert [cell.value for cell in words[3]] == [name, 0, "Missed", "Not tried", "Not tried"]
    assert (words["C2"].value, rounds["M2"].value) == ("=1+1", name)
    assert {cell.data_type for cell in (words["C2"], words["A3"], rounds["M2"])} == {"s"}
    do("export", str(tmp_path / "class.csv"))
    _, hints, row = csv.reader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert (hints[2], row[0]) == ("'=1+1", name.replace("=", "'="))


def test_an_export_that_fails_says_why(home, tmp_path):
    assert "Could not save a.xlsx" in do("export", str(tmp_path / "gone" / "a.xlsx"))[1]


def test_the_preview_has_every_skipped_line(home, tmp_path):
    path = tmp_path / "week.txt"
    path.write_text("yacht: a boat\nisland\n" + "".join(f"b{n}d\n" for n in range(9)))
    words = PlayerLists(Profile(None, print), ENGLISH).load(str(path)).words
    game = Conversation(words=words, window=True)
    assert game.view.preview.words == ()
    assert "9 lines skipped" in game.type("preview list")[0]
    assert game.view.preview.words == (("yacht", "a boat"), ("island", ""))
    assert game.view.preview.skipped[-1] == ("Line 11 skipped", "it has a digit in it")
