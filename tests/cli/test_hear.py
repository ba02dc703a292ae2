"""`voicehang hear`, as a user runs it."""

import json
import os
import socket

import numpy as np
import pytest
import soundfile
import soxr

from scripts.rig.rooms import RATE, gain, joined, pink_noise
from scripts.rig.voices import spoken
from tests.support.conversation import ENGLISH
from tests.support.espeak import needs_espeak
from tests.support.game import run
from voicehang.cli import hear

pytestmark = needs_espeak


def saved(path, audio, rate=RATE):
    soundfile.write(path, soxr.resample(audio, RATE, rate), rate)
    return str(path)


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.slow
def test_one_line_a_file_and_an_unreadable_file_does_not_stop_the_rest(model, tmp_path):
    one_channel = np.stack([0 * spoken("Bravo"), spoken("Bravo")], axis=1)
    (tmp_path / "empty.wav").touch()
    names = [
        saved(tmp_path / "b.flac", one_channel, 44_100),
        str(tmp_path / "empty.wav"),
        saved(tmp_path / "fan.aiff", gain(pink_noise(2 * RATE), -25)),
        saved(tmp_path / "late.wav", joined(spoken("It is raining today"), 3.0, spoken("undo"))),
        saved(tmp_path / "yes.wav", spoken("yes")),
    ]
    done = run("hear", *names)
    assert (done.returncode, done.stderr) == (1, "")
    letter, empty, fan, late, yes = results = lines(done.stdout)
    assert [result["file"] for result in results] == names
    assert list(letter) == ["file", "action", "kind", "value", "confidence", "ms"]
    assert (letter["action"], letter["kind"], letter["value"]) == ("accept", "letter", "b")
    assert "empty" in empty["error"]
    assert (fan["action"], fan["kind"]) == (yes["action"], yes["kind"]) == ("ignore", "none")
    assert (late["kind"], late["value"]) == ("command", "undo")


@pytest.mark.slow
def test_an_answer_is_heard_with_no_network(model, tmp_path, monkeypatch, capfd):
    attempts = []
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *args, **_: attempts.append(args))
    assert hear.run([saved(tmp_path / "yes.wav", spoken("yes"))], True, None, ENGLISH) == 0
    output, errors = capfd.readouterr()
    assert (lines(output)[0]["value"], errors, attempts) == ("yes", "", [])


@pytest.mark.slow
@pytest.mark.parametrize(("tried", "value"), [("ea", "window"), ("ead", None)])
def test_a_bare_word_is_the_answer_if_it_fits(model, tmp_path, capfd, tried, value):
    assert (
        hear.run(
            [saved(tmp_path / "w.wav", spoken("window"))], False, None, ENGLISH, "_i____", tried
        )
        == 0
    )
    assert lines(capfd.readouterr().out)[0]["value"] == value


@pytest.mark.parametrize("option", [("--pattern", "_3?"), ("--pattern", ""), ("--tried", "e,a")])
def test_a_wrong_pattern_or_wrong_letters_get_one_sentence(option):
    done = run("hear", *option, "b.wav")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert f"{option[0]}: it takes letters" in done.stderr


@pytest.mark.slow
def test_without_the_model_it_says_so_and_uses_the_built_in_recogniser(tmp_path):
    (tmp_path / "cache").write_text("a file, where a folder is needed")
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    done = run("hear", saved(tmp_path / "b.wav", spoken("Bravo", "en-us")), env=env)
    assert done.returncode == 0
    assert "built-in recogniser" in done.stderr
    assert len(done.stderr.splitlines()) == 1
    (result,) = lines(done.stdout)
    assert (result["value"], result["recogniser"]) == ("b", "built-in")
