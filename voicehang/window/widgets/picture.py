"""The picture that a view calls for, and the same in words."""

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from voicehang.protocol.lines import Message
from voicehang.protocol.view import PIECE_COUNT, View
from voicehang.window.widgets.drawings import Drawing, draw, steps
from voicehang.window.widgets.part import Painted, Part

Scene = tuple[Drawing, Message]


class Picture(Painted, QLabel):
    """A drawing, as large as fits, with a description for screen readers."""

    def __init__(self, parent: Part, name: str = "window-picture") -> None:
        super().__init__(parent, name)
        self._scene: Scene | None = None
        self.setPixmap(QPixmap(1, 1))  # never painted: it makes readers call this an image

    def present(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self.setAccessibleDescription(self.language.text(scene[1]))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if self._scene:
            draw(painter, self.rect(), self._scene[0], self.look.theme)


def playing(view: View) -> Scene:
    if view.shows_attempt:  # there are no chances to lose, one by one
        return Drawing("people", "assistant"), Message("window-assistant-figure")
    picture, pieces = view.picture, []
    for number, share in enumerate(_shares(view), start=1):
        if share:
            piece = Message("host-piece", picture=picture, number=number)
            pieces.append(piece if share == 1 else Message("window-part-of", piece=piece))
    name = "window-scene-playing" if pieces else "window-scene-start"
    words = Message(name, picture=picture, misses=view.misses, chances=view.lives, pieces=pieces)
    return Drawing(picture, "playing", _stage(view)), words


def won(view: View) -> Scene:
    return Drawing(view.picture, "won"), Message("window-scene-won", picture=view.picture)


def lost(view: View) -> Scene:
    words = Message("window-scene-lost", picture=view.picture)
    return Drawing(view.picture, "lost", _stage(view)), words


def _stage(view: View) -> int:
    pieces = zip(_shares(view), steps(view.picture), strict=True)
    return sum(round(share * count) for share, count in pieces)


def _shares(view: View) -> list[float]:
    """How much of each piece, from 0 to 1, the misses have reached.

    With fewer chances than pieces a miss takes several pieces. With more, the pieces are cut into
    segments, each into at most its number of steps.
    """
    pieces, finest = range(PIECE_COUNT), steps(view.picture)
    if view.lives <= PIECE_COUNT:
        return [float(piece < view.misses * PIECE_COUNT // view.lives) for piece in pieces]
    cuts = [1] * PIECE_COUNT
    for _ in range(view.lives - PIECE_COUNT):
        cuts[max(pieces, key=lambda piece: finest[piece] / (cuts[piece] + 0.01))] += 1
    return [min(1.0, max(0.0, (view.misses - sum(cuts[:n])) / cuts[n])) for n in pieces]
