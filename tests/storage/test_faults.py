"""Faults of the disk, caused for real in the middle of a round of the real game."""

import json
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from tests.support.terminal import KEYBOARD_GAME, Running, without_root_powers
from voicehang.protocol.results import Result
from voicehang.storage.places import folder_name

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="causes faults as Linux allows"),
]

GAME = (*KEYBOARD_GAME, "--word", "better")
CAT = Result("cat", "won", "classic", "common", 6, 0, ("cat",))


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def limit_file_size(game, size):
    psutil.Process(game.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


def saved_so_far(game):
    """Files are written after the reply, and before the next line is read."""
    game.play("tried", "Host: ")
    game.play("word", "Assistant: 6 letters")


def win(game):
    game.play("chances", "5 chances left")
    game.play("solve better", "You won")
    game.play("score", "Streak")


def test_a_read_only_folder_is_told_once_and_saving_resumes_by_itself(launch, folder):
    launch().results.record(CAT)
    with Running(*without_root_powers(), *GAME) as game:
        game.play("z", "5 chances left")
        saved_so_far(game)
        before, paths = files(folder), [folder, *folder.rglob("*")]
        for path in paths:
            path.chmod(0o500)
        game.play("faster", "I cannot save: permission is denied")
        win(game)
        assert "2 wins in 2 rounds" in game.text
        assert files(folder) == before
        for path in paths:
            path.chmod(0o700)
        game.type("yes\ngive up\n")
        game.close_input()
        assert game.ended() == (0, "")
    assert game.text.count("cannot save") == 1
    assert [result.outcome for _, result in launch().results.saved()] == ["won", "won", "gave up"]
    assert launch().settings.load().rate > 175
    assert launch().rounds.load() is None


def test_a_home_that_cannot_be_made_still_plays(home):
    home.mkdir(mode=0o500)
    with Running(*without_root_powers(), *GAME) as game:
        game.play("z", "5 chances left")
        win(game)
        game.close_input()
        assert game.ended() == (0, "")
    assert game.text.count("cannot save") == 1
    assert list(home.iterdir()) == []


def test_a_full_disk_is_named_and_the_earlier_file_stays_whole(folder):
    with Running(*GAME) as game:
        game.play("z", "5 chances left")
        saved_so_far(game)
        before = files(folder)
        (folder / ".settings.json.draft").symlink_to("/dev/full")
        game.play("faster", "I cannot save: the disk is full")
        assert files(folder) == before
        win(game)


def test_a_result_that_only_half_fits_leaves_no_half_line(launch, folder):
    launch().results.record(CAT)
    before = (folder / "results.jsonl").read_bytes()
    with Running(*GAME) as game:
        game.play("z", "5 chances left")
        limit_file_size(game, len(before) + 40)
        win(game)
    assert game.text.count("cannot save") == 1
    assert (folder / "results.jsonl").read_bytes() == before


# The kernel kills a process that writes past its size limit, so the death is always in mid-write.
DIES_WHEN_WRITING = (
    "import signal, sys; signal.signal(signal.SIGXFSZ, signal.SIG_DFL);"
    "from voicehang.__main__ import main; sys.exit(main())"
)


@pytest.mark.parametrize("line", ["faster", "e", "solve better"])
def test_killed_during_a_save_the_earlier_files_are_whole(launch, folder, line):
    launch().results.record(CAT)
    options = GAME[GAME.index("--keyboard") :]
    with Running(sys.executable, "-Bc", DIES_WHEN_WRITING, *options) as game:
        game.play("z", "5 chances left")
        saved_so_far(game)
        before = files(folder)
        psutil.Process(game.process.pid).rlimit(psutil.RLIMIT_CORE, (0, 0))
        # A result is added to its file. The other files are written afresh.
        already = len(before["results.jsonl"]) if line == "solve better" else 0
        limit_file_size(game, already + 40)
        game.type(f"{line}\n")
        assert game.ended() == (-signal.SIGXFSZ, "")
    after = files(folder)
    assert after["settings.json"] == before["settings.json"]
    assert after["results.jsonl"].startswith(before["results.jsonl"])
    if line != "solve better":
        assert after["round-1.json"] == before["round-1.json"]
    launch().results.record(replace(CAT, word="dog"))
    assert [result.word for _, result in launch().results.saved()] == ["cat", "dog"]


def test_a_killed_game_is_offered_again_with_no_chance_lost():
    with Running(*GAME) as game:
        game.play("z", "5 chances left")
        saved_so_far(game)
        game.process.kill()
    with Running(*KEYBOARD_GAME, terminal=True) as game:
        game.expect("?")
        game.play("yes", "6 letters")
        win(game)


@pytest.mark.parametrize("name", ["settings.json", "results.jsonl", "round-1.json"])
@pytest.mark.parametrize(
    ("content", "cause"), [('{"version": 1, "ra', "damaged"), ('{"version": 99}', "newer version")]
)
def test_the_game_plays_over_a_faulty_file_and_keeps_it(folder, name, content, cause):
    (folder / name).write_text(content)
    with Running(*KEYBOARD_GAME, terminal=True) as game:
        game.expect("letters")
        game.play("faster", "Speed")
        game.play("give up", "The word was")
        game.play("score", "1 round")
        game.type("\x04")
        assert game.ended() == (0, "")
    assert game.text.count(cause) == 1
    assert any(kept.startswith(content.encode()) for kept in files(folder).values())


def test_games_at_once_lose_no_result_and_no_setting(launch, folder, tmp_path, told):
    changes = {"faster": "rate", "louder": "voice_volume", "longer": "wording"}
    games = []
    for change in changes:
        (script := tmp_path / change).write_text(f"{change}\n" + "give up\nyes\n" * 100)
        with script.open() as typed:
            command = [*KEYBOARD_GAME, "--words", "animals"]
            games.append(subprocess.Popen(command, stdin=typed, stdout=subprocess.DEVNULL))
    assert [game.wait(120) for game in games] == [0, 0, 0]
    assert launch().results.score().rounds == len(list(launch().results.saved())) == 300
    settings, usual = launch().settings.load(), launch("nobody").settings.load()
    assert all(getattr(settings, name) != getattr(usual, name) for name in changes.values())
    assert told == []


def test_a_home_with_spaces_and_accents_in_an_ascii_locale(home):
    place = home / "Zoë's files"
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with Running(*GAME, "--profile", "Zoë", VOICEHANG_HOME=str(place), **ascii_only) as game:
        game.play("z", "5 chances left")
        win(game)
        game.close_input()
        assert game.ended() == (0, "")
    (path,) = place.rglob("results.jsonl")
    assert json.loads(path.read_bytes())["word"] == "better"
    assert path.parent.name == folder_name("Zoë")
