"""An endless stream of training batches, no two alike."""

from collections import defaultdict
from collections.abc import Iterator

import augment
import numpy as np
from corpus import NOISE, SEVERAL, TALK, Clip

from voicehang.hearing.whisper.features import HOP, levelled, log_mel
from voicehang.talk.vocabulary import NUMBERS

SIZE = 16
LONGEST = 2.4 * augment.RATE
SHARES = {
    "cut letter": 22,
    "cut other": 6,
    "cut several": 2,
    "whole letter": 4,
    "whole other": 8,
    "synthetic letter": 13,
    "synthetic number": 2,
    "synthetic word": 16,
    "synthetic other": 27,
    "joined": 4,
    "noise": 2.5,
    "made noise": 1.5,
}

Example = tuple[np.ndarray, str, str]  # sound, class, text


def _group(clip: Clip) -> str:
    if clip.label == NOISE:
        return "noise"
    if clip.source == "cut" and " " in clip.text:
        return "cut several"
    if clip.source == "synthetic" and clip.label == TALK and " " not in clip.text:
        return "synthetic number" if clip.text in NUMBERS else "synthetic word"
    return f"{clip.source} {'letter' if len(clip.label) == 1 and ' ' not in clip.text else 'other'}"


class Batches:
    def __init__(self, clips: list[Clip], seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.groups = defaultdict(list)
        self.letters_by = defaultdict(list)
        for clip in clips:
            if len(clip.samples) < LONGEST or clip.label == NOISE:
                self.groups[_group(clip)].append(clip)
            if _group(clip) in ("cut letter", "whole letter"):
                self.letters_by[clip.speaker].append(clip)
        others = self.groups["synthetic other"] + self.groups["synthetic word"]
        self.openings = [c for c in others if c.text in ("letter", "um", "uh", "hangman")]
        self.endings = [c for c in others if c.text.startswith("as in ") or c.text == "please"]

    def __iter__(self) -> Iterator[tuple[np.ndarray, list[str], list[str]]]:
        """Clips of like length go together, so that little time is spent on padding."""
        weights = np.array(list(SHARES.values())) / sum(SHARES.values())
        while True:
            groups = self.rng.choice(list(SHARES), SIZE * 12, p=weights)
            examples = [self._example(group) for group in groups]
            examples.sort(key=lambda example: len(example[0]) * self.rng.uniform(0.9, 1.1))
            for at in self.rng.permutation(12) * SIZE:
                sounds, labels, texts = zip(*examples[at : at + SIZE], strict=True)
                margin = self.rng.triangular(0, 0.15, 0.6) * augment.RATE
                frames = int(max(map(len, sounds)) + margin) // (8 * HOP) * 8 + 8
                yield np.stack([self._scene(sound, frames) for sound in sounds]), labels, texts

    def _pick(self, clips: list[Clip]) -> Clip:
        return clips[self.rng.integers(len(clips))]

    def _example(self, group: str) -> Example:
        if group == "made noise":
            return augment.made_noise(self.rng), NOISE, ""
        if group == "noise":
            return self._noise(int(self.rng.uniform(0.3, 1.3) * augment.RATE)), NOISE, ""
        if group == "joined":
            return self._joined()
        clip = self._pick(self.groups[group])
        return self._voice(clip), clip.label, clip.text

    def _voice(self, clip: Clip) -> np.ndarray:
        audio = clip.samples.astype(np.float32) / 32768
        if clip.text in ("a", "j", "k", "o") and len(audio) > 2400 and self.rng.random() < 0.15:
            audio = augment.without_glide(audio, clip.text in "jk", self.rng)
        return augment.other_voice(audio, clip.source == "cut", self.rng)

    def _joined(self) -> Example:
        """A real letter with something before or after it."""
        letter = self._pick(
            self.groups["cut letter" if self.rng.random() < 0.8 else "whole letter"]
        )
        second = self._pick(self.letters_by[letter.speaker])
        ending = self._pick(self.endings)
        agrees = ending.text == "please" or ending.text[6] == letter.label
        if not agrees:
            fitting = [c for c in self.endings if c.text[6:7] == letter.label]
            ending = self._pick(fitting) if fitting else letter
        parts, label = [
            ((self._pick(self.openings), letter), letter.label),
            ((self._pick(self.openings), letter), letter.label),
            ((letter, ending), letter.label),
            ((letter, letter), letter.label),
            ((letter, second), letter.label if second.label == letter.label else SEVERAL),
            ((second, letter), letter.label if second.label == letter.label else SEVERAL),
        ][self.rng.integers(6)]
        gap = np.zeros(self.rng.integers(4000), np.float32)
        sound = np.concatenate([self._voice(parts[0]), gap, self._voice(parts[1])])
        return sound, label, " ".join(part.text for part in parts)

    def _noise(self, length: int) -> np.ndarray:
        audio = self._pick(self.groups["noise"]).samples.astype(np.float32) / 32768
        audio = augment.resized(audio, self.rng.uniform(0.6, 1.3))
        starts = self.rng.integers(len(audio), size=3)
        pieces = [np.resize(np.roll(audio, -start), length) for start in starts]
        return max(pieces, key=augment.rms)

    def _background(self, length: int) -> np.ndarray:
        chance = self.rng.random()
        if chance < 0.6:
            return augment.coloured(length, self.rng)
        if chance < 0.85:
            return self._noise(length)
        talk = [self._pick(self.groups["cut several"]).samples for _ in range(9)]
        rolled = (np.roll(np.resize(t, length), self.rng.integers(length)) for t in talk)
        return sum((t.astype(np.float32) for t in rolled), np.zeros(length, np.float32))

    def _scene(self, sound: np.ndarray, frames: int) -> np.ndarray:
        rng, length = self.rng, frames * HOP
        start = int((length - len(sound)) * rng.uniform(0.1, 0.9))
        audio = np.pad(sound, (start, length - len(sound) - start))
        if rng.random() < 0.3:
            audio = augment.in_room(audio, rng)
        if rng.random() < 0.8:
            loud = rng.random() < 0.5
            noise = self._background(length) if loud else augment.coloured(length, rng)
            decibels = rng.uniform(5, 22) if loud else rng.uniform(22, 60)
            level = augment.rms(audio[start : start + len(sound)]) * 10 ** (-decibels / 20)
            audio = audio + noise * (level / augment.rms(noise))
        if rng.random() < 0.2:  # a noise gate, or a recording that was trimmed
            audio[: int(start * rng.random())] = 0
            audio[length - int((length - len(sound) - start) * rng.random()) :] = 0
        audio = levelled(augment.through_microphone(audio, rng))
        return log_mel(audio * np.float32(10 ** rng.uniform(-0.3, 0.2)), frames)
