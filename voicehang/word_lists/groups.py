"""Name a list's weeks, lessons, sheets and columns, and find the one that someone means."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from voicehang.language.group_numbers import numbered_groups
from voicehang.language.language import Language
from voicehang.protocol.words import tidy
from voicehang.word_lists.reading import Place


def groups_by_place(places: Iterable[Place]) -> dict[Place, list[str]]:
    """Return the names of the groups that each place lies in, outermost first.

    A heading is a group only if it holds less than the heading above it, so a title over the whole
    file is none. Groups with the same heading get their parent's name too: "Term 2, Week 1".
    """
    distinct = list(dict.fromkeys(places))
    places_within = Counter(outer for place in distinct for outer in _from_the_top(place))
    groups = [
        place
        for place, size in places_within.items()
        if place and place[-1] and size < places_within[place[:-1]]
    ]
    uses_of_heading = Counter(place[-1] for place in groups)
    names: dict[Place, str] = {}

    def names_around(place: Place) -> list[str]:
        return [names[outer] for outer in _from_the_top(place) if outer in names]

    for place in groups:
        heading = place[-1]
        parents = names_around(place[:-1])
        needs_parent = parents and uses_of_heading[heading] > 1
        names[place] = f"{parents[-1]}, {heading}" if needs_parent else heading
    return {place: names_around(place) for place in distinct}


def find_group(wanted: str, names: Sequence[str], language: Language) -> str:
    """Return the name of the group that `wanted` means, or "" if it fits none or several.

    In order of preference, it is the group's exact name, the number that the game announces for
    it, or its name in full or in part: "week three" or "long a" for "Week 3: long A".
    """
    if wanted in names:
        return wanted
    key = _comparable(wanted, language)
    if not key:
        return ""
    numbered = numbered_groups(names, language)
    if key in numbered:
        return numbered[key]
    keys = {name: _comparable(name, language) for name in names}
    in_full = [name for name in names if keys[name] == key]
    in_part = [name for name in names if f" {key} " in f" {keys[name]} "]
    if not in_part:
        return ""
    first, *others = in_full or in_part
    others_are_inside_it = all(name.startswith(f"{first}, ") for name in others)
    return first if others_are_inside_it else ""


def _from_the_top(place: Place) -> list[Place]:
    """Return the places that lead down to this one, from the whole file to the place itself."""
    return [place[:depth] for depth in range(len(place) + 1)]


def _comparable(text: str, language: Language) -> str:
    """Return plain words and numbers in digits: "Term two/WK03" gives "term 2 wk 3"."""
    parts = re.findall(r"\d+|[^\W\d_]+", tidy(text))
    text = " ".join(part.lstrip("0") or "0" for part in parts)
    digits_of = {tidy(word): str(number) for number, word in enumerate(language.numbers, start=1)}
    # Highest first, so that "twenty one" is tried before "twenty".
    number_words = "|".join(reversed(digits_of))
    return re.sub(rf"\b(?:{number_words})\b", lambda found: digits_of[found[0]], text)
