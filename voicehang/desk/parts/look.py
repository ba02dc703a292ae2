"""The desk's colours and text size. They are the game's, on Qt's own controls."""

from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from voicehang.window.style.look import FAMILY, font
from voicehang.window.style.themes import Theme

_USUAL_PIXELS = 17
_Role = QPalette.ColorRole


def apply_look(window: QWidget, theme: Theme, text_size: int) -> None:
    """Give the window and its dialogs these colours, and text of this size in percent."""
    em = round(_USUAL_PIXELS * text_size / 100)
    font(em)  # which loads the typeface
    bare, plain, strong = (theme.tones[tone] for tone in ("bare", "plain", "strong"))
    palette = QPalette(QColor(plain.background), QColor(bare.background))
    for role, colour in (
        (_Role.WindowText, bare.text),
        (_Role.Text, plain.text),
        (_Role.ButtonText, plain.text),
        (_Role.Base, plain.background),
        (_Role.Highlight, strong.background),
        (_Role.HighlightedText, strong.text),
    ):
        palette.setColor(role, QColor(colour))
    QApplication.setPalette(palette)
    sheet = Template(Path(__file__).with_name("style.qss").read_text("utf-8"))
    window.setStyleSheet(
        sheet.substitute(
            family=FAMILY,
            em=em,
            gap=em // 3,
            bare=bare.background,
            plain=plain.background,
            text=plain.text,
            strong=strong.background,
            strong_text=strong.text,
            edge=theme.edge,
            faint=theme.faint,
            focus=theme.focus,
        )
    )
