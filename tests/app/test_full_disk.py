"""What cannot be saved waits, whoever plays next."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.terminal import KEYBOARD_GAME, Running
from voicehang.protocol import events
from voicehang.storage import names
from voicehang.storage.profile import Profile

AWAY = ["player Bo", "spanish"]
BACK = {"player Bo": "player Ann", "spanish": "inglés"}


@pytest.fixture
def week(tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("Week 1\ncat\ndog\nhen\n\nWeek 2\nyacht\nisland\nfriend\n")
    return file


def on_disk(name):
    return Profile(name, print)


def outcomes(name):
    return [result.outcome for _, result in on_disk(name).results.saved()]


def files_in(folder):
    return {path.name for path in folder.rglob("*") if path.is_file()}


def ann_with_everything_unsaved(launch, disk, week):
    game = launch(profile="Ann", word="pony")
    game.type("add player Bo")
    disk.full = True
    said = game.type("solve pony", "faster", f"list {week}", "week two", "new game", "z")
    assert said.count("I cannot save: the disk is full") == 1
    return game


@pytest.mark.parametrize("away", AWAY)
@pytest.mark.parametrize(
    "then", [events.Typed("e"), None, events.Closed()], ids=["input", "time", "leaving"]
)
def test_everything_is_saved_once_there_is_room(launch, disk, week, away, then):
    game = ann_with_everything_unsaved(launch, disk, week)
    game.type(away)
    assert outcomes("Ann") == []
    disk.full = False
    game.inbox.seconds += 60
    assert "lost" not in game.send(then)
    ann = on_disk("Ann")
    assert outcomes("Ann") == ["won"]
    assert (ann.settings.load().rate, ann.settings.load().word_list) == (200, str(week))
    assert ann.lists.groups() == {str(week): "Week 2"}
    (word,) = ann.rounds.load()["words"]
    assert ann.progress.load().used["week.txt"] == {word}
    assert outcomes("Bo") == []


@pytest.mark.parametrize("away", AWAY)
def test_what_is_waiting_counts_when_its_player_comes_back(launch, disk, week, away):
    game = ann_with_everything_unsaved(launch, disk, week)
    before = game.app.session
    assert "unfinished" in game.type(away, BACK[away])
    after = game.app.session
    assert after.settings == before.settings
    assert after.list_in_play.words == ("yacht", "island", "friend")
    assert after.live_board == before.live_board
    assert after.dealing.progress.used["week.txt"] == {before.game.used_word}
    assert "1 win in 1 round" in game.type("yes", "score")


def test_a_setting_for_every_language_keeps_its_latest_value(launch, disk):
    game = launch()
    disk.full = True
    game.type("faster", "spanish", "más rápido")
    disk.full = False
    game.send(events.Closed())
    settings = on_disk(None).settings.load()
    assert (settings.rate, settings.language) == (225, "es")


@pytest.mark.parametrize("leaving", [events.Typed("quit"), events.Closed(), events.InputEnded()])
def test_what_is_lost_on_leaving_is_printed_and_spoken(launch, disk, week, leaving):
    game = launch(profile="Ann", word="pony", silent=False)
    game.type("player Bo", "player Ann")
    disk.full = True
    game.type("solve pony", "player Bo")
    game.app.handle(leaving)
    lost = "Some results or settings of Ann are lost, as I could not save them: the disk is full."
    assert game.drivers.printed[-1] == f"Host: {lost}"
    assert game.devices.output.say.call_args.args[0].text == lost
    assert not game.app.done
    game.send(None)
    assert game.app.done


def test_a_finished_round_is_not_offered_again_while_its_file_cannot_be_deleted(
    launch, monkeypatch
):
    def refuse(*_, **__):
        raise PermissionError

    game = launch(profile="Ann", piped=False, language="en")
    game.type("e")
    monkeypatch.setattr(Path, "unlink", refuse)
    monkeypatch.setattr("voicehang.storage.locks.Lock.try_to_take", lambda _: True)
    assert "unfinished" not in game.type("give up", "player Bo", "player Ann")


def test_a_player_with_waiting_changes_is_removed_by_no_game(launch, disk, week):
    game = ann_with_everything_unsaved(launch, disk, week)
    assert "Could not remove Ann: the disk is full" in game.type("player Bo", "remove player Ann")
    assert "Ann is playing in another game" in launch().type("remove player Ann")


@pytest.mark.parametrize("room", range(7))
@pytest.mark.parametrize("typed", ["add player Cy Li", "player Cy Li"])
def test_a_new_profile_appears_whole_or_not_at_all(launch, disk, home, week, typed, room):
    whole = {"player.json", "own-words.txt", "settings.json", "lists.json"}
    game = launch(profile="Ann", words=str(week))
    disk.full = True
    disk.room = room
    said = game.type(typed)
    made = [path for path in (home / "profiles").iterdir() if path.name != "ann"]
    if room < len(whole):
        assert made == []
        assert "the disk is full" in said
    else:
        assert files_in(made[0]) >= whole
        assert on_disk("cy li").settings.load().word_list == game.app.session.settings.word_list


def test_a_player_who_could_not_be_added_does_not_appear_later(launch, disk):
    game = launch(profile="Ann")
    disk.full = True
    assert "Could not add Bo, Cy: the disk is full." in game.type("add player Bo, Cy")
    disk.full = False
    game.type("quit")
    assert names.everyone() == ["Ann"]


def test_a_player_who_began_on_a_full_disk_appears_whole_once_there_is_room(
    launch, disk, home, week
):
    disk.full = True
    game = launch(profile="Ann", words=str(week))
    game.type("e", "player Cy Li", "give up")
    assert "new player" not in game.type("player ann", "player cy li")
    assert list((home / "profiles").iterdir()) == []
    disk.full = False
    game.type("quit")
    assert names.everyone() == ["Ann", "Cy Li"]
    assert on_disk("Cy Li").settings.load().word_list == str(week)
    assert outcomes("Cy Li") == ["gave up"]


@pytest.mark.slow
def test_a_file_system_that_is_really_full(home):
    home.mkdir()
    mounting = 'mount -t tmpfs -o size=256k small "$VOICEHANG_HOME" && exec "$@"'
    on_small_disk = ["unshare", "-rm", "sh", "-c", mounting, "sh"]
    can_try = sys.platform == "linux" and shutil.which("unshare")
    if not can_try or subprocess.run([*on_small_disk, "true"], capture_output=True).returncode:
        pytest.skip("a small file system cannot be mounted here")

    with Running(*on_small_disk, *KEYBOARD_GAME, "--profile", "Ann", "--word", "cat") as game:
        game.play("add player Bo", "Bo is a new player")
        seen_by_the_game = Path(f"/proc/{game.process.pid}/root{home}")
        with pytest.raises(OSError, match="No space"):
            (seen_by_the_game / "filler").write_bytes(bytes(2**20))
        game.play("solve cat", "the disk is full")
        game.play("player Bo", "Bo's turn")
        game.play("add player Cy", "Could not add Cy: the disk is full")
        assert {path.name for path in seen_by_the_game.glob("profiles/[!.]*")} == {"ann", "bo"}
        (seen_by_the_game / "filler").unlink()
        game.play("chances", "6 chances")
        game.play("score", "No finished rounds")
        assert '"won"' in (seen_by_the_game / "profiles" / "ann" / "results.jsonl").read_text()
