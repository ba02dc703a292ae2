"""Simulated players, each with things to say and what they mean by them."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import soxr

from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio
from scripts.rig.voices import faded, spoken, trimmed
from voicehang.language.loading import load_language
from voicehang.protocol.intents import NOTHING, Intent, command

LANGUAGE = load_language()

_ACCENTS = ("en", "en-us", "en-gb-scotland", "en-gb-x-rp", "en-029")
_VARIANTS = ("m1", "m3", "m5", "m7", "f1", "f2", "f3", "f4")
# These and the puzzled sentences are model-written.
_COMMANDS = {
    "repeat": "repeat",
    "chances": "chances",
    "how many chances do I have left": "chances",
    "tried": "tried",
    "what letters have I tried": "tried",
    "read me the word": "word",
}
_GUESSES = ("is there a letter {}", "I would like to try {}", "how about {}")
_PUZZLED = (
    "this one is beyond me I am afraid",
    "my teacher never told us about this",
    "why does it keep doing that to me",
    "that was not very fair of you",
)


class Saying(NamedTuple):
    sound: Audio
    meant: Intent  # NOTHING for words to the game that it has no meaning for


class Player(Protocol):
    def move(self) -> Saying:
        """Return a guess, a command, or something that the game cannot understand."""

    def answer(self, word: str) -> Saying:
        """Return "yes" or "no"."""


class RecordedPlayer:
    """Says one person's letters, at times with a child's pitch. A helper gives the answers."""

    def __init__(self, clips: Sequence[Recording], rng: random.Random) -> None:
        self._rng = rng
        kind = rng.choice(["letter", "letter", "cut"])
        speaker = rng.choice(sorted({clip.speaker for clip in clips if clip.kind == kind}))
        self._own = [clip for clip in clips if (clip.kind, clip.speaker) == (kind, speaker)]
        self._others = [clip for clip in clips if clip.kind == "command"]
        self._pitch = rng.choice([rng.uniform(0.88, 1.12), rng.uniform(1.1, 1.55)])

    def move(self) -> Saying:
        clip = self._rng.choice(self._own)
        pitch = self._pitch * self._rng.uniform(0.96, 1.04)
        sound = soxr.resample(faded(trimmed(clip.sound())), RATE * pitch, RATE)
        return Saying(sound, Intent("letter", clip.label))

    def answer(self, word: str) -> Saying:
        clip = self._rng.choice([clip for clip in self._others if clip.label == word])
        return Saying(trimmed(clip.sound(), 30), command(word))


class PuzzledChild:
    """Says whole sentences to the game, none of which it knows."""

    def __init__(self, clips: Sequence[Recording], rng: random.Random) -> None:
        self._rng = rng
        sentences = [clip for clip in clips if clip.kind == "talk" and clip.label.count(" ") > 1]
        speaker = rng.choice(sentences).speaker
        self._own = [clip for clip in sentences if clip.speaker == speaker]

    def move(self) -> Saying:
        return Saying(trimmed(self._rng.choice(self._own).sound(), 30), NOTHING)

    def answer(self, word: str) -> Saying:
        return self.move()


class SyntheticPlayer:
    """Says everything in one eSpeak voice, as no person was recorded saying both B and yes."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._voice = f"{rng.choice(_ACCENTS)}+{rng.choice(_VARIANTS)}"

    def move(self) -> Saying:
        rng = self._rng
        letter = rng.choice(LANGUAGE.alphabet)
        guess = Intent("letter", letter)
        text = rng.choice(list(_COMMANDS))
        choices = {
            (f"{letter.upper()}.", guess): 2,
            (LANGUAGE.code_words[letter], guess): 3,
            (rng.choice(_GUESSES).format(f"{letter.upper()}."), guess): 1,
            (text, command(_COMMANDS[text])): 2,
            (rng.choice(_PUZZLED), NOTHING): 2,
        }
        [(text, meant)] = rng.choices(list(choices), list(choices.values()))
        return Saying(self._say(text), meant)

    def answer(self, word: str) -> Saying:
        return Saying(self._say(word), command(word))

    def _say(self, text: str) -> Audio:
        return spoken(text, self._voice, self._rng.randint(125, 175))
