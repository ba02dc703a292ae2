"""The pipeline in an imagined room, faster than real time: the game plays, people speak."""

import numpy as np
import soundfile
import soxr

from scripts.rig.expectations import expecting
from scripts.rig.rooms import RATE, gain, pink_noise, reverberant, silence
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.pipeline import Pipeline
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent
from voicehang.system.resources import AUDIO

_BLOCK = 320
_CLOCK = 1000.0


def letter(value, probability=0.999, **facts):
    """Whatever doubt there is, is about which letter it was."""
    others = [Intent("letter", other) for other in "fhjklmnqvwx" if other != value]
    doubts = dict.fromkeys(others, (1 - probability) / len(others))
    return Scores({Intent("letter", value): probability, **doubts}, **facts)


def tone(name):
    audio, rate = soundfile.read(AUDIO / f"{name}.wav", dtype="float32")
    return soxr.resample(audio, rate, RATE) / 2


class Scene:
    """`answers` are the recogniser's, in order; the last is repeated.

    By default it takes anything at all for B, so only the pipeline can stop a guess.
    """

    def __init__(self, *answers, echo_db=None, reverb=False, hiss_db=None, **expectation):
        self.judged, self.learned, self.events = [], [], []
        self.now = 0.0
        self._answers = list(answers or [letter("b")])
        self._echo_db, self._reverb, self._hiss_db = echo_db, reverb, hiss_db
        self._microphone = self._speaker = silence(0)
        self.pipeline = Pipeline(
            self._post, self._score, load_language(), lambda audio, _: self.learned.append(audio)
        )
        self.pipeline.expectation = expecting(**expectation)

    def say(self, at, audio):
        """Returns when it ends."""
        self._microphone = _mixed(self._microphone, at, audio)
        return at + len(audio) / RATE

    def play(self, at, audio, delay=0.04, heard=True):
        """Returns when it ends."""
        self._speaker = _mixed(self._speaker, at, audio)
        if self._echo_db is not None and heard:
            echo = reverberant(audio, 0.4, direct_db=3) if self._reverb else audio
            self.say(at + delay, gain(echo, self._echo_db))
        return at + len(audio) / RATE

    def run(self, until=None):
        until = until or max(len(self._microphone), len(self._speaker)) / RATE + 2
        stop = round(until * RATE)
        microphone = np.pad(self._microphone, (0, stop + _BLOCK))
        if self._hiss_db is not None:
            microphone += gain(pink_noise(len(microphone)), self._hiss_db)
        for start in range(round(self.now * RATE), stop, _BLOCK):
            self.now = (start + _BLOCK) / RATE
            ahead = start + 3 * _BLOCK
            self.pipeline.played(self._speaker[ahead : ahead + _BLOCK], _CLOCK + ahead / RATE)
            self.pipeline.feed(microphone[start : start + _BLOCK], _CLOCK + start / RATE)
        return self

    def of(self, kind):
        return [event for _, event in self.events if isinstance(event, kind)]

    def times(self, kind):
        return [time for time, event in self.events if isinstance(event, kind)]

    def _post(self, event):
        self.events.append((self.now, event))

    def _score(self, audio, expectation):
        self.judged.append((self.now, audio))
        answer = self._answers.pop(0) if len(self._answers) > 1 else self._answers[0]
        return answer(audio) if callable(answer) else answer


def _mixed(track, at, audio):
    start = round(at * RATE)
    track = np.pad(track, (0, max(start + len(audio) - len(track), 0)))
    track[start : start + len(audio)] += audio
    return track
