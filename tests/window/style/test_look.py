"""The typeface."""

import itertools

import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QRawFont

from voicehang.window.style import look


@pytest.mark.parametrize("bold", [True, False])
def test_the_typeface_is_atkinson_and_tells_i_l_and_1_apart(qapp, bold):
    face = QRawFont.fromFont(look.font(100, bold))
    assert face.familyName().startswith("Atkinson Hyperlegible")
    shapes = [face.pathForGlyph(glyph) for glyph in face.glyphIndexesForString("Il1")]
    points = np.mgrid[0:50:2, -80:0:2].reshape(2, -1).T.tolist()
    masks = []
    for shape in shapes:
        shape.translate(25 - shape.boundingRect().center().x(), 0)
        masks.append(np.array([shape.contains(QRect(x, y, 1, 1).topLeft()) for x, y in points]))
    for one, other in itertools.combinations(masks, 2):
        assert (one ^ other).sum() / (one | other).sum() > 0.2
