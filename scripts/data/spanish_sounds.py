"""Build wordlists/es/soundalikes.txt: words that sound the same in some region."""

import re
from collections import defaultdict

from scripts.data.spanish import SPANISH, fold
from scripts.data.wordlists import entries

# In order. They take in seseo and yeísmo. A capital is a sound that later rules must leave alone.
_SOUNDS = (
    ("ch", "C"),
    ("qu", "k"),
    ("c(?=[ei])|z", "s"),
    ("c", "k"),
    ("g(?=[ei])", "j"),
    ("gu(?=[ei])", "g"),
    ("v", "b"),
    ("ll|^hi(?=[aeo])", "y"),
    ("h|_", ""),
    ("y$", "i"),
)


def sound(word: str) -> str:
    """Return a phonetic key, which is equal for words that sound the same."""
    word = fold(word)
    for spelling, said in _SOUNDS:
        word = re.sub(spelling, said, word)
    return word


def lines() -> list[str]:
    """Return a line for each group of homophones, counting words that differ by an accent."""
    words = entries(SPANISH / "common.txt") | entries(SPANISH / "review/homophones.txt")
    groups = defaultdict(list)
    for word in sorted(words):
        groups[sound(word)].append(word)
    return [" ".join(group) for group in groups.values() if len(group) > 1]


if __name__ == "__main__":
    text = "".join(f"{line}\n" for line in lines())
    (SPANISH / "soundalikes.txt").write_text(text, encoding="utf-8", newline="\n")
