"""The training clips, sorted so that one of any kind can be drawn at random."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from scripts.training.corpus import BACKGROUND, ROOM, UNLABELLED, Clip
from scripts.training.recipe import Recipe
from voicehang.hearing.audio.pcm import RATE
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, TALK

T = TypeVar("T")

LONGEST_SINGLE = 2.4 * RATE  # in samples
LONGEST_RUN = 6.5 * RATE  # longer speech is only used as background


class ClipPool:
    """Groups the clips by source and content, under names such as "kokoro letter".

    Real speech is "cut" from running speech, "whole", or a "child's". "plain" is every speech
    engine but Kokoro. The content is a letter, code word, word, run, sentence or other.
    """

    def __init__(self, recipe: Recipe, clips: list[Clip], rng: np.random.Generator) -> None:
        self.recipe = recipe
        self.rng = rng
        self.groups: dict[str, list[Clip]] = defaultdict(list)
        self.by_text: dict[str, list[Clip]] = defaultdict(list)
        self.by_label: dict[str, list[Clip]] = defaultdict(list)  # commands and code words only
        self.examples: dict[str, list[Clip]] = defaultdict(list)  # "as in boy", by its letter
        self.letters_by_speaker: dict[str, list[Clip]] = defaultdict(list)
        self.talk = [clip for clip in clips if clip.label == TALK and clip.text.count(" ") > 1]
        self.talk += [clip for clip in clips if clip.label == UNLABELLED]
        link = f"{recipe.example_link} "
        for clip in clips:
            group = self._group_of(clip)
            self.groups[group].append(clip)
            self.by_text[clip.text].append(clip)
            if group.endswith("letter"):
                self.letters_by_speaker[clip.speaker].append(clip)
            is_short = len(clip.samples) < LONGEST_SINGLE
            if is_short and len(clip.label) > 1 and not clip.label.startswith("<"):
                self.by_label[clip.label].append(clip)
            if clip.text.startswith(link):
                self.examples[clip.text[len(link)]].append(clip)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.rng.integers(len(choices)))]

    def from_groups(self, *groups: str) -> Clip:
        """Return a clip from one of the groups. Without real speech, Kokoro's stands in."""
        group = self.pick(groups)
        content = group.partition(" ")[2]
        return self.pick(
            self.groups[group]
            or self.groups[f"kokoro {content}"]
            or self.groups[f"plain {content}"]
        )

    def saying(self, *texts: str) -> Clip:
        """Return a clip that says one of these texts."""
        return self.pick(self.by_text[self.pick([text for text in texts if self.by_text[text]])])

    def _group_of(self, clip: Clip) -> str:
        if clip.label in (NOISE, ROOM, BACKGROUND):
            return clip.label
        if len(clip.samples) > LONGEST_RUN:
            return "too long"
        source = clip.source if clip.source in ("cut", "whole", "child", "kokoro") else "plain"
        if clip.label == SEVERAL:
            return f"{source} run"
        if clip.label == UNLABELLED or len(clip.samples) > LONGEST_SINGLE:
            return f"{source} sentence"
        meant = self.recipe.phrases.get(clip.text)
        if (meant and meant.kind == "letter") or (len(clip.label) == 1 and " " not in clip.text):
            return f"{source} {'letter' if len(clip.label) == 1 else 'code word'}"
        return f"{source} {'word' if clip.label == TALK and ' ' not in clip.text else 'other'}"
