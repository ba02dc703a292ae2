"""Changing the language. The game starts afresh in it, and the round waits in the old one."""

from dataclasses import dataclass

from voicehang.dialogue.input import dispatch
from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import timed_revert
from voicehang.dialogue.session import Session
from voicehang.language.language import Language
from voicehang.protocol.effects import ChangePlayer
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Message


@dataclass(frozen=True)
class Offer(Prompt):
    """The system's language, put to a new player in both."""

    language: Language

    def question(self, s: Session) -> Message:
        return Message("prompt-offer", offer=self.language.text(Message("prompt-language")))

    def meaning(self, intent: Intent) -> Intent:
        its_yes = Intent("letter", self.language.phrase_for(command("yes"))[0])
        return command("yes") if intent == its_yes else intent

    def answer(self, s: Session, yes: bool) -> Session:
        s = s.close(Offer)
        return _change(s, self.language.code) if yes else s.say("setting-language")

    def move(self, s: Session, intent: Intent) -> Session:
        """A yes in the other language may be heard as a letter."""
        if s.source == "voice":
            return s.say("prompt-answer-again")
        return dispatch.play(s.close(Offer), intent)


class _Trial(timed_revert.Trial):
    def answer(self, s: Session, yes: bool) -> Session:
        return super().answer(s, yes) if yes else _change(s, str(self.before))


def choose(s: Session, intent: Intent) -> Session:
    if intent.argument == s.language.code:
        return s.close(Offer).close(_Trial).set(language=intent.argument).say("setting-language")
    return _change(s, intent.argument)


def settle(before: Session, s: Session) -> Session:
    """A spoken change is on trial, as the player may not be heard in the new language."""
    if before.find(_Trial):
        return s
    if before.source != "voice":
        return s.set(language=s.language.code)
    s = s.start_timer(timed_revert.SECONDS)
    return s.ask(_Trial(s.timers, "language", before.language.code))


def _change(s: Session, code: str) -> Session:
    return s.do(ChangePlayer(s.player, s.dealing.game, code))
