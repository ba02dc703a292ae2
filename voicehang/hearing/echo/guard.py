"""Keeps the game's own sound out of what it hears.

Until an echo is found the microphone is passed on untouched, so that a player with headphones is
heard at once. Whatever is about to be acted on is first compared with what was played, so the game
is safe from its first line, and when headphones are pulled out.
"""

import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.audio.vad import FRAME, SILENCE_DB, decibels, frames_in
from voicehang.hearing.echo import echo_subtraction
from voicehang.hearing.echo.cross_correlation import best_match

# Positions are sample numbers on the clock that the microphone and the speaker share.
_EARLIEST = -RATE * 3 // 10  # timestamps can be wrong, so an echo may seem to come first
_LATEST = RATE * 7 // 10  # wireless speakers are slow
_JITTER = RATE * 3 // 100
_STUTTER = 6 * FRAME  # on a busy machine, sound can come this much sooner or later than was said
_KEPT = RATE * 12
_AUDIBLE = 1e-4
_PLAYING_DB = -45.0

_WATCH_EVERY = 3  # frames
_WATCHED = frames_in(0.5)
_FOUND = 0.22  # correlation over that half second; another voice scores up to 0.15
_COPY = 0.3  # correlation of a shorter stretch
_PIECE = 0.8  # correlation of one frame, before cancelling
_PIECES_COMPARED = 5
_EXACT_COPY = 0.96  # an echo this faithful comes from no live room
_SAME_PATH = RATE // 250
_WANDER = RATE // 80  # the delay differs a little from line to line
_LOOKS_TO_FIND, _LOOKS_TO_FOLLOW = 4, 2
_MISSES = 12  # this many looks without an echo mean headphones

_STEP = RATE // 100  # the canceller takes 10 ms at a time
_CANCELLER_LAG = 128
_LAG = _CANCELLER_LAG + 128  # with the most that waits for a whole step
_HEAD_START = RATE // 50  # the canceller needs the sound before its echo
_RING_DB = 3.0  # a frame: the room's echo falls by 60 dB in two thirds of a second
_LEARNING = frames_in(4.0)  # of the game's sound: so long the canceller leaks in a live room
_WHILE_LEARNING_DB = 5.0  # until then, the player must be this much louder than the echo
_STUDIED = 48 * FRAME  # of the echo before some speech, to take it out of that speech
_CLEAR_DB = 15.0  # this far above its echo, the microphone is better left alone
_OUTDONE_DB = 2.0
_ALL_ECHO_DB = 12.0  # a frame this far below the echo is only what is left of it
_LEFT_OVER_DB = 9.0  # likewise a whole stretch, of which cancelling took this much away


@dataclass(frozen=True)
class Cleaned:
    """One frame from the microphone, with the echo taken out."""

    audio: Audio
    echo: float = SILENCE_DB  # dB: how loud the game should have been at the microphone
    own: bool = False  # nothing but the game's sound


class Timeline:
    """The last seconds of a stream of sound, by position."""

    def __init__(self) -> None:
        self._pieces: deque[tuple[int, Audio]] = deque()
        self._next = 0

    def add(self, audio: Audio, position: int) -> None:
        if abs(position - self._next) <= _JITTER:
            position = self._next
        self._next = position + len(audio)
        if len(audio) and np.abs(audio).max() > _AUDIBLE:
            self._pieces.append((position, audio))
        while self._pieces and self._pieces[0][0] + len(self._pieces[0][1]) < position - _KEPT:
            self._pieces.popleft()

    def sounded(self, start: int, stop: int) -> bool:
        """Return whether there was any audible sound between these positions."""
        return bool(self._within(start, stop))

    def read(self, start: int, stop: int) -> Audio:
        """Return the sound between these positions, with silence where there was none."""
        audio = np.zeros(stop - start, np.float32)
        for position, piece in reversed(self._within(start, stop)):
            first = max(position, start)
            last = min(position + len(piece), stop)
            audio[first - start : last - start] = piece[first - position : last - position]
        return audio

    def _within(self, start: int, stop: int) -> list[tuple[int, Audio]]:
        found = []
        for position, piece in reversed(self._pieces):
            if position + len(piece) <= start:
                break
            if position < stop:
                found.append((position, piece))
        return found


class Canceller:
    """WebRTC's echo canceller, a frame at a time. What it gives is `_LAG` samples old."""

    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller  # late, as headphones never need it

        self._engine = EchoCanceller(RATE)
        self._waiting = np.zeros((2, 0), np.float32)
        self._done = np.zeros(_LAG - _CANCELLER_LAG, np.float32)

    def cancel(self, heard: Audio, played: Audio) -> Audio:
        both = np.concatenate([self._waiting, [heard, played]], axis=1)
        whole = both.shape[1] // _STEP * _STEP
        self._waiting = both[:, whole:]
        cancelled = self._engine.process(both[0, :whole].copy(), both[1, :whole].copy())
        done = np.concatenate([self._done, cancelled])
        self._done = done[FRAME:]
        return done[:FRAME]


class EchoGuard:
    """Finds the echo's delay and strength, cancels it, and recognises what is left of it."""

    def __init__(self) -> None:
        self.loudspeakers: bool | None = None  # None until it is known
        self.played = Timeline()
        self._heard: deque[Audio] = deque([np.zeros(FRAME, np.float32)] * _WATCHED, _WATCHED)
        self._microphone = Timeline()
        self._count = 0
        self._delay = 0
        self._candidate = 0  # the delay at the last look
        self._agreed = 0  # how many looks running have found it
        self._misses = 0
        self._best_score = 0.0
        self._learned = 0
        self._gains: deque[float] = deque(maxlen=9)
        self._ringing = self._fading = SILENCE_DB
        self._canceller: Canceller | None = None
        self._cancelling = False

    @property
    def in_doubt(self) -> bool:
        """Whether an echo seems to have appeared, which the next looks will settle."""
        return self._agreed > 0 and not self.loudspeakers

    def clean(self, audio: Audio, position: int) -> Cleaned:
        """Take the next frame from the microphone, and return it without the echo."""
        before = self._heard[-1]
        self._heard.append(audio)
        self._microphone.add(audio, position)
        self._count += 1
        if self._count % _WATCH_EVERY == 0:
            self._watch(position + FRAME)
        if not self.loudspeakers:
            return Cleaned(audio)

        source = position - self._delay
        late = np.concatenate([before[-_LAG:], audio[:-_LAG]])
        near = self.played.read(source - _LAG - _WANDER, source + FRAME - _LAG + _WANDER)
        direct = decibels(near) + statistics.median(self._gains)
        self._fading = max(direct, self._fading - _RING_DB)
        echo = max(direct, self._ringing)
        # What rings on in the room can be no louder than what the microphone has just heard.
        self._ringing = min(echo, decibels(late)) - _RING_DB
        # Changing over skips a few samples, so it waits until the game has long been quiet.
        if self.played.sounded(source - RATE * 3, source + FRAME * 2):
            self._cancelling = True
        elif decibels(audio) < min(map(decibels, self._heard)) + 3:
            self._cancelling = False
        if not self._cancelling:
            return Cleaned(audio)

        cancelled = self._cancel(audio, source)
        best = late if decibels(late) > echo + _CLEAR_DB else cancelled
        own = decibels(best) < max(decibels(late), self._fading) - _ALL_ECHO_DB
        if decibels(near) > _PLAYING_DB:
            self._learned += 1
        if self._learned < _LEARNING and self._best_score < _EXACT_COPY:
            own = own or decibels(late) < self._fading + _WHILE_LEARNING_DB
        return Cleaned(best, echo, own)

    def is_own(self, audio: Audio, position: int) -> bool:
        """Return whether this stretch, cleaned or not, is a copy of the game's sound."""
        played = self.played.read(position - _LATEST, position + len(audio) - _EARLIEST)
        if not played.any():
            return False
        match = best_match(audio, played)
        if match.steady >= _COPY or not self.loudspeakers:
            return match.steady >= _COPY
        on_time = abs(_LATEST - match.place - _LAG - self._delay) < _JITTER
        raw = self._microphone.read(position - _LAG, position - _LAG + len(audio))
        return (
            (on_time and match.overall >= _COPY)
            or decibels(audio) < decibels(raw) - _LEFT_OVER_DB
            or _made_of_pieces(audio, raw, played)
        )

    def restored(self, start: int, stop: int) -> Audio:
        """Return what `clean` gave between these positions, without its damage to the voice."""
        first = start - _LAG - _STUDIED
        last = stop - _LAG
        heard = self._microphone.read(first, last)
        played = self.played.read(first - self._delay - _JITTER, last - self._delay + _JITTER)
        place = best_match(heard, played).place
        return echo_subtraction.without(heard, played[place : place + len(heard)])[_STUDIED:]

    def resembles(self, audio: Audio, position: int) -> bool:
        """Return whether even a part of this stretch is like the game's sound."""
        played = self.played.read(position - _LATEST, position + len(audio) - _EARLIEST)
        return best_match(audio, played).overall >= _COPY

    def loudest_echo(self, position: int) -> float:
        """Return the highest level that the echo could have here, if the speaker stuttered."""
        if not self.loudspeakers:
            return SILENCE_DB
        source = position - self._delay
        played = self.played.read(source - _STUTTER, source + FRAME + _STUTTER)
        return max(map(decibels, played.reshape(-1, FRAME))) + statistics.median(self._gains)

    def is_outdone(self, cleaned: Cleaned, position: int) -> bool:
        """Return whether this frame went through the canceller, and is louder than any echo."""
        level = decibels(cleaned.audio)
        return (
            level < cleaned.echo + _CLEAR_DB
            and level > max(cleaned.echo, self.loudest_echo(position)) + _OUTDONE_DB
        )

    def may_be_heard(self, position: int) -> bool:
        """Return whether anything played could be arriving at the microphone at this position."""
        return self.played.sounded(position - _LATEST, position + FRAME - _EARLIEST)

    def _cancel(self, audio: Audio, source: int) -> Audio:
        self._canceller = self._canceller or Canceller()
        start = source + _HEAD_START
        return self._canceller.cancel(audio, self.played.read(start, start + FRAME))

    def _watch(self, now: int) -> None:
        """Look for the game's sound in the last half second, and update its delay and gain."""
        start = now - _WATCHED * FRAME
        if not self.played.sounded(start - _LATEST, now):
            self._agreed = 0
            return
        heard = np.concatenate(self._heard)
        played = self.played.read(start - _LATEST, now - _EARLIEST)
        _, score, place = best_match(heard, played)
        if score < _FOUND:
            self._agreed = 0
            self._missed(heard, start)
            return
        # Two voices can begin a word alike, but they do not go on matching with the same delay.
        delay = _LATEST - place
        self._agreed = self._agreed + 1 if abs(delay - self._candidate) <= _SAME_PATH else 1
        self._candidate = delay
        if self._agreed < (_LOOKS_TO_FOLLOW if self.loudspeakers else _LOOKS_TO_FIND):
            return
        if not self.loudspeakers:
            self._gains.clear()
            self._best_score = 0.0
            self._learned = 0
        if not self.loudspeakers or abs(delay - self._delay) > _SAME_PATH:
            self._delay = delay
        self._gains.append(decibels(heard) - decibels(played[place : place + len(heard)]))
        self._best_score = max(self._best_score, score)
        self.loudspeakers = True
        self._misses = 0

    def _missed(self, heard: Audio, start: int) -> None:
        """Count a look that should have found an echo and did not. Many mean headphones."""
        source = start - self._delay
        level = decibels(self.played.read(source, source + len(heard) // 2))
        if level < _PLAYING_DB:
            return
        # A loud player or a fan can hide an echo that is still there.
        if self.loudspeakers and decibels(heard) > level + statistics.median(self._gains) - 10:
            return
        self._misses += 1
        if self._misses >= _MISSES:
            self.loudspeakers = False


def _made_of_pieces(cleaned: Audio, raw: Audio, played: Audio) -> bool:
    """Return whether the loudest frames each match some part of what was played.

    A speaker that stutters gives each piece its own delay.
    """
    levels = [decibels(frame) for frame in cleaned.reshape(-1, FRAME)]
    loudest = raw.reshape(-1, FRAME)[np.argsort(levels)[-_PIECES_COMPARED:]]
    return statistics.median(best_match(frame, played).overall for frame in loudest) >= _PIECE
