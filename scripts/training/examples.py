"""Makes training examples of each kind from the clips, no two alike."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from scripts.training import augment
from scripts.training.clip_pool import LONGEST_RUN, ClipPool
from scripts.training.corpus import UNLABELLED, Clip
from scripts.training.transcripts import Symbols, symbols_of
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.hearing.spelling.symbols import OTHER_WORD
from voicehang.protocol.intents import command

# Sampling weights of clips that are used as they are. `ClipPool` explains the names.
GROUP_SHARES = {
    "cut letter": 9,
    "cut word": 2,
    "cut other": 1,
    "cut run": 7,
    "cut sentence": 1.2,
    "whole letter": 17,
    "whole code word": 1.5,
    "whole word": 5,
    "whole other": 5,
    "child letter": 2.5,
    "child sentence": 4,
    "kokoro letter": 6,
    "kokoro code word": 1.5,
    "kokoro word": 4,
    "kokoro other": 3,
    "kokoro run": 6,
    "plain letter": 3,
    "plain code word": 3,
    "plain word": 6,
    "plain other": 11,
    "plain run": 5,
    "plain sentence": 0.4,
}
# Groups to choose from. One that is repeated is chosen more often.
UNCUT_LETTERS = ["whole letter"] * 3 + ["kokoro letter", "plain letter"]
LETTERS = ["cut letter"] * 2 + UNCUT_LETTERS
CODE_WORDS = ["whole code word", "kokoro code word", "plain code word"]
NATURAL_WORDS = ["whole word", "kokoro word"]
WORDS = [*NATURAL_WORDS, "plain word"]


class Example(NamedTuple):
    """A sound, and what each head should say of it. A head whose target is None is not scored."""

    sound: np.ndarray
    label: str
    text: str | None  # for the phones
    symbols: Symbols | None  # for the letter head
    broken_off: bool | None = False  # in mid-word


class Examples:
    """`makers` has a function for each kind of example, with its sampling weight."""

    def __init__(self, pool: ClipPool) -> None:
        self.pool = pool
        self.recipe = recipe = pool.recipe
        self.language = recipe.language
        self.rng = pool.rng
        forms = recipe.everyday * 2 + list(map(recipe.code_word, self.language.code_words))
        self.everyday_labels = [
            label for label in map(recipe.label, forms) if label in pool.by_label
        ]
        self.rare_labels = list(pool.by_label)
        self.makers: dict[Callable[[], Example], float] = {
            **{partial(self._single, group): share for group, share in GROUP_SHARES.items()},
            self._run: 13,
            self._joined: 3,
            self._prefixed: 3,
            self._stammered: 5,
            self._broken_off: 4,
            self._hummed: 0.7 if pool.by_text["m"] else 0,
            self._real_noise: 2.5,
            self._synthetic_noise: 2.5,
            self._rare_class: 18,
        }

    def voice(self, clip: Clip, pitch: float | None = None) -> np.ndarray:
        """Return a clip's audio, with its pitch, tempo and perhaps its vowel changed."""
        audio = clip.sound
        if clip.text in self.recipe.gliding and len(audio) > 2400 and self.rng.random() < 0.15:
            audio = augment.without_glide(audio, clip.text in "jk", self.rng)
        if clip.source == "child":
            pitch = self.rng.uniform(0.9, 1.15)
        pitch = pitch or augment.random_pitch(self.rng)
        return augment.perturbed_voice(audio, _is_cut(clip), pitch, self.rng)

    def noise(self, length: int) -> np.ndarray:
        """Return the loudest of three random stretches of a recorded noise."""
        audio = self.pool.from_groups(NOISE).sound
        audio = augment.speed_perturbed(audio, self.rng.uniform(0.6, 1.3))
        starts = self.rng.integers(len(audio), size=3)
        pieces = [np.resize(np.roll(audio, -start), length) for start in starts]
        return max(pieces, key=augment.rms)

    def _symbols(self, clip: Clip) -> Symbols | None:
        if clip.source == "child" and clip.label == UNLABELLED:
            return None
        if clip.source == "whole" and clip.label == TALK:
            return (OTHER_WORD,) * len(clip.text.split())
        label = SEVERAL if clip.source == "cut" else clip.label  # where every "a" is the letter
        return symbols_of(clip.text, label, self.recipe)

    def _symbols_in_a_row(self, clips: list[Clip]) -> Symbols | None:
        symbols: Symbols = ()
        for part in map(self._symbols, clips):
            if part is None:
                return None
            symbols += part
        return symbols

    def _as_it_is(self, clip: Clip) -> Example:
        broken_off = None if _is_cut(clip) else False
        return Example(self.voice(clip), clip.label, clip.text, self._symbols(clip), broken_off)

    def _single(self, group: str) -> Example:
        return self._as_it_is(self.pool.from_groups(group))

    def _rare_class(self) -> Example:
        """Return a command or a code word. Half of the time it is one that players say most."""
        labels = self.everyday_labels if self.rng.random() < 0.5 else self.rare_labels
        return self._as_it_is(self.pool.pick(self.pool.by_label[self.pool.pick(labels)]))

    def _stammered(self) -> Example:
        example = self._as_it_is(self.pool.from_groups(*LETTERS, *CODE_WORDS * 2, *NATURAL_WORDS))
        return example._replace(sound=augment.stammered(example.sound, self.rng), text=None)

    def _broken_off(self) -> Example:
        clip = self.pool.from_groups(*UNCUT_LETTERS, *CODE_WORDS, *NATURAL_WORDS)
        return Example(augment.start_of(self.voice(clip), self.rng), clip.label, None, None, True)

    def _hummed(self) -> Example:
        hum = augment.hummed(self.voice(self.pool.saying("m", "m", "n")), self.rng)
        return Example(hum, UNFINISHED, None, (OTHER_WORD,), None)

    def _real_noise(self) -> Example:
        noise = self.noise(int(self.rng.uniform(0.2, 1.3) * augment.RATE))
        return Example(noise, NOISE, "", (), None)

    def _synthetic_noise(self) -> Example:
        return Example(augment.synthetic_noise(self.rng), NOISE, "", (), None)

    def _join(self, label: str, first: Clip, second: Clip) -> Example:
        gap = np.zeros(int(self.rng.triangular(0, 0, 5000)), np.float32)
        pitch = augment.random_pitch(self.rng)
        sound = np.concatenate([self.voice(first, pitch), gap, self.voice(second, pitch)])
        symbols = self._symbols_in_a_row([first, second])
        broken_off = None if _is_cut(second) else False
        return Example(sound, label, f"{first.text} {second.text}", symbols, broken_off)

    def _joined(self) -> Example:
        """Return a letter with something before or after it."""
        pool = self.pool
        letter = pool.from_groups(*LETTERS)
        kind = self.rng.integers(7)
        if kind < 2:
            opening = pool.saying(*[self.recipe.letter_word] * 2, *self.recipe.hesitations[:2])
            return self._join(letter.label, opening, letter)
        if kind == 2:
            please = pool.by_text[self.language.fillers_after[0]][:4]
            if endings := pool.examples[letter.label] + please:
                return self._join(letter.label, letter, pool.pick(endings))
        others = pool.letters_by_speaker[letter.speaker]
        if kind > 4 and letter.label in self.recipe.rhyming:
            others = [clip for clip in others if clip.label in self.recipe.rhyming]
        other = letter if kind == 3 else pool.pick(others)
        return self._join(letter.label if other.label == letter.label else SEVERAL, letter, other)

    def _prefixed(self) -> Example:
        """Return mostly real speech after "hangman" or "solve", or a word beside a letter."""
        pool = self.pool
        kind = self.rng.random()
        if kind < 0.65:
            others = ["whole other", "whole code word", "whole word", "cut run", "kokoro run"]
            rest = pool.from_groups(*LETTERS, *others)
            return self._join(rest.label, pool.saying(self.language.attention_word), rest)
        if kind < 0.8:
            solve = pool.saying(self.language.phrase_for(command("solve")))
            return self._join(SOLVING, solve, pool.from_groups(*WORDS))
        word = pool.from_groups(*WORDS)
        letter = pool.from_groups(*LETTERS)
        if self.rng.choice([True, False]):
            return self._join(TALK, word, letter)
        return self._join(TALK, letter, word)

    def _run(self) -> Example:
        """Return one speaker's letters joined into a spelling, at any pace from rushed to halting.

        At times a mark such as "apostrophe" comes among them, or a word at either end.
        """
        pool = self.pool
        rng = self.rng
        clips = self._letters_of_one_speaker()
        if rng.random() < 0.12:
            clips.insert(rng.integers(1, len(clips)), pool.saying(*self.recipe.marks))
        if rng.random() < 0.15:
            word = pool.from_groups(*NATURAL_WORDS)
            clips = [word, *clips, word] if rng.random() < 0.5 else [word, *clips]
        pitch = augment.random_pitch(rng)
        seconds_a_letter = rng.uniform(0.24, 0.55)
        longest_gap = pool.pick([0, 0, 0.05, 0.15, 0.3, 0.6])
        sound = np.zeros(0, np.float32)
        said = []
        for clip in clips:
            if len(sound) > LONGEST_RUN - augment.RATE:
                break
            piece = augment.at_pace(
                augment.speed_perturbed(clip.sound, pitch * rng.uniform(0.97, 1.03)),
                seconds_a_letter * max(len(self.recipe.phones(clip.text)) / 2, 1) ** 0.6,
                rng,
            )
            if longest_gap > 0.1 and rng.random() < 0.02:
                piece = augment.stammered(piece, rng)
            sound = augment.followed_by(sound, piece, rng.uniform(-0.04, longest_gap))
            said.append(clip)
        symbols = self._symbols_in_a_row(said)
        text = " ".join(clip.text for clip in said)
        return Example(augment.with_timbre(sound, pitch, rng), SEVERAL, text, symbols, None)

    def _letters_of_one_speaker(self) -> list[Clip]:
        """Return three to nine letters. Vowels and doubled letters come as often as in words."""
        pool = self.pool
        letters = pool.letters_by_speaker[pool.from_groups(*LETTERS[:-1]).speaker]
        vowels = [clip for clip in letters if clip.label in "aeiou"] or letters
        clips = []
        for _ in range(self.rng.integers(3, 9)):
            clips.append(pool.pick(vowels if self.rng.random() < 0.22 else letters))
        if self.rng.random() < 0.35:
            at = self.rng.integers(len(clips))
            clips.insert(at, pool.pick([clip for clip in letters if clip.label == clips[at].label]))
        return clips


def _is_cut(clip: Clip) -> bool:
    """Return whether the clip was cut from running speech, so that it may sound broken off."""
    return clip.source == "cut" or (clip.source == "child" and clip.label != UNLABELLED)
