"""The panels. Each fills the window above the status row, and leaves a place for the captions."""

from PySide6.QtWidgets import QWidget

from voicehang.protocol.view import View
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space


class Panel(Part, QWidget):
    """`first` takes the focus when the panel appears. Tab follows the order of construction."""

    first: QWidget

    def present(self, view: View) -> None:
        raise NotImplementedError

    def arrange(self, space: Space, captions: Captions) -> None:
        """Place the panel's widgets, and the captions, within `space`."""
        raise NotImplementedError
