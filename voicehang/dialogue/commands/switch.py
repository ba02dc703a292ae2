"""Turning scanning on and off."""

from voicehang.dialogue.commands import guidance
from voicehang.dialogue.prompts.timed_revert import try_setting
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent


def turn_on(session: Session, _: Intent) -> Session:
    return guidance.how_to_guess(session.save_settings(scan=True)).say("scan-how-to-leave")


def turn_off(session: Session, _: Intent) -> Session:
    """Stop scanning. If the switch itself chose that, it comes back unless the player answers."""
    if session.recent.source == "scan":
        return try_setting(session, {"scan": False}).say("scan-off")
    return session.save_settings(scan=False).say("scan-off")
