"""Changes that could leave the game silent or deaf: a reader, a device, the end of scanning.

Such a change is stored only once the player has answered a question through it. Without an answer
it is put back, so a mishearing cannot cut the player off.
"""

from dataclasses import dataclass

from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import SettingChanges

SECONDS = 25


@dataclass(frozen=True)
class TimedRevert(Prompt):
    """Keep the change? When the timer runs out, the answer is no."""

    timer: int
    earlier: SettingChanges  # the one setting, as it was

    @property
    def setting(self) -> str:
        [name] = self.earlier
        return name

    def question(self, session: Session) -> Message:
        return Message("prompt-revert", setting=self.setting, seconds=SECONDS)

    def answer(self, session: Session, yes: bool) -> Session:
        now = session.settings.pick(self.setting)
        session = session.close(TimedRevert)
        if yes:
            session = session.save_settings(**now).say("prompt-revert-kept", setting=self.setting)
            return rounds.read_word(session)
        changed_back = "none" if now == self.earlier else self.setting
        session = session.override_settings(**self.earlier)
        return session.say("prompt-revert-undone", setting=changed_back)


def try_setting(session: Session, change: SettingChanges) -> Session:
    """Change one setting and ask whether to keep it. An earlier one still in doubt is put back."""
    if pending := session.find(TimedRevert):
        session = session.override_settings(**pending.earlier)
    [name] = change
    session, timer = session.start_timer(SECONDS)
    session = session.ask(TimedRevert(timer, session.settings.pick(name)))
    return session.override_settings(**change)
