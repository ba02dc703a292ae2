"""The game's own speech: holding it while the player talks, and waiting for a screen reader."""

from collections.abc import Sequence
from dataclasses import replace

from voicehang.dialogue.session import Session
from voicehang.protocol.effects import CarryOn, Hold, Hush, Speak
from voicehang.protocol.lines import Line

# A line that was interrupted carries on after this long, if nothing is heard at all.
HOLD_SECONDS = 6
# It carries on sooner once the speech has come to nothing. This gap lets a player repeat what was
# lost under the game's own voice.
GAP_SECONDS = 1.5

# A screen reader does not tell when it has finished, so its time is estimated.
_READER_SECONDS_A_WORD = 0.25
_LONGEST_WAIT_FOR_READER = 6


def hush(session: Session) -> Session:
    """Stop the speech for good."""
    return _with_hold_timer(session, 0).emit(Hush())


def hold(session: Session) -> Session:
    """Pause the speech, since the player has begun to talk over it."""
    seconds = HOLD_SECONDS + session.settings.pause_ms / 1000
    session, timer = session.emit(Hold()).start_timer(seconds)
    return _with_hold_timer(session, timer)


def carry_on_soon(session: Session) -> Session:
    """Shorten the hold, if there is one, since the interruption has come to nothing."""
    if not session.playback.hold_timer:
        return session
    session, timer = session.start_timer(GAP_SECONDS)
    return _with_hold_timer(session, timer)


def carry_on(session: Session) -> Session:
    """End the hold, if there is one."""
    if not session.playback.hold_timer:
        return session
    return _with_hold_timer(session, 0).emit(CarryOn())


def dictate_after_reader(session: Session, lines: Sequence[Line]) -> Session:
    """Keep what must not be printed for the game's voice, until the reader may have finished."""
    dictated = tuple(line for line in lines if line.dictated)
    if not dictated or not session.settings.screen_reader:
        return session
    words = sum(len(line.text.split()) for line in lines)
    seconds = min(words * _READER_SECONDS_A_WORD, _LONGEST_WAIT_FOR_READER)
    session, timer = session.start_timer(seconds)
    playback = replace(session.playback, dictation_timer=timer, dictation=dictated)
    return replace(session, playback=playback)


def dictate_now(session: Session) -> Session:
    effects = [Speak(line) for line in session.playback.dictation]
    playback = replace(session.playback, dictation_timer=0, dictation=())
    return replace(session, playback=playback).emit(*effects)


def _with_hold_timer(session: Session, timer: int) -> Session:
    return replace(session, playback=replace(session.playback, hold_timer=timer))
