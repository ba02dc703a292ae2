"""Tells live sound from what piled up while the game was suspended, or the computer slept."""

_AWAY = 1.5  # seconds without sound; a busy machine holds it up for less
_SETTLED = 0.4  # seconds at a live pace
_SLACK = 0.15  # live blocks come this unevenly


class Backlog:
    """The sound system goes on recording for a stopped game, and hands it all over afterwards.

    Its blocks bear no true times. They are known by coming faster than they could be spoken.
    """

    def __init__(self) -> None:
        self._latest: float | None = None
        self._since: float | None = None  # while catching up: when the pace was last too fast
        self._seconds = 0.0  # of sound since then

    def holds(self, seconds: float, now: float) -> bool:
        """Whether so much sound, arriving now, is stale. The clock must run on through sleep."""
        if self._latest is not None and abs(now - self._latest) > _AWAY:
            self._since, self._seconds = now, 0.0
        self._latest = now
        if self._since is None:
            return False
        self._seconds += seconds
        if self._seconds > now - self._since + _SLACK:
            self._since, self._seconds = now, 0.0
        elif now - self._since >= _SETTLED:
            self._since = None
        return True
