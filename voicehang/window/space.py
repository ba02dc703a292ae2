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


class Space:
    """What is left of a rectangle. Each cut takes a strip off one side, and a gap after it."""

    def __init__(self, rect: QRect, gap: int) -> None:
        self.rect = QRect(rect)
        self.gap = gap

    def top(self, height: float) -> QRect:
        strip = QRect(self.rect)
        strip.setHeight(int(height))
        self.rect.setTop(strip.bottom() + 1 + self.gap)
        return strip

    def bottom(self, height: float) -> QRect:
        strip = QRect(self.rect)
        strip.setTop(self.rect.bottom() + 1 - int(height))
        self.rect.setBottom(strip.top() - 1 - self.gap)
        return strip

    def left(self, width: float) -> QRect:
        strip = QRect(self.rect)
        strip.setWidth(int(width))
        self.rect.setLeft(strip.right() + 1 + self.gap)
        return strip

    def right(self, width: float) -> QRect:
        strip = QRect(self.rect)
        strip.setLeft(self.rect.right() + 1 - int(width))
        self.rect.setRight(strip.left() - 1 - self.gap)
        return strip

    def columns(self, weights: Sequence[float]) -> list[QRect]:
        """Use up the rest, side by side, with widths in proportion to `weights`."""
        strips = []
        for index, weight in enumerate(weights):
            free = self.rect.width() - self.gap * (len(weights) - index - 1)
            strips.append(self.left(round(free * weight / sum(weights[index:]))))
        return strips

    def fill(self, widgets: Sequence[Sized]) -> None:
        """Use up the rest with a row of widgets, all of one width if they fit that way."""
        widths = [widget.natural_width() for widget in widgets]
        if (max(widths) + self.gap) * len(widths) <= self.rect.width():
            widths = [max(widths)] * len(widths)
        spare = (self.rect.width() - sum(widths) - self.gap * (len(widths) - 1)) / len(widths)
        for widget, strip in zip(widgets, self.columns([w + spare for w in widths]), strict=True):
            widget.setGeometry(strip)
