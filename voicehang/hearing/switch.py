"""Finds the start of any one sound, for a player who scans: a hum, a click, a grunt or a word."""

from collections import deque

import numpy as np

from voicehang.hearing.audio.segmenter import Utterance
from voicehang.hearing.audio.vad import Frame, frames_in
from voicehang.hearing.decision.evidence import Evidence
from voicehang.hearing.decision.scores import Scores
from voicehang.hearing.echo.guard import EchoGuard

_QUIETEST_DB = -58.0
_ABOVE_ROOM_DB = 10.0
_ROOM = frames_in(3.0)
_SETTLE = frames_in(0.25)  # a microphone that has just opened says nothing about the room
_REST = frames_in(0.4)  # the quiet that parts two sounds
_COMPARED = frames_in(0.16)  # enough to tell a sound from the game's own
_HELD = frames_in(0.32)  # over the game's sound, one that is no louder must last this long
_ABOVE_ECHO_DB = 6.0
_RANGE_DB = 30.0
_BELOW_ECHO_DB = 6.0
_LONG_HUM = frames_in(0.5)  # longer than a listener's "hmm"
_ABOVE_TALK_DB = 8.0  # a selection is not asked about, so a word must be far nearer than the talk


def selects_amid_talk(utterance: Utterance, scores: Scores, evidence: Evidence) -> bool:
    """Return whether a voice amid talk is that of the player who scans."""
    stands_apart = utterance.end - utterance.start >= _LONG_HUM or evidence.like_talk < 0
    is_hum = stands_apart and not scores.has_words
    is_near = evidence.above_talk_db >= _ABOVE_TALK_DB
    return scores.addressed or (not evidence.long and (is_hum or is_near))


class SoundSwitch:
    """Detects the onset of a sound by loudness, and tells it from the game's own."""

    def __init__(self, guard: EchoGuard) -> None:
        self._guard = guard
        self._room: deque[float] = deque(maxlen=_ROOM)
        self._threshold = _QUIETEST_DB
        self._peak = _QUIETEST_DB
        self._rest = _REST
        self._onset: list[tuple[Frame, bool]] = []  # and whether each was loud

    def push(self, frame: Frame) -> Frame | None:
        """Take a frame. Return a sound's first frame, once, when it is known to be the player's."""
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
            self._onset.append((frame, loud))
        return self._decide() if self._onset else None

    def _decide(self) -> Frame | None:
        """Return the onset's first frame if it is no echo. None means an echo, or not known yet."""
        frames = [frame for frame, _ in self._onset]
        first = frames[0]
        if not self._guard.may_be_heard(first.position):
            self._onset = []
            return first
        if len(frames) not in (_COMPARED, _HELD):
            return None
        audio = np.concatenate([frame.audio for frame in frames])
        if len(frames) == _COMPARED:
            echo = self._guard.loudest_echo(first.position)
            if max(frame.level for frame in frames) < echo + _ABOVE_ECHO_DB:
                return None  # what leaks past the canceller is brief, so see whether this lasts
            doubtful = self._guard.loudspeakers is None and self._guard.in_doubt
        else:
            lasted = sum(loud for _, loud in self._onset) >= _HELD * 2 // 3
            doubtful = not lasted or self._guard.resembles(audio, first.position)
        self._onset = []
        return None if doubtful or self._guard.is_own(audio, first.position) else first
