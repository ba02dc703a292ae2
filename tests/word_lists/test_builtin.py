"""The lists that ship with the game."""

import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from scripts.data.levels import LEVELS, levels, table
from voicehang.language.loading import load_language
from voicehang.system.resources import WORDLISTS, list_names
from voicehang.word_lists.loading import load_list
from voicehang.word_lists.soundalikes import load_soundalikes

ENGLISH = load_language()
THEMES = sorted(path.stem for path in WORDLISTS.glob("themes/*.txt"))
EVERYDAY = table("everyday.tsv")
BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"
ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "or", "ist", "ian", "ly", "y", "ion", "al", "le")
# Written apart from the block list, so that a word dropped from there is caught here.
UNFIT = """
    lame dumb idiot moron cripple spastic lunatic imbecile retard cretin midget insane crazy
    rape sex orgy incest penis whore slut pervert brothel suicide torture genocide massacre
    execute execution behead lynch noose gallows murder slave holocaust hangman hang kill
    bitch bastard faggot london france monday etc
"""
HARMLESS = "give light queen screwdriver better flower flour morning children because"


def words_of(name):
    return load_list(name, ENGLISH).words.words


def reviewed(name):
    text = (WORDLISTS / "review" / f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def test_sizes():
    common, easy = words_of("common"), words_of("easy")
    assert len(common) >= 9000
    assert sum(len(word) == 6 for word in common) >= 1500
    assert len(easy) >= 2000
    assert set(easy) < set(common)
    assert set(HARMLESS.split()) <= set(common)
    assert len(THEMES) >= 10


@pytest.mark.parametrize("name", ["everyday", "common", "easy", *THEMES])
def test_words_are_plain_distinct_and_fit_for_a_classroom(name):
    words = words_of(name)
    assert len(set(words)) == len(words)
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)
    assert not set(words) & reviewed("block")
    unfit = {w + end for w in UNFIT.split() for end in ("", "s", "d", "ed", "ing", "ly", "ic")}
    assert not set(words) & unfit


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_big_enough_and_fully_hinted(name):
    theme = load_list(name, ENGLISH).words
    assert len(theme.words) >= 60
    assert all(theme.hints[word] for word in theme.words)
    assert max(Counter(map(len, theme.words)).values()) >= 12  # for evil play


def gives_away(word, hint):
    stems = {word.removesuffix(end) for end in (*ENDINGS, "e")}
    stems = {stem for stem in stems if len(stem) > 2} | {word[:5]}
    said = re.findall("[a-z]+", hint.lower())
    # "Ball" gives away half of "football".
    parts = [p for p in said if len(p) > 3 and (word.startswith(p) or word.endswith(p))]
    return word in hint.lower() or parts or any(p.startswith(tuple(stems)) for p in said)


def faulty(hints):
    blocked = reviewed("block")
    return [
        f"{word}: {hint}"
        for word, hint in hints.items()
        if gives_away(word, hint) or len(hint) > 80 or blocked & {*re.split(r"\W", hint.lower())}
    ]


@pytest.mark.parametrize("name", THEMES)
def test_hints_are_short_and_hide_the_word_and_its_stem(name):
    assert faulty(load_list(name, ENGLISH).words.hints) == []


def test_everyday_words_are_many_plain_sorted_and_fit_for_a_classroom():
    words = [word for word, *_ in EVERYDAY]
    assert len(words) >= 4200
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)
    assert not set(words) & {*reviewed("block"), *UNFIT.split(), "pending", "inherent", "piety"}
    assert not {word + "s" for word in words if word[-1] != "s"} & set(words)


def test_everyday_categories_narrow_the_guess_and_hide_the_word():
    sizes = Counter(category for _, category, _, _ in EVERYDAY)
    assert 40 <= len(sizes) <= 60
    assert all(re.fullmatch("[a-z][a-z ,-]{2,30}", category) for category in sizes)
    assert min(sizes.values()) >= 20
    assert max(sizes.values()) <= 0.06 * len(EVERYDAY)
    assert [word for word, category, _, _ in EVERYDAY if word in category] == []


def test_everyday_clues_are_distinct_easy_to_hear_and_hide_the_word():
    clues = {word: clue for word, _, _, clue in EVERYDAY}
    assert faulty(clues) == []
    assert len({clue.lower() for clue in clues.values()}) == len(clues)
    assert [c for c in clues.values() if not re.fullmatch("[A-Z][A-Za-z ,'-]*[a-z]", c)] == []
    assert [c for c in clues.values() if not 4 <= len(c.split()) <= 13] == []


def test_everyday_levels_are_what_the_script_sets():
    given = {word: level for word, _, level, _ in EVERYDAY}
    assert given == levels({word: int(age) for word, age in table("review/known.tsv")})
    assert all(Counter(given.values())[level] >= 1000 for level in LEVELS)


def casual_win_rate(level):
    """Tries common letters, and thinks of words that fit only once half of the word shows."""
    rng = random.Random(1)
    vocabulary = {n: "\n".join(w for w, *_ in EVERYDAY if len(w) == n) for n in range(3, 13)}
    wins = 0
    for word in rng.sample([word for word, _, at, _ in EVERYDAY if at == level], 400):
        order = sorted(BY_FREQUENCY, key=lambda c: rng.gauss(BY_FREQUENCY.index(c), 3))
        tried = ""
        while len(set(tried) - set(word)) < 6 and not set(word) <= set(tried):
            letters = order
            if 2 * sum(c in tried for c in word) >= len(word):
                shape = "".join(c if c in tried else f"[^\n{tried}]" for c in word)
                fit = rng.choice(re.findall(f"(?m)^{shape}$", vocabulary[len(word)]))
                letters = [c for c in order if c in fit]
            tried += next(c for c in letters if c not in tried)
        wins += set(word) <= set(tried)
    return wins / 400


def test_a_casual_player_wins_most_easy_words_and_fewer_at_each_level_up():
    easy, medium, hard = map(casual_win_rate, LEVELS)
    assert easy > 0.6
    assert easy - 0.1 > medium > hard + 0.1


@pytest.mark.parametrize("name", ["common", "easy", *THEMES])
def test_a_teachers_copy_of_a_built_in_list_reads_the_same(name):
    path = WORDLISTS / ("themes" if name in THEMES else "") / f"{name}.txt"
    copy = load_list(str(path), ENGLISH)
    assert (copy.words.words, copy.skipped) == (words_of(name), ())
    assert name not in THEMES or copy.words.hints == load_list(name, ENGLISH).words.hints


@pytest.mark.parametrize(
    "pair", ["flour flower", "their there", "knights nights", "floor flaw", "hire higher", "to two"]
)
def test_soundalikes(pair):
    one, other = pair.split()
    assert other in load_soundalikes()[one]
    assert one in load_soundalikes()[other]


def test_soundalikes_do_not_chain():
    alike = load_soundalikes()
    assert alike["read"] == {"red", "reed"}
    assert alike["red"] == {"read"}
    assert "screwdriver" not in alike


@pytest.mark.slow
@pytest.mark.skipif(
    not (Path("/usr/share/dict/scowl").is_dir() and Path("/usr/share/wordnet").is_dir()),
    reason="needs the scowl and wordnet-base packages",
)
def test_the_lists_are_what_the_script_builds():
    script = Path(__file__).parents[2] / "scripts/data/wordlists.py"
    done = subprocess.run([sys.executable, script, "--check"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_teachers_page_names_every_list_with_its_size():
    page = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in page for name in list_names())
    for words in (load_list("common", ENGLISH).words, load_list("easy", ENGLISH).words):
        assert f"| {len(words.words):,} | {len(words.hints):,} |" in page
    sizes = [len(words_of(name)) for name in THEMES]
    assert f"{min(sizes)} to {max(sizes)} each" in page
