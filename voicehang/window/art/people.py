"""The host, with a bow tie and a microphone, and the assistant, with glasses and a card."""

from voicehang.window.art.shapes import Drawing, block, disc, dot, line, moved, oval, shape, tube

_SHOULDERS = "M5 43 Q5 29 20 29 Q35 29 35 43 Z"

HOST = Drawing(
    40,
    44,
    shape(_SHOULDERS, "blue")
    + shape("M14.5 29.6 L20 42 L25.5 29.6 Z", "snow")
    + shape("M20 32.5 l-5.5 -3 v6 z M20 32.5 l5.5 -3 v6 z", "coral")
    + disc(9, 18.5, 2.2, "skin")
    + disc(31, 18.5, 2.2, "skin")
    + oval(20, 17.5, 11, 11.5, "skin")
    + shape("M9 16 C5 6 13 1 21 2 C30 0 35 8 31 16 C29 13 28 11 27 9 C22 12 13 9 9 16 Z", "carrot")
    + dot(16, 17.5, 1.25)
    + dot(24, 17.5, 1.25)
    + shape("M15.8 22 H24.2 A4.3 4.3 0 0 1 15.8 22 Z", "snow")
    + tube("M33 41 L34.5 32", 1.8, "stone")
    + disc(35, 29, 3.4, "stone")
    + disc(33.4, 38.5, 2.8, "skin"),
)

ASSISTANT = Drawing(
    40,
    44,
    disc(20, 5.2, 4.4, "plum")
    + oval(20, 18.5, 13.2, 12.8, "plum")
    + shape(_SHOULDERS, "grass")
    + shape("M15 29.5 Q20 37 25 29.5 Z", "tan")
    + shape("M9.8 18 Q17 16 20 10.5 Q23 16 30.2 18 C31 34 9 34 9.8 18 Z", "tan")
    + disc(15.4, 19.8, 3.5, "snow")
    + disc(24.6, 19.8, 3.5, "snow")
    + line("M18.9 19.5 h2.2 M17 25.4 Q20 28 23 25.4")
    + dot(15.4, 19.8, 1.2)
    + dot(24.6, 19.8, 1.2)
    + moved(block(-5, -6, 10, 12, "snow") + line("M-2.5 -2.5 h5 M-2.5 0.5 h5"), 7.5, 35.5, turn=-10)
    + disc(11, 40, 2.6, "tan"),
)
