import pytest

from scripts.training.recipe import load_recipe


@pytest.mark.parametrize(
    ("code", "letter", "label"),
    [("en", "b", "bravo"), ("en", "x", "x ray"), ("es", "x", "xilofono")],
)
def test_a_code_word_is_trained_as_a_class_of_its_own(code, letter, label):
    recipe = load_recipe(code)
    assert recipe.label(recipe.code_word(letter)) == label
