"""The snowman, who melts piece by piece into a growing puddle."""

from collections.abc import Sequence

from voicehang.window.art.shapes import (
    Drawing,
    block,
    cloud,
    disc,
    dot,
    ground,
    line,
    mirrored,
    moved,
    oval,
    part_of,
    shape,
    slumped,
    sun,
    tube,
)

FINEST = (2, 3, 3, 2, 6, 9)  # in the order of the pieces; 25 in all

_ARM = ((-15, 0), (-29, -6), (-39, -16))


def playing(shares: Sequence[float]) -> Drawing:
    melted = sum(shares) / len(shares)
    return Drawing(100, 120, sun(85, 15, 5 + 3 * melted) + _puddle(melted) + _snowman(shares))


def won() -> Drawing:
    flakes = "".join(_flake(x, y) for x, y in ((13, 27), (88, 33), (77, 11), (10, 88), (91, 86)))
    scene = flakes + cloud(19, 11) + ground("snow") + _snowman([0] * len(FINEST), glad=True)
    return Drawing(100, 120, scene)


def lost() -> Drawing:
    """What is left on a sunny day."""
    things = (
        moved(_twig(1), 49, 98, turn=4, scale=0.9)
        + moved(mirrored(_twig(1)), 52, 101, turn=8, scale=0.9)
        + moved(_hat(), 48, 95, turn=-9, scale=1.3)
        + moved(_carrot(1), 53, 106, turn=-8, scale=1.2)
        + dot(30, 104, 1.9)
        + dot(38, 108, 1.9)
    )
    puddle = shape(
        "M4 100 C4 90 24 91 34 88 C50 84 62 89 74 89 C92 89 99 97 95 104 "
        "C91 111 76 110 66 113 C50 117 38 113 26 112 C12 111 4 107 4 100 Z",
        "water",
    )
    return Drawing(100, 120, sun(66, 29, 14) + cloud(21, 43, 1.2) + puddle + things)


def _snowman(melted: Sequence[float], glad: bool = False) -> str:
    hat, left_arm, right_arm, nose, head, body = melted
    arms = _twig(1 - left_arm) + mirrored(_twig(1 - right_arm))
    face = _head(1 - nose, "glad" if glad else "unsure" if right_arm else "calm")
    if hat < 1:
        face += moved(_hat(), 9 * hat, -24 + 2 * hat, turn=-6 + 60 * hat, scale=1 - 0.4 * hat)
    scarf = shape("M5 2 L7 19 L14.5 17.5 L11.5 1 Z", "coral") + block(-14, -2.5, 28, 6, "coral", 3)
    return (
        moved(arms, 50, 67)
        + (moved(slumped(face, head), 50, 53) if head < 1 else "")
        + (moved(slumped(_body() + moved(scarf, 0, -58), body), 50, 111) if body < 1 else "")
    )


def _puddle(melted: float) -> str:
    return oval(50, 109, 27 + 20 * melted, 5 + 4 * melted, "water")


def _body() -> str:
    """Drawn about the middle of its base."""
    return (
        shape("M-15 0 C-33 -8 -29 -39 0 -39 C29 -39 33 -8 15 0 Q0 2 -15 0 Z", "snow")
        + shape("M-13 -31 C-25 -40 -19 -59 0 -59 C19 -59 25 -40 13 -31 Q0 -27 -13 -31 Z", "snow")
        + "".join(dot(0, y, 1.8) for y in (-46, -37, -20, -11))
    )


def _head(nose: float, mood: str) -> str:
    mouths = {
        "calm": line("M-6 -7.5 Q0 -3 6 -7.5", 1.2),
        "unsure": line("M-4.5 -5.5 Q0 -7.5 4.5 -5.5", 1.2),
        "glad": shape("M-6 -8.5 Q0 -7 6 -8.5 Q5 -3.4 0 -3.4 Q-5 -3.4 -6 -8.5 Z", "coral"),
    }
    face = disc(0, -14, 14.5, "snow") + dot(-5.2, -18, 1.7) + dot(5.2, -18, 1.7) + mouths[mood]
    return face + (moved(_carrot(nose), -1, -12.6) if nose else "")


def _carrot(length: float) -> str:
    return shape(f"M0 -2.8 L{21 * length} 0.6 L0 2.8 A2.9 2.9 0 0 1 0 -2.8 Z", "carrot")


def _hat() -> str:
    return (
        shape("M-9.5 -2 L-11 -21 H11 L9.5 -2 Z", "plum")
        + shape("M-9.5 -2 L-9.9 -7.5 H9.9 L9.5 -2 Z", "gold")
        + block(-16, -3, 32, 4, "plum", 2)
    )


def _twig(length: float) -> str:
    if not length:
        return ""
    fingers = " M-34 -11 l-8 0 M-34 -11 l0 -8" if length == 1 else ""
    return tube(part_of(_ARM, 0.15 + 0.85 * length) + fingers, 2.4, "wood")


def _flake(x: float, y: float) -> str:
    return moved(tube("M0 -5 V5 M-4.3 -2.5 L4.3 2.5 M-4.3 2.5 L4.3 -2.5", 1, "water"), x, y)
