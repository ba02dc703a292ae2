"""The built-in recogniser: decisions over a made-up decoder, and rates with the real one."""

import itertools
from types import SimpleNamespace
from unittest import mock

import pytest
from pocketsphinx import Decoder

from scripts.rig.expectations import expecting
from scripts.rig.rooms import RATE, joined, pink_noise
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from tests.support.recognition import judge, padded
from tests.support.recordings import clips, needs_recordings
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import sphinx
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Judgement

LANGUAGE, _ = load_language().with_own_words("strawberry = s\nsnowfox = f\nzqxj = c")
WORDS = ("banana", "elephant", "ice cream", "qzxv", "window")
VOICES = ("en-us", "en-us+m3")
READER = {"needs_attention_word": True}
ANSWER, ASLEEP = {"wanted": "answer"}, {"wanted": "wake"}
SOUND = pink_noise(RATE) / 10

# What is said, the words of the grammar for it, what is expected, and what it means.
UNDERSTOOD = [
    ("Bravo", "bravo", {}, "b"),
    ("letter B", "letter b", {}, "b"),
    ("B as in boy", "b. as in {example}.B", {}, "b"),
    ("Tango please", "tango please", {}, "t"),
    ("repeat", "repeat", {}, "repeat"),
    ("Is there a W in the word?", "is there a w in the word", {}, "w"),
    ("I'll go with Romeo", "i'll go with romeo", {}, "r"),
    ("Can I have a clue?", "can i have a clue", {}, "hint"),
    ("Say that again", "say that again", {}, "repeat"),
    ("I think it's elephant", "i. think it's elephant", {}, "elephant"),
    ("That's right", "that's right", ANSWER, "yes"),
    ("strawberry", "strawberry", {}, "s"),
    ("snow fox", "snowfox", {}, "f"),
    ("solve elephant", "solve elephant", {}, "elephant"),
    ("ice cream", "ice cream", {"wanted": "word"}, "ice cream"),
    ("yes", "yes", ANSWER, "yes"),
    ("wake up", "wake up", ASLEEP, "wake up"),
    ("hangman Tango", "hangman tango", READER, "t"),
]
NOT_WANTED = [
    ("yes", "yes", {}),
    ("Tango", "tango", ASLEEP),
    ("make up", "make up", ASLEEP),
    ("Tango", "tango", READER),
    ("No D, Delta.", "no d delta", READER),
]
BEGINNINGS = [("solve", "solve"), ("letter", "letter"), ("W as in", "w. as in")]


def accepts(start, end, arcs, words):
    """Return whether the words lead from `start` to `end`. An arc with no word is free."""

    def follow(states, word):
        return {to for at, to, _, *label in arcs if at in states and label == word}

    def with_free_moves(states):
        while further := follow(states, []) - states:
            states |= further
        return states

    states = with_free_moves({start})
    for word in words:
        states = with_free_moves(follow(states, [word]))
    return end in states


class StandIns:
    """A decoder that hears `words` if the grammar in use has them, and a speech detector."""

    def __init__(self):
        self._words, self._speech, self._passes_check = "", 1.0, True
        self._grammars, self._search = {}, None
        with mock.patch.multiple(sphinx, Decoder=self._decoder, VoiceActivityDetector=lambda: self):
            self.recogniser = sphinx.SphinxRecogniser(LANGUAGE)

    def hear(self, words, speech=1.0, passes_check=True, **facts):
        self._words, self._speech, self._passes_check = words, speech, passes_check
        return judge(self.recogniser, SOUND, words=WORDS, **facts)

    def _decoder(self, **options):
        dictionary = Decoder(**options)
        return mock.Mock(
            config={},
            add_word=dictionary.add_word,
            lookup_word=dictionary.lookup_word,
            create_fsg=lambda name, start, end, arcs: (start, end, arcs),
            add_fsg=self._grammars.__setitem__,
            activate_search=self._activate,
            hyp=self._hypothesis,
        )

    def _activate(self, name):
        self._search = name

    def _hypothesis(self):
        if self._search == "check" and not self._passes_check:
            return None
        # The first search knows no solution, and hears one as a slot's sounds.
        for words in (self._words, self._words.replace("elephant", "{word}.EH")):
            if accepts(*self._grammars[self._search], words.split()):
                return SimpleNamespace(hypstr=words)
        return None

    def reset(self):
        pass

    def measure(self, frame):
        return SimpleNamespace(speech=self._speech)


@pytest.fixture(scope="module")
def made_up():
    return StandIns()


@pytest.fixture(scope="module")
def real():
    return sphinx.SphinxRecogniser(LANGUAGE)


@pytest.mark.parametrize(("words", "facts", "value"), [row[1:] for row in UNDERSTOOD])
def test_the_grammar_has_the_phrase_and_it_is_understood(made_up, words, facts, value):
    judgement = made_up.hear(words, **facts)
    assert judgement.intent.value == value
    assert judgement.action != "ignore"


@pytest.mark.parametrize(("words", "facts"), [row[1:] for row in NOT_WANTED])
def test_it_ignores_what_is_not_wanted_now(made_up, words, facts):
    assert made_up.hear(words, **facts).action == "ignore"


@pytest.mark.parametrize(
    "words", ["bravo", "strawberry", "b.", "w.", "let's try tango", "solve elephant"]
)
def test_it_asks_about_every_guess(made_up, words):
    assert made_up.hear(words).action == "confirm"


def test_an_answer_is_accepted_only_if_it_is_clear_speech_and_passes_the_check(made_up):
    assert made_up.hear("yes", **ANSWER).action == "accept"
    assert made_up.hear("yes", passes_check=False, **ANSWER).action == "confirm"
    assert made_up.hear("yes", speech=0.9, **ANSWER).action == "confirm"
    assert made_up.hear("yes", speech=0.5, **ANSWER) == Judgement()


def test_it_never_vouches_for_a_costly_command(made_up):
    actions = [made_up.hear(words).action for words in ("repeat", "quit", "new game")]
    assert actions == ["accept", "confirm", "confirm"]


@pytest.mark.parametrize("words", [words for _, words in BEGINNINGS])
def test_it_waits_after_a_beginning(made_up, words):
    assert made_up.hear(words).action != "accept"
    assert made_up.recogniser.score(SOUND, expecting(words=WORDS)).unfinished


@needs_espeak
@pytest.mark.slow
def test_the_real_decoder_understands(real, check_rate):
    right = {}
    for (text, _, facts, value), voice in itertools.product(UNDERSTOOD, VOICES):
        judgement = judge(real, padded(spoken(text, voice)), words=WORDS, **facts)
        right[text, voice] = judgement.intent.value == value
    for (text, _), voice in itertools.product(BEGINNINGS, VOICES):
        scores = real.score(padded(spoken(text, voice)), expecting(words=WORDS))
        right[text, voice] = scores.unfinished
    check_rate("PocketSphinx: phrases understood", right, at_least=36)


@needs_espeak
@pytest.mark.slow
def test_the_real_decoder_ignores_noise_and_what_is_not_wanted(real, check_rate):
    right = {}
    for (text, _, facts), voice in itertools.product(NOT_WANTED, VOICES):
        judgement = judge(real, padded(spoken(text, voice)), words=WORDS, **facts)
        right[text, voice, *facts] = judgement.action == "ignore"
    noises = {"quiet": joined(1.0), "hum": hum(), "click": click(), "fan": SOUND}
    for name, noise in noises.items():
        right[name] = not real.score(padded(noise), expecting()).probabilities
    check_rate("PocketSphinx: unwanted sounds ignored", right, at_least=12)


@pytest.mark.slow
@needs_recordings
def test_the_real_decoder_accepts_no_real_noise(real, check_rate):
    asked = expecting("answer")
    right = {
        clip.path.name: first_judgement(read_recording(clip.path), real, asked)[0].action
        != "accept"
        for clip in clips("noise")
    }
    check_rate("PocketSphinx: real noises not accepted", right, at_least=len(right) - 2)
