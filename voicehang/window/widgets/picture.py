"""The picture that a view calls for, and the same in words."""

from typing import NamedTuple

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from voicehang.protocol.lines import Message
from voicehang.protocol.view import PIECE_COUNT, View
from voicehang.window.widgets.base import BaseWidget, PaintedWidget
from voicehang.window.widgets.drawings import Drawing, draw, stages_per_piece
from voicehang.window.widgets.moods import Mood


class Scene(NamedTuple):
    drawing: Drawing
    description: Message


class Picture(PaintedWidget, QLabel):
    """A drawing, as large as fits, with a description for screen readers."""

    def __init__(self, parent: BaseWidget, name: str = "window-picture") -> None:
        super().__init__(parent, name)
        self._scene: Scene | None = None
        self.setPixmap(QPixmap(1, 1))  # never painted: it makes screen readers call this an image

    def present(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self.setAccessibleDescription(self.language.text(scene.description))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if self._scene:
            draw(painter, self.rect(), self._scene.drawing, self.look.theme)


def playing_scene(view: View, mood: Mood = Mood.CALM) -> Scene:
    """Return the picture of a round in play, with the pieces that the misses have reached."""
    if view.shows_attempt:  # there are no chances to lose, one by one
        return Scene(Drawing("people", "assistant", mood), Message("window-assistant-figure"))
    pieces = []
    for number, share in enumerate(_piece_shares(view), start=1):
        if share > 0:
            piece = Message("host-piece", picture=view.picture, number=number)
            pieces.append(piece if share == 1 else Message("window-part-of", piece=piece))
    description = Message(
        "window-scene-playing" if pieces else "window-scene-start",
        picture=view.picture,
        misses=view.misses,
        chances=view.lives,
        pieces=pieces,
    )
    return Scene(Drawing(view.picture, "playing", _stage(view)), description)


def won_scene(view: View) -> Scene:
    if view.mark:
        return Scene(Drawing("people", "cup"), Message("window-scene-cup"))
    return Scene(Drawing(view.picture, "won"), Message("window-scene-won", picture=view.picture))


def lost_scene(view: View) -> Scene:
    description = Message("window-scene-lost", picture=view.picture)
    return Scene(Drawing(view.picture, "lost", _stage(view)), description)


def _stage(view: View) -> int:
    """Return the stage of the drawing that the misses have reached."""
    pieces = zip(_piece_shares(view), stages_per_piece(view.picture), strict=True)
    return sum(round(share * stages) for share, stages in pieces)


def _piece_shares(view: View) -> list[float]:
    """Return how much of each piece, from 0 to 1, the misses have reached.

    With fewer chances than pieces, a miss takes several pieces. With more, each spare chance goes
    to the piece that then has the most stages to a miss, so that every miss changes the drawing.
    """
    pieces = range(PIECE_COUNT)
    if view.lives <= PIECE_COUNT:
        whole_pieces = view.misses * PIECE_COUNT // view.lives
        return [1.0 if piece < whole_pieces else 0.0 for piece in pieces]
    stages = stages_per_piece(view.picture)
    misses_for = [1] * PIECE_COUNT
    for _ in range(view.lives - PIECE_COUNT):
        # The 0.01 gives a tie to the larger piece.
        coarsest = max(pieces, key=lambda piece: stages[piece] / (misses_for[piece] + 0.01))
        misses_for[coarsest] += 1
    shares = []
    misses_left = view.misses
    for needed in misses_for:
        taken = min(misses_left, needed)
        shares.append(taken / needed)
        misses_left -= taken
    return shares
