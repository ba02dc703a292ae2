"""The player's band. Points bring instruments, which play at every win from then on."""

from voicehang.protocol.lines import Instrument, Message

# The points at which each joins. A win is worth about 25.
_JOINS_AT: dict[Instrument, int] = {
    "drum": 50,
    "bass": 200,
    "flute": 500,
    "harp": 1000,
    "trumpet": 2500,
    "bells": 5000,
}


def members(points: int) -> tuple[Instrument, ...]:
    """Return the instruments that so many points have earned, in the order in which they joined."""
    return tuple(name for name, needed in _JOINS_AT.items() if points >= needed)


def describe(points: int) -> list[Message]:
    """Say who is in the band, and what the next instrument takes."""
    earned = members(points)
    news = [Message("score-band", count=len(earned), names=[_named(name) for name in earned])]
    for name, needed in _JOINS_AT.items():
        if name not in earned:
            return [*news, Message("score-band-next", name=_named(name), points=needed - points)]
    return [*news, Message("score-band-full")]


def describe_newcomers(before: int, after: int) -> list[Message]:
    """Announce each instrument that joins as the points rise from `before` to `after`."""
    newcomers = members(after)[len(members(before)) :]
    return [Message("score-band-joins", name=_named(name)) for name in newcomers]


def _named(instrument: Instrument) -> Message:
    return Message("score-instrument", instrument=instrument)
