"""Tells a screen reader what changed, since a changed label alone is silent."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

# Windows and macOS have announcements. Older Orca ignores them, but every Orca speaks a change in
# the description of the focused control. Using both would say everything twice.
HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")


class _Replacement(NamedTuple):
    own_description: str
    news: str


class Announcer:
    """Announces by an event, or on Linux by replacing the focused control's description."""

    def __init__(self) -> None:
        self._replaced: dict[QWidget, _Replacement] = {}

    def announce(self, widget: QWidget, lines: Sequence[str]) -> None:
        """Have the screen reader speak the lines. `widget` has the focus, or is about to get it."""
        news = " ".join(lines)
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, news))
            return
        own_description = widget.accessibleDescription()
        if earlier := self._replaced.get(widget):
            if own_description == earlier.news:
                own_description = earlier.own_description
            if news == earlier.news:  # the same words must still be a change, or "repeat" is silent
                news += " "
        self._replaced[widget] = _Replacement(own_description, news)
        widget.setAccessibleDescription(news)

    def withdraw(self, keep: QWidget | None = None) -> None:
        """Give all controls but `keep` their own descriptions, so that old news is not reread."""
        for widget in [each for each in self._replaced if each is not keep]:
            replacement = self._replaced.pop(widget)
            # A table's cell editor is deleted as soon as it loses the focus.
            if isValid(widget) and widget.accessibleDescription() == replacement.news:
                widget.setAccessibleDescription(replacement.own_description)
