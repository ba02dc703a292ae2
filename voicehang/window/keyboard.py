"""Keys that mean the same whichever control has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from voicehang.protocol.events import Chosen, Event, Switched, Typed
from voicehang.protocol.intents import command
from voicehang.protocol.view import View
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.inputs import ENTER_KEYS
from voicehang.window.widgets.pattern import Pattern

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_Reason = Qt.FocusReason

# These move the focus, or belong to the system or a screen reader.
_NEVER_THE_SWITCH = (
    _Key.Key_Tab,
    _Key.Key_Backtab,
    _Key.Key_Shift,
    _Key.Key_Control,
    _Key.Key_Alt,
    _Key.Key_AltGr,
    _Key.Key_Meta,
    _Key.Key_Super_L,
    _Key.Key_Super_R,
    _Key.Key_CapsLock,
    _Key.Key_Insert,
)
# Shift is not among them, because some keyboards need it for a plus.
_SHORTCUT_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class KeyFilter(QObject):
    """Takes shortcuts, the switch and instant keys, and sends other typing to the entry box."""

    def __init__(self, window: BaseWidget, entry: QLineEdit) -> None:
        super().__init__(window)
        self.view = View()
        self._entry = entry
        self._post = window.post
        self._answers = {
            window.wording("window-yes-key"): Chosen(command("yes")),
            window.wording("window-no-key"): Chosen(command("no")),
        }
        self._switch_character = ""  # what the player's switch types, if it types a character
        self._tabbed = False  # the focus came to its control by Tab
        self.watch(window)

    def watch(self, window: QWidget) -> None:
        """Take the keys of every control that the window has. Call it again after adding one."""
        for widget in window.findChildren(QWidget):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.window() is window:
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.type() == QEvent.Type.FocusIn:
            if event.reason() in (_Reason.TabFocusReason, _Reason.BacktabFocusReason):
                self._tabbed = True
            elif event.reason() in (_Reason.MouseFocusReason, _Reason.OtherFocusReason):
                self._tabbed = False
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._take_key(watched, event)
        return False

    def _take_key(self, watched: QObject, event: QKeyEvent) -> bool:
        """Act on a key press. Return False if it is left for the focused control."""
        if meaning := self._meaning(watched, event):
            if not event.isAutoRepeat():  # a held key is one press
                self._post(meaning)
            return True
        if event.key() in ENTER_KEYS:
            return event.isAutoRepeat()
        character = _character(event)
        typing = character and not event.modifiers() & _SHORTCUT_MODIFIERS
        if typing and self.view.panel == "game" and watched is not self._entry:
            self._entry.setFocus()
            self._entry.insert(character)
            return True
        return False

    def _meaning(self, watched: QObject, event: QKeyEvent) -> Event | None:
        """Return the event that this key stands for by itself, if any."""
        held = event.modifiers() & _SHORTCUT_MODIFIERS
        name = QKeySequence(event.key() | held.value).toString()
        if name in self.view.shortcuts and not self._is_needed_arrow(watched, name):
            return Chosen(self.view.shortcuts[name])
        if held:
            return None
        if event.key() == _Key.Key_Escape:
            return Typed("\x1b")
        has_entry_box = self.view.panel == "game"
        if not has_entry_box and isinstance(watched, QLineEdit):  # a name or a secret word
            return None
        if self.view.scanning and self._is_switch(event):
            return Switched()
        if not has_entry_box:
            return self._answers.get(name) if self.view.question else None
        character = _character(event)
        if character and self.view.instant_keys and not self._entry.text():
            return Typed(character)
        return None

    def _is_needed_arrow(self, watched: QObject, name: str) -> bool:
        """Return whether this is Left or Right, with a caret, a choice or the scan to move."""
        idle = isinstance(watched, Pattern) or (watched is self._entry and not self._entry.text())
        return name in ("Left", "Right") and (self.view.scanning or not idle)

    def _is_switch(self, event: QKeyEvent) -> bool:
        """Return whether this key counts as the switch.

        As in the terminal, a character starts a typed line, unless it comes three times running.
        """
        if event.key() in _NEVER_THE_SWITCH:
            return False
        if self.view.panel != "game":
            return not self._tabbed  # a switch cannot tab, so this is someone at the keyboard
        typed = self._entry.text()
        character = _character(event)
        if not character:
            return not typed
        if typed == character * 2:
            self._switch_character = character
            self._entry.clear()
        return character == self._switch_character and not self._entry.text()


def _character(event: QKeyEvent) -> str:
    """Return the visible character that the key types, or "" if there is none."""
    text = event.text().strip()
    return text if text.isprintable() else ""
