"""What every widget of the window has: the look, the language and the way to the game."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from voicehang.language.language import Language
from voicehang.protocol.events import Post
from voicehang.protocol.lines import Message, Value
from voicehang.window.style.look import Look
from voicehang.window.style.themes import THEMES

# A class can have only one Qt base, so these are mixins, and go before it.
if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object


class Part(_Widget):
    """`name`, from the catalogue, is for screen readers. The frame hands out each new look."""

    look = Look(THEMES["light"], 1, 1)  # until the first is handed out
    language: Language
    post: Post

    def __init__(self, parent: "Part | None", name: str = "") -> None:
        super().__init__(parent)
        if parent:
            self.language, self.post = parent.language, parent.post
        if name:
            self.setAccessibleName(self.words(name))

    def words(self, name: str, /, **values: Value) -> str:
        return self.language.text(Message(name, **values))


class Painted(Part):
    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)
