"""Keeps the screen on and the computer awake, as the system does not count speech as input."""

import logging
import threading

HOLD_SECONDS = 600.0  # after the player's last move

logger = logging.getLogger(__name__)
logging.getLogger("wakepy").addHandler(logging.NullHandler())  # or it warns on standard error


class StayAwake:
    """Holds off sleep from each `note_activity`. The system is asked on a thread of its own."""

    def __init__(self) -> None:
        self._active = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="awake", daemon=True)
        self._thread.start()

    def note_activity(self) -> None:
        self._active.set()

    def close(self) -> None:
        self._closed = True
        self._active.set()
        self._thread.join(1)

    def _serve(self) -> None:
        while self._await_activity(None):
            try:
                self._hold()
            except Exception:  # whatever is wrong with the desktop, the game goes on
                logger.exception("The computer cannot be kept awake")
                return

    def _hold(self) -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            logger.info("Staying awake, by the method %s", mode.active_method)
            while self._await_activity(HOLD_SECONDS):
                pass
        logger.info("The computer may sleep again")

    def _await_activity(self, seconds: float | None) -> bool:
        """Return True at the player's next move, or False on closing or when time runs out."""
        moved = not self._closed and self._active.wait(seconds)
        self._active.clear()
        return moved and not self._closed
