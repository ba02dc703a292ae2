"""Keys that mean the same whichever control has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from voicehang.protocol.events import Chosen, Event, Switched, Typed
from voicehang.protocol.intents import command
from voicehang.protocol.view import View
from voicehang.window.widgets.controls import ENTER_KEYS
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.pattern import Pattern

Key, Modifier = Qt.Key, Qt.KeyboardModifier
# These move the focus, or belong to the system or a screen reader.
_NEVER_THE_SWITCH = (
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr),
    *(Key.Key_Meta, Key.Key_Super_L, Key.Key_Super_R, Key.Key_CapsLock, Key.Key_Insert),
)
_SHORTCUT = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
_BY_TAB = {
    Qt.FocusReason.TabFocusReason: True,
    Qt.FocusReason.BacktabFocusReason: True,
    Qt.FocusReason.MouseFocusReason: False,
    Qt.FocusReason.OtherFocusReason: False,
}


class Keyboard(QObject):
    def __init__(self, window: Part, entry: QLineEdit) -> None:
        super().__init__(window)
        self.view = View()
        self._entry = entry
        self._post = window.post
        self._answers = {
            window.words("window-yes-key"): Chosen(command("yes")),
            window.words("window-no-key"): Chosen(command("no")),
        }
        self._switch_character = ""
        self._tabbed = False
        self.watch(window)

    def watch(self, window: QWidget) -> None:
        """Take the keys of every control that the window has. Call it again after adding one."""
        for widget in window.findChildren(QWidget):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.window() is window:
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(event, QFocusEvent):
            self._tabbed = _BY_TAB.get(event.reason(), self._tabbed)
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if meaning := self._meaning(watched, event):
            if not event.isAutoRepeat():  # a held key is one press
                self._post(meaning)
            return True
        if event.key() in ENTER_KEYS:
            return event.isAutoRepeat()
        text = event.text().strip()
        typing = text and text.isprintable() and not event.modifiers() & _SHORTCUT
        if typing and self.view.panel == "game" and watched is not self._entry:
            self._entry.setFocus()
            self._entry.insert(text)
            return True
        return False

    def _meaning(self, watched: QObject, event: QKeyEvent) -> Event | None:
        held = event.modifiers() & _SHORTCUT  # not Shift, which some keyboards need for a plus
        name = QKeySequence(event.key() | held.value).toString()
        if name in self.view.shortcuts and not self._is_taken(watched, name):
            return Chosen(self.view.shortcuts[name])
        if held:
            return None
        if event.key() == Key.Key_Escape:
            return Typed("\x1b")
        if self.view.panel != "game" and isinstance(watched, QLineEdit):
            return None
        if self.view.scanning and self._is_switch(event):
            return Switched()
        if self.view.question and self.view.panel != "game":  # there is no entry box
            return self._answers.get(name)
        character = event.text().strip()
        instant = self.view.instant_keys and self.view.panel == "game" and not self._entry.text()
        return Typed(character) if instant and character and character.isprintable() else None

    def _is_taken(self, watched: QObject, name: str) -> bool:
        """The arrows move the caret, a choice or the scan, wherever there is one to move."""
        idle = isinstance(watched, Pattern) or (watched is self._entry and not self._entry.text())
        return name in ("Left", "Right") and (self.view.scanning or not idle)

    def _is_switch(self, event: QKeyEvent) -> bool:
        """As in the terminal: a character starts a line, unless it comes three times running."""
        if event.key() in _NEVER_THE_SWITCH:
            return False
        if self.view.panel != "game":
            return not self._tabbed  # a switch cannot tab, so this is a helper at the keyboard
        typed, character = self._entry.text(), event.text().strip()
        if not character or not character.isprintable():
            return not typed
        if typed == character * 2:
            self._switch_character = character
            self._entry.clear()
        return character == self._switch_character and not self._entry.text()
