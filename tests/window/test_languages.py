"""The window has no words and no alphabet of its own."""

import itertools
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from tests.window.views import CROWDED, GAME, MENU, PANELS, accessible_text, place, show
from voicehang.language.loading import load_language
from voicehang.protocol.events import Chosen
from voicehang.protocol.intents import Intent
from voicehang.window.application import qt_translator

CYRILLIC = "".join(map(chr, range(0x430, 0x450)))
ALPHABETS = "aeiouhklmnpw", "abcdefghijklmnñopqrstuvwxyz", CYRILLIC + "ß"
WORD = CYRILLIC[:4]


def with_alphabet(letters, **changes):
    return replace(load_language(), code_words=dict.fromkeys(letters, ""), **changes)


def all_words(frame, views, **changes):
    """What is shown, offered as a tip or given to a screen reader."""
    texts = [frame.windowTitle(), frame.game.entry.placeholderText()]
    texts += [widget.toolTip() for widget in frame.findChildren(QWidget)]
    for view in views:
        show(frame, view, **changes)
        texts.append(accessible_text(QAccessible.queryAccessibleInterface(frame)))
    return " ".join(texts)


@pytest.mark.parametrize(
    "language", [with_alphabet(CYRILLIC, catalogue=SimpleNamespace(text=lambda _: WORD))]
)
def test_every_word_comes_from_the_catalogue(frame):
    views = [*PANELS, CROWDED, replace(GAME, practice=True)]
    texts = dict.fromkeys(("host", "assistant", "heard", "pattern", "word"), WORD + "_")
    texts |= {"player": WORD, "players": (WORD,)}
    assert re.findall("[A-Za-z]+", all_words(frame, views, **texts)) == []


def test_the_one_word_is_chances(frame):
    words = all_words(frame, [*PANELS, CROWDED])
    assert "4 chances left" in words
    assert not re.search(r"\b(life|lives)\b", words, re.IGNORECASE)


@pytest.mark.parametrize("language", [with_alphabet(letters) for letters in ALPHABETS])
def test_the_keys_are_the_alphabet_in_two_rows(frame, posted, language):
    show(frame, GAME, hit_letters="", missed_letters="", text_size=200)
    keys = sorted(frame.game.keys.values(), key=lambda key: (key.y(), key.x()))
    for key in keys:
        QTest.mouseClick(frame.windowHandle(), Qt.MouseButton.LeftButton, pos=place(key).center())
    assert posted == [Chosen(Intent("letter", letter)) for letter in language.alphabet]
    assert all(len(key.text()) == 1 for key in keys)
    upper, lower = (len(list(row)) for _, row in itertools.groupby(keys, QWidget.y))
    assert upper - lower in (0, 1)


def test_the_words_that_are_qts_follow_the_language(qapp, frame):
    translator = qt_translator(qapp, "es")
    qapp.installTranslator(translator)
    try:
        show(frame, MENU)
        frame.open_dialog("list file")
        assert "Cancelar" in frame.list_dialog.labelText(QFileDialog.DialogLabel.Reject)
    finally:
        qapp.removeTranslator(translator)
