"""Build the dictionaries by which a teacher's list is checked, and the English variant spellings.

Needs SCOWL, WordNet and two Spanish dictionaries (on Debian: apt install scowl wordnet-base
hunspell-es wspanish). wordlists/README.md gives the method.
"""

import argparse
import lzma
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.data.wordlists import WORDLISTS, senses
from voicehang.protocol.words import plain

Family = set[str]  # a word and its inflections
ENGLISH = WORDLISTS / "dictionary"
SPANISH = WORDLISTS / "es" / "dictionary"
PLAYABLE = re.compile(r"[^\W\d_]+(?:[ '-]+[^\W\d_]+)*")
SAID_AS_A_WORD = re.compile("(?i)(?=.*[aeiou]).{4,}")  # of abbreviations, such as "maths"

# The largest of SCOWL's sizes in each rank.
RANK_SIZES = (10, 20, 35, 50)
UNCOMMON_SIZE = 70
RARE_SIZE = 80
VARIANT_SIZE = 55
# Each brings a British spelling and its American one to the same letters.
REGIONAL_RULES = (
    ("ou(?=[rl])", "o"),
    ("(?<=[bghtv])re?(?=s?$|ed$|ing$|[fp])", "er"),
    ("(?<=[iy])s(?=[aei])", "z"),
    ("[ao]e", "e"),
    ("ll", "l"),
    ("(?<=og)ue", ""),
    ("(?<=en)c(?=e)", "s"),
    ("e(?=ment|able|ing)", ""),
    ("(?<=[sp])[sp](?=ed$|ing$|er$)", ""),
    ("ph", "f"),
)


class Affix(NamedTuple):
    """One rule of a Hunspell affix file."""

    is_prefix: bool
    stripped: str
    added: str
    next_flags: str
    condition: re.Pattern[str]

    def applied_to(self, word: str) -> str:
        if self.is_prefix:
            return self.added + word.removeprefix(self.stripped)
        return word.removesuffix(self.stripped) + self.added


def lines_of(path: Path) -> list[str]:
    """Return the lines of a model-written file, without its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def added(folder: Path) -> set[str]:
    """Return the words that are added to a dictionary, with the first names that all share."""
    lines = lines_of(folder / "added.txt") + lines_of(ENGLISH / "first-names.txt")
    return {word for line in lines for word in line.split(", ")}


def scowl(folder: Path, up_to: int, files: str = "*") -> set[str]:
    """Return the words of SCOWL's files up to a size, without possessives."""
    return {
        word
        for path in folder.glob(files)
        if int(path.suffix[1:]) <= up_to and not path.name.startswith(("special", "variant_3"))
        for word in path.read_text(encoding="utf-8").split()
        if not word.endswith("'s") or "contractions" in path.name
        if not (word.isupper() and 1 < len(word) < 4)  # "ING" would pass for "ing"
        if "abbreviations" not in path.name or SAID_AS_A_WORD.fullmatch(word)
    }


def shortened(word: str) -> set[str]:
    """Return the word, and it without each letter. Words one edit apart share one of these."""
    return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}


def undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def outline(word: str) -> str:
    """Return what the commonest slips leave of a word: single consonants, and where vowels are."""
    return re.sub("[aeiou]", "a", undoubled(word))


def english_words(scowl_folder: Path, wordnet: Path) -> tuple[list[list[Family]], set[str]]:
    """Return the usual words in their ranks, and the rare words and set phrases.

    An uncommon word that is close to a common one is left out, as it is more often a slip.
    """
    ranks = [scowl(scowl_folder, size) for size in RANK_SIZES]
    outlines = set(map(outline, ranks[1]))
    uncommon = scowl(scowl_folder, UNCOMMON_SIZE) - ranks[-1]
    uncommon = {word for word in uncommon if outline(word) not in outlines or len(word) < 6}
    ranks.append(uncommon | added(ENGLISH))
    seen = set(lines_of(ENGLISH / "left-out.txt"))
    families = []
    for words in ranks:
        families.append([{word} for word in words - seen])
        seen |= words

    near_common = {form for word in ranks[2] for form in shortened(word.lower())}
    terms = {word.replace("_", " ") for word, _, _ in senses(wordnet)}
    phrases = {term for term in terms if " " in term and term.islower()}
    names = {term for term in terms if " " in term and term.istitle()}
    phrases |= {name.lower() for name in names if not seen.issuperset(name.split())}
    words = {term for term in terms if " " not in term} | scowl(scowl_folder, RARE_SIZE)
    words = {word.lower() for word in words - seen if len(word) > 4}
    rare = {word for word in words if near_common.isdisjoint(shortened(word))}
    return families, (rare | phrases) - seen


def english_variants(scowl_folder: Path) -> list[str]:
    """Return lines of spellings of one word, of which at least one is regional."""
    everywhere = scowl(scowl_folder, VARIANT_SIZE, "english-words.*")
    alike = defaultdict(set)
    for word in scowl(scowl_folder, VARIANT_SIZE, "*-words.*"):
        key = word
        for pattern, replacement in REGIONAL_RULES:
            key = re.sub(pattern, replacement, key)
        alike[key].add(word)
    regional = (words - everywhere for words in alike.values())
    return sorted("\t".join(sorted(words)) for words in regional if len(words) > 1)


def read_affixes(path: Path) -> dict[str, list[Affix]]:
    """Return a Hunspell affix file's rules by their flag."""
    affixes = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        fields = line.split()
        if len(fields) == 5 and fields[0] in ("PFX", "SFX"):
            kind, flag, stripped, addition, condition = fields
            added, _, next_flags = addition.partition("/")
            is_prefix = kind == "PFX"
            pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
            affixes[flag].append(
                Affix(is_prefix, stripped.strip("0"), added.strip("0"), next_flags, pattern)
            )
    return affixes


def inflections(word: str, flags: str, affixes: dict[str, list[Affix]]) -> Family:
    """Return the word with each suffix that its flags allow."""
    forms = {word}
    for flag in flags:
        for affix in affixes[flag]:
            if not affix.is_prefix and affix.condition.search(word):
                forms |= inflections(affix.applied_to(word), affix.next_flags, affixes)
    return forms


def hunspell_families(dictionary: Path) -> Iterator[tuple[str, Family]]:
    """Yield each word of a Hunspell dictionary with its forms, and the same with each prefix."""
    affixes = read_affixes(dictionary.with_suffix(".aff"))
    for line in dictionary.read_text(encoding="utf-8").splitlines()[1:]:
        word, _, flags = line.strip().partition("/")
        forms = inflections(word, flags, affixes)
        yield word, forms
        for affix in (affix for flag in flags for affix in affixes[flag]):
            if affix.is_prefix and affix.condition.search(word):
                yield affix.applied_to(word), set(map(affix.applied_to, forms))


def spanish_words(hunspell: Path, wspanish: Path) -> tuple[list[list[Family]], set[str]]:
    """Return the game's own words, their families and the other families, and the rare words."""
    own = set(lines_of(WORDLISTS / "es" / "common.txt"))
    left_out = set(lines_of(SPANISH / "left-out.txt"))
    outlines = {undoubled(plain(word)) for word in own}
    common, others = [], []
    for headword, family in hunspell_families(hunspell):
        if family & own:
            common.append(family - left_out)
        else:  # "Montana" and "guitara" exist, but are far more often slips
            slips = {word for word in family if undoubled(plain(word.lower())) in outlines}
            slips -= {headword} if headword.islower() or headword.lower() in own else set()
            others.append(family - slips - left_out)
    others += [{word} for word in added(SPANISH)]
    # wspanish has some words without their accents, which would let that very slip through.
    unaccented = {plain(word) for family in common + others for word in family}
    rare = {word for word in lines_of(wspanish) if plain(word) not in unaccented and len(word) > 5}
    return [[{word} for word in own], common, others], rare - left_out


def as_text(ranks: list[list[Family]]) -> str:
    """Return lines of a rank, some endings, and the stems that take just those endings."""
    lines = []
    for rank, families in enumerate(ranks):
        endings_of: dict[str, set[str]] = defaultdict(set)
        for stem, words in stems(families):
            endings_of[stem] |= {word.removeprefix(stem) for word in words}
        stems_of = defaultdict(list)
        for stem, endings in sorted(endings_of.items()):
            stems_of[",".join(sorted(endings))].append(stem)
        lines += [f"{rank}\t{key}\t{','.join(found)}\n" for key, found in sorted(stems_of.items())]
    return "".join(lines)


def stems(families: Iterable[Family]) -> Iterator[tuple[str, list[str]]]:
    """Yield what each family's playable words start with, and those words."""
    for family in families:
        # Only a first capital is kept, since only that is looked up.
        words = [word[0] + word[1:].lower() for word in family if PLAYABLE.fullmatch(word)]
        if words:
            yield os.path.commonprefix(words), words  # noqa: RUF071 - these are no paths


def write_dictionary(
    folder: Path, ranks: list[list[Family]], rare: set[str], variants: list[str]
) -> None:
    irregular = [line.replace(" ", "\t") for line in lines_of(folder / "irregular-variants.txt")]
    of_built_in_words = lines_of(folder.parent / "variants.tsv")
    texts = {
        "usual.xz": as_text(ranks),
        "rare.xz": as_text([[{word} for word in rare]]),
        "variants.xz": "\n".join(variants + irregular + of_built_in_words),
    }
    for name, text in texts.items():
        size = (folder / name).write_bytes(lzma.compress(text.encode()))
        print(f"{folder.relative_to(WORDLISTS)}/{name}: {size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--hunspell", type=Path, default=Path("/usr/share/hunspell/es_ES.dic"))
    parser.add_argument("--wspanish", type=Path, default=Path("/usr/share/dict/spanish"))
    options = parser.parse_args()
    for source, path in vars(options).items():
        if not path.exists():
            parser.error(f"{source} was not found: install it, or give its place with --{source}")

    english = english_words(options.scowl, options.wordnet)
    write_dictionary(ENGLISH, *english, english_variants(options.scowl))
    write_dictionary(SPANISH, *spanish_words(options.hunspell, options.wspanish), [])


if __name__ == "__main__":
    main()
