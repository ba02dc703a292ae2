"""Sizes, contrast and fit, measured on what is painted."""

import itertools
from dataclasses import dataclass

import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontInfo, QPainter, QRawFont
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTextEdit, QWidget

from tests.window.views import (
    CROWDED,
    GAME,
    HELP,
    LARGEST,
    LONG_WORD,
    MENU,
    PANELS,
    PHRASE,
    SMALLEST,
    WIN,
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
from voicehang.window.style import look
from voicehang.window.style.themes import THEMES
from voicehang.window.widgets import labels, pattern
from voicehang.window.widgets.labels import TextLine


@dataclass
class Text:
    words: str
    size: int
    ink: QRect  # in the window
    widget: QWidget


@pytest.fixture
def painted(frame, monkeypatch):
    """Paints the window, and gives its pixels and every piece of text on it."""
    texts = []

    class Recorder:
        """Stands in for the painter, to see where text really goes."""

        def __init__(self, painter: QPainter):
            self._painter = painter

        def __getattr__(self, name):
            return getattr(self._painter, name)

        def drawText(self, x, y, words):
            self._painter.drawText(x, y, words)
            widget = self._painter.device()
            ink = self._painter.fontMetrics().tightBoundingRect(words).translated(x, y)
            if words.strip():
                size = QFontInfo(self._painter.font()).pixelSize()
                texts.append(Text(words, size, ink.translated(place(widget).topLeft()), widget))

    for module in (labels, pattern):
        monkeypatch.setattr(module, "write", lambda p, *rest: look.write(Recorder(p), *rest))

    def paint():
        texts.clear()
        image = pixels(frame)
        for box in visible(frame, QTextEdit):
            size = QFontInfo(box.document().defaultFont()).pixelSize()
            texts.append(Text(box.toPlainText(), size, place(box.viewport()), box))
        for box in visible(frame, QLineEdit):
            inside = place(box).adjusted(20, 8, -20, -8)
            texts.append(Text(box.placeholderText(), box.fontInfo().pixelSize(), inside, box))
        return image, list(texts)

    return paint


def commonest(patch):
    colours = patch.reshape(-1, 3)[::7]
    _, first, counts = np.unique(colours @ (65536, 256, 1), return_index=True, return_counts=True)
    return colours[first[counts.argmax()]]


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
    *((SMALLEST, text_size) for text_size in (100, 125, 150, 175)),
    *itertools.product([(640, 375), LARGEST, (1024, 768), (1366, 768)], (100, 200)),
    ((2560, 1080), 200),
    ((1080, 1920), 200),
]


@pytest.mark.parametrize(
    ("size", "text_size"),
    [
        (SMALLEST, 200),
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


def test_a_caption_too_long_for_the_window_scrolls_and_loses_nothing(frame):
    show(frame, GAME, host=HELP * 10, text_size=200)
    line = frame.captions.host.line
    assert line.toPlainText() == HELP * 10
    assert line.verticalScrollBar().isVisible()
    assert line.verticalScrollBar().maximum() > 0
    assert frame.captions.assistant.line.verticalScrollBar().maximum() == 0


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


@pytest.mark.parametrize("colours", CHOICES["colours"])
def test_every_colour_pair_has_enough_contrast(colours):
    theme = THEMES[colours]
    window, card = theme.tones["bare"].background, theme.tones["plain"].background
    for pair in theme.tones.values():
        assert contrast(pair.text, pair.background) >= 7
    assert contrast(theme.faint, card) >= 7
    for mark in (theme.edge, theme.focus, theme.tones["bad"].text):
        assert min(contrast(mark, window), contrast(mark, card)) >= 4.5
    for paint in theme.paints.values():
        assert contrast(theme.line, paint) >= 4.5
        assert max(contrast(theme.line, window), contrast(paint, window)) >= 4.5


@sweep("colours", CHOICES["colours"], quick="dark")
def test_open_lists_and_the_file_picker_are_in_large_print_too(frame, colours):
    show(frame, MENU, LARGEST, colours=colours)
    frame.open_dialog("list file")
    frame.menu.word_list.showPopup()
    for window in (frame.menu.word_list.view(), frame.list_dialog):
        assert all(w.fontInfo().pixelSize() >= 28 for w in [window, *visible(window)])
        image = pixels(window)
        grounds = [pair.background for pair in THEMES[colours].tones.values()]
        assert min(contrast(commonest(image), ground) for ground in grounds) == 1
    frame.menu.word_list.hidePopup()
    frame.list_dialog.close()


@pytest.mark.parametrize("bold", [True, False])
def test_the_typeface_is_atkinson_and_tells_i_l_and_1_apart(qapp, bold):
    face = QRawFont.fromFont(look.font(100, bold))
    assert face.familyName().startswith("Atkinson Hyperlegible")
    shapes = [face.pathForGlyph(glyph) for glyph in face.glyphIndexesForString("Il1")]
    points = np.mgrid[0:50:2, -80:0:2].reshape(2, -1).T.tolist()
    masks = []
    for shape in shapes:
        shape.translate(25 - shape.boundingRect().center().x(), 0)
        masks.append(np.array([shape.contains(QRect(x, y, 1, 1).topLeft()) for x, y in points]))
    for one, other in itertools.combinations(masks, 2):
        assert (one ^ other).sum() / (one | other).sum() > 0.2
