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
        self._carriers: dict[QWidget, tuple[str, str]] = {}  # its own description, and the news

    def announce(self, widget: QWidget, lines: Sequence[str]) -> None:
        """`widget` has the focus, or is about to get it."""
        text = " ".join(lines)
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
            return
        own, news = self._carriers.get(widget, ("", None))
        if widget.accessibleDescription() != news:
            own = widget.accessibleDescription()
        if text == news:  # the same words again must still be a change, or "repeat" is silent
            text += " "
        self._carriers[widget] = own, text
        widget.setAccessibleDescription(text)

    def withdraw(self, keep: QWidget | None = None) -> None:
        """Give controls their own descriptions back, so that old news is not read again."""
        for widget in [each for each in self._carriers if each is not keep]:
            own, news = self._carriers.pop(widget)
            if widget.accessibleDescription() == news:
                widget.setAccessibleDescription(own)
