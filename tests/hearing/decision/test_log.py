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
from voicehang.hearing.decision.evidence import QUIET, Evidence
from voicehang.hearing.decision.log import log_decision
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, command

B, D, P, T = (Intent("letter", letter) for letter in "bdpt")
FAR_TALK = Evidence(talk=9, seconds_since_talk=0.3, like_player=-0.1, off_player_db=12)


@pytest.fixture(autouse=True)
def _log_everything(caplog):
    caplog.set_level(logging.DEBUG, "voicehang.hearing")


@pytest.fixture
def logged(caplog):
    def logged(scores, evidence=QUIET, **facts):
        log_decision(decide(scores, expecting(**facts), evidence), recognition_seconds=0.12)
        return caplog.messages[-1]

    return logged


def test_a_decision_is_logged_with_its_reason_and_scores(logged):
    line = logged(Scores({T: 0.01, D: 0.2, B: 0.75, P: 0.04}), Evidence(frames=range(16)), turn=4)
    assert re.fullmatch(
        r"confirm letter:b \(like another guess or command\) confidence=0\.\d+ "
        r"for_the_game=0\.9\d+ "
        r"top=\[letter:b 0.750, letter:d 0.200, letter:p 0.040\] remarks=0 above_talk=0dB "
        r"turn=4 wanted=guess length=0.51s took=120ms",
        line,
    )


def test_no_word_is_logged_whether_offered_or_on_the_list_or_on_the_board(logged):
    scores = Scores({Intent("word", "planet"): 0.8, B: 0.2})
    earlier = Evidence(same_breath=Intent("word", "planet"))
    facts = {"words": ("planet",), "pattern": "plane_"}
    assert re.match(r"confirm word .* top=\[word 0.\d+, ", logged(scores, **facts))
    assert "plane" not in logged(scores, **facts) + logged(Scores({B: 1.0}), earlier, **facts)


def test_a_commands_argument_is_not_logged(logged):
    line = logged(Scores({command("list", "planets"): 1.0}))
    assert "command:list 1.000" in line
    assert "planets" not in line


@pytest.mark.parametrize("facts", [{"dictation": "letters"}, {"wanted": "word"}])
@pytest.mark.parametrize("likeliest", [B, command("repeat"), Intent("word", "bat", spelled=True)])
def test_only_kinds_are_logged_while_a_word_or_its_letters_are_wanted(logged, facts, likeliest):
    line = logged(Scores({likeliest: 0.9, D: 0.1}, speech=True), **facts)
    assert re.search(rf"top=\[{likeliest.kind} 0.\d+, letter 0.\d+\]", line)
    assert not re.search(r":|repeat|bat", line)


@pytest.mark.parametrize(
    ("scores", "evidence", "wanted"),
    [
        (Scores({command("hint"): 0.99, B: 0.01}, speech=True), FAR_TALK, "guess"),
        (Scores({B: 0.99, D: 0.01}, speech=True), FAR_TALK, "guess"),
        (Scores({command("hint"): 0.002, B: 0.001}, speech=True, sentence=True), QUIET, "guess"),
        (Scores({B: 0.99, D: 0.01}, speech=True), QUIET, "wake"),
    ],
)
def test_of_other_peoples_talk_only_numbers_are_logged(logged, scores, evidence, wanted):
    line = logged(scores, evidence, wanted=wanted)
    assert re.match(
        r"\w+ \? \([^:]+\) confidence=[\d.]+ for_the_game=[\d.]+ top=\[\? [\d.]+, \? [\d.]+\] ",
        line,
    )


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
    without_reasons = re.sub(r"\(.*?\)", "", " ".join(caplog.messages).lower())
    field_names = {"top", "turn", "wanted", "took", "guess", "word", "length", "letter"}
    assert not (said - field_names) & set(re.findall(r"\w+", without_reasons))
