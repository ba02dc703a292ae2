"""What the Start menu runs, with the message box and the voice written down."""

import io
import sys

import pytest

from tests.support.crashes import SECRET, crashing_game, log_named_in
from tests.support.terminal import wait_until
from voicehang import shortcut


@pytest.fixture
def told(monkeypatch):
    """Each text that was both shown and spoken."""
    shown, spoken = [], []
    monkeypatch.setattr(shortcut.signal, "signal", lambda *_: None)
    monkeypatch.setattr(shortcut.child, "call", lambda _, text: spoken.append(text))
    monkeypatch.setattr(
        shortcut, "_show", lambda t: shown.append(t) or wait_until(lambda: t in spoken)
    )
    return shown


def pretend(monkeypatch, code):
    monkeypatch.setattr(shortcut, "GAME", (sys.executable, "-c", code))


def test_the_games_own_sentence_is_passed_on(told):
    assert shortcut.main(["--wrong"]) == 2
    assert told == ["Wrong option, unknown: --wrong; see voicehang --help."]


@pytest.mark.parametrize(
    ("code", "cause"), [("1 / 0", "ZeroDivisionError"), ("import os; os._exit(29)", "0x1d")]
)
def test_a_crash_is_told_with_its_cause(told, monkeypatch, code, cause):
    pretend(monkeypatch, code)
    monkeypatch.setattr(sys, "stdout", None)  # as under pythonw.exe
    assert shortcut.main([])
    (text,) = told
    assert "has stopped" in text
    assert cause in text


@pytest.mark.parametrize("code", ["import warnings; warnings.warn('x')", "raise SystemExit(130)"])
def test_a_game_that_was_ended_tells_nothing(told, monkeypatch, code):
    pretend(monkeypatch, code)
    shortcut.main([])
    assert told == []


def test_the_doctors_findings_stay_until_enter(told, monkeypatch, capsys):
    pretend(monkeypatch, "raise SystemExit(1)")
    monkeypatch.setattr(sys, "stdin", io.StringIO("\nmore"))
    assert shortcut.main(["doctor"]) == 1
    assert (told, capsys.readouterr().out, sys.stdin.read()) == (
        [],
        "Press Enter to close.\n",
        "more",
    )


@pytest.mark.parametrize("fault", ["python", "abort"])
def test_a_crash_in_the_game_is_told_with_its_log_in_the_games_language(told, monkeypatch, fault):
    pretend(monkeypatch, crashing_game(fault, within="score"))
    monkeypatch.setenv("SECRET", SECRET)
    monkeypatch.setattr(sys, "stdout", None)
    assert shortcut.main(["--keyboard", "--silent", "--language", "es"])
    (text,) = told
    assert text.startswith("VoiceHang se detuvo por un fallo.")
    assert "faulty" in log_named_in(text)
    assert SECRET not in text
