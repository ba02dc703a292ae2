"""Handing the talking to a screen reader, and taking it back."""

from dataclasses import replace

from voicehang.dialogue.commands import guidance
from voicehang.dialogue.prompts.timed_revert import TimedRevert, try_setting
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent


def try_reader(session: Session, _: Intent) -> Session:
    """Turn the voices off, until it shows whether a screen reader is reading the game."""
    if session.recent.source != "hand" and not session.settings.screen_reader:
        session = session.say("setting-voices-off")
    session = guidance.put_question(try_setting(session, {"screen_reader": True}))
    return guidance.explain_attention_word(session)


def use_voices(session: Session, _: Intent) -> Session:
    pending = session.find(TimedRevert)
    if pending and pending.setting == "screen_reader":
        session = session.close(TimedRevert)
    return session.save_settings(screen_reader=False).say("setting-voices-on")


def use_headphones(session: Session, _: Intent) -> Session:
    session = session.save_settings(headphones=True)
    session = session.say("setting-headphones", echo=session.surroundings.loudspeakers)
    return guidance.explain_attention_word(session, briefly=True)


def use_loudspeakers(session: Session, _: Intent) -> Session:
    session = session.save_settings(headphones=False).say("setting-loudspeakers")
    return guidance.explain_attention_word(session, briefly=True)


def echo_found(session: Session, loudspeakers: bool) -> Session:
    """Note whether the microphone hears the game, and say so if that changes how to speak."""
    after = replace(session, surroundings=replace(session.surroundings, loudspeakers=loudspeakers))
    if after.hears_reader == session.hears_reader:
        return after
    if after.hears_reader:
        return guidance.explain_attention_word(after.say("setting-echo-found"), briefly=True)
    return after.say("setting-headphones", echo=False)
