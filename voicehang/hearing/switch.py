"""Finds the start of any one sound, for a player who scans: a hum, a click, a grunt or a word."""

from collections import deque

import numpy as np

from voicehang.hearing.detector import Frame, frames_in
from voicehang.hearing.echo import EchoGuard

_QUIETEST_DB = -58.0
_ABOVE_ROOM_DB = 10.0
_ROOM = frames_in(3.0)
_SETTLE = frames_in(0.25)  # a microphone that has just opened says nothing about the room
_REST = frames_in(0.4)  # the quiet that parts two sounds
_COMPARED = frames_in(0.16)  # enough to tell a sound from the game's own
_RANGE_DB = 30.0
_BELOW_ECHO_DB = 6.0


class SoundSwitch:
    def __init__(self, guard: EchoGuard) -> None:
        self._guard = guard
        self._room: deque[float] = deque(maxlen=_ROOM)
        self._threshold = _QUIETEST_DB
        self._peak = _QUIETEST_DB
        self._rest = _REST
        self._onset: list[Frame] = []

    def push(self, frame: Frame) -> Frame | None:
        """Gives the first frame of a sound, once, as soon as it is known to be the player's."""
        resting = self._rest >= _REST
        if len(self._room) >= _SETTLE:
            room = sorted(self._room)[len(self._room) * 3 // 5]
            self._threshold = max(room + _ABOVE_ROOM_DB, _QUIETEST_DB)
            threshold = max(self._threshold, frame.echo - _BELOW_ECHO_DB)
            if not resting:
                threshold = max(threshold, self._peak - _RANGE_DB)
            loud = frame.level > threshold and not frame.own
        else:
            loud = False
        self._room.append(frame.floor if frame.own else frame.level)
        self._rest = 0 if loud else self._rest + 1
        if loud:
            self._peak = frame.level if resting else max(self._peak, frame.level)
        if self._onset or (loud and resting):
            self._onset.append(frame)
        return self._decide() if self._onset else None

    def _decide(self) -> Frame | None:
        first = self._onset[0]
        if not self._guard.may_be_heard(first.position):
            self._onset = []
            return first
        if len(self._onset) < _COMPARED:
            return None
        audio = np.concatenate([frame.audio for frame in self._onset])
        self._onset = []
        return None if self._guard.is_own(audio, first.position) else first
