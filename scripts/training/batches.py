"""An endless stream of training batches, each example in an acoustic scene of its own."""

from collections.abc import Iterator

import numpy as np

from scripts.training import augment
from scripts.training.clip_pool import ClipPool
from scripts.training.corpus import BACKGROUND, ROOM, Clip
from scripts.training.examples import Example, Examples
from scripts.training.recipe import Recipe
from voicehang.hearing.audio.mel import HOP
from voicehang.hearing.recognisers.whisper.features import levelled, log_mel

BATCH_SECONDS = 20  # of sound, so a batch has about twenty letters or four long runs
SORTED_TOGETHER = 256  # examples
USUAL_MARGIN = 0.3  # seconds of quiet around an example


class Batches:
    """Yields log-mel features with their examples."""

    def __init__(self, recipe: Recipe, clips: list[Clip], seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.pool = ClipPool(recipe, clips, self.rng)
        self.examples = Examples(self.pool)

    def __iter__(self) -> Iterator[tuple[np.ndarray, list[Example]]]:
        """Yield batches for ever. Clips of like length go together, so that little is padding."""
        makers = list(self.examples.makers)
        weights = np.array(list(self.examples.makers.values()))
        while True:
            chosen = self.rng.choice(len(makers), SORTED_TOGETHER, p=weights / weights.sum())
            examples = [makers[number]() for number in chosen]
            examples.sort(key=lambda example: len(example.sound) * self.rng.uniform(0.92, 1.08))
            batches: list[list[Example]] = [[]]
            for example in examples:
                seconds = len(example.sound) / augment.RATE + USUAL_MARGIN
                if seconds * (len(batches[-1]) + 1) > BATCH_SECONDS:
                    batches.append([])
                batches[-1].append(example)
            for number in self.rng.permutation(len(batches)):
                batch = batches[number]
                yield self.features([example.sound for example in batch]), batch

    def features(self, sounds: list[np.ndarray]) -> np.ndarray:
        """Return the encoder's input for these sounds."""
        margin = self.rng.triangular(0.05, USUAL_MARGIN, 0.55) * augment.RATE
        frames = int(max(map(len, sounds)) + margin) // (4 * HOP) * 4 + 4
        return np.stack([log_mel(self._in_scene(sound, frames), frames) for sound in sounds])

    def _background(self, length: int) -> np.ndarray:
        """Return coloured noise, a recorded noise, a meeting, or one to eight talkers."""
        draw = self.rng.random()
        if draw < 0.35:
            return augment.coloured_noise(length, self.rng)
        if draw < 0.55:
            return self.examples.noise(length)
        if draw < 0.75:
            meeting = self.pool.from_groups(BACKGROUND).samples
            start = self.rng.integers(len(meeting) - length)
            return meeting[start : start + length].astype(np.float32)
        babble = np.zeros(length, np.float32)
        for _ in range(self.pool.pick([1, 1, 1, 2, 8])):
            samples = self.pool.pick(self.pool.talk).samples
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
            audio = augment.in_real_room(audio, self.pool.from_groups(ROOM).samples, rng)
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
