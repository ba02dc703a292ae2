"""Words with two right spellings, and words of one letter."""

import pytest


@pytest.mark.parametrize(
    ("entry", "word", "others", "hint"),
    [
        ("colour (color)", "colour", ("color",), None),
        ("1. grey(gray)", "grey", ("gray",), None),
        ("center [centre]", "center", ("centre",), None),
        ("travelled (US: traveled)", "travelled", ("traveled",), None),
        ("favourite colour (favorite color)", "favourite colour", ("favorite color",), None),
        ("yoghurt (yogurt, yoghourt)", "yoghurt", ("yogurt", "yoghourt"), None),
        ("beehive (bee hive)", "beehive", ("bee hive",), None),
        ("samosa (or samoosa)", "samosa", ("samoosa",), None),
        ("doughnut (donut): a ring of cake", "doughnut", ("donut",), "a ring of cake"),
        ("tyre (tire) it goes round", "tyre", ("tire",), "it goes round"),
        ("their (there)", "their", None, "there"),
        ("four (for)", "four", None, "for"),
        ("filled (filed)", "filled", None, "filed"),
        ("big (or large)", "big", None, "or large"),
    ],
)
def test_another_spelling_in_brackets_is_no_hint(read, entry, word, others, hint):
    words = read(f"rain\n{entry}\nplay").words
    assert words.words == ("rain", word, "play")
    assert (words.variants.get(word), words.hints.get(word)) == (others, hint)


def test_two_spellings_that_are_both_played_accept_each_other(read):
    words = read("grey/gray\nbusy/business").words
    assert words.variants == {"grey": ("gray",), "gray": ("grey",)}


def test_spanish_has_its_own_variants(read):
    assert read("quizá (quizás)\nperro", code="es").words.variants == {"quizá": ("quizás",)}


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a\nI\nthe\nand", "a I the and"),
        ("A\nI\nthe\nand\nsee", "a I the and see"),
        ("I\nA\nThe\nAnd", "I A The And"),
        ("a, and, away, big, I", "a and away big I"),
        ("1. I\n2. a\n3. the", "I a the"),
        ("a\nand\nat\nam", "a and at am"),
        ("Word,Sentence\nI,I am here.\na,It is a cat.\nthe,See the cat.", "I a the"),
        ("A\napple\nant\nB\nbat", "apple ant bat"),
        ("A\napple\nant", "apple ant"),
        ("a. cat\nb. dog\ni. hen", "cat dog hen"),
        ("I\ncat\ndog\nII\nhen", "cat dog II hen"),
    ],
)
def test_a_and_i_are_words_only_where_they_plainly_are(read, text, written):
    words = read(text).words
    assert " ".join(map(words.written, words.words)) == written
