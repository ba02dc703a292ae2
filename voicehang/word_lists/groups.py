"""Name a list's weeks, lessons, sheets and columns, and find the one that someone means."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from voicehang.protocol.words import tidy
from voicehang.word_lists.parse.headings import Cues
from voicehang.word_lists.reading import Place


def groups_of(places: Iterable[Place]) -> dict[Place, list[str]]:
    """A group is a heading that holds less than the one above it. Namesakes add that one's name."""
    leaves = dict.fromkeys(places)
    sizes = Counter(place[:depth] for place in leaves for depth in range(len(place) + 1))
    parts = [place for place in sizes if place and place[-1] and sizes[place] < sizes[place[:-1]]]
    counts = Counter(place[-1] for place in parts)
    names: dict[Place, str] = {}
    for place in parts:
        above = [names[place[:n]] for n in range(len(place)) if place[:n] in names]
        names[place] = ", ".join([*above[-1:] * (counts[place[-1]] > 1), place[-1]])
    return {
        leaf: [names[p] for n in range(len(leaf)) if (p := leaf[: n + 1]) in names]
        for leaf in leaves
    }


def find(wanted: str, names: Sequence[str], cues: Cues) -> str:
    """The name itself, or the only one that holds it: "week three" or "3" for "Week 3: long A"."""
    numbers = {word: str(n) for n, word in enumerate(cues.patterns["number"].pattern.split("|"), 1)}

    def plainly(text: str) -> str:
        parts = re.findall(r"[1-9]\d*|[^\W\d_]+", tidy(text))
        return f" {' '.join(numbers.get(part, part) for part in parts)} "

    key, keys = plainly(wanted), {name: plainly(name) for name in names}
    found = [name for name in names if name == wanted] or [n for n in names if keys[n] == key]
    found = found or [name for name in names if key.strip() and key in keys[name]]
    if found and all(name.startswith(f"{found[0]}, ") for name in found[1:]):
        return found[0]
    if key.strip().isdigit() and not any(map(str.isdigit, "".join(keys.values()))):
        return dict(enumerate(names, 1)).get(int(key[:9]), "")  # its position
    return ""
