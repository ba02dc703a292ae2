"""Carrying out an intent. Voice, keys, switch and window all end up here."""

from dataclasses import dataclass, replace
from typing import ClassVar

from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.input import confusion_counts
from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Care, Intent, Source, command
from voicehang.protocol.lines import Letter, Message


@dataclass(frozen=True)
class Confirm(Prompt):
    """Is this what the player meant? Anything else that they say takes its place."""

    intent: Intent
    source: Source
    rival: str = ""  # a second letter that is offered. "Yes" is the first.
    fleeting = True
    care: ClassVar[dict[str, Care]] = {"no": "trust"}  # refusing costs nothing

    def question(self, s: Session) -> Message:
        if not self.rival:
            return heard(s, self.intent)
        what, other = map(s.language.named, (self.intent.value, self.rival))
        return Message("prompt-confirm-either", what=what, other=other)

    def meaning(self, intent: Intent) -> Intent:
        """A correction or an undo is of this question, and not of the guess before it."""
        undone = intent == command("undo") and self.intent.kind != "command"
        if undone or intent == command("stop", "cancel"):
            return command("no")
        if intent.kind == "letter" and intent.replaces in ("", "last", self.intent.value):
            return replace(intent, replaces=self.intent.replaces)
        return intent

    def answer(self, s: Session, yes: bool) -> Session:
        s = s.move_on()
        if yes:
            return act(replace(s, failed_tries=0, source=self.source), self.intent)
        if self.intent.kind == "word":
            return s.say("prompt-word-not-counted")
        return failed_try(s.say("prompt-not-counted"))


class Really(Confirm):
    """A button that ends the round may have been pressed by a hand that shook."""

    def question(self, s: Session) -> Message:
        return Message("panel-really", leaving=self.intent == command("quit"))

    def answer(self, s: Session, yes: bool) -> Session:
        return super().answer(s, yes) if yes else s.move_on().say("panel-playing-on")


def ends_begun_round(s: Session, intent: Intent) -> bool:
    row = row_for(s, intent)
    return bool(row and row.ends_round and s.live and s.live.begun)


def heard(s: Session, intent: Intent, by_switch: bool = False) -> Message:
    if s.secret and intent.kind != "command":
        return Message("prompt-confirm", what=Message("game-hidden"), by_switch=by_switch)
    if intent.kind == "word":
        letters = [Letter(c) for c in intent.value if c.isalpha()]
        return Message("prompt-confirm-word", word=intent.value, letters=letters)
    language = s.language
    what = language.named(intent.value) if intent.kind == "letter" else language.phrase_for(intent)
    return Message("prompt-confirm", what=what, by_switch=by_switch)


def row_for(s: Session, intent: Intent) -> Command | None:
    if intent.kind != "command":
        return None
    return s.commands.get(intent) or s.commands.get(command(intent.value))


def receive(s: Session, intent: Intent, sure: bool, rival: str = "") -> Session:
    """Act on what the player meant, or ask first if that is not sure."""
    intent = s.prompt.meaning(intent)
    if intent.kind == "letter" and intent.replaces == "last":
        intent = replace(intent, replaces=s.last_guess)
    row = row_for(s, intent)
    if row and row.run is answer:
        # A doubtful answer cannot itself be confirmed.
        return act(s, intent) if sure else s.say("prompt-answer-again")
    if sure or intent.kind == "none":
        return act(replace(s, failed_tries=0), intent)
    # There is nothing to ask about a guess that the game would only turn away.
    turned_away = row is None and (intent.kind == "word" or not s.live)
    if turned_away and (tried := act(s, intent)).game is s.game:
        return tried
    return replace(s, last_guess=intent.replaces, asked=()).ask(Confirm(intent, s.source, rival))


def act(s: Session, intent: Intent) -> Session:
    s = confusion_counts.observe(s, intent)
    if intent.kind in ("letter", "word"):
        return play(s.move_on(), intent)
    row = row_for(s, intent)
    if row is None:
        return s.refuse(s.prompt.advice(s))
    s = s if row.aside else s.move_on()
    if row.needs_window and not s.around.window:
        return s.say("panel-needs-window")
    return row.run(s, intent)


def play(s: Session, intent: Intent) -> Session:
    """A guess, or a command that is a move in the game."""
    return next(filter(None, (prompt.move(s, intent) for prompt in reversed(s.prompts))))


def answer(s: Session, intent: Intent) -> Session:
    s = s if isinstance(s.prompt, Confirm) else replace(s, failed_tries=0)
    return s.prompt.objection(s) if intent.replaces else s.prompt.answer(s, intent.value == "yes")


def stop(s: Session, _: Intent) -> Session:
    """All input stops the speech. This also backs out of what can be backed out of."""
    return next(filter(None, (prompt.stop(s) for prompt in reversed(s.prompts))), s)


def cancel(s: Session, intent: Intent) -> Session:
    """As `stop`, but never answered with silence."""
    after = stop(s, intent)
    return s.say("prompt-cancelled") if after is s else after


def failed_try(s: Session) -> Session:
    """Advice comes once, at the second failure in a row."""
    s = replace(s, failed_tries=s.failed_tries + 1)
    if s.failed_tries != 2:
        return s
    if s.prompt.of_the_game:
        return s.say("prompt-not-caught", advice=s.prompt.advice(s))
    return s.say("prompt-failed-twice", wanted=s.prompt.wanted)
