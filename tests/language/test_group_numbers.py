"""The numbers by which the game announces a list's groups."""

import pytest

from voicehang.language.group_numbers import number_in, numbered_groups
from voicehang.language.loading import load_language


@pytest.mark.parametrize(
    ("code", "name", "number"),
    [
        ("en", "Week 3", "3"),
        ("en", "Lesson 07", "7"),
        ("en", "Unit 00", "0"),
        ("en", "Year 2, week five", "5"),
        ("en", "Week Twenty-One", "21"),
        ("en", "Stones and bones", ""),
        ("es", "Semana tres", "3"),
    ],
)
def test_the_number_of_a_name_is_the_last_one_in_it(code, name, number):
    assert number_in(name, load_language(code)) == number


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["Red", "Blue"], ["1", "2"]),
        (["Week 5", "Week 4"], ["5", "4"]),
        (["Review", "Week 1", "Week 3", "Extra"], ["2", "1", "3", "4"]),
        (["Autumn, Week 1", "Spring, Week 1"], ["1", "2"]),
    ],
)
def test_a_group_has_the_number_in_its_name_or_else_the_lowest_free_one(names, numbers):
    numbered = numbered_groups(names, load_language("en"))
    assert list(numbered.items()) == list(zip(numbers, names, strict=True))
