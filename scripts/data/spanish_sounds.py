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
    ("h", ""),
)


def sound(word: str) -> str:
    """Return a phonetic key, which is equal for words that sound the same."""
    word = fold(word)
    for spelling, said in _SOUNDS:
        word = re.sub(spelling, said, word)
    return word


def lines() -> list[str]:
    """Return a line for each group of homophones that holds a word of common.txt."""
    listed = entries(SPANISH / "common.txt")
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for word in sorted(listed | entries(SPANISH / "review/homophones.txt")):
        groups[sound(word)].setdefault(fold(word), word)
    alike = (group.values() for group in groups.values() if len(group) > 1)
    return [" ".join(words) for words in alike if listed.intersection(words)]


if __name__ == "__main__":
    text = "".join(f"{line}\n" for line in lines())
    (SPANISH / "soundalikes.txt").write_text(text, encoding="utf-8", newline="\n")
