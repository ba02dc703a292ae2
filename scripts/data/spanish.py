"""Build common.txt, daily.txt and the levels of everyday.tsv in wordlists/es/.

Needs a Spanish dictionary (on Debian: apt install wspanish). wordlists/README.md gives the method.
"""

import argparse
import random
import sys
from pathlib import Path

from scripts.data.levels import levels, table
from scripts.data.wordlists import WORDLISTS, entries

SPANISH = WORDLISTS / "es"
DICTIONARY = Path("/usr/share/dict/spanish")


def fold(text: str) -> str:
    """Return the letters as they are guessed: ñ is its own, and accents and ü do not count."""
    return text.translate(str.maketrans("áéíóúü", "aeiouu"))


def build() -> dict[str, str]:
    """Return the text of each built file, by name."""
    rows = sorted(table("es/everyday.tsv"))
    everyday = {word for word, *_ in rows}
    known = {word: int(age) for word, age in table("es/review/known.tsv")}
    if unrated := everyday - known.keys():
        raise SystemExit(f"Rate these in wordlists/es/review/known.tsv: {' '.join(unrated)}")
    level = levels({fold(word): known[word] for word, *_ in rows})

    # New words go last, so that they move no day's word.
    daily = [word for (word,) in table("es/daily.txt")]
    if gone := set(daily) - everyday:
        raise SystemExit(f"Put other words in place of these in daily.txt: {' '.join(gone)}")
    new = sorted(everyday - set(daily))
    random.Random(0).shuffle(new)

    texts = {
        "common.txt": sorted(everyday | {word for word, _ in table("es/meanings.tsv")}),
        "daily.txt": daily + new,
        "everyday.tsv": [
            f"{word}\t{kind}\t{level[fold(word)]}\t{clue}" for word, kind, _, clue in rows
        ],
    }
    return {name: "\n".join(lines) + "\n" for name, lines in texts.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY)
    dictionary = parser.parse_args().dictionary
    if not dictionary.is_file():
        parser.error("wspanish was not found: install it, or give its place with --dictionary")

    texts = build()
    words = set(texts["common.txt"].split())
    if blocked := words & entries(SPANISH / "review/block.txt"):
        raise SystemExit(f"Blocked, so remove their lines: {' '.join(sorted(blocked))}")
    if unknown := words - entries(dictionary) - entries(SPANISH / "review/allow.txt"):
        raise SystemExit(f"Correct these, or add them to allow.txt: {' '.join(sorted(unknown))}")
    for name, text in texts.items():
        (SPANISH / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines())} lines")
    return 0


if __name__ == "__main__":
    sys.exit(main())
