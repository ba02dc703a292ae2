"""`voicehang hear`, as a user runs it."""

import json
import os
import socket

import numpy as np
import pytest
import soundfile
import soxr

from scripts.rig.rooms import RATE, gain, joined, pink_noise
from scripts.rig.voices import PLAYER, spoken
from tests.support.conversation import ENGLISH
from tests.support.espeak import needs_espeak
from tests.support.game import run
from tests.support.spellings import spelling_of
from tests.support.stand_in_models import KnownClips
from voicehang.cli import hear
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files

pytestmark = needs_espeak


def saved(path, audio, rate=RATE):
    soundfile.write(path, soxr.resample(audio, RATE, rate), rate)
    return str(path)


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def clips(monkeypatch, tmp_path):
    """Made-up models in place of the real ones, for `hear.run` in this process."""
    known = KnownClips()
    monkeypatch.setattr(files, "installed", lambda: tmp_path)
    monkeypatch.setattr(loading, "load_model", lambda *_: known)
    return known


def nato_files(folder, voice):
    """Return the letter that each of some new files says."""
    words = {letter: ENGLISH.code_words[letter] for letter in "bcfhnrtw"}
    return {
        saved(folder / f"{letter}.wav", spoken(words[letter], voice)): letter for letter in words
    }


def test_one_line_a_file_and_an_unreadable_file_does_not_stop_the_rest(clips, tmp_path, capfd):
    bravo, talk = clips.spoken("Bravo"), clips.spoken("It is raining today")
    (tmp_path / "empty.wav").touch()
    names = [
        saved(tmp_path / "b.flac", np.stack([0 * bravo, bravo], axis=1), 44_100),
        str(tmp_path / "empty.wav"),
        saved(tmp_path / "fan.aiff", gain(pink_noise(2 * RATE), -25)),
        saved(tmp_path / "late.wav", joined(talk, 3.0, clips.spoken("undo"))),
        saved(tmp_path / "yes.wav", clips.spoken("yes")),
    ]
    assert hear.run(names, False, None, ENGLISH) == 1
    output, errors = capfd.readouterr()
    assert errors == ""
    letter, empty, fan, late, yes = results = lines(output)
    assert [result["file"] for result in results] == names
    assert list(letter) == ["file", "action", "kind", "value", "confidence", "reason", "ms"]
    assert (letter["action"], letter["kind"], letter["value"]) == ("accept", "letter", "b")
    assert "empty" in empty["error"]
    assert (fan["action"], fan["kind"]) == (yes["action"], yes["kind"]) == ("ignore", "none")
    assert (late["kind"], late["value"]) == ("command", "undo")


def test_yes_is_heard_as_an_answer(clips, tmp_path, capfd):
    assert hear.run([saved(tmp_path / "yes.wav", clips.spoken("yes"))], True, None, ENGLISH) == 0
    assert lines(capfd.readouterr().out)[0]["value"] == "yes"


@pytest.mark.parametrize(("tried", "value"), [("ea", "window"), ("ead", None)])
def test_a_bare_word_is_the_answer_if_it_fits(clips, tmp_path, capfd, tried, value):
    name = saved(tmp_path / "w.wav", clips.spoken("window"))
    assert hear.run([name], False, None, ENGLISH, "_i____", tried) == 0
    assert lines(capfd.readouterr().out)[0]["value"] == value


@pytest.mark.slow
def test_the_command_hears_with_the_real_model(model, tmp_path, check_rate):
    said = nato_files(tmp_path, PLAYER)
    (tmp_path / "empty.wav").touch()
    done = run("hear", str(tmp_path / "empty.wav"), *said)
    assert (done.returncode, done.stderr) == (1, "")
    right = {line["file"]: line["value"] == said[line["file"]] for line in lines(done.stdout)[1:]}
    check_rate("hear: NATO words", right, at_least=6)


@pytest.mark.slow
def test_the_real_model_needs_no_network(model, tmp_path, monkeypatch, capfd):
    attempts = []
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *args, **_: attempts.append(args))
    assert hear.run([saved(tmp_path / "yes.wav", spoken("yes"))], True, None, ENGLISH) == 0
    output, errors = capfd.readouterr()
    assert "recogniser" not in lines(output)[0]
    assert (errors, attempts) == ("", [])


@pytest.mark.parametrize("option", [("--pattern", "_3?"), ("--pattern", ""), ("--tried", "e,a")])
def test_a_wrong_pattern_or_wrong_letters_get_one_sentence(option):
    done = run("hear", *option, "b.wav")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert f"{option[0]}: it takes letters" in done.stderr


@pytest.mark.slow
def test_without_the_model_it_says_so_and_uses_the_built_in_recogniser(tmp_path, check_rate):
    (tmp_path / "cache").write_text("a file, where a folder is needed")
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    said = nato_files(tmp_path, "en-us")
    done = run("hear", *said, env=env)
    assert done.returncode == 0
    assert "built-in recogniser" in done.stderr
    assert len(done.stderr.splitlines()) == 1
    results = lines(done.stdout)
    assert {line["recogniser"] for line in results} == {"built-in"}
    right = {line["file"]: line["value"] == said[line["file"]] for line in results}
    check_rate("hear: NATO words, by PocketSphinx", right, at_least=6)


@pytest.fixture
def spells(monkeypatch, tmp_path):
    """A made-up speller, which hears a clear C and T with a doubtful A between them."""

    class Speller:
        def spell(self, audio):
            return spelling_of(["c", {"a": 0.8, "k": 0.2}, "t"] if audio.any() else [])

    monkeypatch.setattr(files, "installed", lambda: tmp_path)
    monkeypatch.setattr(loading, "load_speller", lambda *_: Speller())


@pytest.mark.parametrize(("word", "mark"), [(None, None), ("cat", "right"), ("cut", "wrong")])
def test_a_word_adds_a_mark_and_does_not_change_the_spelling(spells, tmp_path, capfd, word, mark):
    names = [saved(tmp_path / "cat.wav", spoken("C")), str(tmp_path / "missing.wav")]
    assert hear.run_spelling(names, word, ENGLISH) == 1
    heard, missing = lines(capfd.readouterr().out)
    assert (heard["kind"], heard["value"], heard.get("mark")) == ("spelling", "cat", mark)
    assert [confidence > 0.999 for confidence in heard["confidences"]] == [True, False, True]
    assert set(missing) == {"file", "error"}


def test_silence_is_an_empty_spelling_and_is_not_marked(spells, tmp_path, capfd):
    assert hear.run_spelling([saved(tmp_path / "quiet.wav", joined(1.0))], "cat", ENGLISH) == 0
    [line] = lines(capfd.readouterr().out)
    assert (line["action"], line["value"], line["mark"]) == ("ignore", "", "unsure")


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--word", "cat"], "add --spelling"),
        (["--spelling", "--answer"], "does not go with"),
        (["--spelling", "--word", "c4t"], "up to 60 letters"),
        (["--spelling", "--word", ""], "up to 60 letters"),
        (["--spelling", "--word", "a" * 61], "up to 60 letters"),
    ],
)
def test_options_that_do_not_go_together_are_refused_with_advice(options, advice):
    done = run("hear", *options, "a.wav")
    assert done.returncode == 2
    assert advice in done.stdout + done.stderr
