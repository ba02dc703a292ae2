"""Changes that could leave the game silent or deaf: a reader, a device, the end of scanning.

Such a change is on trial until the player answers a question through it. Without an answer it is
put back, so a mishearing cannot cut the player off.
"""

from dataclasses import dataclass

from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.lines import Message

SECONDS = 25


@dataclass(frozen=True)
class Trial(Prompt):
    timer: int
    setting: str
    before: object

    def question(self, s: Session) -> Message:
        return Message("prompt-trial", setting=self.setting, seconds=SECONDS)

    def answer(self, s: Session, yes: bool) -> Session:
        s, now = s.close(Trial), getattr(s.settings, self.setting)
        if yes:
            s = s.set(**{self.setting: now}).say("prompt-trial-kept", setting=self.setting)
            return rounds.read_word(s)
        s = s.set_for_now(**{self.setting: self.before})
        return s.say("prompt-trial-undone", setting="none" if now == self.before else self.setting)


def begin(s: Session, setting: str, value: object) -> Session:
    if earlier := s.find(Trial):
        s = s.set_for_now(**{earlier.setting: earlier.before})
    s = s.start_timer(SECONDS)
    s = s.ask(Trial(s.timers, setting, getattr(s.settings, setting)))
    return s.set_for_now(**{setting: value})
