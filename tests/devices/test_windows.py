"""What differs on Windows. With stand-ins for its parts, most of this runs on any system."""

import contextlib
import ctypes
import locale
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

from scripts.rig.soundcard import RATE
from tests.devices import bench
from tests.devices.bench import apart, words
from tests.support.wording import english
from voicehang.cli import doctor
from voicehang.devices.audio import microphone, privacy
from voicehang.devices.audio.children import playback, portaudio
from voicehang.devices.tts import engines
from voicehang.devices.tts.children.synthesis import SAPI
from voicehang.devices.tts.renderer import Renderer, Sentence
from voicehang.dialogue.commands.preferences import _STEPS
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings


@pytest.fixture
def windows_voices(monkeypatch, tmp_path, opened, inbox):
    def make(sapi=None, onecore="", **settings):
        if sapi is not None:
            source = Path(__file__).with_name("stand_in_sapi.py").read_text()
            bench.on_path(monkeypatch, tmp_path, comtypes=source)
            monkeypatch.setenv("SAPI", sapi)
            monkeypatch.setenv("ONECORE", onecore)
        monkeypatch.setitem(engines._DRIVERS, sys.platform, (SAPI,))
        made = Renderer(inbox.append, Settings(**settings), load_language())
        return opened.enter_context(contextlib.closing(made))

    return make


def speak(made, role="host"):
    return made.render(Sentence(role, ("Five chances are left.",))).samples(RATE)


@pytest.mark.parametrize(
    ("sapi", "onecore", "offered"),
    [
        ("Zira", "", ["Zira"]),
        ("Zira", "Zira", ["Zira"]),
        ("Zira Odd", "Hedda David Zira", ["David", "Zira"]),
        ("Hedda", "David", ["David"]),
    ],
)
def test_any_english_voices_make_two_with_no_speaker(windows_voices, inbox, sapi, onecore, offered):
    made = windows_voices(sapi, onecore)
    assert apart(speak(made), speak(made, "assistant")) >= 0.3
    assert list(inbox.offered("host_voice").values()) == offered
    assert inbox.told("voice") == []


def test_one_voice_whose_pitch_cannot_be_measured_is_still_two(windows_voices):
    made = windows_voices("Hiss")
    host, assistant = (made.render(Sentence(role, ("Yes.",))) for role in ("host", "assistant"))
    assert assistant.rate > 1.3 * host.rate


def test_a_voice_that_was_chosen_is_not_hidden_by_its_onecore_twin(windows_voices, inbox):
    speak(windows_voices("David Zira", "Zira", host_voice="SAPI\\Zira"))
    assert inbox.told("voice") == []


def test_each_step_of_faster_is_faster(windows_voices):
    made, lengths = windows_voices("David"), []
    for rate in _STEPS["rate"]:
        made.configure(Settings(rate=rate))
        lengths.append(len(speak(made)))
    assert all(np.diff(lengths) < 0)


def test_the_real_voices_are_two(windows_voices, inbox):
    if sys.platform != "win32" or hasattr(ctypes.CDLL("ntdll"), "wine_get_version"):
        pytest.skip("needs the voices of a real Windows")
    made = windows_voices()
    assert apart(speak(made), speak(made, "assistant")) >= 0.25
    assert inbox.told("voice") == []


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
    library.get_device_info.return_value.configure_mock(name=name.encode(), hostApi=0)
    monkeypatch.setattr(pyaudio, "pa", library)
    monkeypatch.setattr(locale, "getpreferredencoding", lambda **_: "latin-1")
    assert portaudio._list_devices(recording=True)[0]["name"] == name


def test_pipers_phonemiser_reads_its_data_under_any_name(tmp_path):
    """In a process of its own, since the fault is a crash."""
    phonemes = pytest.importorskip("piper.phonemize_espeak", reason="needs the natural extra")
    data = shutil.copytree(phonemes.ESPEAK_DATA_DIR, tmp_path / "Zoë Ж/espeak-ng-data")
    code = (
        "import sys, piper.phonemize_espeak as piper; piper.ESPEAK_DATA_DIR = sys.argv[1];"
        "import voicehang.devices.tts.children.natural as own; own.enter_phonemisers_folder();"
        "assert 'k' in piper.EspeakPhonemizer('.').phonemize('en-us', 'sky')[0]"
    )
    subprocess.run([sys.executable, "-c", code, data], check=True)


def test_blocks_follow_on_exactly_where_the_monotonic_clock_is_coarse(monkeypatch):
    now, times = [0.0], []

    def write(_):
        now[0] += 0.01 + 0.002 * (-1) ** len(times)
        if len(times) == 200:
            raise EOFError

    coarse = {"monotonic": lambda: now[0] // 0.0156 * 0.0156, "sleep": time.sleep}
    monkeypatch.setattr(playback, "time", SimpleNamespace(perf_counter=lambda: now[0], **coarse))
    link = MagicMock(device=SimpleNamespace(rate=RATE), send=lambda sent: times.append(sent[-1]))
    link.inbox.get.return_value = ("play", 1, bytes(6 * RATE), 0)
    stream = MagicMock(write=write, get_output_latency=float, get_write_available=int)
    with pytest.raises(EOFError):
        playback._feed(link, stream, RATE // 100)
    assert np.diff(times) == pytest.approx(0.01)


def test_the_doctor_names_the_visual_cpp_runtime(monkeypatch):
    monkeypatch.setattr(doctor, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(doctor, "ctypes", MagicMock(CDLL=MagicMock(side_effect=FileNotFoundError)))
    (finding,) = doctor._model(None)
    assert finding.fault
    assert "Visual C++" in english(finding.message)
