"""Sizes, contrast and fit, measured on what is painted."""

import itertools

import numpy as np
import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTextEdit

from tests.window.views import (
    CROWDED,
    GAME,
    HELP,
    LARGEST,
    OPTIONS,
    PANELS,
    SMALLEST,
    awkward_views,
    contrast,
    pixels,
    place,
    show,
    sweep,
    visible,
    within,
)
from voicehang.language.loading import load_language
from voicehang.protocol.settings import CHOICES
from voicehang.system.resources import language_codes
from voicehang.window.style.themes import THEMES
from voicehang.window.widgets.labels import TextLine


def commonest(patch):
    colours = patch.reshape(-1, 3)[::7]
    _, first, counts = np.unique(colours @ (65536, 256, 1), return_index=True, return_counts=True)
    return colours[first[counts.argmax()]]


@pytest.mark.slow
def test_no_text_is_under_28_px_at_full_hd(frame, painted):
    for text_size, view in itertools.product((100, 200), [*PANELS, *awkward_views()]):
        show(frame, view, LARGEST, text_size=text_size)
        smallest = min(painted()[1], key=lambda text: text.size)
        assert smallest.size >= 28, smallest.words


@sweep("view", PANELS, quick=GAME)
def test_text_doubles_at_200_percent_and_follows_the_window(frame, painted, view):
    def smallest(size, text_size):
        show(frame, view, size, text_size=text_size)
        return min(text.size for text in painted()[1])

    small, large = smallest(SMALLEST, 100), smallest(LARGEST, 100)
    assert smallest(SMALLEST, 200) == 2 * small
    assert smallest(LARGEST, 200) == 2 * large
    assert large > 1.8 * small


OTHER_SIZES = [
    *((SMALLEST, text_size) for text_size in (100, 125, 150, 175, 250)),
    *itertools.product([(640, 375), LARGEST, (1024, 768), (1366, 768)], (100, 200)),
    ((1366, 768), 300),
    ((2560, 1080), 200),
    ((1080, 1920), 200),
]


@pytest.mark.parametrize(
    ("size", "text_size"),
    [
        (SMALLEST, 200),
        (SMALLEST, 300),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in OTHER_SIZES),
    ],
    ids=str,
)
@pytest.mark.parametrize("language", [*map(load_language, language_codes())], ids=language_codes())
def test_nothing_is_cut_off_or_overlaps(frame, painted, size, text_size):
    for view in [*PANELS, *awkward_views()]:
        show(frame, view, size, text_size=text_size)
        assert frame.size().toTuple() == size
        kinds = (QLabel, QAbstractButton, QComboBox, QLineEdit, QTextEdit)
        widgets = [widget for kind in kinds for widget in visible(frame, kind)]
        for widget in widgets:
            assert not widget.size().isEmpty(), (view.panel, widget)
            assert place(widget.parent()).contains(place(widget)), (view.panel, widget)
        for one, other in itertools.combinations([(place(w), w) for w in widgets], 2):
            assert not one[0].intersects(other[0]), (view.panel, one, other)
        texts = painted()[1]
        for text in texts:
            assert place(text.widget).contains(text.ink), (view.panel, text)
        drawn = {text.widget: text.words for text in texts}
        for line in visible(frame, TextLine):
            assert drawn.get(line, "") == line.text(), (view.panel, line)
        for one, other in itertools.combinations(texts, 2):
            assert not one.ink.intersects(other.ink), (one, other)
        for box in visible(frame, QTextEdit):
            assert box.document().size().height() <= box.viewport().height(), (view.panel, box)


@pytest.mark.parametrize("view", PANELS, ids=lambda view: view.panel)
@pytest.mark.parametrize("text_size", [100, 200])
def test_controls_stay_still_whatever_is_said(frame, view, text_size):
    def places(**changes):
        show(frame, view, text_size=text_size, **changes)
        return [place(button) for button in visible(frame.panels[view.panel], QAbstractButton)]

    assert places(host="", question=False) == places(host=HELP, question=True, invalid=True)


@sweep("colours", CHOICES["colours"], quick="dark")
def test_painted_text_has_a_contrast_of_7_to_1(frame, painted, colours):
    for view in [*PANELS, CROWDED]:
        show(frame, view, LARGEST, colours=colours)
        image, texts = painted()
        assert len(texts) > 5
        for text in texts:
            # The margin makes the ground the commonest colour, even round a bold I.
            patch = within(image, text.ink.adjusted(-5, -5, 5, 5) & place(text.widget))
            ground = commonest(patch)
            assert contrast(within(image, text.ink), ground).max() >= 7, (view.panel, text.words)


@sweep("colours", CHOICES["colours"], quick="dark")
def test_open_lists_and_the_file_picker_are_in_large_print_too(frame, colours):
    show(frame, OPTIONS, LARGEST, colours=colours)
    frame.open_dialog("list file")
    frame.options.word_list.showPopup()
    for window in (frame.options.word_list.view(), frame.list_dialog):
        assert all(w.fontInfo().pixelSize() >= 28 for w in [window, *visible(window)])
        image = pixels(window)
        grounds = [pair.background for pair in THEMES[colours].tones.values()]
        assert min(contrast(commonest(image), ground) for ground in grounds) == 1
    frame.options.word_list.hidePopup()
    frame.list_dialog.close()
