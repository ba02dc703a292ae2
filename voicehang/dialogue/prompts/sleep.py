"""Ignoring all speech until the player wants the game again."""

from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.intents import Intent


class Asleep(Prompt):
    """Any input that gets through closes it."""

    wanted = "wake"


def fall_asleep(session: Session, _: Intent) -> Session:
    return session.ask(Asleep()).say("prompt-asleep")


def wake_up(session: Session, _: Intent) -> Session:
    return rounds.read_word(session.say("prompt-awake"))
