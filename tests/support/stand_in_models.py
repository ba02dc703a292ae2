"""The real Whisper recogniser over made-up models, whose scores are the same on any processor."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import numpy as np

from scripts.rig.expectations import expecting
from scripts.rig.rooms import RATE, pink_noise
from scripts.rig.voices import spoken
from tests.support.spellings import frames_of
from voicehang.hearing.recognisers.whisper import files, recogniser
from voicehang.hearing.recognisers.whisper.lexicon import lexicon_for
from voicehang.hearing.recognisers.whisper.models import NOISE, SpotterOutput, log_softmax
from voicehang.hearing.recognisers.whisper.phrases import Phrases, words_of
from voicehang.hearing.spelling.symbols import OTHER_WORD
from voicehang.language.loading import load_language
from voicehang.protocol.intents import NOTHING

_FRAME = RATE // 50  # samples to each of the spotter's frames
_UNLIKELY = 1e-6
_SAME_SOUND = 0.15  # the most of a clip's energy that may differ where it is found


@dataclass
class Opinion:
    """What the models make of one sound. By default both agree on `text`, and are sure."""

    text: str = ""  # gives the phones
    spotted: dict | None = None  # the probability of each of the spotter's classes
    written: dict | None = None  # the log-probability of each of Whisper's transcripts
    scored: dict = field(default_factory=dict)  # and of other texts, if it is asked about them
    alone: dict | None = None  # the classes, for a letter that is cut out of its sentence
    spelled: list | None = None  # the letter head's probabilities, for each thing that is said
    addressed: float = 0.0
    broken: float = 0.0


class StandInModels:
    """Plays the part of both the spotter and Whisper, for `self.recogniser`."""

    def __init__(self, language=None):
        language = language or load_language()
        with np.load(files.tuning(language.code)) as stored:
            self.classes = stored["names"].tolist()
            self.sounds = stored["phone_names"].tolist()
            self.symbols = stored["symbols"].tolist()
        self.weights = "made up"
        self.transcribed = 0  # how often Whisper was asked
        self._lexicon = lexicon_for(language, self.sounds)
        self._phrases = Phrases(language, self.classes)
        self._opinions = {}  # by the length of the sound, which survives levelling
        self._latest = Opinion("Hello.")
        with mock.patch.multiple(recogniser, Spotter=lambda *_: self, Transcriber=lambda *_: self):
            self.recogniser = recogniser.WhisperRecogniser(Path(), language)

    def sound(self, text="", **opinion):
        """Return a sound of which the models will have this opinion."""
        length = 2 * RATE + len(self._opinions)
        self._opinions[length] = Opinion(text, **opinion)
        return pink_noise(length) / 10

    def spot(self, audio):
        is_whole = len(audio) in self._opinions
        opinion = self._latest = self._opinions.get(len(audio), self._latest)
        spotted = opinion.spotted or {self._phrases.read(opinion.text, expecting()).form: 1.0}
        if not is_whole:
            spotted = opinion.alone or spotted
        assert set(spotted) <= set(self.classes)
        scores = np.log([spotted.get(name, _UNLIKELY) for name in self.classes])
        symbols = frames_of(opinion.spelled or self._slots(opinion.text, spotted), self.symbols)
        vector = np.random.default_rng(list(opinion.text.encode())).standard_normal(256).clip(0)
        return SpotterOutput(
            log_softmax(scores),
            self._phones(opinion.text, len(audio) // _FRAME),
            symbols,
            opinion.addressed,
            opinion.broken,
            np.tile(vector, (len(symbols), 1)),
        )

    def _slots(self, text, spotted):
        """Return the name that is spotted, or else a symbol for each word of the text."""
        if len(max(spotted, key=spotted.get)) == 1:
            return [{name: share for name, share in spotted.items() if len(name) == 1}]
        meanings = [self._phrases.spoken.get(word, NOTHING) for word in words_of(text)]
        return [meant.value if meant.kind == "letter" else OTHER_WORD for meant in meanings]

    def listen(self, audio, earlier):
        self.transcribed += 1
        return self

    def transcripts(self):
        return self._latest.written or {self._latest.text: -0.1}

    def score(self, text):
        return self._latest.scored.get(text, -30.0)

    def _phones(self, text, frames):
        """Return log-probabilities with one sure frame for each phone, and gaps between."""
        scores = np.full((frames, len(self.sounds)), -12.0, np.float32)
        scores[:, 0] = 0
        for frame, phone in zip(range(2, frames, 2), self._lexicon.roughly(text), strict=False):
            scores[frame, [0, phone]] = -12.0, 0.0
        return scores


class KnownClips:
    """A recogniser for whole games, whose models get right each clip that it was told of."""

    def __init__(self, language=None):
        self._models = StandInModels(language)
        self._clips = {}

    def told(self, text, clip):
        """Note that this clip says `text`, and return the clip."""
        self._clips[text] = clip
        return clip

    def spoken(self, text):
        """Return the text in the synthetic voice, as a known clip."""
        return self.told(text, spoken(text))

    def score(self, audio, expectation):
        found = [(at, text) for text, clip in self._clips.items() for at in _places(clip, audio)]
        text = " ".join(text for _, text in sorted(found))
        sound = self._models.sound(text, spotted=None if text else {NOISE: 1.0})
        return self._models.recogniser.score(sound, expectation)

    def personalise(self, samples):
        self._models.recogniser.personalise(samples)


def _places(clip, audio):
    """Return each place at which the audio holds the clip."""
    audio = np.pad(audio.astype(float), len(clip))
    size = 1 << len(audio).bit_length()
    products = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(clip, size).conj())
    running = np.concatenate([[0], np.cumsum(audio**2)])
    energies = running[len(clip) :] - running[: -len(clip)]
    energy = float(np.sum(clip**2))
    differences = (energies - 2 * products[: len(energies)] + energy) / energy
    places = []
    while differences.min() < _SAME_SOUND:
        best = int(differences.argmin())
        places.append(best - len(clip))
        differences[max(best - len(clip) // 2, 0) : best + len(clip) // 2] = math.inf
    return places
