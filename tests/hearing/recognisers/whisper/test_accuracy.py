"""The real models, by rates over many clips. test_recogniser.py tests the decisions.

The synthetic voices are robotic, and Whisper follows few of their Spanish sentences. Phrases that
are missed stay in their sets, and count as misses.
"""

import itertools
import subprocess
import sys

import pytest

from scripts.rig import rooms
from scripts.rig.expectations import expecting
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.recognition import judge, padded
from tests.support.recordings import clips, needs_recordings
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, Judgement, command
from voicehang.rules.spelling_diff import edits

pytestmark = [needs_espeak, pytest.mark.slow]

ENGLISH, SPANISH = load_language(), load_language("es")
FORMS = ENGLISH.sentences.forms
VOICES = ("en-us+m3", "en-gb+m2")
SPANISH_VOICES = ("es+m3", "es-419+f2")
WORDS = ("window", "garden", "hotel", "yellow", "morning", "echo", "seven")
ANSWER, ASLEEP = {"wanted": "answer"}, {"wanted": "wake"}
SPELLING = {"dictation": "letters"}
READER = {"needs_attention_word": True}


@pytest.fixture(scope="module")
def loaded(model):
    return WhisperRecogniser(model, ENGLISH)


@pytest.fixture
def english(loaded):
    loaded.personalise({})
    return loaded


@pytest.fixture(scope="module")
def spanish(model):
    return WhisperRecogniser(model, SPANISH)


def letter(value):
    return Intent("letter", value)


def hear_all(recogniser, texts, voices=VOICES, **facts):
    """Return the judgement of each text in each voice."""
    return {
        (text, voice): judge(recogniser, padded(spoken(text, voice)), **facts)
        for text, voice in itertools.product(texts, voices)
    }


def taken(recogniser, meanings, action=None, voices=VOICES, **facts):
    """Return whether each text in each voice got its meaning, and `action` if that is given."""
    return {
        (text, voice): judgement.intent == meanings[text] and action in (None, judgement.action)
        for (text, voice), judgement in hear_all(recogniser, meanings, voices, **facts).items()
    }


def hear_recordings(recogniser, recordings, **facts):
    expectation = expecting(**facts)
    return {
        clip: first_judgement(read_recording(clip.path), recogniser, expectation)[0]
        for clip in recordings
    }


def test_each_way_of_saying_a_letter_is_one_guess(english, check_rate):
    texts = ["B", "Bravo", "letter B", "B as in boy", "B for boy", "Um, B", "B, please", "B, B"]
    right = {}
    for text, voice in itertools.product(texts, VOICES):
        scores = english.score(padded(spoken(text, voice)), expecting())
        right[text, voice] = scores.contender(expecting()) == letter("b") and not scores.unfinished
    check_rate("ways of saying B", right, at_least=12)


def test_short_forms_are_acted_on_even_when_very_quiet(english, check_rate):
    texts = ["Tango", "X", "Y", "undo", "start", "repeat", "got it", "position three"]
    right = taken(english, {text: FORMS[text.lower()] for text in texts}, "accept")
    right |= taken(english, {text: FORMS[text] for text in ("yes", "no")}, "accept", **ANSWER)
    right |= taken(english, {"stop": command("stop")}, "accept", wanted="word", words=WORDS)
    for text in texts:
        quiet = padded(rooms.too_quiet(spoken(text, VOICES[0])))
        right[text, "quiet"] = judge(english, quiet).intent == FORMS[text.lower()]
    check_rate("short forms acted on", right, at_least=24)


def test_sentences_are_acted_on(english, check_rate):
    meanings = {
        "Is there an F?": letter("f"),
        "I'll go with Tango": letter("t"),
        "No, I meant Tango": letter("t"),
        "say that again": command("repeat"),
        "go to sleep": command("sleep"),
    }
    right = taken(english, meanings, "accept")
    right |= taken(english, {"absolutely": command("yes")}, "accept", **ANSWER)
    right |= taken(english, {"wake up": command("wake up")}, "accept", **ASLEEP)
    for text, wanted in [("bravo", "guess"), ("yes", "answer"), ("wake up", "wake")]:
        meaning = {f"hangman {text}": FORMS[text]}
        right |= taken(english, meaning, "accept", wanted=wanted, **READER)
    check_rate("sentences acted on", right, at_least=13)


def test_solutions_are_offered(english, check_rate):
    words = {word: Intent("word", word) for word in ("window", "hotel", "echo", "seven", "water")}
    solves = {f"solve {word}": intent for word, intent in words.items()}
    right = taken(english, solves, words=WORDS)
    right |= taken(english, words, wanted="word", words=WORDS)
    asked = dict.fromkeys(["is it window", "window."], words["window"])
    right |= taken(english, asked, words=WORDS, pattern="_i____")
    check_rate("solutions offered", right, at_least=16)


def test_the_start_of_a_phrase_asks_for_more_time(english, check_rate):
    texts = ["um", "letter", "B as in", "B for", "solve", "position", "evil", "hangman"]
    right = {
        (text, voice): english.score(padded(spoken(text, voice)), expecting()).unfinished
        for text, voice in itertools.product(texts, VOICES)
    }
    check_rate("beginnings waited on", right, at_least=10)


def test_what_is_not_one_guess_is_not_taken_for_one(english, check_rate):
    # These may be asked about, as every short word is.
    several = hear_all(english, ["B, D", "K or L", "C, H, E", "Echo, Tango", "three"])
    words = hear_all(english, ["as in boy", "seven", "table", "is dinner ready yet"])
    lines = ["E, yes.", "No D, Delta.", "B", "yes", "blank, E, blank", "help"]
    unheard = hear_all(english, lines, VOICES[:1], **ANSWER, **READER)
    unheard |= hear_all(english, ["make up"], **ASLEEP) | hear_all(english, ["um"])
    right = {clip: judgement.action != "accept" for clip, judgement in several.items()}
    right |= {clip: judgement == Judgement(attempt=True) for clip, judgement in words.items()}
    right |= {clip: judgement == Judgement() for clip, judgement in unheard.items()}
    check_rate("other speech not taken", right, at_least=25)


def test_noise_gets_no_reply(english, spanish, check_rate):
    noises = {f"click {seed}": click(seed) for seed in range(3)}
    noises |= {f"hum {pitch}": hum(pitch=pitch) for pitch in (110, 140, 220)}
    noises |= {f"fan {seed}": rooms.pink_noise(12_000, seed) / 9 for seed in range(3)}
    right = {
        (name, code): judge(recogniser, padded(noise)) == Judgement()
        for name, noise in noises.items()
        for code, recogniser in [("en", english), ("es", spanish)]
    }
    check_rate("noises ignored", right, at_least=16)


def test_the_players_own_words_are_heard(model, check_rate):
    own, _ = ENGLISH.with_own_words("banana = b\ngo back = undo\nstrawberry = s\nelephant = e")
    right = taken(WhisperRecogniser(model, own), own.own_words, voices=(*VOICES, "en-us"))
    check_rate("own words heard", right, at_least=9)


def test_samples_teach_a_players_own_way_of_saying_a_letter(english, check_rate):
    voice = VOICES[0]
    own_ways = {"c": "kuh", "v": "wee"}
    takes = {
        (name, rate): padded(spoken(said, voice, rate))
        for name, said in own_ways.items()
        for rate in range(110, 190, 10)
    }

    def is_taken(name, take):
        judgement = judge(english, take)
        return (judgement.intent, judgement.action) == (letter(name), "accept")

    before = {key: not is_taken(key[0], take) for key, take in takes.items()}
    samples = {name: own_ways.get(name, name.upper()) for name in ENGLISH.alphabet}
    english.personalise(
        {name: [padded(spoken(said, voice, 155))] for name, said in samples.items()}
    )
    after = {key: judge(english, take).intent == letter(key[0]) for key, take in takes.items()}
    others = taken(english, {name.upper(): letter(name) for name in "bdegkptu"}, voices=[voice])
    check_rate("own ways not taken before training", before, at_least=12)
    check_rate("own ways heard after training", after, at_least=12)
    check_rate("other names after training", others, at_least=6)


def test_spellings_are_followed_in_both_languages(english, spanish, check_rate):
    spellings = {
        "W, O, R, K": "work",
        "S K Y": "sky",
        "L, E, double S": "less",
        "I, T, apostrophe, S": "it's",
        "capital J, U, L, Y": "july",
        "fox, F, O, X, fox": "fox",
        "Charlie, Oscar, Whiskey": "cow",
        "F, R, E, I, N, D": "freind",
        ", ".join("WORKSHOPS" * 3): "workshops" * 3,
    }
    in_spanish = {"ce, a, doble ele, e": "calle", "a, eñe, o": "año", "te, i con tilde, o": "tío"}
    right = taken(
        english, {text: Intent("word", word) for text, word in spellings.items()}, **SPELLING
    )
    runs = {text: Intent("word", word) for text, word in in_spanish.items()}
    right |= taken(spanish, runs, voices=SPANISH_VOICES, **SPELLING)
    check_rate("spellings followed", right, at_least=18)


def test_spanish_letters_are_heard_as_either_region_says_them(spanish, check_rate):
    names = {
        **{"eñe": "ñ", "jota": "j", "zeta": "z", "ye": "y", "i griega": "y", "uve": "v"},
        **{"ve corta": "v", "be larga": "b", "ve de vaca": "v", "B de Barcelona": "b"},
        **{"uve doble": "w", "tango": "t", "la eme": "m", "¿hay una eme?": "m", "e": "e"},
    }
    meanings = {text: letter(value) for text, value in names.items()}
    right = taken(spanish, meanings, voices=SPANISH_VOICES, alphabet=SPANISH.alphabet)
    for clip, judgement in hear_all(spanish, ["be", "ve"], SPANISH_VOICES).items():
        right[clip] = {judgement.intent.value, judgement.rival} == {"b", "v"}
    check_rate("Spanish letters", right, at_least=27)


def test_spanish_commands_and_solutions_are_heard_and_talk_is_not(spanish, check_rate):
    facts = {"voices": SPANISH_VOICES, "alphabet": SPANISH.alphabet}
    commands = {"ayuda": "help", "por favor, una pista": "hint", "dame una pista": "hint"}
    right = taken(
        spanish, {text: command(name) for text, name in commands.items()}, "accept", **facts
    )
    right |= taken(
        spanish, {"sí": command("yes"), "no": command("no")}, "accept", **ANSWER, **facts
    )
    words = ("planeta", "ventana")
    solutions = {f"creo que es {word}": Intent("word", word) for word in words}
    right |= taken(spanish, solutions, words=words, pattern="_______", **facts)
    talk = ["¿hay leche en casa?", "la cena está lista", "gracias", "mañana"]
    heard = hear_all(spanish, talk, **facts)
    ignored = {clip: judgement.action == "ignore" for clip, judgement in heard.items()}
    check_rate("Spanish commands and solutions", right, at_least=5)
    check_rate("Spanish talk ignored", ignored, at_least=6)


@needs_recordings
@pytest.mark.parametrize(
    ("kind", "speakers", "named"),
    [
        ("nato", ["callie", "richard", "scottish-woman"], 23),
        ("letter", ["callie", "richard", "susan"], 21),
    ],
)
def test_real_speakers_letters_are_named(english, check_rate, kind, speakers, named):
    recordings = [clip for name in speakers for clip in clips(kind, name)]
    heard = hear_recordings(english, recordings[::3])  # each letter once
    right = {clip.path: judgement.intent == letter(clip.label) for clip, judgement in heard.items()}
    harmless = {clip.path: right[clip.path] or heard[clip].action != "accept" for clip in heard}
    check_rate(f"real {kind} clips named", right, at_least=named)
    check_rate(f"real {kind} clips not charged wrongly", harmless, at_least=len(heard) - 2)


@needs_recordings
def test_real_spelled_words_are_followed(english, check_rate):
    recordings = [clip for name in ("speller-01", "speller-03") for clip in clips("spelling", name)]
    heard = hear_recordings(english, recordings, **SPELLING)
    near = {
        clip.path: len(edits(judgement.intent.value, clip.label)) <= 1
        for clip, judgement in heard.items()
    }
    check_rate("real spellings within one slip", near, at_least=17)


def test_loading_the_model_imports_no_network_code_and_writes_nothing(model):
    code = (
        "import sys; from voicehang.hearing.recognisers.whisper import files, recogniser;"
        "from voicehang.language.loading import load_language;"
        "recogniser.WhisperRecogniser(files.installed(), load_language());"
        "print(*{'urllib.request', 'huggingface_hub', 'filelock'} & set(sys.modules), end='')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"", b"")
