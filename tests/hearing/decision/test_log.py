"""The log has each decision and its scores, but no secret word and no other people's talk."""

import logging
import re

import pytest

from scripts.rig.expectations import expecting
from scripts.rig.rooms import RATE, joined
from scripts.rig.voices import spoken
from tests.support.espeak import needs_espeak
from tests.support.recordings import clips, needs_recordings
from tests.support.scene import Scene
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.decision.log import log_decision
from voicehang.hearing.decision.policy import CALM, Circumstances, Scores, decide
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, command

B, D, P, T = (Intent("letter", letter) for letter in "bdpt")


@pytest.fixture(autouse=True)
def _log_everything(caplog):
    caplog.set_level(logging.DEBUG, "voicehang.hearing")


@pytest.fixture
def logged(caplog):
    def logged(scores, circumstances=CALM, **facts):
        expectation = expecting(**facts)
        judgement = decide(scores, expectation, circumstances)
        times = {"speech_seconds": 0.5, "recognition_seconds": 0.12}
        log_decision(judgement, scores, expectation, circumstances, **times)
        return caplog.messages[-1]

    return logged


def test_a_decision_is_logged_with_its_scores_and_circumstances(logged):
    scores = Scores({T: 0.01, D: 0.2, B: 0.75, P: 0.04}, by_name=True)
    assert logged(scores, Circumstances(over_echo=True), turn=4) == (
        "confirm letter:b confidence=0.750 top=[letter:b 0.750, letter:d 0.200, letter:p 0.040] "
        "unclear=0.000 speaker=player flags=[by_name, over_echo] "
        "turn=4 wanted=guess length=0.50s took=120ms"
    )


def test_no_word_is_logged_whether_offered_or_on_the_list_or_on_the_board(logged):
    scores = Scores({Intent("word", "planet"): 0.8, B: 0.2})
    earlier = Circumstances(after_guess=Intent("word", "planet"))
    facts = {"words": ("planet",), "pattern": "plane_"}
    assert logged(scores, **facts).startswith("confirm word confidence=0.800 top=[word 0.800, ")
    assert "plane" not in logged(scores, **facts) + logged(Scores({B: 1.0}), earlier, **facts)


def test_a_commands_argument_is_not_logged(logged):
    line = logged(Scores({command("list", "planets"): 1.0}))
    assert "command:list 1.000" in line
    assert "planets" not in line


@pytest.mark.parametrize("facts", [{"dictation": "letters"}, {"wanted": "word"}])
@pytest.mark.parametrize("likeliest", [B, command("repeat"), Intent("word", "bat", spelled=True)])
def test_only_kinds_are_logged_while_a_word_or_its_letters_are_wanted(logged, facts, likeliest):
    line = logged(Scores({likeliest: 0.9, D: 0.1}, speech=True), **facts)
    assert f"top=[{likeliest.kind} 0.900, letter 0.100]" in line
    assert not re.search(r":|repeat|bat", line)


@pytest.mark.parametrize(
    ("scores", "speaker", "wanted"),
    [
        (Scores({command("hint"): 0.99, B: 0.01}, speech=True), "other", "guess"),
        (Scores({B: 0.99, D: 0.01}, speech=True), "perhaps", "guess"),
        (Scores({command("hint"): 0.2, B: 0.1}, speech=True, sentence=True), "player", "guess"),
        (Scores({B: 0.99, D: 0.01}, speech=True), "player", "wake"),
    ],
)
def test_of_other_peoples_talk_only_numbers_are_logged(logged, scores, speaker, wanted):
    line = logged(scores, Circumstances(speaker), wanted=wanted)
    assert re.match(r"\w+ \? confidence=[\d.]+ top=\[\? [\d.]+, \? [\d.]+\] ", line)


@needs_espeak
def test_the_pipeline_logs_each_utterance_once_with_its_length(caplog):
    scene, word = Scene(), spoken("Bravo")
    scene.say(0.5, joined(word, 2.0, word))
    scene.run()
    assert [line.split()[:2] for line in caplog.messages] == [["accept", "letter:b"]] * 2
    length = float(re.search(r"length=([\d.]+)s", caplog.messages[0])[1])
    assert length == pytest.approx(len(word) / RATE, abs=0.15)


@pytest.mark.slow
@needs_recordings
def test_no_word_of_real_overheard_sentences_reaches_the_log(model, caplog):
    recogniser = loading.load_model(model, load_language())
    assert re.fullmatch(r"Loaded the speech model whisper-base-\S+, language en", *caplog.messages)
    caplog.clear()
    sentences = [clip for clip in clips("talk") if len(clip.label.split()) >= 5][::80]
    for clip in sentences:
        first_judgement(read_recording(clip.path), recogniser, expecting())
    said = {word for clip in sentences for word in re.findall(r"\w{3,}", clip.label.lower())}
    assert len(caplog.messages) >= len(sentences) >= 5
    field_names = {"top", "turn", "wanted", "took", "guess", "speaker", "player", "word", "other"}
    assert not (said - field_names) & set(re.findall(r"\w+", " ".join(caplog.messages).lower()))
