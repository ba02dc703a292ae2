"""The preview of a word list."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.window.views import WORDS, as_read, show


def test_the_preview_has_doubts_words_hints_and_skipped_lines(frame):
    show(frame, WORDS)
    assert as_read(frame.word_list.table)["Cell"] == [
        *("Doubt", "Line 1 could be two words."),
        *("because", "for the reason that", "February", "No hint"),
        *("Line 3 skipped", "it has a digit in it"),
    ]


def test_a_long_hint_is_wrapped_however_far_down_it_is(frame, qtbot):
    words = (*[("cat", "")] * 500, ("dog", "it barks and " * 20))
    show(frame, WORDS, preview=replace(WORDS.preview, words=words, skipped=()))
    table = frame.word_list.table
    qtbot.keyClick(table, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    QApplication.processEvents()
    assert table.rowHeight(501) > 1.5 * table.rowHeight(500)
    assert table.viewport().rect().contains(table.visualRect(table.content.index(501, 1)))
