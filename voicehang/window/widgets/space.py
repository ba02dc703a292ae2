"""Shares a rectangle out among widgets.

Qt's layouts make the window grow to fit its text. Here the window's size is given, and the
picture and the pattern take whatever the text leaves.
"""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QRect


class Sized(Protocol):
    def natural_width(self) -> int: ...
    def setGeometry(self, rect: QRect, /) -> None: ...


class Space(QRect):
    """What is left of a rectangle. Each cut takes a strip off one side, and a gap after it."""

    def __init__(self, rect: QRect, gap: int) -> None:
        super().__init__(rect)
        self.gap = gap

    def cut_top(self, height: float) -> "Space":
        strip = self.adjusted(0, 0, 0, int(height) - self.height())
        self.adjust(0, int(height) + self.gap, 0, 0)
        return Space(strip, self.gap)

    def cut_bottom(self, height: float) -> "Space":
        strip = self.adjusted(0, self.height() - int(height), 0, 0)
        self.adjust(0, 0, 0, -int(height) - self.gap)
        return Space(strip, self.gap)

    def cut_left(self, width: float) -> "Space":
        strip = self.adjusted(0, 0, int(width) - self.width(), 0)
        self.adjust(int(width) + self.gap, 0, 0, 0)
        return Space(strip, self.gap)

    def cut_right(self, width: float) -> "Space":
        strip = self.adjusted(self.width() - int(width), 0, 0, 0)
        self.adjust(0, 0, -int(width) - self.gap, 0)
        return Space(strip, self.gap)

    def columns(self, weights: Sequence[float]) -> list[QRect]:
        """Use up the rest, side by side, with widths in proportion to `weights`."""
        strips: list[QRect] = []
        for index, weight in enumerate(weights):
            free = self.width() - self.gap * (len(weights) - index - 1)
            strips.append(self.cut_left(round(free * weight / sum(weights[index:]))))
        return strips

    def fill(self, widgets: Sequence[Sized]) -> None:
        """Use up the rest with a row of widgets, all of one width if they fit that way."""
        widths = [widget.natural_width() for widget in widgets]
        if (max(widths) + self.gap) * len(widths) <= self.width():
            widths = [max(widths)] * len(widths)
        spare = (self.width() - sum(widths) - self.gap * (len(widths) - 1)) / len(widths)
        for widget, strip in zip(widgets, self.columns([w + spare for w in widths]), strict=True):
            widget.setGeometry(strip)
