"""The mean wait for a letter when scanning, against plain A to Z.

    python -m scripts.benchmarks.scan

A simulated player guesses letters at random, in proportion to how many words hold them. The wait
counts the pause after each choice that is passed over, and the time to read the letters aloud.
"""

import random
import statistics
from collections import Counter
from collections.abc import Callable

from voicehang.dialogue.input.scan_menu import letter_groups
from voicehang.language.loading import load_language
from voicehang.protocol.settings import Settings
from voicehang.word_lists.loading import load_list

ENGLISH = load_language()
ALPHABET = ENGLISH.alphabet
PAUSE = Settings().scan_ms / 1000
# About what the default voice takes for a letter in a list, and for "E, Echo".
IN_A_GROUP, ALONE = 0.4, 0.8
GUESSES_A_ROUND = 11


def one_row(tried: str) -> list[str]:
    return ["".join(c for c in ALPHABET if c not in tried)]


def alphabetical_groups(tried: str) -> list[str]:
    rows = (ALPHABET[start : start + 5] for start in range(0, 26, 5))
    return [left for row in rows if (left := "".join(c for c in row if c not in tried))]


def as_in_the_game(tried: str) -> list[str]:
    return letter_groups(ENGLISH.commonest_first, tried)


def wait(groups: list[str], letter: str) -> float:
    """Return the seconds until the letter is offered. A single group is not read as a group."""
    row = next(index for index, group in enumerate(groups) if letter in group)
    place = groups[row].index(letter)
    letters_read = len("".join(groups[: row + 1])) if len(groups) > 1 else 0
    to_group = row * PAUSE + IN_A_GROUP * letters_read
    return to_group + place * PAUSE + (place + 1) * ALONE


def mean_wait(layout: Callable[[str], list[str]], weights: Counter[str]) -> float:
    rng = random.Random(0)
    waits = []
    for _ in range(2000):
        tried = ""
        for _ in range(GUESSES_A_ROUND):
            left = [c for c in ALPHABET if c not in tried]
            letter = rng.choices(left, [weights[c] for c in left])[0]
            waits.append(wait(layout(tried), letter))
            tried += letter
    return statistics.mean(waits)


def main() -> None:
    weights = Counter(c for word in load_list("common", ENGLISH).words.words for c in set(word))
    layouts = {"A to Z": one_row, "A to Z in fives": alphabetical_groups, "game": as_in_the_game}
    waits = {name: mean_wait(layout, weights) for name, layout in layouts.items()}
    for name, seconds in waits.items():
        print(f"{name}: {seconds:.1f} s, {seconds / waits['A to Z']:.2f} of plain A to Z")


if __name__ == "__main__":
    main()
