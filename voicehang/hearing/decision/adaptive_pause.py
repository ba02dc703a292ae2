"""Notices a player whose words halt for longer than the closing pause."""

from collections import deque

from voicehang.hearing.audio.vad import FRAME_SECONDS, frames_in

LONGEST_HALT = frames_in(2.5)
_WATCHED = 6  # things said to the game


class AdaptivePause:
    """Gathers the halts within one player's words, to suggest a longer closing pause."""

    def __init__(self) -> None:
        self._recent: deque[list[int]] = deque(maxlen=_WATCHED)

    def note(self, gaps: list[int]) -> int | None:
        """Take the halts in one guess, in frames. Return a halt's length in ms once two are known.

        One halt may be an accident. The length returned is the second longest, which both lasted.
        """
        self._recent.append(gaps)
        known = sorted(gap for some in self._recent for gap in some)
        if len(known) < 2:
            return None
        self._recent.clear()
        return round(known[-2] * FRAME_SECONDS * 1000)
