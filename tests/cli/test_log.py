"""The log, and what a crash leaves, through the real command."""

import logging
import os
import subprocess
import sys

import psutil
import pytest

from tests.support.crashes import SECRET, crashing_game, log_named_in
from tests.support.game import play, run
from tests.support.terminal import KEYBOARD_GAME, Running
from voicehang import __version__
from voicehang.app import log
from voicehang.cli import main


def crash(fault, *arguments, **environment):
    """Play a round that crashes as its result is saved."""
    code = crashing_game(fault, within="record")
    return subprocess.run(
        [sys.executable, "-c", code, "--keyboard", "--silent", "--word", SECRET, *arguments],
        input="".join(f"{letter}\n" for letter in SECRET),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "SECRET": SECRET, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=120,
    )


@pytest.fixture
def file(tmp_path):
    return tmp_path / "report.log"


def test_a_log_has_the_version_the_devices_the_notices_and_the_faults(file, home):
    (home / "profiles" / "default" / "settings.json").mkdir(parents=True)
    play("--log", file, "--game", "spelling")
    text = file.read_text("utf-8")
    assert text.splitlines()[0] == "VoiceHang log, format 1"
    for expected in (
        f"VoiceHang {__version__}, Python 3.",
        "game=spelling",
        "microphone=''",
        "Notice from storage: storage-unreadable",
        "Traceback (most recent call last)",
        "Ended with status 0",
    ):
        assert expected in text


@pytest.mark.parametrize(
    "arguments", [["players"], ["results"], ["words", "animals"], ["train", "--erase"]]
)
def test_a_subcommand_adds_to_the_log_and_leaves_nothing_else(arguments, file, home, capfd):
    for _ in range(2):
        assert main.run([*arguments, "--log", str(file)]) == 0
    text = file.read_text("utf-8")
    assert (text.count("VoiceHang log"), text.count(f"voicehang {arguments[0]},")) == (1, 2)
    assert not home.exists()


@pytest.mark.parametrize("option", [["--log", "results"], ["--log=results"]])
def test_the_option_may_come_before_the_subcommand(option, tmp_path, monkeypatch, capfd):
    """The file has a subcommand's name, and must not be taken for one."""
    monkeypatch.chdir(tmp_path)
    assert main.run([*option, "words", "animals"]) == 0
    assert "voicehang words," in (tmp_path / "results").read_text("utf-8")


@pytest.mark.parametrize("subcommand", ["hear", "doctor"])
def test_the_other_subcommands_take_it_too(subcommand, capsys):
    with pytest.raises(SystemExit):
        main.run([subcommand, "--help"])
    assert "--log FILE" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["--game", "duel"], f"{SECRET}\nyes\nz\nsolve {SECRET}\n"),
        (["--word", SECRET, "--seed", "918273"], f"z\nsolve {SECRET}\nlist {SECRET}\n"),
        ([f"--word={SECRET}", "--game", "spelling"], f"zepelin\n{SECRET}\n"),
    ],
    ids=["duel", "word", "spelling"],
)
def test_no_secret_and_nothing_typed_is_logged(arguments, typed, file):
    assert any(SECRET in line for line in play("--log", file, *arguments, typed=typed))
    text = file.read_text("utf-8").lower()
    assert "ended with status 0" in text
    assert [secret for secret in ("zep", "918273") if secret in text] == []


def test_a_refused_word_is_not_logged(file):
    assert run("--keyboard", "--silent", "--log", file, "--word", f"{SECRET}2").returncode == 2
    assert "Stopped" in file.read_text("utf-8")
    assert SECRET not in file.read_text("utf-8")


@pytest.mark.parametrize("content", [b"cat\ndog\n", b"VoiceHang log, format 2\n", b"\n"])
def test_a_file_that_is_no_log_is_left_alone(content, file, capsys):
    file.write_bytes(content)
    assert main.run(["players", "--log", str(file)]) == 2
    assert "is not a VoiceHang log" in capsys.readouterr().err
    assert file.read_bytes() == content


@pytest.mark.parametrize("place", [".", "no folder/report.log"])
def test_a_log_that_cannot_be_opened_is_explained_in_one_line(place, tmp_path, capsys):
    assert main.run(["players", "--log", str(tmp_path / place)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("I cannot write the log")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of files as Linux allows")
def test_a_log_that_fails_later_does_not_stop_play(file):
    with Running(*KEYBOARD_GAME, "--word", "cat", "--log", file) as game:
        game.play("z", "5 chances left")
        before = file.read_bytes()
        psutil.Process(game.process.pid).rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
        game.play("faster", "I cannot save")
        game.play("solve cat", "You won")
        game.close_input()
        assert game.ended() == (0, "")
    assert file.read_bytes() == before


def test_a_long_log_keeps_its_heading_and_its_latest_lines_and_no_other_librarys(file):
    run_log = log.RunLog()
    run_log.start()
    run_log.write_also_to(file)
    for number in range(3 * log.LARGEST_BYTES // 10_000):
        logging.getLogger("voicehang.part").debug("%s, line %s", "x" * 10_000, number)
    logging.getLogger("library").error("overheard")
    run_log.finish()
    lines = file.read_text("utf-8").splitlines()
    assert log.LARGEST_BYTES // 3 < file.stat().st_size <= log.LARGEST_BYTES
    assert lines[0] == "VoiceHang log, format 1"
    assert __version__ in lines[1]
    assert lines[-1].endswith(f"line {number}")


def test_a_game_that_ends_well_leaves_no_log(home):
    play(typed="e\n")
    assert not (home / "logs").exists()


@pytest.mark.parametrize(
    ("fault", "language", "status", "sentence"),
    [
        ("python", "en", main.CRASHED, "VoiceHang has stopped"),
        ("python", "es", main.CRASHED, "VoiceHang se detuvo"),
        ("thread", "en", 0, "A part of VoiceHang failed"),
    ],
)
def test_a_crash_leaves_a_log_and_says_where(fault, language, status, sentence):
    done = crash(fault, "--language", language)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith(sentence)) == (status, True)
    text = log_named_in(line)
    assert ("KeyError" in text, "Traceback" in text, SECRET in text) == (True, True, False)
    assert "Last time" not in " ".join(play())


def test_a_crash_is_logged_elsewhere_when_the_games_folder_cannot_be_written(home, tmp_path):
    home.touch()
    done = crash("python", TMPDIR=str(tmp_path))
    assert str(tmp_path / "voicehang-crash-") in done.stderr
    assert "KeyError" in log_named_in(done.stderr)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="ctypes turns the fault into an exception")
@pytest.mark.parametrize("fault", ["segfault", "abort"])
def test_a_native_crash_is_mentioned_once_by_the_next_launch(fault):
    done = crash(fault)
    assert (done.returncode < 0, done.stderr) == (True, "")
    mention = play()[0]
    assert mention.startswith("Host: Last time, VoiceHang stopped")
    text = log_named_in(mention)
    assert ("Fatal Python error" in text, "faulty" in text) == (True, True)
    assert SECRET not in text
    assert "Last time" not in " ".join(play())


@pytest.mark.slow
def test_a_game_that_is_running_or_was_killed_is_no_crash(home):
    with Running(*KEYBOARD_GAME) as game:
        game.play("chances", "6 chances left")
        assert "Last time" not in " ".join(play())
    (left,) = (home / "logs").iterdir()
    os.utime(left, (0, 0))
    assert "Last time" not in " ".join(play())
    assert not (home / "logs").exists()
