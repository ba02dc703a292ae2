"""The bridge, with a stand-in for Prism that writes down what a screen reader would be sent."""

import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from tests.support.terminal import KEYBOARD_GAME, Running, alive, needs_posix, wait_until
from tests.support.wording import english
from voicehang.devices.screen_reader import reader as module
from voicehang.devices.screen_reader.reader import Reader, running_reader
from voicehang.protocol.settings import Settings

STAND_IN = """
import os, pathlib, sys, types
class PrismError(Exception): ...
class Ids:
    def __class_getitem__(cls, name): return name
BackendId = Ids
class Context:
    def create(self, name):
        if name != "JAWS":
            raise ValueError
        return Backend()
class Backend:
    name = "JAWS"
    features = types.SimpleNamespace(
        is_supported_at_runtime=True, supports_speak=True, supports_braille=True
    )
    def speak(self, text): self.note("speak", text)
    def braille(self, text): self.note("braille", text)
    def note(self, action, text):
        if text == "refuse": raise PrismError
        if text.startswith("pla"):
            print("bad cell in", text, file=sys.stderr)
            raise ValueError(text)
        if text == "crash": os._exit(1)
        with pathlib.Path(__file__).with_name("sent").open("a") as file:
            print(action, text, file=file)
"""


@pytest.fixture
def sent(tmp_path, monkeypatch):
    (tmp_path / "prism.py").write_text(STAND_IN)
    (tmp_path / "sent").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    return (tmp_path / "sent").read_text


@pytest.fixture
def notices():
    return []


@pytest.fixture
def reader(sent, notices, monkeypatch):
    monkeypatch.setattr(module, "TAKES_BRAILLE", True)
    monkeypatch.setattr(module, "RESTART_WAIT", 0)
    reader = Reader(notices.append)
    yield reader
    reader.close()


def test_braille_is_the_bare_pattern_and_is_not_spoken(reader, sent):
    reader.configure(Settings(screen_reader=False))
    reader.announce(["The game's own voices say this."])
    reader.braille("-e--e-")
    assert wait_until(sent) == "braille -e--e-\n"


def test_a_refusal_is_told_once_and_a_crashed_bridge_comes_back(reader, sent, notices):
    for text in ("refuse", "refuse", "crash"):
        reader.braille(text)
    wait_until(lambda: reader.braille("again") or "again" in sent())
    assert [english(notice.message).partition(".")[0] for notice in notices] == [
        "I cannot reach JAWS directly"
    ]


def test_the_log_tells_of_the_reader_and_its_failure_but_not_what_was_brailled(reader, log):
    reader.braille("planet")
    wait_until(lambda: "Exited with status 1" in log.text)
    for expected in ("Found the screen reader JAWS", "bad cell in [hidden]", "ValueError"):
        assert expected in log.text
    assert "planet" not in log.text


@pytest.mark.slow
@needs_posix
def test_lines_that_no_terminal_shows_are_spoken_through_the_bridge(sent):
    with Running(*KEYBOARD_GAME, "--screen-reader", "--word", "better") as game:
        game.play("z", "5 chances left")
        wait_until(lambda: "5 chances left" in sent())
        children = game.children()
        game.close_input()
        assert game.ended() == (0, "")
    assert sent().count("5 chances left") == 1
    assert children
    assert not alive(children)


@pytest.mark.slow
@needs_posix
def test_lines_on_a_terminal_are_left_to_the_reader_so_none_is_spoken_twice(sent):
    with Running(*KEYBOARD_GAME, "--screen-reader", "--word", "better", terminal=True) as game:
        game.expect("6 letters")
        game.play("z", "5 chances left")
        assert (game.children(), sent()) == ([], "")


@pytest.mark.slow
@needs_posix
def test_the_game_plays_without_prism(sent, tmp_path):
    (tmp_path / "prism.py").write_text("raise ImportError")
    with Running(*KEYBOARD_GAME, "--screen-reader", "--word", "better") as game:
        game.play("solve better", "You won")
        game.close_input()
        assert game.ended() == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="names a process as Linux does")
def test_a_running_reader_is_found_by_its_programs_name(tmp_path, monkeypatch):
    name = f"reader{os.getpid()}"
    monkeypatch.setattr(module, "_PROGRAMS", {name: "Stand-in"})
    assert running_reader() is None
    (tmp_path / name).symlink_to("/bin/sh")
    with subprocess.Popen([tmp_path / name], stdin=subprocess.PIPE) as process:
        wait_until(lambda: psutil.Process(process.pid).name() == name)
        assert running_reader() == "Stand-in"


def test_a_process_that_cannot_be_named_is_passed_over(monkeypatch):
    names = OSError(22, "Invalid parameter"), psutil.AccessDenied(), ["NVDA.exe"]
    processes = [SimpleNamespace(name=Mock(side_effect=name)) for name in names]
    monkeypatch.setattr(psutil, "process_iter", lambda: processes)
    assert running_reader() == "NVDA"
