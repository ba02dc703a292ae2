"""The prompts that put a game's own `Question`: for numbers, a word, a secret or a spelling."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from voicehang.dialogue.input import dispatch
from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.games.game import Question
from voicehang.protocol.effects import Tone, Understood
from voicehang.protocol.intents import Care, Intent, Judgement, command
from voicehang.protocol.lines import Letter, Message

_SURE_OF_A_RUN = 0.95  # hearing is never sure of a word, and this one cannot be read back


@dataclass(frozen=True)
class _Asked(Prompt):
    asked: Question
    of_the_game = True

    def question(self, s: Session) -> Message:
        message, letter = self.asked.message, self.asked.letter
        names = {"letter": Letter(letter), "named": s.language.named(letter)} if letter else {}
        return Message(message.name, **message.values, **names)

    def advice(self, s: Session) -> Message:
        return self.asked.advice

    def help(self, s: Session) -> Message:
        return Message("help-question", advice=self.asked.advice, takes=self.asked.takes)

    def answer(self, s: Session, yes: bool) -> Session:
        return self.move(s, command("yes" if yes else "no"))

    def objection(self, s: Session) -> Session:
        return s.say("prompt-objection-in-round")

    def move(self, s: Session, intent: Intent) -> Session:
        return rounds.take_turn(s.on_screen(panel="game"), intent)


class Numbers(_Asked):
    dictation = "numbers"
    care: ClassVar[dict[str, Care]] = {"number": "usual", "mark": "usual", "done": "trust"}

    def meaning(self, intent: Intent) -> Intent:
        more = self.asked.answers == ("no",)
        return command("no") if more and intent == command("done") else intent


class NumbersAlone(Numbers):
    """Yes is no answer to it, and nor is "got it"."""

    wanted = "guess"
    care: ClassVar[dict[str, Care]] = {**Numbers.care, "no": "usual"}


class Word(_Asked):
    wanted = "word"
    care: ClassVar[dict[str, Care]] = {"undo": "usual", "skip": "usual", "no": "usual"}

    def meaning(self, intent: Intent) -> Intent:
        return {command("skip"): command("no"), command("done"): command("yes")}.get(intent, intent)


@dataclass(frozen=True)
class Secret(_Asked):
    """It is one question from the first letter to the last, so that no letter is stale."""

    asked: Question = field(compare=False)
    unsure_of: Intent | None = field(default=None, compare=False)
    dictation = "letters"
    care: ClassVar[dict[str, Care]] = {"word": "check", "spell": "check", "done": "trust"}

    def meaning(self, intent: Intent) -> Intent:
        return command("yes") if intent == command("done") else intent

    def move(self, s: Session, intent: Intent) -> Session:
        after = super().move(s, intent)
        return replace(after, last_guess=intent.value if intent.kind == "letter" else "")


@dataclass(frozen=True)
class Spelling(_Asked):
    """As with a secret, it is one question throughout, so that no letter is stale."""

    asked: Question = field(compare=False)
    dictation = "letters"
    care: ClassVar[dict[str, Care]] = {"done": "trust", "clear": "usual", "skip": "check"}

    def help(self, s: Session) -> Message:
        return Message("spelling-help")

    def meaning(self, intent: Intent) -> Intent:
        """A "done" may follow a run of letters at once, so it never answers their read-back."""
        same = {
            "done": command("spell" if "no" in self.asked.answers else "yes"),
            "meaning": command("hint", "clue"),
            "skip": command("give up"),
        }
        return same.get(intent.value, intent) if intent.kind == "command" else intent

    def objection(self, s: Session) -> Session:
        return self.move(s, command("undo"))

    def move(self, s: Session, intent: Intent) -> Session:
        return replace(super().move(s, intent), last_guess="last", asked=())


def prompt_for(question: Question) -> Prompt:
    numbers = Numbers if question.answers else NumbersAlone
    kinds = {"numbers": numbers, "word": Word, "secret": Secret, "spelling": Spelling}
    return kinds[question.takes](question)


def hear_letters(s: Session, intent: Intent) -> Session:
    """A run is read back anyway. A word that was said whole is not printed: that would spell it."""
    run = Message("spelling-run", letters=list(map(Letter, intent.value)))
    said = s.language.text(run if intent.spelled else Message("spelling-whole-word"))
    return dispatch.receive(s.do(Understood(said)).on_screen(heard=said), intent, sure=True)


def hear_secret(s: Session, judgement: Judgement) -> Session:
    """A doubt cannot be put as a question, so the same letter a second time settles it."""
    hidden, prompt, intent = s.language.text(Message("game-hidden")), s.prompts[0], judgement.intent
    s = s.move_on().do(Understood(hidden)).on_screen(heard=hidden)
    run = intent.kind == "word" and judgement.confidence >= _SURE_OF_A_RUN
    sure = run or judgement.action == "accept"
    if sure or not isinstance(prompt, Secret) or intent == prompt.unsure_of:
        return dispatch.receive(s, intent, sure=True)
    return s.rest_on(replace(prompt, unsure_of=intent)).do(Tone("unclear")).say("game-say-again")
