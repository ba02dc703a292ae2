"""Give each group of a word list a number, since speech can choose a group only by number."""

import re
from collections.abc import Sequence
from itertools import count

from voicehang.language.language import Language


def numbered_groups(names: Sequence[str], language: Language) -> dict[str, str]:
    """Map each group's number, in digits, to its name, in the order of `names`.

    A group has the number in its name, so that "week five" means Week 5 wherever it stands.
    If its name has none, or an earlier group took it, it has the lowest number that is free.
    """
    first_with_number: dict[str, str] = {}
    for name in names:
        if number := number_in(name, language):
            first_with_number.setdefault(number, name)
    own_numbers = {name: number for number, name in first_with_number.items()}
    free_numbers = (str(number) for number in count(1) if str(number) not in first_with_number)
    return {own_numbers.get(name) or next(free_numbers): name for name in names}


def number_in(name: str, language: Language) -> str:
    """Return the last number in a name, in digits, or "" if it has none.

    "Year 2, week five" gives "5", and "Lesson 07" gives "7".
    """
    digits_of = {word: str(number) for number, word in enumerate(language.numbers, start=1)}
    # Highest first, so that "twenty one" is tried before "twenty".
    number_words = "|".join(reversed(digits_of))
    found = re.findall(rf"[0-9]+|\b(?:{number_words})\b", name.lower().replace("-", " "))
    if not found:
        return ""
    last: str = found[-1]
    if last in digits_of:
        return digits_of[last]
    return last.lstrip("0") or "0"
