"""Build common.txt, easy.txt and soundalikes.txt in wordlists/.

Needs SCOWL and WordNet (on Debian: apt install scowl wordnet-base). The pronouncing dictionary
is the copy of CMUdict that comes with pocketsphinx. wordlists/README.md gives the method.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pocketsphinx

WORDLISTS = Path(__file__).resolve().parents[2] / "wordlists"
CMUDICT = Path(pocketsphinx.get_model_path(), "en-us", "cmudict-en-us.dict")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
EASY_LETTERS = 7
# SCOWL keeps "it's" and the like among its possessives, and not among its contractions.
CONTRACTED_WITH_S = ("he", "here", "it", "let", "she", "that", "there", "what", "where", "who")

# A word is held back, until the allow list has it, if WordNet says this of any of its senses.
SUSPECT = re.compile(
    r"\b(offensive (term|name|word)|derogatory|disparaging|slur|obscene|vulgar|sexual\w*|genital\w*"
    r"|erotic|prostitut\w+|suicide|tortur\w+|atrocit\w+|put to death|execution\w*|murder\w*"
    r"|insane|retard\w+|subnormal|crippl\w+|deform\w+|narcotic)\b"
)


def entries(path: Path) -> set[str]:
    """Return the words of a review file or a theme, without comments and hints."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in re.split("[#:]", line)[0].split()}


def scowl(folder: Path, up_to: int, spellings: tuple[str, ...] = ("english",)) -> set[str]:
    """Return SCOWL's lower-case words up to a size.

    Its "english" files hold the words that Britain and America spell alike.
    """
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= up_to
        for word in path.read_text(encoding="utf-8", errors="replace").split()
        if re.fullmatch("[a-z]+", word)
    }


def contractions(folder: Path, up_to: int) -> set[str]:
    """Return the contractions up to a SCOWL size, in lower case: "they're", "i'll"."""
    return {f"{word}'s" for word in CONTRACTED_WITH_S} | {
        word
        for path in folder.glob("english-contractions.*")
        if int(path.suffix[1:]) <= up_to
        for word in path.read_text(encoding="utf-8").lower().split()
    }


def senses(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Yield each WordNet word, in its own capitals, with a part of speech and a definition."""
    for part in PARTS_OF_SPEECH:
        for line in (folder / f"data.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                head, _, gloss = line.partition("|")
                fields = head.split()
                for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    yield word.partition("(")[0], part, gloss.partition('"')[0]


def pronunciations(path: Path) -> dict[str, set[str]]:
    """Return each word's pronunciations from CMUdict."""
    sounds = defaultdict(set)
    for line in path.read_text(encoding="utf-8").splitlines():
        word, _, phones = line.partition(" ")
        sounds[word.partition("(")[0]].add(phones)
    return sounds


def bases(word: str, endings: tuple[str, ...]) -> set[str]:
    """Return what the word could be made from: "hopping" gives "hop", among other guesses."""
    found = set()
    for ending in endings:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            found |= {stem, stem + "e"}
            if stem[-1] == stem[-2]:
                found.add(stem[:-1])
            if stem[-1] == "i":
                found.add(stem[:-1] + "y")
    return found - {word}


def build(scowl_folder: Path, wordnet: Path, cmudict: Path) -> tuple[dict[str, str], set[str]]:
    """Return each built file's text, and the held-back words that no review file rules on."""
    block = entries(WORDLISTS / "review/block.txt")
    allow = entries(WORDLISTS / "review/allow.txt")
    unusual = entries(WORDLISTS / "review/unusual.txt")
    harder = entries(WORDLISTS / "review/harder.txt")
    simple = entries(WORDLISTS / "review/simple.txt")
    parts: dict[str, set[str]] = defaultdict(set)
    suspects = set()
    for word, part, definition in senses(wordnet):
        parts[word].add(part)
        if SUSPECT.search(definition):
            suspects.add(word)
    sounds = pronunciations(cmudict)
    familiar = scowl(scowl_folder, 20)
    known = scowl(scowl_folder, 35)

    def derived(word: str) -> bool:
        """Return whether the word is only an inflection of another, such as a plural."""
        if word.endswith("s") and not word.endswith("ss") and word[:-1] in known:
            return True
        if word in familiar and "noun" in parts[word] and not word.endswith("ing"):
            return False
        endings = ("ed", "ing", "est") if word in familiar else ("ed", "ing", "est", "ly", "ness")
        return bool(bases(word, endings) & known)

    pool = {
        word
        for word in known
        if 3 <= len(word) <= 12 and word in parts and word in sounds and not derived(word)
    }
    suspects |= {
        word for word in pool if bases(word, ("s", "es", "ed", "ing", "er", "est", "ly")) & block
    }
    simple = simple.union(*map(entries, WORDLISTS.glob("themes/*.txt")))
    common = ((pool - suspects - unusual) | allow | simple) - block
    easy = {word for word in common & (familiar | simple) if len(word) <= EASY_LETTERS} - harder

    ordinary = common | scowl(scowl_folder, 50, ("english", "american", "british"))
    ordinary |= contractions(scowl_folder, 50)
    texts = {
        "common.txt": sorted(common),
        "easy.txt": sorted(easy),
        "soundalikes.txt": soundalikes(ordinary, sounds),
    }
    undecided = (pool & suspects) - common - block - unusual
    return {name: "\n".join(lines) + "\n" for name, lines in texts.items()}, undecided


def soundalikes(words: set[str], sounds: dict[str, set[str]]) -> list[str]:
    """Return a line for each set of words that share a pronunciation."""
    groups = defaultdict(set)
    for word in words:
        for phones in sounds.get(word, ()):
            # "Hire" and "higher" are alike anywhere; "floor" and "flaw" are in much of Britain.
            phones = re.sub(r"\b(AY|AW) ER\b", r"\1 R", phones)
            groups[re.sub(r"\bAO R\b(?! [AEIOU])", "AO", phones)].add(word)
    return sorted({" ".join(sorted(group)) for group in groups.values() if len(group) > 1})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--cmudict", type=Path, default=CMUDICT)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    options = parser.parse_args()
    for source in ("scowl", "wordnet", "cmudict"):
        if not getattr(options, source).exists():
            parser.error(f"{source} was not found: install it, or give its place with --{source}")

    texts, undecided = build(options.scowl, options.wordnet, options.cmudict)
    stale = []
    for name, text in texts.items():
        if not options.check:
            (WORDLISTS / name).write_text(text, encoding="utf-8", newline="\n")
        elif (WORDLISTS / name).read_text(encoding="utf-8") != text:
            stale.append(name)
        print(f"{name}: {len(text.splitlines())} lines")
    if stale:
        print("Out of date:", *stale)
    if undecided:
        print("Held back; add each to allow.txt or block.txt:", *sorted(undecided))
    return 1 if stale or undecided else 0


if __name__ == "__main__":
    sys.exit(main())
