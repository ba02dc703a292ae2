"""Rewrite the level column of wordlists/everyday.tsv. wordlists/README.md gives the method."""

import random
from collections import Counter
from math import ceil
from pathlib import Path
from statistics import fmean, pstdev

WORDLISTS = Path(__file__).resolve().parents[2] / "wordlists"
LEVELS = ("easy", "medium", "hard")
GUESSERS = 40
OLDEST = 3  # the rating in review/known.tsv of the words that are learned last
AGE_WEIGHT = 0.5  # of that rating against the misses, in standard deviations


def table(name: str) -> list[list[str]]:
    """Return the rows of a tab-separated file in wordlists/."""
    lines = (WORDLISTS / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines]


def guessers(words: list[str]) -> list[dict[str, int]]:
    """Return the turn at which each simulated guesser tries each letter.

    They try common letters first, but not strictly.
    """
    rng = random.Random(0)
    counts = sorted(Counter(letter for word in words for letter in set(word)).items())
    orders = (
        sorted((-count * (0.5 + rng.random()), letter) for letter, count in counts)
        for _ in range(GUESSERS)
    )
    return [{letter: turn for turn, (_, letter) in enumerate(order)} for order in orders]


def misses(word: str, turns: dict[str, int]) -> int:
    """Count the wrong guesses until three quarters of the letters show, and the rest is plain."""
    hits = sorted(turns[letter] for letter in set(word))
    needed = ceil(0.75 * len(hits))
    return hits[needed - 1] + 1 - needed


def levels(ages: dict[str, int]) -> dict[str, str]:
    """Return each word's level: a quarter easy and a quarter hard. None learned late is easy."""
    players = guessers(list(ages))
    missed = {word: fmean(misses(word, turns) for turns in players) for word in ages}
    weight = AGE_WEIGHT * pstdev(missed.values()) / pstdev(ages.values())
    ranked = sorted(ages, key=lambda word: (missed[word] + weight * ages[word], word))
    quarter = len(ranked) // 4
    easy = set([word for word in ranked if ages[word] < OLDEST][:quarter])
    hard = set(ranked[-quarter:])
    return dict.fromkeys(ages, "medium") | dict.fromkeys(hard, "hard") | dict.fromkeys(easy, "easy")


def main() -> None:
    rows = table("everyday.tsv")
    known = {word: int(age) for word, age in table("review/known.tsv")}
    if unrated := [word for word, *_ in rows if word not in known]:
        raise SystemExit(f"Rate these in wordlists/review/known.tsv: {' '.join(unrated)}")
    level = levels({word: known[word] for word, *_ in rows})
    lines = sorted(f"{word}\t{kind}\t{level[word]}\t{clue}\n" for word, kind, _, clue in rows)
    (WORDLISTS / "everyday.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")
    for name, count in Counter(level.values()).items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
