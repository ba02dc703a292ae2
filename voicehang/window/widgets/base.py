"""What every widget of the window has: the look, the language and the way to post events."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from voicehang.language.language import Language
from voicehang.protocol.events import Post
from voicehang.protocol.lines import Message, Value
from voicehang.window.style.look import Look
from voicehang.window.style.themes import THEMES

# A class can have only one Qt base, so these are mixins, and are listed before it.
if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object


class BaseWidget(_Widget):
    """A widget that shares its parent's look, language and `post`.

    `name` is the message that names it to a screen reader. Unless a subclass says otherwise, it
    asks a layout for no room, and takes whatever it is given.
    """

    look = Look(THEMES["light"], unit=1, em=1)  # until the frame hands out the first real one
    language: Language
    post: Post

    def __init__(self, parent: "BaseWidget | None", name: str = "") -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        if parent:
            self.look = parent.look
            self.language = parent.language
            self.post = parent.post
        if name:
            self.setAccessibleName(self.wording(name))

    def wording(self, name: str, /, **values: Value) -> str:
        """Return the text of the message `name`, in the window's language."""
        return self.language.text(Message(name, **values))


class PaintedWidget(BaseWidget):
    """A widget that draws itself in `paint`, in place of Qt's own drawing."""

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)
