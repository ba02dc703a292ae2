"""The voices on Windows. With a stand-in for SAPI, most of this runs on any system."""

import contextlib
import ctypes
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from scripts.rig.soundcard import RATE
from tests.devices import bench
from tests.devices.bench import apart
from voicehang.devices.tts import engines
from voicehang.devices.tts.children.messages import SAPI
from voicehang.devices.tts.renderer import Renderer, Sentence
from voicehang.dialogue.commands.preferences import _STEPS
from voicehang.language.loading import load_language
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
    host = made.render(Sentence("host", ("Yes.",)))
    assistant = made.render(Sentence("assistant", ("Yes.",)))
    assert assistant.rate > 1.3 * host.rate


def test_a_voice_that_was_chosen_is_not_hidden_by_its_onecore_twin(windows_voices, inbox):
    speak(windows_voices("David Zira", "Zira", host_voice="SAPI\\Zira"))
    assert inbox.told("voice") == []


def test_each_step_of_faster_is_faster(windows_voices):
    made = windows_voices("David")
    lengths = []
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
