"""Groups, other readings, capitals and sentences."""

import pytest

from tests.support.wording import english
from voicehang.language.group_numbers import numbered_groups
from voicehang.language.loading import load_language
from voicehang.word_lists.loading import ListError
from voicehang.word_lists.parse import layout

WEEKS = {"Week 1": ("rain", "play"), "Week 2": ("knee", "rain")}
TERMS = "Term 1\nWeek 1\nrain\nWeek 2: silent k\nknee\nTerm 2\nWeek 1\nlamb\nWeek 12\nwrap"


@pytest.mark.parametrize(
    "text",
    [
        "Year 3 spellings\nWeek 1\nrain\nplay\n\nWeek 2\nknee\nrain",
        "# Spellings\n## Week 1\n- rain\n- play\n## Week 2\n- knee\n- rain",
        "Week 1: rain, play\nWeek 2: knee, rain",
        "Week 1,Week 2\nrain,knee\nplay,rain",
        "```csv\nWeek 1,Week 2\nrain,knee\nplay,rain",
        "Week 1,rain\nWeek 1,play\nWeek 2,knee\nWeek 2,rain",
        "word,week\nrain,1\nknee,2\nplay,1\nrain,2",
        "Week,Word\n1,rain\n,play\n2,knee\n,rain",
        "#deck column:1\nWeek 1\train\t\nWeek 1\tplay\t\nWeek 2\tknee\t\nWeek 2\train\t",
    ],
)
def test_weeks_become_groups_and_a_word_may_be_in_two(read, text):
    whole = read(text)
    assert whole.words.groups == WEEKS
    assert [whole.words.group_of(word) for word in ("rain", "knee")] == ["Week 1", "Week 2"]
    assert whole.remarks() == ()
    second = read(text, "week two").words
    assert (second.words, second.group_of("rain")) == (WEEKS["Week 2"], "Week 2")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("term 2", ("lamb", "wrap")),
        ("TERM2", ("lamb", "wrap")),
        ("Term 2, Week 1", ("lamb",)),
        ("term two week one", ("lamb",)),
        ("week 02", ("knee",)),
        ("silent k", ("knee",)),
        ("12", ("wrap",)),
    ],
)
def test_a_group_is_named_loosely(read, name, words):
    assert read(TERMS, name).words.words == words


@pytest.mark.parametrize("name", ["week 1", "week 9", "6", "?"])
def test_a_name_that_fits_none_or_several_is_told_the_choices(read, name):
    with pytest.raises(ListError) as error:
        read(TERMS, name)
    assert "Term 2, Week 1" in english(error.value.message)


@pytest.mark.parametrize(
    ("text", "announced"),
    [
        (
            TERMS,
            {
                "1": "Term 1",
                "3": "Term 1, Week 1",
                "2": "Week 2: silent k",
                "4": "Term 2",
                "5": "Term 2, Week 1",
                "12": "Week 12",
            },
        ),
        (
            "Week 1,Challenge words,Week 3\nrain,knee,lamb\nplay,wrap,comb",
            {"1": "Week 1", "2": "Challenge words", "3": "Week 3"},
        ),
        (
            "Year 2 week 1\nrain\nYear 2 week 2\nknee",
            {"1": "Year 2 week 1", "2": "Year 2 week 2"},
        ),
        ("Unit 0\nrain\nUnit 01\nknee", {"0": "Unit 0", "1": "Unit 01"}),
        (
            "Week twenty\nrain\nWeek twenty-one\nknee",
            {"20": "Week twenty", "21": "Week twenty-one"},
        ),
    ],
)
def test_each_number_that_the_game_announces_chooses_that_group(read, text, announced):
    assert numbered_groups(list(read(text).words.groups), load_language()) == announced
    assert {number: read(text, number).words.group for number in announced} == announced


def test_an_announced_number_may_be_a_word_or_follow_a_reading(read):
    assert read(TERMS, "five").words.group == "Term 2, Week 1"
    assert read(TERMS, "words only: 5").words.group == "Term 2, Week 1"


def test_a_number_that_is_not_announced_is_still_looked_for_in_the_names(read):
    text = "Week 7: 10 words\nrain\nWeek 8: 12 words\nknee"
    assert read(text, "8").words.words == read(text, "12").words.words == ("knee",)


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("week 3", "hen"),
        ("week three", "hen"),
        ("words only", "cat dog hen cow"),
        ("words only: week 3", "hen cow"),
    ],
)
def test_the_groups_that_the_manual_shows(read, group, words):
    text = "Week 2\ncat,dog\nWeek 3\nhen,cow"
    assert read(text, group).words.words == tuple(words.split())


def test_groups_without_numbers_are_chosen_by_position_too(read):
    text = "Red group,Blue group\nrain,knee\nplay,wrap"
    assert read(text, "2").words.words == read(text, "blue").words.words == ("knee", "wrap")


def test_a_title_over_everything_is_no_group_but_may_be_named(read):
    assert read("Week 3\nrain\nplay", "week 3").words.groups == {}
    with pytest.raises(ListError):
        read("Week 3\nrain\nplay", "week 4")


def test_each_group_keeps_its_own_hint(read):
    text = "Week 1\nbat: it flies\nowl: it hoots\nWeek 2\nbat: it hits a ball"
    assert read(text, "2").words.hints == {"bat": "it hits a ball"}


@pytest.mark.parametrize(
    ("text", "usual", "name", "other"),
    [
        ("cat,dog\nhen,cow", "cat hen", "words only", "cat dog hen cow"),
        ("cat    gato\nhen    gallina", "cat gato hen gallina", "with hints", "cat hen"),
        ("English,German\ndog,Hund\ncat,Katze", "dog cat", "other column", "hund katze"),
        ("great white shark", "great white shark", "whole lines", "great_white_shark"),
        (
            "Food\npie\njam\nDrink\ntea\nmilk\ncola",
            "food pie jam drink tea milk cola",
            "skip titles",
            "pie jam tea milk cola",
        ),
        (
            "Ann,Bob,Cy\nox,hen,pig\ncow,ant,bee",
            "ox hen pig cow ant bee",
            "every line",
            "ann bob cy ox hen pig cow ant bee",
        ),
        (
            "gato\ncat\n\nvaca\ncow\n\noso\nbear",
            "gato cat vaca cow oso bear",
            "hints below",
            "gato vaca oso",
        ),
        (
            "Pets: cat, dog, hen\nHues: red, tan, pink",
            "cat dog hen red tan pink",
            "with hints",
            "pets hues",
        ),
    ],
)
def test_a_doubt_names_the_other_reading_and_choosing_it_settles_it(read, text, usual, name, other):
    first, second = read(text), read(text, name)
    for reading, words in ((first, usual), (second, other)):
        assert [word.replace(" ", "_") for word in reading.words.words] == words.split()
    assert first.words.readings[0] == second.words.reading == name
    assert f'"{name}"' in english(first.doubts[0])
    assert "other reading" in english(first.remarks()[-1])
    assert first.doubts[0] not in second.doubts


def test_a_reading_and_a_group_are_chosen_together(read):
    text = "Week 1: pets\ncat,dog\nhen,cow\nWeek 2\nant,bee"
    choice = read(text, "words only").words.choice("Week 1: pets")
    chosen = read(text, choice).words
    assert (chosen.words, chosen.choice()) == (("cat", "dog", "hen", "cow"), choice)


def test_capitals_are_kept_unless_the_whole_list_is_in_them(read):
    words = read("rain\nFebruary\nMcDonald\u2019s\nplay\nBBC*\nsnail\nÉire").words
    assert list(words.capitals.values()) == ["February", "McDonald's", "BBC", "Éire"]
    assert read("RAIN\nFEBRUARY").words.written("february") == "february"


@pytest.mark.parametrize(
    "text",
    [
        "Word,Sentence,Meaning\nrain,The rain fell.,it is wet\nsnow,Snow is cold.,it is white",
        "rain\tit is wet\tThe rain fell.\nsnow\tit is white\tSnow is cold.",
        "rain - it is wet\nExample: The rain fell.\nsnow - it is white\nExample: Snow is cold.",
    ],
)
def test_an_example_sentence_is_kept_beside_the_hint(read, text):
    words = read(text).words
    assert words.hints == {"rain": "it is wet", "snow": "it is white"}
    assert words.sentences == {"rain": "The rain fell.", "snow": "Snow is cold."}


def test_a_long_list_reads_alike_across_its_batches(read, monkeypatch):
    monkeypatch.setattr(layout, "_BATCH_ROWS", 7)
    words = [f"z{a}{b}" for a in "abcd" for b in "aeio"]
    found = read("".join(f"{word}\na clue for it\n" for word in words)).words
    assert (found.words, found.hints) == (tuple(words), dict.fromkeys(words, "a clue for it"))
