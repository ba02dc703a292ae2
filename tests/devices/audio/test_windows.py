"""What differs in sound on Windows. With stand-ins for its parts, this runs on any system."""

import contextlib
import locale
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

from scripts.rig.soundcard import RATE
from tests.devices.bench import words
from tests.support.wording import english
from voicehang.cli import doctor
from voicehang.devices.audio import microphone, privacy
from voicehang.devices.audio.children import playback
from voicehang.devices.audio.children.library import list_devices
from voicehang.devices.audio.children.messages import Play
from voicehang.protocol.lines import Message


@pytest.mark.parametrize(
    ("switches", "blocked"),
    [
        ({}, False),
        ({("user", "microphone"): "Allow", ("machine", "microphone"): "Allow"}, False),
        ({("user", "microphone"): "Deny"}, True),
        ({("machine", "microphone"): "Deny"}, True),
        ({("user", "microphone"): "Allow", ("user", "NonPackaged"): "Deny"}, True),
        ({("machine", "NonPackaged"): "Deny"}, True),
    ],
)
def test_silence_is_explained_by_any_privacy_switch_that_is_off(monkeypatch, switches, blocked):
    def open_key(root, key):
        if (place := (root, key.rpartition("\\")[2])) not in switches:
            raise FileNotFoundError
        return contextlib.nullcontext({"Value": (switches[place], 1)})

    roots = {"HKEY_CURRENT_USER": "user", "HKEY_LOCAL_MACHINE": "machine"}
    registry = SimpleNamespace(OpenKey=open_key, QueryValueEx=dict.get, **roots)
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(privacy, "sys", SimpleNamespace(platform="win32"))
    told = microphone.Health().check(np.zeros(3 * RATE, np.float32), RATE)
    assert told == (microphone.BLOCKED if blocked else None)
    finding = doctor.judge_level([(0, -np.inf, 0)], start=0)
    assert english(finding.message) == words("blocked" if blocked else "only-zeros")


@pytest.mark.parametrize("name", ["sound-blocked", "sound-only-zeros", "sound-absent"])
def test_a_deaf_game_says_where_the_switch_is(name):
    text = english(Message(name, system="win32", device="microphone"))
    assert "Settings, Privacy, Microphone" in text


def test_a_devices_name_keeps_its_accents_in_any_code_page(monkeypatch):
    pyaudio = pytest.importorskip("pyaudio")
    name = "Микрофон (Realtek, intégré)"
    library = MagicMock()
    library.get_device_count.return_value = 1
    library.get_default_host_api.return_value = 0
    library.get_host_api_info.return_value.defaultInputDevice = 0
    library.get_device_info.return_value.configure_mock(
        name=name.encode(), hostApi=0, maxInputChannels=1, defaultSampleRate=RATE
    )
    monkeypatch.setattr(pyaudio, "pa", library)
    monkeypatch.setattr(locale, "getpreferredencoding", lambda **_: "latin-1")
    default, _ = list_devices(recording=True)
    assert default.name == name


def test_blocks_follow_on_exactly_where_the_monotonic_clock_is_coarse(monkeypatch):
    now = [0.0]
    times = []

    def write(_):
        now[0] += 0.01 + 0.002 * (-1) ** len(times)
        if len(times) == 200:
            raise EOFError

    coarse = {"monotonic": lambda: now[0] // 0.0156 * 0.0156, "sleep": time.sleep}
    monkeypatch.setattr(playback, "time", SimpleNamespace(perf_counter=lambda: now[0], **coarse))
    link = MagicMock(
        device=SimpleNamespace(rate=RATE, channels=1),
        send=lambda sent: times.append(sent.sounds_at),
    )
    link.inbox.get.return_value = Play(1, bytes(6 * RATE), pause_frames=0)
    stream = MagicMock(write=write, get_output_latency=float, get_write_available=int)
    with pytest.raises(EOFError):
        playback._feed(link, stream, RATE // 100)
    assert np.diff(times) == pytest.approx(0.01)
