"""Notices a player whose words halt for longer than the closing pause."""

from collections import deque

from voicehang.hearing.audio.vad import FRAME_SECONDS, frames_in

LONGEST_HALT = frames_in(2.5)
_WATCHED = 6  # things said to the game


class Halts:
    def __init__(self) -> None:
        self._recent: deque[list[int]] = deque(maxlen=_WATCHED)

    def note(self, gaps: list[int]) -> int | None:
        """Take the halts in one thing that was said, in frames.

        One may be chance. At the second, this gives the milliseconds that both lasted.
        """
        self._recent.append(gaps)
        known = sorted(gap for some in self._recent for gap in some)
        if len(known) < 2:
            return None
        self._recent.clear()
        return round(known[-2] * FRAME_SECONDS * 1000)
