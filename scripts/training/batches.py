"""An endless stream of training batches, no two alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from scripts.training import augment
from scripts.training.corpus import ROOM, Clip
from scripts.training.course import Course
from voicehang.hearing.recognisers.whisper.features import HOP, levelled, log_mel
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.protocol.intents import command

SIZE = 16
LONGEST = 2.4 * augment.RATE
SHARES = {
    "cut letter": 19,
    "cut word": 3,
    "cut other": 2.5,
    "whole letter": 3,
    "whole code word": 1.5,
    "whole word": 5,
    "whole other": 5,
    "kokoro letter": 16,
    "kokoro code word": 1.5,
    "kokoro word": 6,
    "kokoro other": 3.5,
    "plain letter": 5,
    "plain code word": 3,
    "plain word": 10,
    "plain other": 19,
}
LETTERS = ["cut letter"] * 3 + ["kokoro letter"] * 2 + ["whole letter", "plain letter"]
CODE_WORDS = ["whole code word", "kokoro code word", "plain code word"]
WORDS = ["whole word", "kokoro word", "plain word"]


class Example(NamedTuple):
    sound: np.ndarray
    label: str
    text: str | None  # None if its sounds are not those of any words
    broken: bool | None = False  # off in mid-word; None if that may seem so


def _group(clip: Clip, course: Course) -> str:
    if clip.label in (NOISE, ROOM):
        return clip.label
    source = clip.source if clip.source in ("cut", "whole", "kokoro") else "plain"
    meant = course.phrases.get(clip.text)
    if (meant and meant.kind == "letter") or (len(clip.label) == 1 and " " not in clip.text):
        return f"{source} {'letter' if len(clip.label) == 1 else 'code word'}"
    return f"{source} {'word' if clip.label == TALK and ' ' not in clip.text else 'other'}"


def _ends_abruptly(clip: Clip) -> bool | None:
    return None if clip.source == "cut" else False


class Batches:
    def __init__(self, course: Course, clips: list[Clip], seed: int, review: bool = False) -> None:
        self.review = review
        self.course, self.language = course, course.language
        self.rng = np.random.default_rng(seed)
        self.groups = defaultdict(list)
        self.letters_by = defaultdict(list)
        self.saying = defaultdict(list)
        for clip in clips:
            group = _group(clip, course)
            if len(clip.samples) < LONGEST or clip.label in (NOISE, ROOM):
                self.groups[group].append(clip)
            if group.endswith("letter"):
                self.letters_by[clip.speaker].append(clip)
            self.saying[clip.text].append(clip)
        for group in SHARES:  # without real speech, the best synthetic speech stands in for it
            self.groups.setdefault(group, self.groups[f"kokoro {group.partition(' ')[2]}"])
        self.examples, self.of_class = defaultdict(list), defaultdict(list)
        for clip in clips:
            if len(clip.label) > 1 and clip.label[0] != "<" and len(clip.samples) < LONGEST:
                self.of_class[clip.label].append(clip)
            if clip.text.startswith(link := f"{course.example_link} "):
                self.examples[clip.text[len(link)]].append(clip)
        self.talk = [clip for clip in clips if clip.label == TALK and clip.text.count(" ") > 1]

    def __iter__(self) -> Iterator[tuple[np.ndarray, list[Example]]]:
        """Clips of like length go together, so that little time is spent on padding."""
        makers: dict[Callable[[], Example], float] = {
            **{partial(self._plain, group): share for group, share in SHARES.items()},
            self._joined: 4,
            self._opened: 3,
            self._stammered: 5,
            self._broken_off: 5,
            self._hummed: 0.7 * bool(self.saying["m"]),
            self._real_noise: 2.5,
            self._made_noise: 1.5 + 3 * self.review,
            self._reviewed: 50 * self.review,
        }
        weights = np.array(list(makers.values())) / sum(makers.values())
        while True:
            chosen = self.rng.choice(len(makers), SIZE * 16, p=weights)
            examples = [list(makers)[number]() for number in chosen]
            examples.sort(key=lambda example: len(example.sound) * self.rng.uniform(0.9, 1.1))
            for at in self.rng.permutation(16) * SIZE:
                batch = examples[at : at + SIZE]
                yield self.heard([example.sound for example in batch]), batch

    def heard(self, sounds: list[np.ndarray]) -> np.ndarray:
        """As the encoder is given them, each in a scene of its own."""
        margin = self.rng.triangular(0.05, 0.35, 0.6) * augment.RATE
        frames = int(max(map(len, sounds)) + margin) // (8 * HOP) * 8 + 8
        return np.stack([log_mel(self._scene(sound, frames), frames) for sound in sounds])

    def _pick(self, clips: list[Clip]) -> Clip:
        return clips[self.rng.integers(len(clips))]

    def _plain(self, group: str) -> Example:
        clip = self._some(group)
        return Example(self.voice(clip), clip.label, clip.text, _ends_abruptly(clip))

    def _reviewed(self) -> Example:
        """A command or a code word. Those that are said most come most."""
        often = [
            *self.course.everyday * 2,
            *(word.lower() for word in self.language.code_words.values()),
        ]
        labels = [label for label in often if label in self.of_class]
        label = self.rng.choice(labels if self.rng.random() < 0.5 else list(self.of_class))
        clip = self._pick(self.of_class[label])
        return Example(self.voice(clip), clip.label, clip.text)

    def _stammered(self) -> Example:
        clip = self._some(*LETTERS, *CODE_WORDS * 2, *WORDS[:2])
        sound = augment.stammered(self.voice(clip), self.rng)
        return Example(sound, clip.label, None, _ends_abruptly(clip))

    def _broken_off(self) -> Example:
        clip = self._some(*LETTERS[3:], *CODE_WORDS, *WORDS[:2])
        return Example(augment.start_of(self.voice(clip), self.rng), clip.label, None, True)

    def _hummed(self) -> Example:
        clip = self._said("m", "m", "n")
        return Example(augment.hummed(self.voice(clip), self.rng), UNFINISHED, None, None)

    def _real_noise(self) -> Example:
        return Example(self._noise(int(self.rng.uniform(0.2, 1.3) * augment.RATE)), NOISE, "", None)

    def _made_noise(self) -> Example:
        return Example(augment.made_noise(self.rng), NOISE, "", None)

    def voice(self, clip: Clip) -> np.ndarray:
        audio = clip.samples.astype(np.float32) / 32768
        if clip.text in self.course.gliding and len(audio) > 2400 and self.rng.random() < 0.15:
            audio = augment.without_glide(audio, clip.text in "jk", self.rng)
        return augment.other_voice(audio, clip.source == "cut", self.rng)

    def _some(self, *groups: str) -> Clip:
        return self._pick(self.groups[self.rng.choice(groups)])

    def _said(self, *texts: str) -> Clip:
        return self._pick(self.saying[self.rng.choice([t for t in texts if self.saying[t]])])

    def _join(self, label: str, *parts: Clip) -> Example:
        gap = np.zeros(int(self.rng.triangular(0, 0, 5000)), np.float32)
        sound = np.concatenate([self.voice(parts[0]), gap, self.voice(parts[1])])
        return Example(sound, label, " ".join(p.text for p in parts), _ends_abruptly(parts[1]))

    def _joined(self) -> Example:
        """A letter with something before or after it."""
        letter = self._some(*LETTERS)
        kind = self.rng.integers(7)
        if kind < 2:
            opening = self._said(*[self.course.letter_word] * 2, *self.course.hesitations[:2])
            return self._join(letter.label, opening, letter)
        if kind == 2:
            please = self.saying[self.language.fillers_after[0]][:4]
            if endings := self.examples[letter.label] + please:
                return self._join(letter.label, letter, self._pick(endings))
        others = self.letters_by[letter.speaker]
        if kind > 4 and letter.label in self.course.rhyming:
            others = [clip for clip in others if clip.label in self.course.rhyming]
        other = letter if kind == 3 else self._pick(others)
        return self._join(letter.label if other.label == letter.label else SEVERAL, letter, other)

    def _opened(self) -> Example:
        """Real speech, mostly, after "hangman", "solve" or a word that makes talk of it."""
        kind = self.rng.random()
        if kind < 0.65:
            rest = self._some(*LETTERS, "whole other", "whole code word", "whole word")
            return self._join(rest.label, self._said(self.language.attention_word), rest)
        if kind < 0.8:
            solve = self._said(self.language.phrase_for(command("solve")))
            return self._join(SOLVING, solve, self._some(*WORDS))
        parts = [self._some(*WORDS), self._some(*LETTERS)]
        return self._join(TALK, *parts[:: self.rng.choice([1, -1])])

    def _noise(self, length: int) -> np.ndarray:
        audio = self._pick(self.groups[NOISE]).samples.astype(np.float32) / 32768
        audio = augment.resized(audio, self.rng.uniform(0.6, 1.3))
        starts = self.rng.integers(len(audio), size=3)
        pieces = [np.resize(np.roll(audio, -start), length) for start in starts]
        return max(pieces, key=augment.rms)

    def _background(self, length: int) -> np.ndarray:
        chance = self.rng.random()
        if chance < 0.45:
            return augment.coloured(length, self.rng)
        if chance < 0.65:
            return self._noise(length)
        talk = [self._pick(self.talk).samples for _ in range(self.rng.choice([1, 1, 1, 2, 8]))]
        rolled = (np.roll(np.resize(t, length), self.rng.integers(length)) for t in talk)
        return sum((t.astype(np.float32) for t in rolled), np.zeros(length, np.float32))

    def _scene(self, sound: np.ndarray, frames: int) -> np.ndarray:
        rng, length = self.rng, frames * HOP
        start = int((length - len(sound)) * rng.uniform(0.1, 0.9))
        audio = np.pad(sound, (start, length - len(sound) - start))
        if (chance := rng.random()) < 0.3:
            audio = augment.in_real_room(audio, self._some(ROOM).samples, rng)
        elif chance < 0.38:
            audio = augment.in_room(audio, rng)
        if rng.random() < 0.8:
            loud = rng.random() < 0.5
            noise = self._background(length) if loud else augment.coloured(length, rng)
            decibels = rng.uniform(7, 22) if loud else rng.uniform(22, 60)
            level = augment.rms(audio[start : start + len(sound)]) * 10 ** (-decibels / 20)
            audio = audio + noise * (level / augment.rms(noise))
        if rng.random() < 0.3:  # a noise gate, or a recording that was trimmed
            audio[: int(start * rng.random())] = 0
            audio[length - int((length - len(sound) - start) * rng.random()) :] = 0
        audio = levelled(augment.through_microphone(audio, rng))
        return audio * np.float32(10 ** rng.uniform(-0.3, 0.2))
