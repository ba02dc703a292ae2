"""Changes that could leave the game silent or deaf: a reader, a device, the end of scanning.

Such a change is stored only once the player has answered a question through it. Without an answer
it is put back, so a mishearing cannot cut the player off.
"""

from dataclasses import dataclass, replace

from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import SettingChanges

_SHARE_LEFT_AT_REMINDER = 0.4


@dataclass(frozen=True)
class TimedRevert(Prompt):
    """Keep the change? When the timer runs out, the answer is no."""

    earlier: SettingChanges  # the one setting, as it was
    seconds: int = 0  # that were given. `ask` sets this and the timers
    reminder_timer: int = 0
    timer: int = 0

    @property
    def setting(self) -> str:
        [name] = self.earlier
        return name

    def question(self, session: Session) -> Message:
        return Message("prompt-revert", setting=self.setting, seconds=self.seconds)

    def meaning(self, intent: Intent) -> Intent:
        """Take "I need more time" to be about this question, and not about the closing pause."""
        return command("time", "more") if intent == command("pause", "longer") else intent

    @property
    def seconds_after_reminder(self) -> int:
        return round(self.seconds * _SHARE_LEFT_AT_REMINDER)

    def remind(self, session: Session) -> Session:
        """Say that time is running out, and how to get more."""
        return session.say("setting-reminder", seconds=self.seconds_after_reminder)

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
    return ask(session, TimedRevert(session.settings.pick(name))).override_settings(**change)


def ask(session: Session, prompt: TimedRevert) -> Session:
    """Put the question, with the time that the player's setting gives.

    Both timers start now. A prompt that changed at the reminder would drop a yes being said then.
    """
    prompt = replace(prompt, seconds=session.settings.keep_seconds)
    session, reminder_timer = session.start_timer(prompt.seconds - prompt.seconds_after_reminder)
    session, timer = session.start_timer(prompt.seconds)
    return session.ask(replace(prompt, reminder_timer=reminder_timer, timer=timer))


def start_again(session: Session) -> Session:
    """Give the open question, if there is one, its whole time again."""
    pending = session.find(TimedRevert)
    return ask(session, pending) if pending else session
