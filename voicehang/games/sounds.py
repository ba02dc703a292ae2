"""The board in sound: the word after a hit, the piece and the danger after a miss, and a win."""

from collections.abc import Collection, Iterable
from math import ceil
from typing import get_args

from voicehang.protocol.effects import Note, Tune
from voicehang.protocol.lines import Instrument, Piece
from voicehang.protocol.words import BLANK, MARKS

PIECES: tuple[Piece, ...] = get_args(Piece)

# From one place of a word to the next, unless the word is so long that it would pass the limits.
_SECONDS_A_PLACE = 0.11
_SEMITONES_A_PLACE = 2
_LONGEST_WORD_SECONDS = 1.3
_WIDEST_WORD_SEMITONES = 24
_WIDEST_PAN = 0.8  # so that one ear, or one speaker, still gets every place

_DANGER_FROM = 3  # chances
_FIRST_HEARTBEAT = 0.28  # seconds after the piece begins

_FANFARE = (
    Note("win"),
    Note("ring", 0.45, 7),
    *(Note("ring", 0.6, semitones, gain=0.6) for semitones in (4, 7, 12)),
)
# Each instrument's part in the fanfare: when it plays, and how many semitones above its own note.
_PARTS: dict[Instrument, tuple[tuple[float, int], ...]] = {
    "drum": ((0, 0), (0.18, 0), (0.36, 3), (0.45, 3), (0.6, 0)),
    "bass": ((0, 0), (0.3, 7), (0.6, 0)),
    "flute": ((0.6, 0), (0.68, 2), (0.76, 0), (0.84, 5)),
    "harp": ((0, 0), (0.06, 3), (0.12, 8), (0.18, 12), (0.24, 15), (0.3, 20)),
    "trumpet": ((0.27, -4), (0.36, -4), (0.45, -4), (0.6, 1)),
    "bells": ((0.6, 0), (0.75, -5), (0.9, 0)),
}
_PART_GAIN = 0.7


def word(pattern: str, just_found: Collection[int]) -> Tune:
    """Play the word from left to right, rising in pitch. A blank ticks, and a letter rings.

    The places that were `just_found` ring loudest. A space or another mark is a rest.
    """
    seconds = min(_SECONDS_A_PLACE, _LONGEST_WORD_SECONDS / len(pattern))
    semitones = min(_SEMITONES_A_PLACE, _WIDEST_WORD_SEMITONES / len(pattern))
    notes = (
        Note(
            "tick" if cell == BLANK else "ring",
            at=place * seconds,
            semitones=place * semitones,
            gain=1 if place in just_found else 0.4,
            pan=_WIDEST_PAN * (2 * (place + 0.5) / len(pattern) - 1),
        )
        for place, cell in enumerate(pattern)
        if cell not in MARKS
    )
    return Tune(tuple(notes))


def miss(lives: int, chances: int) -> Tune:
    """Play the piece that the miss has drawn, and then the danger."""
    piece = PIECES[ceil(len(PIECES) * (lives - chances) / lives) - 1]
    return Tune((Note(piece), *danger(chances, _FIRST_HEARTBEAT).notes))


def danger(chances: int, start: float = 0) -> Tune:
    """Play a heartbeat if few chances are left: with each one fewer, longer, faster and higher."""
    beats = _DANGER_FROM + 1 - chances if chances else 0
    gap = 0.38 - 0.04 * beats
    return Tune(tuple(Note("heartbeat", start + n * gap, 2 * beats) for n in range(beats)))


def win(band: Iterable[Instrument]) -> Tune:
    """Play the fanfare, with a part for each instrument of the player's band."""
    parts = (
        Note(instrument, at, semitones, _PART_GAIN)
        for instrument in band
        for at, semitones in _PARTS[instrument]
    )
    return Tune((*_FANFARE, *parts))
