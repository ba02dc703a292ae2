"""Changing the language. The game starts afresh in it, and the round waits in the old one."""

from dataclasses import dataclass

from voicehang.dialogue.prompts import timed_revert
from voicehang.dialogue.session import Prompt, Session
from voicehang.language.language import Language
from voicehang.protocol.effects import ChangePlayer
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Message


@dataclass(frozen=True)
class OfferLanguage(Prompt):
    """Offers a new player the system's language, in both languages."""

    language: Language

    def question(self, session: Session) -> Message:
        return Message("prompt-offer", offer=self.language.text(Message("prompt-language")))

    def meaning(self, intent: Intent) -> Intent:
        """Take the initial of the other language's yes for yes, as S is in Spanish."""
        initial = self.language.phrase_for(command("yes"))[0]
        return command("yes") if intent == Intent("letter", initial) else intent

    def answer(self, session: Session, yes: bool) -> Session:
        session = session.close(OfferLanguage)
        return _change(session, self.language.code) if yes else session.say("setting-language")

    def move(self, session: Session, intent: Intent) -> Session:
        """Take a typed guess. Ask again after a spoken one, which may be the other yes."""
        if session.recent.source == "voice":
            return session.say("prompt-answer-again")
        return session.close(OfferLanguage).make_move(intent)


class _KeepLanguage(timed_revert.TimedRevert):
    def answer(self, session: Session, yes: bool) -> Session:
        return super().answer(session, yes) if yes else _change(session, self.earlier["language"])


def choose(session: Session, intent: Intent) -> Session:
    code = intent.argument
    if code != session.language.code:
        return _change(session, code)
    session = session.close(OfferLanguage).close(_KeepLanguage)
    return session.save_settings(language=code).say("setting-language")


def keep_or_ask(before: Session, session: Session) -> Session:
    """Store the language that `session` has just opened in.

    After a spoken change, ask first, as the player may not be heard in the new language.
    """
    if before.find(_KeepLanguage):  # this is the way back
        return session
    if before.recent.source != "voice":
        return session.save_settings(language=session.language.code)
    return timed_revert.ask(session, _KeepLanguage({"language": before.language.code}))


def _change(session: Session, code: str) -> Session:
    return session.emit(ChangePlayer(session.player.name, session.dealing.game, code))
