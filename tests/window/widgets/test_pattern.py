"""The word's size and wrapping, measured on what is painted."""

import itertools

import pytest

from tests.window.views import (
    CROWDED,
    GAME,
    LARGEST,
    LONG_WORD,
    PHRASE,
    WIN,
    contrast,
    pixels,
    place,
    show,
    sweep,
)
from voicehang.window.widgets import pattern


@sweep("text_size", [100, 150, 200], quick=200)
@pytest.mark.parametrize("view", [GAME, CROWDED, WIN], ids=["game", "crowded", "win"])
def test_six_letters_are_drawn_at_least_120_px_high_at_full_hd(frame, view, text_size):
    show(frame, view, LARGEST, pattern="mewtix", word="mewtix", text_size=text_size)
    widget = frame.panels["win"].word if view is WIN else frame.game.pattern
    patch = pixels(frame, place(widget))
    inked_rows = (contrast(patch, patch[0, 0]) >= 7).any(axis=1)
    letters, underlines = [len(list(run)) for inked, run in itertools.groupby(inked_rows) if inked]
    assert letters >= 120
    assert underlines < 20


@pytest.mark.parametrize("word", [LONG_WORD, PHRASE, "crème brûlée à-go-go", "o'clock", "a"])
@pytest.mark.parametrize("text_size", [100, 200])
def test_every_letter_of_a_long_word_is_drawn_in_order(frame, painted, word, text_size):
    show(frame, CROWDED, pattern=word, text_size=text_size)
    letters = [text for text in painted()[1] if text.widget is frame.game.pattern]
    assert "".join(text.words for text in letters) == word.upper().replace(" ", "")
    assert all(place(text.widget).contains(text.ink) for text in letters)
    assert letters[0].size >= frame.look.em


@pytest.mark.parametrize("view", [GAME, WIN], ids=["game", "win"])
@pytest.mark.parametrize("word", ["necessary", "accommodation"])
def test_bigger_text_makes_the_word_bigger_and_the_largest_thing(frame, painted, view, word):
    def sizes(text_size):
        show(frame, view, pattern=word, word=word, hint="Hint: a clue.", text_size=text_size)
        texts = painted()[1]
        letters = [text for text in texts if isinstance(text.widget, pattern.Pattern)]
        return letters[0].size, max(text.size for text in texts if text not in letters)

    (usual, _), (big, the_rest) = sizes(100), sizes(200)
    assert big >= 1.3 * usual
    assert big >= 1.3 * the_rest


def test_a_phrase_is_broken_between_its_words(frame):
    show(frame, GAME, pattern="ice cream sandwich")
    assert frame.game.pattern.wrapping().rows == ("ICE CREAM", "SANDWICH")
