"""Words that have two sounds, such as wind and bow."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from voicehang.system.resources import ENGLISH, read_table


class Sense(NamedTuple):
    """One meaning of a word, with its own sound."""

    gloss: str  # a few words, without the word itself: "Moving air"
    respelling: str  # what makes a voice say the word in this sense: "winned"
    sentence: str


@cache
def load_heteronyms(code: str = ENGLISH) -> Mapping[str, tuple[Sense, ...]]:
    """Return the senses of each word that has two sounds. Built-in lists mean the first."""
    senses: dict[str, tuple[Sense, ...]] = {}
    for word, gloss, respelling, sentence in read_table("heteronyms.tsv", code):
        senses[word] = (*senses.get(word, ()), Sense(gloss, respelling, sentence))
    return senses
