"""The speech bubbles."""

from tests.window.views import GAME, HELP, show


def test_a_caption_too_long_for_the_window_scrolls_and_loses_nothing(frame):
    show(frame, GAME, host=HELP * 10, text_size=200)
    line = frame.captions.host.line
    assert line.toPlainText() == HELP * 10
    assert line.verticalScrollBar().isVisible()
    assert line.verticalScrollBar().maximum() > 0
    assert frame.captions.assistant.line.verticalScrollBar().maximum() == 0
