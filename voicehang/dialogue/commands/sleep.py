"""Ignoring all speech until the player wants the game again."""

from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent


class Asleep(Prompt):
    """Any input that gets through closes it."""

    wanted = "wake"


def fall_asleep(s: Session, _: Intent) -> Session:
    return s.ask(Asleep()).say("prompt-asleep")


def wake_up(s: Session, _: Intent) -> Session:
    return rounds.read_word(s.say("prompt-awake"))
