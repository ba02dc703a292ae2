"""Words that cannot be told apart by ear, such as flour and flower."""

from collections.abc import Mapping
from functools import cache

from voicehang.system.resources import ENGLISH, WORDLISTS, of_language


@cache
def load_soundalikes(code: str = ENGLISH) -> Mapping[str, frozenset[str]]:
    """The other spellings of each word that has any.

    It does not chain: "read" sounds like "red" and like "reed", which differ from each other.
    """
    alike: dict[str, frozenset[str]] = {}
    for line in (
        (of_language(WORDLISTS, code) / "soundalikes.txt").read_text(encoding="utf-8").splitlines()
    ):
        group = frozenset(line.split())
        for word in group:
            alike[word] = group.union(alike.get(word, ())) - {word}
    return alike
