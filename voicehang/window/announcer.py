"""Tells a screen reader what changed, since a changed label alone is silent."""

import sys
from collections.abc import Sequence

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

# Windows and macOS have announcements. Older Orca ignores them, but every Orca speaks a change in
# the description of the focused control. Using both would say everything twice.
HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")


class Announcer:
    def __init__(self) -> None:
        self._carrier: QWidget | None = None
        self._own_description = ""
        self._said = ""

    def announce(self, widget: QWidget, lines: Sequence[str]) -> None:
        """`widget` has the focus, or is about to get it."""
        text = " ".join(lines)
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
            return
        if widget is not self._carrier or widget.accessibleDescription() != self._said:
            self.withdraw()
            self._carrier, self._own_description = widget, widget.accessibleDescription()
        # The same words again must still be a change, or "repeat" would be silent.
        self._said = text + " " if text == self._said else text
        widget.setAccessibleDescription(self._said)

    def withdraw(self, unless_on: QWidget | None = None) -> None:
        """Give the control its own description back, so that old news is not read again."""
        if self._carrier is None or self._carrier is unless_on:
            return
        if self._carrier.accessibleDescription() == self._said:
            self._carrier.setAccessibleDescription(self._own_description)
        self._carrier = None
