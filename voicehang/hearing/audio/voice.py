"""What loudness and pitch alone tell of the shape of some speech."""

import math
from collections.abc import Sequence

from voicehang.hearing.audio.vad import SILENCE_DB, Frame, frames_in

_RANGE_DB = 25.0  # sound this far below the peak is a pause
_VOWEL_DB = 20.0  # no syllable is further below the loudest
_DIP_DB = 4.0  # between two syllables
_SHORTEST_NAME = frames_in(0.22)
_ABRUPT_DB = 6.0


def level_of(frames: Sequence[Frame]) -> float:
    """Return the mean level of the frames that are not pauses, in dB."""
    return mean_level(_sounding(frames)) if frames else SILENCE_DB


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
