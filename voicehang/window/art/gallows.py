"""The gallows and its figure, the figure rescued, and the tombstone."""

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
    sun,
    tube,
)

FINEST = (2, 5, 4, 4, 5, 5)  # in the order of the pieces; 25 in all

# The figure is drawn about the base of its neck.
_ARM = ((-7, 4), (-15, 12), (-20, 23))
_LEG = ((-4.6, 25), (-7.5, 37), (-9, 49))
_MOUTHS = {
    "calm": line("M-3 -5.4 Q0 -3.6 3 -5.4"),
    "unsure": line("M-2.8 -4.8 L2.8 -5.4"),
    "worried": line("M-3 -4.2 Q0 -6.6 3 -4.2 M-5.8 -13 l3 -1.2 M5.8 -13 l-3 -1.2"),
    "glad": shape("M-4.2 -6.6 H4.2 A4.2 4.2 0 0 1 -4.2 -6.6 Z", "snow"),
}


def playing(shares: Sequence[float]) -> Drawing:
    return Drawing(100, 120, ground("grass") + _hanging(shares) + _tuft(90))


def _hanging(shares: Sequence[float]) -> str:
    head, body, left_arm, right_arm, left_leg, right_leg = shares
    mood = "worried" if left_leg else "unsure" if left_arm else "calm"
    figure = (
        _leg(left_leg)
        + mirrored(_leg(right_leg))
        + _arm(left_arm)
        + mirrored(_arm(right_arm))
        + _body(body)
        + (_head(mood, cap=head == 1) if head else "")
    )
    loop = "" if head else tube("M68 24 C58 34 61 44 68 44 C75 44 78 34 68 24", 1.8, "rope")
    rope = tube("M68 10 V26", 1.8, "rope") + loop + _knot(68, 17.5)
    return rope + _frame() + moved(figure, 68, 48)


def won() -> Drawing:
    """The figure sits on a crate and waves, under the cut rope."""
    cut_rope = tube("M68 10 V21", 1.8, "rope") + tube("M68 21 l-2 3.5 M68 21 l2 3.5", 0.9, "rope")
    crate = block(45, 88, 38, 22, "wood") + line(
        "M45 93 H83 M45 105 H83 M50 93 V105 M78 93 V105", 0.7
    )
    trousers = tube("M-10.5 43 L-12 27.5 L-5 24 H5 L12 27.5 L10.5 43", 7, "blue")
    legs = trousers + line("M0 23 V27.5", 0.7) + _shoe(-10.5, 46) + mirrored(_shoe(-10.5, 46))
    resting = tube("M-7 4 L-15 13 L-16.5 21", 5, "coral") + disc(-17, 23.5, 3.2, "skin")
    waving = tube("M7 4 L18 0 L23 -10", 5, "coral") + disc(24.2, -13, 3.4, "skin")
    figure = resting + waving + _body(1) + legs + moved(_head("glad"), turn=-6)
    scene = ground("grass") + cut_rope + _frame() + crate + moved(figure, 64, 63)
    return Drawing(100, 120, scene + sun(88, 29, 5) + _flower(90, 112, "gold"))


def lost(shares: Sequence[float]) -> Drawing:
    """The tombstone, and behind it the figure as the last miss left it."""
    stone = (
        shape("M24 104 V58 A26 26 0 0 1 76 58 V104 Z", "stone")
        + line("M29 99 V58 A21 21 0 0 1 71 58 V99", 0.6)
        + line("M35 72 V56 h4 a4.2 4.2 0 0 1 0 8.4 h-4 m4 0 L43.5 72", 2)
        + line("M50 56 V72 M47.6 56 h4.8 M47.6 72 h4.8", 2)
        + line("M57.5 72 V56 h4 a4.5 4.5 0 0 1 0 9 h-4", 2)
        + line("M38 81 H62 M43 87 H57", 1.2)
        + block(18, 101, 64, 9, "stone")
    )
    moon = shape("M84 6 A11 11 0 1 0 94 21 A9 9 0 0 1 84 6 Z", "gold")
    sky = moved(moon, 39) + cloud(92, 15)
    hill = shape(
        "M5 117 Q0 117 1 112 C3 84 14 82 34 82 C64 82 70 104 118 106 Q142 108 140 117 Z", "grass"
    )
    grave = (
        moved(stone, 52, 9.5, scale=0.94) + _flower(134, 113, "coral") + _flower(60, 113, "plum")
    )
    behind = moved(_hanging(shares), 5, 8, scale=0.7)
    return Drawing(142, 120, sky + hill + behind + grave + _tuft(20, 108) + _tuft(36, 99))


def _frame() -> str:
    return (
        shape("M21 31 L40 12 H47.5 L21 38.5 Z", "wood")
        + shape("M17 91 L7 108 H13 L17 101 Z M23 91 L33 108 H27 L23 101 Z", "wood")
        + block(16, 3, 8, 106, "wood")
        + block(10, 6, 70, 7.5, "wood")
        + block(4.5, 106, 31, 5.5, "wood")
        + line("M19 44 v15 M21.3 54 v19 M19 80 v10 M30 9 h14 M49 10.6 h10", 0.5)
        + dot(20, 9.8, 1)
        + block(65.4, 5, 2.6, 9.5, "rope")
        + block(68, 5, 2.6, 9.5, "rope")
    )


def _knot(x: float, y: float) -> str:
    return "".join(block(x - 3, y + 2.5 * turn, 6, 2.5, "rope") for turn in range(3))


def _head(mood: str, cap: bool = True) -> str:
    ears = disc(-10.3, -9.5, 2.2, "skin") + disc(10.3, -9.5, 2.2, "skin")
    face = disc(0, -10.5, 10.5, "skin") + dot(-3.8, -10.4, 1.25) + dot(3.8, -10.4, 1.25)
    hat = shape("M-10.5 -17 A10.8 10 0 0 1 10.5 -17 Z", "blue") + block(
        -11.8, -19.2, 23.6, 4, "gold", 2
    )
    return ears + face + _MOUTHS[mood] + (hat if cap else "")


def _body(share: float) -> str:
    """A striped jumper, knitted from the neck down."""
    if not share:
        return ""
    hem = 2 + 24 * share
    outline = f"M-9.5 {hem} V6 Q-9.5 -0.5 -3 -0.5 H3 Q9.5 -0.5 9.5 6 V{hem} Z"
    stripes = "".join(block(-9.5, y, 19, 3.4, "snow", 0) for y in (8.2, 17.8) if y + 3.3 < hem)
    return shape(outline, "coral") + stripes


def _arm(share: float) -> str:
    if not share:
        return ""
    sleeve = tube(part_of(_ARM, min(0.85, 0.1 + share * 0.9)), 5, "coral")
    return sleeve + (disc(-20.6, 24.4, 3.5, "skin") if share == 1 else "")


def _leg(share: float) -> str:
    if not share:
        return ""
    return tube(part_of(_LEG, min(0.93, share)), 7, "blue") + (_shoe(-9, 50) if share == 1 else "")


def _shoe(x: float, y: float) -> str:
    return moved(shape("M4.4 3 V-2.4 H-3 Q-8.5 -2 -8.5 3 Z", "gold"), x, y)


def _tuft(x: float, y: float = 113.5) -> str:
    return moved(line("M-2.2 0 l-1 -2 M0 0 v-2.8 M2.2 0 l1 -2", 0.7), x, y)


def _flower(x: float, y: float, paint: str) -> str:
    petals = "".join(moved(oval(0, -3.2, 2, 2.4, paint), turn=turn) for turn in range(0, 360, 72))
    stem = tube("M0 0 V-13", 1, "grass")
    return moved(stem + moved(petals + disc(0, 0, 1.7, "snow"), 0, -15), x, y)
