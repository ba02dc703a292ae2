"""News of the player's record, which every open game can add to."""

from voicehang.protocol.events import Event
from voicehang.protocol.results import Score


class PlayedElsewhere(Event, frozen=True):
    """The player's total, and their saved tries at daily words, as they are on the disk now."""

    score: Score
    tries: tuple[dict[str, object], ...]
