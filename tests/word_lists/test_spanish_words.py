"""The Spanish lists that ship with the game, checked as files."""

import re
from collections import Counter

import pytest

from scripts.data.levels import LEVELS, table
from scripts.data.spanish import DICTIONARY, SPANISH, build, fold
from scripts.data.wordlists import entries

COMMON = [word for (word,) in table("es/common.txt")]
EVERYDAY = table("es/everyday.tsv")
CLUES = {word: clue for word, _, _, clue in EVERYDAY}
MEANINGS = dict(table("es/meanings.tsv"))
BLOCKED = entries(SPANISH / "review/block.txt")
# Only composed letters match, so a separate accent fails.
LETTER = "[a-zñáéíóúü]"
SPEAKABLE = re.compile(rf"(?=[A-ZÑÁÉÍÓÚ])(?i:{LETTER}+(,? {LETTER}+)*)")
# Written apart from the block list, so that a word dropped from there is caught here.
UNFIT = """
    coger concha pija chucha bicho polla pico paja papaya cajeta pinche verga coño culo puta zorra
    maricón sudaca gringo moro idiota imbécil subnormal retrasado loco sexo violar
    matar asesino suicidio tortura horca ahorcado verdugo esclavo cadáver
"""


def said(text):
    return re.findall(f"{LETTER}+", text.lower())


def gives_away(word, clue):
    word = fold(word)
    stem = re.sub("(ar|er|ir|[aeo])$", "", word)
    stem = stem[:5] if len(stem) > 2 else word
    parts = said(fold(clue.lower()))
    # "Cabezas" gives away half of "rompecabezas".
    halves = [p for p in parts if len(p) > 3 and (word.startswith(p) or word.endswith(p))]
    return bool(halves) or any(p.startswith(stem) or word in p for p in parts)


def test_common_words_are_many_plain_sorted_and_distinct_as_guessed():
    assert len(COMMON) >= 9500
    assert sorted(COMMON) == COMMON
    assert [word for word in COMMON if not re.fullmatch(LETTER + "{3,12}", word)] == []
    assert [word for word, count in Counter(map(fold, COMMON)).items() if count > 1] == []
    assert {"año", "pingüino", "canción", "cuna", "cuña"} <= set(COMMON)


def test_no_word_is_a_blocked_one_even_without_its_accent():
    assert set(UNFIT.split()) <= BLOCKED
    assert not set(map(fold, COMMON)) & set(map(fold, BLOCKED))


def test_everyday_words_fill_each_level():
    assert len(CLUES) == len(EVERYDAY) >= 1300
    sizes = Counter(level for _, _, level, _ in EVERYDAY)
    assert set(sizes) == set(LEVELS)
    assert min(sizes.values()) >= 300


def test_categories_narrow_the_guess_and_hide_the_word():
    sizes = Counter(category for _, category, _, _ in EVERYDAY)
    assert min(sizes.values()) >= 20
    assert max(sizes.values()) <= 0.1 * len(EVERYDAY)
    assert [word for word, category, _, _ in EVERYDAY if fold(word) in fold(category)] == []


@pytest.mark.parametrize(
    ("word", "clue"),
    [("cantar", "Lo hace un cantor"), ("río", "Los rios"), ("girasol", "Flor que gira")],
)
def test_a_clue_that_gives_the_word_away_is_noticed(word, clue):
    assert gives_away(word, clue)


def test_clues_are_distinct_and_hide_the_word_and_its_stem():
    assert [f"{word}: {clue}" for word, clue in CLUES.items() if gives_away(word, clue)] == []
    assert [clue for clue, count in Counter(CLUES.values()).items() if count > 1] == []


@pytest.mark.parametrize("texts", [CLUES, MEANINGS], ids=["clues", "meanings"])
def test_clues_and_meanings_are_short_speakable_and_fit_for_a_classroom(texts):
    assert [t for t in texts.values() if not SPEAKABLE.fullmatch(t) or len(said(t)) > 13] == []
    assert [f"{word}: {t}" for word, t in texts.items() if BLOCKED & set(said(t))] == []


def test_each_word_has_either_a_clue_or_a_meaning():
    assert [word for word, _ in table("es/meanings.tsv")] == [w for w in COMMON if w not in CLUES]


def test_no_word_is_explained_by_itself():
    circular = [w for w, text in MEANINGS.items() if {w, w + "s", w + "es"} & set(said(text))]
    assert circular == []


def test_the_daily_order_is_a_shuffle_of_the_everyday_words():
    daily = [word for (word,) in table("es/daily.txt")]
    assert sorted(daily) == list(CLUES) != daily


def test_the_lists_are_what_the_script_builds():
    built = build()
    assert [name for name in built if built[name] != (SPANISH / name).read_text("utf-8")] == []


@pytest.mark.skipif(not DICTIONARY.is_file(), reason="needs the wspanish package")
def test_the_allow_list_is_just_the_words_that_the_dictionary_lacks():
    assert set(COMMON) - entries(DICTIONARY) == entries(SPANISH / "review/allow.txt")
