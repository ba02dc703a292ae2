"""The colour schemes."""

import pytest

from tests.window.views import contrast
from voicehang.protocol.settings import CHOICES
from voicehang.window.style.themes import THEMES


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
