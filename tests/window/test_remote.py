"""The game's end of the window, with a real child process and real faults."""

import os
import queue
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.wording import english
from voicehang.protocol.events import Notice
from voicehang.protocol.view import View
from voicehang.window import remote
from voicehang.window.remote import Window

OPENED = Notice("window", working=True)


@pytest.fixture
def inbox(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    return queue.SimpleQueue()


@pytest.fixture
def open_window(inbox):
    windows = []

    def opened():
        windows.append(Window(inbox.put, "en"))
        return windows[-1]

    yield opened
    for window in windows:
        window.close()


def process_of(window):
    return psutil.Process(window._child.pid)


def assert_fails_once(window, inbox, text):
    notice = inbox.get(timeout=60)
    assert (notice.part, notice.working) == ("window", False)
    assert text in english(notice.message)
    window.show(View())
    window.level(0.5)
    window.close()
    with pytest.raises(queue.Empty):
        inbox.get(timeout=0.2)


def test_it_opens_and_closes_without_a_word(open_window, inbox, capfd):
    window = open_window()
    window.show(View(colours="dark"))
    assert inbox.get(timeout=60) == OPENED
    process = process_of(window)
    if sys.platform == "linux":
        assert not any("numpy" in region.path for region in process.memory_maps())
    window.close()
    assert not process.is_running()
    with pytest.raises(queue.Empty):
        inbox.get(timeout=0.2)
    assert capfd.readouterr() == ("", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_with_no_display(open_window, inbox, monkeypatch, capfd, platform):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)  # with xcb, Qt starts and then aborts
    assert_fails_once(open_window(), inbox, "there is no display. Start from a desktop")
    assert capfd.readouterr() == ("", "")


def test_the_log_says_what_qt_said_when_it_could_not_start(open_window, inbox, monkeypatch, log):
    monkeypatch.setenv("QT_QPA_PLATFORM", "no-such-platform")
    assert_fails_once(open_window(), inbox, "Qt could not start")
    assert 'Could not find the Qt platform plugin "no-such-platform"' in log.text
    assert "Playing on without the window: window-not-opened" in log.text


def test_the_log_names_the_library_that_qt_lacks(open_window, inbox, monkeypatch, tmp_path, log):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL' + '.so.1 is missing')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert_fails_once(open_window(), inbox, "lacks a system library")
    assert "ImportError: libEGL.so.1 is missing" in log.text


@pytest.mark.parametrize(
    ("package", "text"),
    [
        ("", "Qt is not installed"),
        (
            "raise ImportError('libEGL.so.1: cannot open shared object file')",
            "lacks a system library",
        ),
        ("import os; os._exit(3)", "Qt could not start"),
    ],
)
def test_with_a_missing_or_broken_qt(open_window, inbox, monkeypatch, tmp_path, package, text):
    (tmp_path / "PySide6.py").write_text(package)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert_fails_once(open_window(), inbox, text)


def test_a_window_that_never_opens_is_given_up(open_window, inbox, monkeypatch, tmp_path):
    (tmp_path / "PySide6.py").write_text("import time; time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(remote, "OPENING_SECONDS", 0.3)
    assert_fails_once(open_window(), inbox, "the display does not answer")


@pytest.mark.slow
def test_a_window_that_dies_is_reported(open_window, inbox):
    window = open_window()
    assert inbox.get(timeout=60) == OPENED
    process_of(window).kill()
    assert_fails_once(window, inbox, "The window stopped working")


@pytest.mark.slow
def test_a_frozen_window_never_holds_up_the_game(open_window, inbox):
    window = open_window()
    assert inbox.get(timeout=60) == OPENED
    process = process_of(window)
    process.suspend()
    for number in range(2000):  # far more than a pipe holds
        window.show(View(host="word " * 100, news_number=number))
        window.level(time.monotonic() % 1)
    window.close()
    assert not process.is_running()


def test_the_game_itself_imports_no_qt():
    check = "import sys, voicehang.window.remote; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
