"""An endless stream of training batches, no two alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from scripts.training import augment
from scripts.training.corpus import ROOM, Clip
from scripts.training.recipe import Recipe
from voicehang.hearing.recognisers.whisper.features import HOP, levelled, log_mel
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.protocol.intents import command

BATCH_SIZE = 16
BATCHES_SORTED_TOGETHER = 16
LONGEST = 2.4 * augment.RATE  # in samples; longer speech is only used as background
# Sampling weights, by source and content. Real speech is "cut" from running speech or "whole", and
# "plain" is every speech engine but Kokoro.
GROUP_SHARES = {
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
# Groups to choose from. One that is repeated is chosen more often.
UNCUT_LETTERS = ["kokoro letter"] * 2 + ["whole letter", "plain letter"]
LETTERS = ["cut letter"] * 3 + UNCUT_LETTERS
CODE_WORDS = ["whole code word", "kokoro code word", "plain code word"]
NATURAL_WORDS = ["whole word", "kokoro word"]
WORDS = [*NATURAL_WORDS, "plain word"]


class Example(NamedTuple):
    sound: np.ndarray
    label: str
    text: str | None  # None if its sounds are not those of any words
    broken_off: bool | None = False  # in mid-word; None if it may sound so, and is not scored


def _group(clip: Clip, recipe: Recipe) -> str:
    """Return the key of GROUP_SHARES that a clip belongs to, or NOISE or ROOM."""
    if clip.label in (NOISE, ROOM):
        return clip.label
    source = clip.source if clip.source in ("cut", "whole", "kokoro") else "plain"
    meant = recipe.phrases.get(clip.text)
    if (meant and meant.kind == "letter") or (len(clip.label) == 1 and " " not in clip.text):
        return f"{source} {'letter' if len(clip.label) == 1 else 'code word'}"
    return f"{source} {'word' if clip.label == TALK and ' ' not in clip.text else 'other'}"


def _broken_off_target(clip: Clip) -> bool | None:
    """Return None for a clip cut from running speech, which may sound broken off, else False."""
    return None if clip.source == "cut" else False


class Batches:
    """Yields log-mel features with their examples, each augmented afresh.

    With `oversample_rare`, commands, code words and synthetic noises come much more often.
    """

    def __init__(
        self, recipe: Recipe, clips: list[Clip], seed: int, oversample_rare: bool = False
    ) -> None:
        self.oversample_rare = oversample_rare
        self.recipe = recipe
        self.language = recipe.language
        self.rng = np.random.default_rng(seed)
        self.groups = defaultdict(list)
        self.letters_by_speaker = defaultdict(list)
        self.by_text = defaultdict(list)
        self.by_label = defaultdict(list)  # commands and code words only
        self.examples = defaultdict(list)  # "as in boy" and the like, by letter
        link = f"{recipe.example_link} "
        for clip in clips:
            group = _group(clip, recipe)
            is_short = len(clip.samples) < LONGEST
            if is_short or clip.label in (NOISE, ROOM):
                self.groups[group].append(clip)
            if group.endswith("letter"):
                self.letters_by_speaker[clip.speaker].append(clip)
            self.by_text[clip.text].append(clip)
            if is_short and len(clip.label) > 1 and not clip.label.startswith("<"):
                self.by_label[clip.label].append(clip)
            if clip.text.startswith(link):
                self.examples[clip.text[len(link)]].append(clip)
        for group in GROUP_SHARES:  # without real speech, the best synthetic speech stands in
            self.groups.setdefault(group, self.groups[f"kokoro {group.partition(' ')[2]}"])
        self.talk = [clip for clip in clips if clip.label == TALK and clip.text.count(" ") > 1]
        self.rare_labels = list(self.by_label)
        forms = recipe.everyday * 2 + list(map(recipe.code_word, self.language.code_words))
        self.everyday_labels = [
            label for label in map(recipe.label, forms) if label in self.by_label
        ]

    def __iter__(self) -> Iterator[tuple[np.ndarray, list[Example]]]:
        """Yield batches for ever. Clips of like length go together, so that little is padding."""
        makers: dict[Callable[[], Example], float] = {
            **{partial(self._single, group): share for group, share in GROUP_SHARES.items()},
            self._joined: 4,
            self._prefixed: 3,
            self._stammered: 5,
            self._broken_off: 5,
            self._hummed: 0.7 if self.by_text["m"] else 0,
            self._real_noise: 2.5,
            self._synthetic_noise: 4.5 if self.oversample_rare else 1.5,
            self._rare_class: 50 if self.oversample_rare else 0,
        }
        weights = np.array(list(makers.values())) / sum(makers.values())
        while True:
            chosen = self.rng.choice(len(makers), BATCH_SIZE * BATCHES_SORTED_TOGETHER, p=weights)
            examples = [list(makers)[number]() for number in chosen]
            examples.sort(key=lambda example: len(example.sound) * self.rng.uniform(0.9, 1.1))
            for at in self.rng.permutation(BATCHES_SORTED_TOGETHER) * BATCH_SIZE:
                batch = examples[at : at + BATCH_SIZE]
                yield self.features([example.sound for example in batch]), batch

    def features(self, sounds: list[np.ndarray]) -> np.ndarray:
        """Return the encoder's input for these sounds, each in an acoustic scene of its own."""
        margin = self.rng.triangular(0.05, 0.35, 0.6) * augment.RATE
        frames = int(max(map(len, sounds)) + margin) // (8 * HOP) * 8 + 8
        return np.stack([log_mel(self._in_scene(sound, frames), frames) for sound in sounds])

    def _pick(self, clips: list[Clip]) -> Clip:
        return clips[self.rng.integers(len(clips))]

    def _single(self, group: str) -> Example:
        clip = self._from_groups(group)
        return Example(self.voice(clip), clip.label, clip.text, _broken_off_target(clip))

    def _rare_class(self) -> Example:
        """Return a command or a code word. Half of the time it is one that players say most."""
        labels = self.everyday_labels if self.rng.random() < 0.5 else self.rare_labels
        clip = self._pick(self.by_label[self.rng.choice(labels)])
        return Example(self.voice(clip), clip.label, clip.text)

    def _stammered(self) -> Example:
        clip = self._from_groups(*LETTERS, *CODE_WORDS * 2, *NATURAL_WORDS)
        sound = augment.stammered(self.voice(clip), self.rng)
        return Example(sound, clip.label, None, _broken_off_target(clip))

    def _broken_off(self) -> Example:
        clip = self._from_groups(*UNCUT_LETTERS, *CODE_WORDS, *NATURAL_WORDS)
        return Example(augment.start_of(self.voice(clip), self.rng), clip.label, None, True)

    def _hummed(self) -> Example:
        clip = self._saying("m", "m", "n")
        return Example(augment.hummed(self.voice(clip), self.rng), UNFINISHED, None, None)

    def _real_noise(self) -> Example:
        return Example(self._noise(int(self.rng.uniform(0.2, 1.3) * augment.RATE)), NOISE, "", None)

    def _synthetic_noise(self) -> Example:
        return Example(augment.synthetic_noise(self.rng), NOISE, "", None)

    def voice(self, clip: Clip) -> np.ndarray:
        """Return a clip's audio, with its pitch, tempo and perhaps its vowel changed."""
        audio = clip.samples.astype(np.float32) / 32768
        if clip.text in self.recipe.gliding and len(audio) > 2400 and self.rng.random() < 0.15:
            audio = augment.without_glide(audio, clip.text in "jk", self.rng)
        return augment.perturbed_voice(audio, clip.source == "cut", self.rng)

    def _from_groups(self, *groups: str) -> Clip:
        return self._pick(self.groups[self.rng.choice(groups)])

    def _saying(self, *texts: str) -> Clip:
        available = [text for text in texts if self.by_text[text]]
        return self._pick(self.by_text[self.rng.choice(available)])

    def _join(self, label: str, first: Clip, second: Clip) -> Example:
        gap = np.zeros(int(self.rng.triangular(0, 0, 5000)), np.float32)
        sound = np.concatenate([self.voice(first), gap, self.voice(second)])
        return Example(sound, label, f"{first.text} {second.text}", _broken_off_target(second))

    def _joined(self) -> Example:
        """Return a letter with something before or after it."""
        letter = self._from_groups(*LETTERS)
        kind = self.rng.integers(7)
        if kind < 2:
            opening = self._saying(*[self.recipe.letter_word] * 2, *self.recipe.hesitations[:2])
            return self._join(letter.label, opening, letter)
        if kind == 2:
            please = self.by_text[self.language.fillers_after[0]][:4]
            if endings := self.examples[letter.label] + please:
                return self._join(letter.label, letter, self._pick(endings))
        others = self.letters_by_speaker[letter.speaker]
        if kind > 4 and letter.label in self.recipe.rhyming:
            others = [clip for clip in others if clip.label in self.recipe.rhyming]
        other = letter if kind == 3 else self._pick(others)
        return self._join(letter.label if other.label == letter.label else SEVERAL, letter, other)

    def _prefixed(self) -> Example:
        """Return mostly real speech after "hangman" or "solve", or a word beside a letter."""
        kind = self.rng.random()
        if kind < 0.65:
            rest = self._from_groups(*LETTERS, "whole other", "whole code word", "whole word")
            return self._join(rest.label, self._saying(self.language.attention_word), rest)
        if kind < 0.8:
            solve = self._saying(self.language.phrase_for(command("solve")))
            return self._join(SOLVING, solve, self._from_groups(*WORDS))
        word = self._from_groups(*WORDS)
        letter = self._from_groups(*LETTERS)
        if self.rng.choice([True, False]):
            return self._join(TALK, word, letter)
        return self._join(TALK, letter, word)

    def _noise(self, length: int) -> np.ndarray:
        """Return the loudest of three random stretches of a recorded noise."""
        audio = self._pick(self.groups[NOISE]).samples.astype(np.float32) / 32768
        audio = augment.speed_perturbed(audio, self.rng.uniform(0.6, 1.3))
        starts = self.rng.integers(len(audio), size=3)
        pieces = [np.resize(np.roll(audio, -start), length) for start in starts]
        return max(pieces, key=augment.rms)

    def _background(self, length: int) -> np.ndarray:
        """Return coloured noise, a recorded noise, or the babble of one to eight talkers."""
        draw = self.rng.random()
        if draw < 0.45:
            return augment.coloured_noise(length, self.rng)
        if draw < 0.65:
            return self._noise(length)
        talk = [self._pick(self.talk).samples for _ in range(self.rng.choice([1, 1, 1, 2, 8]))]
        babble = np.zeros(length, np.float32)
        for samples in talk:
            babble += np.roll(np.resize(samples, length), self.rng.integers(length))
        return babble

    def _in_scene(self, sound: np.ndarray, frames: int) -> np.ndarray:
        """Pad a sound to `frames`, and add a room, noise and a microphone at random."""
        rng = self.rng
        length = frames * HOP
        start = int((length - len(sound)) * rng.uniform(0.1, 0.9))
        audio = np.pad(sound, (start, length - len(sound) - start))
        draw = rng.random()
        if draw < 0.3:
            audio = augment.in_real_room(audio, self._from_groups(ROOM).samples, rng)
        elif draw < 0.38:
            audio = augment.in_synthetic_room(audio, rng)
        if rng.random() < 0.8:
            loud = rng.random() < 0.5
            noise = self._background(length) if loud else augment.coloured_noise(length, rng)
            snr_db = rng.uniform(7, 22) if loud else rng.uniform(22, 60)
            level = augment.rms(audio[start : start + len(sound)]) * 10 ** (-snr_db / 20)
            audio = audio + noise * (level / augment.rms(noise))
        if rng.random() < 0.3:  # a noise gate, or a recording that was trimmed
            audio[: int(start * rng.random())] = 0
            audio[length - int((length - len(sound) - start) * rng.random()) :] = 0
        audio = levelled(augment.through_microphone(audio, rng))
        return audio * np.float32(10 ** rng.uniform(-0.3, 0.2))
