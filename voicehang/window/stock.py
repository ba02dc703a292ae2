"""Dresses the parts that Qt draws itself: the entry box, open lists, tips and the file picker."""

from PySide6.QtGui import QColor, QPalette

from voicehang.window.look import FAMILY, Look


def palette(look: Look) -> QPalette:
    bare, plain, strong = (look.theme.tones[tone] for tone in ("bare", "plain", "strong"))
    made = QPalette(QColor(plain.ground), QColor(bare.ground))
    role = QPalette.ColorRole
    for colour, roles in (
        (bare.text, (role.WindowText, role.Text, role.ButtonText, role.PlaceholderText)),
        (plain.ground, (role.Base, role.AlternateBase)),
        (strong.ground, (role.Highlight, role.Accent)),
        (strong.text, (role.HighlightedText,)),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    return made


def style_sheet(look: Look) -> str:
    theme = look.theme
    plain, strong = theme.tones["plain"], theme.tones["strong"]
    colours = f"color: {plain.text}; background: {plain.ground};"
    edge = f"border: {look.stroke}px solid {theme.edge};"
    selection = f"selection-color: {strong.text}; selection-background-color: {strong.ground};"
    rounded = f"border-radius: {round(look.radius)}px; padding: 0 {look.gap}px;"
    return f"""
        QTextEdit {{ color: {plain.text}; background: transparent; {selection} }}
        QLineEdit {{ {colours} {edge} {selection} {rounded}
            placeholder-text-color: {theme.faint}; }}
        QComboBox {{ combobox-popup: 0; }}
        QAbstractItemView {{ {colours} {edge} {selection} }}
        QComboBox QAbstractItemView::item {{ padding: 0 {look.gap}px; min-height: {look.row}px; }}
        QAbstractItemView::item:selected {{ color: {strong.text}; background: {strong.ground}; }}
        QToolTip {{ {colours} {edge} font: {look.em}px "{FAMILY}"; padding: {look.stroke}px; }}
        QScrollBar {{ background: {plain.ground}; }}
        QScrollBar:vertical {{ width: {look.unit}px; }}
        QScrollBar:horizontal {{ height: {look.unit}px; }}
        QScrollBar::handle {{ background: {theme.edge}; border-radius: {look.unit // 4}px;
            margin: {look.stroke}px; min-height: {look.unit}px; min-width: {look.unit // 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QFileDialog {{ background: {theme.tones["bare"].ground}; }}
        QFileDialog QLabel {{ color: {plain.text}; }}
        QFileDialog QPushButton, QFileDialog QToolButton, QFileDialog QComboBox {{
            {colours} {edge} {rounded} }}
        QFileDialog QPushButton:focus, QFileDialog QComboBox:focus, QFileDialog QLineEdit:focus,
        QFileDialog QToolButton:focus, QFileDialog QAbstractItemView:focus {{
            border: {2 * look.stroke}px solid {theme.focus}; }}
    """
