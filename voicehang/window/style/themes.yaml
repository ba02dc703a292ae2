# The colour schemes. Text has a contrast of at least 7:1, and drawings of at least 4.5:1.
#
# tones: text and its background. "bare" is the window itself, and "plain" a card on it.
# edge, focus, faint: the border of a card, the focus ring, and the hint in the entry box.
# line, paints: the outline and the colours of the drawings, by their names in art/. On a light
#   background the outline stands out, and on a dark one the paint does.

light:
  tones:
    bare: {text: "#18212f", background: "#f6f0e4"}
    plain: {text: "#18212f", background: "#ffffff"}
    strong: {text: "#ffffff", background: "#17458f"}
    good: {text: "#0a4a22", background: "#d9f0d9"}
    bad: {text: "#870d12", background: "#fde3df"}
    red: &red {text: "#ffffff", background: "#ad1015"}
    yellow: &yellow {text: "#000000", background: "#ffd60a"}
  edge: "#566072"
  focus: "#0b3fd1"
  faint: "#4a5364"
  line: "#18212f"
  paints: &paints
    burlywood: "#d9a05b"
    coral: "#ff8a75"
    cornflowerblue: "#7fb2f5"
    gold: "#ffd23f"
    lightblue: "#a9dcf7"
    orange: "#ff9f3d"
    peachpuff: "#ffd6ad"
    plum: "#c3a2f2"
    silver: "#c3cad4"
    snow: "#ffffff"
    tan: "#d69a68"
    wheat: "#f1dcab"
    yellowgreen: "#86c96f"

dark:
  tones:
    bare: {text: "#f3f5f9", background: "#10151e"}
    plain: {text: "#f3f5f9", background: "#202938"}
    strong: {text: "#0b1220", background: "#9cc7ff"}
    good: {text: "#a9f0b8", background: "#12301e"}
    bad: {text: "#ffc0b8", background: "#3d1618"}
    red: *red
    yellow: *yellow
  edge: "#8f9cb1"
  focus: "#ffd60a"
  faint: "#b4bfd0"
  line: "#10151e"
  paints: *paints

yellow:
  tones:
    bare: &on-black {text: &lemon "#ffee33", background: "#000000"}
    plain: *on-black
    strong: {text: "#000000", background: *lemon}
    good: *on-black
    bad: *on-black
    red: *red
    yellow: *yellow
  edge: *lemon
  focus: "#ffffff"
  faint: "#c9bb28"
  line: "#000000"
  paints:
    burlywood: *lemon
    coral: *lemon
    cornflowerblue: *lemon
    gold: *lemon
    lightblue: *lemon
    orange: *lemon
    peachpuff: *lemon
    plum: *lemon
    silver: *lemon
    snow: "#ffffff"
    tan: *lemon
    wheat: *lemon
    yellowgreen: *lemon
