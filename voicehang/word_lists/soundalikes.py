"""Words that cannot be told apart by ear, such as flour and flower."""

from collections.abc import Mapping
from functools import cache

from voicehang.system.resources import ENGLISH, WORDLISTS, of_language


@cache
def load_soundalikes(code: str = ENGLISH) -> Mapping[str, frozenset[str]]:
    """Return, for each word that sounds like others, those others.

    It does not chain: "read" sounds like "red" and like "reed", which differ from each other.
    """
    alike: dict[str, frozenset[str]] = {}
    path = of_language(WORDLISTS, code) / "soundalikes.txt"
    for line in path.read_text(encoding="utf-8").splitlines():
        group = frozenset(word.replace("_", " ") for word in line.split())
        for word in group:
            alike[word] = group.union(alike.get(word, ())) - {word}
    return alike
