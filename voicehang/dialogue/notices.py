"""News from the devices, which can come at any moment of the conversation."""

from dataclasses import replace

from voicehang.dialogue import playback
from voicehang.dialogue.input import scanning
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.reply import end_reply
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Surroundings
from voicehang.protocol.events import Notice, Offered, Part

_LONGEST_REPEAT = 12  # lines


def take_notice(session: Session, notice: Notice) -> Session:
    """Note whether the part works, and pass on what it has to say."""
    had_voice = not session.surroundings.voiceless
    if notice.working is not None:
        surroundings = _with_state(session.surroundings, notice.part, notice.working)
        session = replace(session, surroundings=surroundings)
    if notice.part == "window" and notice.working is False:
        session = session.show_panel("game")
    if notice.message:
        lines = session.lines_for(notice.message)
        reply = (*session.recent.reply, *lines)[-_LONGEST_REPEAT:]
        session = replace(session, recent=replace(session.recent, reply=reply)).emit(*lines)
    question = session.game_question
    if had_voice and session.surroundings.voiceless and question and question.has_spoken_cue:
        session = end_reply(rounds.read_word(session))  # which now describes the word
    return _end_if_no_input(restart_scan_after_news(session))


def take_options(session: Session, offer: Offered) -> Session:
    options = {**session.surroundings.options, offer.setting: offer.options}
    return replace(session, surroundings=replace(session.surroundings, options=options))


def input_ended(session: Session) -> Session:
    known = session.surroundings
    surroundings = replace(known, input_ended=True, no_terminal=not known.typed)
    return _end_if_no_input(replace(session, surroundings=surroundings))


def restart_scan_after_news(session: Session) -> Session:
    """Begin the scan again if news has taken the place of the choice that it was offering."""
    if session.outbox and session.scan.phase != "resting":
        return scanning.restart(session)
    return session


def _with_state(surroundings: Surroundings, part: Part, working: bool) -> Surroundings:
    match part:
        case "microphone" if working:
            return replace(surroundings, microphone="working")
        case "microphone":
            never_worked = surroundings.microphone in ("unknown", "missing")
            return replace(surroundings, microphone="missing" if never_worked else "lost")
        case "speaker" | "voice" if working:
            return replace(surroundings, voiceless=surroundings.voiceless - {part})
        case "speaker" | "voice":
            return replace(surroundings, voiceless=surroundings.voiceless | {part})
        case "window" if not working:
            return replace(surroundings, window=False)
    return surroundings


def _end_if_no_input(session: Session) -> Session:
    """End a game whose input has ended, if it was typed into and never had a microphone.

    One that was never typed into waits for a microphone: its player may have no other way in.
    """
    known = session.surroundings
    if known.window and known.no_terminal:  # the window is the way in
        return session
    deaf = known.microphone == "missing" and not known.window
    no_use_waiting = known.typed or known.only_training or not known.can_be_plugged_in
    if known.input_ended and (known.keyboard_only or (deaf and no_use_waiting)):
        return rounds.end(playback.carry_on(session))
    return session
