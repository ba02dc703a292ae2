"""The panels at the end of a round."""

import pytest

from tests.window.views import LOSS, WIN, label_texts, show, visible
from voicehang.window.widgets.buttons import Button


@pytest.mark.parametrize(("view", "title"), [(WIN, "You Won!"), (LOSS, "You Lost!")])
def test_an_ending_shows_the_word_and_the_ways_on(frame, view, title):
    show(frame, view, question=False)
    assert {title, "BETTER"} <= set(label_texts(frame))
    assert [button.text() for button in visible(frame, Button)] == [
        "Play again",
        "Meaning",
        "Menu",
        "Exit",
    ]
