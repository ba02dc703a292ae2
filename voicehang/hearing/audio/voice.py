"""What loudness and pitch alone tell of some speech: whose it may be, and what shape it has."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from voicehang.hearing.audio.vad import SILENCE_DB, Frame, frames_in

_RANGE_DB = 25.0  # sound this far below the peak is a pause
_SAME_LEVEL_DB = 6.0
_SAME_PITCH = 4.5  # semitones
_VOWEL_DB = 20.0  # no syllable is further below the loudest
_DIP_DB = 4.0  # between two syllables
_SHORTEST_NAME = frames_in(0.22)
_ABRUPT_DB = 6.0


class Voice(NamedTuple):
    """A loudness and a pitch, which are often enough to tell two people apart."""

    level: float  # dB
    pitch: float  # Hz, or 0 for a whisper

    def like(self, other: "Voice | None") -> bool:
        """Return whether both could be one person, speaking from one place."""
        if other is None or abs(self.level - other.level) > _SAME_LEVEL_DB:
            return False
        both = self.pitch and other.pitch
        return not both or abs(12 * math.log2(self.pitch / other.pitch)) <= _SAME_PITCH


def voice_of(frames: Sequence[Frame]) -> Voice:
    """Return the mean level and median pitch of the frames that are not pauses."""
    sounding = _sounding(frames)
    if not sounding:
        return Voice(SILENCE_DB, 0.0)
    pitches = [frame.pitch for frame in sounding if frame.pitch]
    return Voice(mean_level(sounding), statistics.median_high(pitches or [0.0]))


def mean_level(frames: Sequence[Frame]) -> float:
    """Return the frames' mean power, in dB."""
    return 10 * math.log10(sum(10 ** (frame.level / 10) for frame in frames) / len(frames))


def syllables(frames: Sequence[Frame]) -> int:
    """Count the peaks of loudness that have a pitch. The hiss of "S" or "H" is not one."""
    quiet = max((frame.level for frame in frames), default=0.0) - _VOWEL_DB
    count = 0
    top = -math.inf
    dip = SILENCE_DB
    for frame in frames:
        dip = min(dip, frame.level)
        if not frame.pitch or frame.level < quiet:
            continue
        if not count or min(top, frame.level) >= dip + _DIP_DB:
            count = count + 1
            top = frame.level
            dip = frame.level
        elif frame.level > top:
            top = dip = frame.level
    return count


def is_brief(frames: Sequence[Frame]) -> bool:
    """Return whether the sound is too short for a letter's name."""
    return len(_sounding(frames)) < _SHORTEST_NAME


def breaks_off(frames: Sequence[Frame]) -> bool:
    """Return whether the sound is brief, or stops at full strength. A finished word dies away."""
    levels = [frame.level for frame in _sounding(frames)]
    # The very last frame may be mostly silence.
    return is_brief(frames) or levels[-2] > max(levels) - _ABRUPT_DB


def _sounding(frames: Sequence[Frame]) -> list[Frame]:
    peak = max((frame.level for frame in frames), default=0.0)
    return [frame for frame in frames if frame.level > peak - _RANGE_DB]
