"""Paints the drawings in art/, whose README.md explains the files."""

import functools
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from voicehang.window.style.themes import THEMES, Theme

# Qt knows SVG's names only with their usual prefixes.
ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


class Drawing(NamedTuple):
    sheet: str  # the name of an SVG file, without its suffix
    name: str  # the id of a drawing in that file
    stage: int = 0  # how far it has got, if it is drawn in stages


def draw(painter: QPainter, rect: QRect, drawing: Drawing, theme: Theme) -> None:
    """Paint the drawing in the middle of `rect`, as large as fits, in the theme's colours."""
    _renderer(drawing, black=theme.line, **theme.paints).render(painter, QRectF(rect))


def draw_icon(painter: QPainter, rect: QRect, name: str, colour: str, stage: int = 0) -> None:
    """Paint an icon in the middle of `rect`, as large as fits, in one colour."""
    _renderer(Drawing("icons", name, stage), black=colour).render(painter, QRectF(rect))


def window_icon() -> QIcon:
    """Return the host's face, for the title bar and the task bar."""
    image = QPixmap(128, 128)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter, image.rect(), Drawing("people", "host"), THEMES["light"])
    return QIcon(image)


@functools.cache
def stages_per_piece(sheet: str) -> list[int]:
    """Return how many stages each piece of the picture takes."""
    return [int(count) for count in _read(sheet).attrib["data-steps"].split()]


def names_in(sheet: str) -> list[str]:
    """Return the names of the sheet's drawings, in order."""
    return [drawing.attrib["id"] for drawing in _read(sheet).findall("{*}svg")]


def _read(sheet: str) -> ElementTree.Element:
    return ElementTree.parse(Path(__file__).parent / "art" / f"{sheet}.svg").getroot()


@functools.lru_cache(maxsize=64)
def _renderer(drawing: Drawing, **paints: str) -> QSvgRenderer:
    """Return a renderer of the sheet, cut down to one drawing at one stage, in these colours."""
    sheet = _read(drawing.sheet)
    [chosen] = sheet.findall(f"*[@id='{drawing.name}']")
    sheet[:] = [*sheet.findall("{*}defs"), *chosen]
    sheet.set("viewBox", chosen.attrib["viewBox"])
    for element in sheet.iterfind(".//*[@data-stages]"):
        stages = [int(end) for end in element.attrib["data-stages"].split("-")]
        element.set("display", "inline" if stages[0] <= drawing.stage <= stages[-1] else "none")
    svg = ElementTree.tostring(sheet, "unicode")
    for name, colour in paints.items():
        svg = svg.replace(f'"{name}"', f'"{colour}"')
    renderer = QSvgRenderer(svg.encode())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer
