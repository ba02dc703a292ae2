"""People talking among themselves, with many words that sound like letters and answers.

The remarks are model-written.
"""

import random
from collections.abc import Iterator, Sequence

from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio, at_level, joined
from scripts.rig.voices import spoken, trimmed

_SENTENCES = (
    "Has anybody fed the cat this morning?",
    "The bus was late again, so I walked.",
    "We are nearly out of washing powder.",
    "Your brother rang while you were out.",
    "I left it on the shelf by the back door.",
    "Who is picking her up on Thursday?",
    "That parcel still has not come.",
    "It looks like rain, so take a coat.",
    "Do you want something to drink?",
    "They said the boiler needs a new part, and it will not be here before the weekend.",
    "I don't know.",
    "Hang on a minute.",
    "When is her birthday?",
    "Put the plates on the table, please.",
)
_ASIDES = (
    *("Tea?", "Why?", "Oh.", "You?", "See?", "Okay.", "Eh?", "Ah.", "Mike!", "November."),
    *("Yeah.", "Yes.", "Yes, please.", "No.", "Right.", "What?", "Hmm.", "Me?", "Stop it."),
)
_VOICES = ("en-gb+f3", "en-us+m1", "en-gb-scotland+m4", "en-us+f2", "en-gb+m7", "en-gb-x-rp+f4")
_ALSO_ORDINARY_WORDS = frozenset({*"bcoprtuy", "yes", "no", "stop"})
_ASIDE_SHARE = 0.4


def synthetic_remarks(rng: random.Random, people: int = 3) -> Iterator[Audio]:
    """Yield endless remarks by a few eSpeak voices, starting with a whole sentence."""
    voices = rng.sample(_VOICES, people)
    yield spoken(rng.choice(_SENTENCES), voices[0], 175)
    while True:
        texts = _ASIDES if rng.random() < _ASIDE_SHARE else _SENTENCES
        yield spoken(rng.choice(texts), rng.choice(voices), 175)


def real_remarks(rng: random.Random, clips: Sequence[Recording]) -> Iterator[Audio]:
    """Yield endless remarks of recorded words run together, with letters and answers as asides."""
    talk = [clip for clip in clips if clip.kind == "talk"]
    asides = [
        clip
        for clip in clips
        if clip.kind in ("letter", "command") and clip.label in _ALSO_ORDINARY_WORDS
    ]
    while True:
        first = rng.choice(talk)
        words = [first] if " " in first.label else [first, *rng.sample(talk, 3)]
        yield joined(*(at_level(trimmed(word.sound(), 25), -20) for word in words))
        while rng.random() < _ASIDE_SHARE:
            yield trimmed(rng.choice(asides).sound())


def chat(
    remarks: Iterator[Audio],
    rng: random.Random,
    seconds: float,
    db: float,
    gaps: tuple[float, float],
) -> Audio:
    """Join remarks, each within 2 dB of `db`, with gaps in that range of seconds."""
    parts: list[Audio] = []
    while sum(map(len, parts)) < seconds * RATE:
        parts.append(joined(at_level(next(remarks), db + rng.uniform(-2, 2)), rng.uniform(*gaps)))
    return joined(*parts)
