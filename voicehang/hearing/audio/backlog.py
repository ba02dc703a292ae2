"""Tells live sound from what piled up while the game was suspended, or the computer slept."""

import logging

logger = logging.getLogger(__name__)

_AWAY = 1.5  # seconds without sound; a busy machine holds it up for less
_SETTLED = 0.4  # seconds at a live pace
_SLACK = 0.15  # live blocks come this unevenly


class Backlog:
    """Recognises stale blocks of sound, by their coming faster than they could be spoken.

    The sound system goes on recording for a stopped game, and hands it all over afterwards, with no
    true times.
    """

    def __init__(self) -> None:
        self._latest: float | None = None
        self._since: float | None = None  # while catching up: when the pace was last too fast
        self._seconds = 0.0  # of sound since then

    def holds(self, seconds: float, now: float) -> bool:
        """Return whether a block of so many seconds, arriving now, is stale.

        The clock behind `now` must run on while the computer sleeps.
        """
        if self._latest is not None and abs(now - self._latest) > _AWAY:
            logger.info("No sound came for %.1f s; dropping what is stale", now - self._latest)
            self._since = now
            self._seconds = 0.0
        self._latest = now
        if self._since is None:
            return False
        self._seconds += seconds
        if self._seconds > now - self._since + _SLACK:
            self._since = now
            self._seconds = 0.0
        elif now - self._since >= _SETTLED:
            self._since = None
        return True
