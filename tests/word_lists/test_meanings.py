"""The meanings that ship with the game, checked as a file."""

import re
from pathlib import Path

import pytest

WORDLISTS = Path(__file__).parents[2] / "wordlists"
# Letters, with only the marks that a voice passes over or pauses at.
SPEAKABLE = re.compile(r"[A-Z][A-Za-z']*((, | |-)[A-Za-z']+)+")
ABBREVIATION = re.compile(r"\b([A-Z]{2,}|eg|ie|etc|vs)\b")
AMERICAN = re.compile(
    r"\b((col|flav|fav|hon|hum|neighb|behavi|harb|arm)or(s|ed|ful|ite|ing)?|center|theater|liter"
    r"|gray|jewelry|mold|plow|defense|skillful|travel(er|ing|ed)|(organ|recogn|real)iz\w+)\b"
)
MOST_WORDS = 12


@pytest.fixture(scope="module")
def rows():
    text = (WORDLISTS / "meanings.tsv").read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


def test_each_listed_word_has_one_line_in_order(rows):
    lists = [WORDLISTS / "common.txt", WORDLISTS / "easy.txt", *WORDLISTS.glob("themes/*.txt")]
    lines = [line for path in lists for line in path.read_text(encoding="utf-8").splitlines()]
    assert [word for word, _ in rows] == sorted({line.partition(":")[0] for line in lines})


def test_a_meaning_is_plain_words_with_a_capital_and_no_full_stop(rows):
    assert [word for word, meaning in rows if not SPEAKABLE.fullmatch(meaning)] == []


def test_a_meaning_has_no_abbreviations(rows):
    assert [word for word, meaning in rows if ABBREVIATION.search(meaning)] == []


def test_a_meaning_is_short(rows):
    assert [word for word, meaning in rows if len(meaning.split()) > MOST_WORDS] == []


def test_a_meaning_avoids_the_commonest_american_spellings(rows):
    assert [word for word, meaning in rows if AMERICAN.search(meaning.lower())] == []


def test_no_word_is_explained_by_itself(rows):
    def circular(word, meaning):
        forms = {word, word + "s", word + "es", word + "ed", word + "ing"}
        if word.endswith("ily"):
            forms.add(word.removesuffix("ily") + "y")
        forms.update(word.removesuffix(ending) for ending in ("ly", "ness"))
        return forms & set(re.findall("[a-z]+", meaning.lower()))

    assert [word for word, meaning in rows if circular(word, meaning)] == []
