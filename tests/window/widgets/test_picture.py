"""The drawings, compared pixel by pixel."""

import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from tests.window.views import GAME, LOSS, WIN, contrast, pixels, place, show
from voicehang.protocol.settings import CHOICES
from voicehang.protocol.view import View
from voicehang.window.style.themes import THEMES
from voicehang.window.widgets import drawings
from voicehang.window.widgets.drawings import draw
from voicehang.window.widgets.picture import playing_scene

WIDTH, HEIGHT = 200, 240  # smaller than in the smallest window at 100% text


def drawn(lives, misses, picture="gallows", colours="light"):
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGBX8888)
    image.fill(QColor(THEMES[colours].tones["bare"].background))
    drawing, _ = playing_scene(View(lives=lives, misses=misses, picture=picture))
    with QPainter(image) as painter:
        draw(painter, image.rect(), drawing, THEMES[colours])
    return np.frombuffer(image.constBits(), np.uint8).reshape(HEIGHT, WIDTH, 4)[..., :3].copy()


def changed(before, after):
    """The pixels that changed plainly: by a contrast of 4.5 to 1."""
    mask = (before != after).any(axis=2)
    mask[mask] = contrast(before[mask], after[mask]) >= 4.5
    return mask


@pytest.mark.slow
@pytest.mark.parametrize("colours", CHOICES["colours"])
@pytest.mark.parametrize("picture", CHOICES["picture"])
def test_each_miss_shows_and_only_the_last_completes_the_figure(qapp, picture, colours):
    empty, complete = drawn(6, 0, picture, colours), drawn(6, 6, picture, colours)
    for lives in range(1, 26):
        steps = [drawn(lives, misses, picture, colours) for misses in range(lives + 1)]
        assert np.array_equal(steps[0], empty)
        assert np.array_equal(steps[-1], complete)
        assert len({step.tobytes() for step in steps}) == lives + 1
        for miss, (before, after) in enumerate(itertools.pairwise(steps), start=1):
            assert changed(before, after).sum() >= 40, (lives, miss)


def test_every_colour_in_the_drawings_has_a_shade_in_every_scheme():
    sheets = (Path(drawings.__file__).parent / "art").glob("*.svg")
    svg = "".join(sheet.read_text("utf-8") for sheet in sheets)
    used = set(re.findall(r'(?:fill|stroke)="(.*?)"', svg)) - {"none", "black"}
    for theme in THEMES.values():
        assert used == set(theme.paints)


def middles(picture):
    """Where each of six misses changes the drawing: (across, down), from 0 to 1."""
    steps = [drawn(6, misses, picture, "yellow") for misses in range(7)]
    found = []
    for before, after in itertools.pairwise(steps):
        # The gallows' figure gains paint, and the snowman loses it.
        mask = changed(before, after) & ((after if picture == "gallows" else before)[..., 0] > 128)
        down, across = np.nonzero(mask)
        found.append((np.median(across) / WIDTH, np.median(down) / HEIGHT))
    return found


def test_six_lives_draw_head_body_arms_and_legs_in_order(qapp):
    head, body, left_arm, right_arm, left_leg, right_leg = middles("gallows")
    assert head[1] < body[1] < left_leg[1]
    assert left_arm[0] < left_leg[0] < body[0] < right_leg[0] < right_arm[0]
    assert left_arm[1] == pytest.approx(body[1], abs=0.05)
    assert right_arm[1] == pytest.approx(body[1], abs=0.05)
    assert right_leg[1] == pytest.approx(left_leg[1], abs=0.02)


def test_the_snowman_loses_hat_arms_nose_head_and_body_in_order(qapp):
    hat, left_arm, right_arm, _nose, head, body = middles("snowman")
    assert hat[1] < head[1] < left_arm[1] < body[1]
    assert left_arm[0] < 0.3 < body[0] < 0.7 < right_arm[0]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"misses": 0}, "An empty gallows."),
        ({"misses": 3}, "A gallows. Drawn, 3 of 6: head, body, left arm."),
        ({"misses": 2, "lives": 10}, "A gallows. Drawn, 2 of 10: head, part of the body."),
        ({"misses": 2, "picture": "snowman"}, "A snowman. Melted, 2 of 6: hat, left arm."),
    ],
)
def test_the_drawing_has_a_description(frame, changes, words):
    show(frame, GAME, **changes)
    assert frame.game.picture.accessibleDescription() == words


@pytest.mark.parametrize(("view", "word"), [(GAME, "gallows"), (WIN, "sits"), (LOSS, "tombstone")])
def test_the_snowman_replaces_the_gallows_on_every_panel(frame, view, word):
    picture = frame.panels[view.panel].picture
    show(frame, view)
    assert word in picture.accessibleDescription()
    before = pixels(frame, place(picture))
    show(frame, view, picture="snowman")
    assert not any(grim in picture.accessibleDescription() for grim in ("gallows", "tombstone"))
    assert changed(before, pixels(frame, place(picture))).mean() > 0.05
