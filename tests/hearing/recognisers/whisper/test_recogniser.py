"""The real models, on synthetic speech."""

import subprocess
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from scripts.rig import rooms
from scripts.rig.expectations import expecting
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.wording import english
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser
from voicehang.language.loading import load_language
from voicehang.language.sentences.reader import Sentences
from voicehang.protocol.intents import Intent, Judgement, command
from voicehang.system.resources import LANGUAGES, list_names

pytestmark = [needs_espeak, pytest.mark.slow]

FORMS = load_language().sentences.forms
WORDS = ("window", "garden", "hotel", "yellow", "morning")
B = Intent("letter", "b")


@pytest.fixture(scope="module")
def loaded(model):
    text = (LANGUAGES / "en/sentences.yaml").read_text(encoding="utf-8")
    old = '          - "what have i got [so far]"\n'
    sentences = Sentences(
        text.replace(old, old + '          - "how is it drawing"\n'), list_names()
    )
    return WhisperRecogniser(model, replace(load_language(), read_sentences=lambda: sentences))


@pytest.fixture
def recogniser(loaded):
    loaded.personalise({})
    return loaded


def utterance(sound):
    return rooms.joined(0.3, spoken(sound, "en-us+m3") if isinstance(sound, str) else sound, 0.1)


def judge(recogniser, sound, **facts):
    expectation = expecting(**facts)
    return decide(recogniser.score(utterance(sound), expectation), expectation)


@pytest.fixture
def hear(recogniser):
    return partial(judge, recogniser)


@pytest.mark.parametrize(
    "text", ["B", "Bravo", "letter B", "B as in boy", "B for boy", "Um, B", "B, please", "B, B"]
)
def test_each_way_of_saying_a_letter_is_one_guess(recogniser, text):
    scores = recogniser.score(utterance(text), expecting())
    assert (scores.contender(expecting()), scores.unfinished) == (B, False)


@pytest.mark.parametrize("text", ["Tango", "X", "undo", "repeat", "got it", "position three"])
def test_clear_speech_is_acted_on_and_very_quiet_speech_is_understood(hear, text):
    judgement = hear(text)
    assert (judgement.intent, judgement.action) == (FORMS[text.lower()], "accept")
    assert hear(rooms.too_quiet(spoken(text, "en-us+m3"))).intent == judgement.intent


def test_a_new_line_in_the_sentence_file_is_heard(hear):
    assert hear("how is it drawing").intent == command("word")


@pytest.mark.parametrize(
    ("text", "wanted", "intent"),
    [
        ("Is there an F?", "guess", Intent("letter", "f")),
        ("I'll go with Tango", "guess", Intent("letter", "t")),
        ("say that again", "guess", command("repeat")),
        ("go to sleep", "guess", command("sleep")),
        ("absolutely", "answer", command("yes")),
        ("wake up", "wake", command("wake up")),
    ],
)
def test_a_sentence_is_acted_on(hear, text, wanted, intent):
    judgement = hear(text, wanted=wanted)
    assert (judgement.intent, judgement.action) == (intent, "accept")


def test_a_correction_keeps_what_it_replaces(hear):
    intent = hear("No, I meant Tango").intent
    assert (intent.value, intent.replaces) == ("t", "last")


def test_make_up_does_not_wake_the_game(hear):
    assert hear("make up", wanted="wake") == Judgement()


def test_an_answer_is_asked_about_and_a_bare_word_must_fit(hear):
    for text in ("is it window", "window"):
        judgement = hear(text, words=WORDS, pattern="_i____")
        assert (judgement.intent, judgement.action) == (Intent("word", "window"), "confirm")
    assert hear("window", words=WORDS, pattern="_a____").action == "ignore"


@pytest.mark.parametrize("text", ["B, D", "K or L", "C, H, E", "Echo, Tango"])
def test_different_letters_in_one_breath_are_never_acted_on(hear, text):
    assert hear(text).action != "accept"


@pytest.mark.parametrize("text", ["as in boy", "seven", "three", "table", "is dinner ready yet"])
def test_other_words_are_only_an_attempt(hear, text):
    assert hear(text) == Judgement(attempt=True)


@pytest.mark.parametrize(
    "audio",
    [
        click(),
        hum(),
        "um",
        rooms.pink_noise(12_000) / 9,
        rooms.silence(1),
        np.full(9000, np.nan, np.float32),
        np.resize(click(), 600_000),
    ],
)
def test_what_is_not_speech_gets_no_reply(hear, audio):
    assert hear(audio) == hear(audio, wanted="word") == Judgement()


@pytest.mark.parametrize("text", ["yes", "no"])
def test_yes_and_no_count_only_after_a_question(hear, text):
    assert hear(text) == Judgement(attempt=True)
    assert hear(text, wanted="answer").intent == command(text)


def test_a_spoken_y_is_always_the_letter(hear):
    assert hear("Y", wanted="answer").intent == Intent("letter", "y")


@pytest.mark.parametrize("text", ["um", "letter", "B for", "solve", "position", "evil", "hangman"])
def test_the_start_of_a_phrase_asks_for_more_time(recogniser, text):
    assert recogniser.score(utterance(text), expecting()).unfinished


@pytest.mark.parametrize("text", ["E, yes.", "No D, Delta.", "B", "yes", "blank, E, blank", "help"])
def test_a_screen_reader_on_loudspeakers_is_never_taken_for_the_player(hear, text):
    assert hear(text, wanted="answer", needs_attention_word=True) == Judgement()


@pytest.mark.parametrize(
    ("text", "wanted"), [("bravo", "guess"), ("yes", "answer"), ("wake up", "wake")]
)
def test_the_attention_word_gets_the_player_heard(hear, text, wanted):
    judgement = hear(f"hangman {text}", wanted=wanted, needs_attention_word=True)
    assert (judgement.intent, judgement.action) == (FORMS[text], "accept")


@pytest.mark.parametrize("word", ["window", "hotel"])
def test_a_word_is_heard_and_always_confirmed(hear, word):
    for judgement in (hear(f"solve {word}", words=WORDS), hear(word, wanted="word", words=WORDS)):
        assert (judgement.intent, judgement.action) == (Intent("word", word), "confirm")


def test_a_word_that_is_not_on_the_list_is_heard_as_itself(hear):
    assert hear("solve water", words=WORDS).intent == Intent("word", "water")


def test_stop_is_not_a_solution(hear):
    assert hear("stop", wanted="word", words=WORDS).intent == command("stop")


def test_the_players_own_words(model, hear):
    own, _ = load_language().with_own_words("banana = b\ngo back = undo")
    recogniser = WhisperRecogniser(model, own)
    assert judge(recogniser, "banana").intent == B
    assert judge(recogniser, "go back").intent == command("undo")
    assert hear("banana").action == "ignore"


def test_an_unusable_sample_is_named(recogniser):
    def problem(audio, letter):
        return english(recogniser.sample_problem(audio, letter))

    assert problem(utterance("B"), "b") == ""
    assert "catch" in problem(rooms.silence(1), "b")
    assert "long" in problem(np.tile(utterance("B"), 6), "b")
    assert "loud" in problem(np.clip(utterance("B") * 50, -1, 1), "b")
    assert "noise" in problem(utterance(click()), "b")
    assert "something else" in problem(utterance("W"), "b")


def test_samples_teach_a_players_own_way_of_saying_a_letter(recogniser, hear):
    later = spoken("wee", "en-us+m3", 125)
    assert hear(later).action == "ignore"
    recogniser.personalise({"v": [utterance("wee")] * 2, "e": [utterance("E")]})
    assert hear(later).intent == Intent("letter", "v")
    for letter in "bcdegptuz":
        judgement = hear(letter.upper())
        assert judgement.intent.value == letter or judgement.action == "confirm"


def test_wrong_samples_never_get_a_wrong_letter_acted_on(recogniser, hear):
    recogniser.personalise({"b": [utterance("W"), rooms.silence(1)], "d": [utterance("T")] * 3})
    assert hear("W").intent == Intent("letter", "w")
    judgement = hear("T")
    assert judgement.intent == Intent("letter", "t") or judgement.action != "accept"


def test_loading_the_model_imports_no_network_code_and_writes_nothing(model):
    code = (
        "import sys; from voicehang.hearing.recognisers.whisper import files, recogniser;"
        "from voicehang.language.loading import load_language;"
        "recogniser.WhisperRecogniser(files.installed(), load_language());"
        "print(*{'urllib.request', 'huggingface_hub', 'filelock'} & set(sys.modules), end='')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"", b"")
