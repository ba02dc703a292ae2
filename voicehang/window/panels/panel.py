"""What the frame needs from every panel."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from voicehang.protocol.view import View
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.captions import Captions


class Panel(BaseWidget, QWidget):
    """One screen of the window. Tab visits its controls in the order in which they were made."""

    first: QWidget  # takes the focus when the panel appears

    def present(self, view: View) -> None:
        """Show the view's content. This is called for hidden panels too."""
        raise NotImplementedError

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        """Return a layout of the panel's widgets and the captions, for an area of this size."""
        raise NotImplementedError

    def fit_contents(self) -> None:
        """Fit wrapped text and table columns to the room that the layout has given them."""
