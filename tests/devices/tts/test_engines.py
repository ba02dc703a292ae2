"""A speech engine that fails is restarted or replaced, and the line is not lost."""

import os
import subprocess
import sys
import time

import pytest

from scripts.rig.soundcard import RATE
from tests.devices import bench
from tests.devices.bench import children, find, reference, words
from voicehang.devices.tts.children import scratch
from voicehang.devices.tts.renderer import Sentence

# Makes pyttsx3 leave an empty file as many times as the file `times` has bytes.
EMPTIES = """
import pathlib, wave
times, close = pathlib.Path(__file__).with_name("times"), wave.Wave_write.close
def spoil(self):
    name = getattr(self._file, "name", None)
    close(self)
    if name and times.read_bytes():
        times.write_bytes(times.read_bytes()[1:])
        open(name, "wb").close()
wave.Wave_write.close = spoil
"""


def says(renderer, text):
    clip = renderer.render(Sentence("host", (text,)))
    return bool(clip and find(reference(text), clip.samples(RATE)))


@pytest.mark.parametrize("fault", ["kill", pytest.param("suspend", marks=pytest.mark.slow)])
def test_an_engine_that_dies_or_hangs_is_restarted(make_renderer, inbox, fault):
    renderer = make_renderer()
    renderer.probe()
    (engine,) = children("synthesis")
    getattr(engine, fault)()
    assert says(renderer, "Five chances left.")
    assert bench.is_gone(engine)
    children("synthesis")[0].kill()
    assert says(renderer, "Play again?")
    assert inbox.told("voice") == [words("engine-restarted")]


@pytest.mark.parametrize(
    ("times", "told"), [(1, []), (2, [words("engine-restarted")]), (99, [words("engine-replaced")])]
)
def test_empty_files_lose_no_line(make_renderer, inbox, monkeypatch, tmp_path, times, told):
    bench.on_path(monkeypatch, tmp_path, sitecustomize=EMPTIES)
    (tmp_path / "times").write_text("x" * times)
    renderer = make_renderer()
    assert says(renderer, "Five chances left.")
    assert says(renderer, "Play again?")
    assert len((tmp_path / "times").read_text()) < times
    assert inbox.told("voice") == told


def test_an_engine_that_cannot_start_is_replaced(make_renderer, inbox, monkeypatch, tmp_path):
    bench.on_path(monkeypatch, tmp_path, pyttsx3="def init(driver): raise OSError")
    assert says(make_renderer(), "Five chances left.")
    assert inbox.told("voice") == [words("engine-replaced")]


def test_a_sentence_with_no_sound_is_no_fault(make_renderer, inbox):
    renderer = make_renderer()
    renderer.render(Sentence("host", ("...",)))
    assert says(renderer, "Play again?")
    assert inbox.told("voice") == []


def test_no_file_is_made_that_sigkill_could_leave(make_renderer, monkeypatch, tmp_path):
    if not hasattr(os, "memfd_create"):
        pytest.skip("only Linux has files in memory")
    watch = "import os, sys\nsys.addaudithook(lambda e, _: 'tempfile' in e and os._exit(1))"
    bench.on_path(monkeypatch, tmp_path, sitecustomize=watch)
    renderer = make_renderer()
    renderer.probe()
    (engine,) = children("synthesis")
    assert says(renderer, "Play again?")
    assert not bench.is_gone(engine)


def test_only_old_leftovers_are_swept(tmp_path):
    for name in ("voicehang-speech-old", "voicehang-speech-new", "other"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "line.wav").touch()
        if "new" not in name:
            os.utime(tmp_path / name, (0, time.time() - 3600))
    scratch.sweep(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["other", "voicehang-speech-new"]


# pyttsx3's own drivers for Windows and macOS, over stand-ins for the systems' libraries.
STAND_INS = """
import sys, types, pathlib
from unittest.mock import MagicMock
for name in ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom", "objc", "AppKit",
             "Foundation", "PyObjCTools", "PyObjCTools.AppHelper"):
    sys.modules[name] = MagicMock()
system = sys.modules

sapi = system["comtypes"].client.CreateObject.return_value
sapi.GetVoices.return_value = [MagicMock(Id=sapi.Voice.Id)]
sapi.Speak = lambda text, flags=0: pathlib.Path(sapi.Open.call_args[0][0]).write_text(text)

class NSObject:
    alloc = classmethod(lambda cls: cls())
system["objc"].python_method = lambda method: method
system["Foundation"].NSObject = NSObject
system["Foundation"].NSURL.fileURLWithPath_ = pathlib.Path
system["PyObjCTools.AppHelper"].PyObjCAppHelperRunLoopStopper = NSObject
mac, pending = system["AppKit"].NSSpeechSynthesizer.alloc().initWithVoice_(), []
mac.startSpeakingString_toURL_ = lambda *job: pending.append(job)
mac.stopSpeaking = pending.clear
def run_loop(_):
    text, path = pending.pop()
    path.write_text(text)
    mac.setDelegate_.call_args[0][0].speechSynthesizer_didFinishSpeaking_(mac, True)
system["Foundation"].NSRunLoop.currentRunLoop().runUntilDate_ = run_loop

from voicehang.devices.tts.children.synthesis import Pyttsx3
engine = Pyttsx3(sys.argv[1])
engine.voices()
print(*(engine.render(text, "", 175).decode() for text in ("one", "two", "three")))
"""


@pytest.mark.parametrize("driver", ["sapi5", "nsss"])
def test_the_other_drivers_render_line_after_line(driver):
    command = [sys.executable, "-c", STAND_INS, driver]
    assert subprocess.check_output(command, text=True, timeout=bench.PATIENCE) == "one two three\n"


# An engine that repeats what it was asked to say, in every way that it can, as it fails.
INDISCREET = """
import logging, sys, pyttsx3.engine
def save_to_file(self, text, path):
    print("engine cannot say", text.upper(), file=sys.stderr)
    logging.getLogger("engine").error("stuck at %r", text)
    raise KeyError(text)
pyttsx3.engine.Engine.save_to_file = save_to_file
"""


def test_the_log_tells_of_a_failure_and_its_fallback_but_not_what_was_spoken(
    make_renderer, monkeypatch, tmp_path, log
):
    bench.on_path(monkeypatch, tmp_path, sitecustomize=INDISCREET)
    assert says(make_renderer(), "The word is planet.")
    for expected in (
        "engine cannot say [hidden]",
        "engine: stuck at '[hidden]",
        "in save_to_file",
        "KeyError",
        "Exited with status 1",
        "espeak failed to render",
        "espeak-program speaks in place of espeak",
        "The host's voice is 'gmw/en-us+m3'",
    ):
        assert expected in log.text
    assert "planet" not in log.text.lower()
