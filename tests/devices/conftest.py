import contextlib
import shutil
import sys

import pytest

from scripts.rig import soundcard
from scripts.rig.spoken_game import SpokenGame
from tests.devices.bench import FAST, Inbox, Tape
from voicehang.devices.audio.microphone import Microphone
from voicehang.devices.output import Output
from voicehang.devices.tts import engines
from voicehang.devices.tts.renderer import Renderer
from voicehang.language.loading import load_language
from voicehang.protocol.settings import Settings
from voicehang.storage.profile import Profile


@pytest.fixture
def espeak(monkeypatch):
    """Make eSpeak the system's engine, as it is on Linux."""
    if not shutil.which("espeak-ng"):
        pytest.skip("needs the espeak-ng program")
    monkeypatch.setitem(engines._DRIVERS, sys.platform, ("espeak",))


@pytest.fixture
def opened():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def make_card(opened, espeak):
    if reason := soundcard.missing():
        pytest.skip(reason)
    return lambda **options: opened.enter_context(soundcard.SoundCard(**options))


@pytest.fixture
def card(make_card):
    return make_card()


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def played():
    return Tape()


@pytest.fixture
def fed():
    return Tape()


@pytest.fixture
def make_output(opened, inbox, played):
    def make(**settings):
        output = Output(inbox.append, Settings(**settings), load_language(), played)
        return opened.enter_context(contextlib.closing(output))

    return make


@pytest.fixture
def make_microphone(opened, inbox, fed):
    def make(**settings):
        microphone = Microphone(inbox.append, Settings(**settings), fed)
        return opened.enter_context(contextlib.closing(microphone))

    return make


@pytest.fixture
def make_renderer(opened, inbox, espeak):
    def make(**settings):
        renderer = Renderer(inbox.append, Settings(**settings), load_language())
        return opened.enter_context(contextlib.closing(renderer))

    return make


@pytest.fixture
def no_model(monkeypatch, tmp_path):
    """The game then plays on its built-in recogniser, and opens no connection."""
    (tmp_path / "cache").write_text("A file, so that nothing can be downloaded into it.")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def launch(card, opened, no_model):
    """Starts the real program, with these settings saved."""

    def start(*arguments, **settings):
        with contextlib.closing(Profile(None, print)) as profile:
            profile.settings.save({"lesson_heard": True, "rate": FAST, **settings})
        return opened.enter_context(SpokenGame(card, *arguments, typing=True))

    return start
