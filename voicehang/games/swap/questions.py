"""Asking for the word's length, for a letter's places, and in the end for the word."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicehang.games.question import LettersQuestion, Question, SwitchChoices
from voicehang.language.language import Language
from voicehang.protocol.intents import Care, Expectation, Intent, ListeningFor, command
from voicehang.protocol.lines import Letter, Message


@dataclass(frozen=True)
class NumbersQuestion(Question):
    """A question that is answered by one or more of its `numbers`, or by its `answers`."""

    letter: str = ""  # that it is about

    dictation = "numbers"

    @property
    def wanted(self) -> ListeningFor:
        """Where yes is no answer, listen as for a guess, so that "got it" is not taken for one."""
        return "answer" if self.answers else "guess"

    @property
    def command_care(self) -> Mapping[str, Care]:
        care: dict[str, Care] = {"number": "usual", "mark": "usual", "done": "trust"}
        if not self.answers:
            care["no"] = "usual"
        return care

    def wording(self, language: Language) -> Message:
        if not self.letter:
            return self.message
        return Message(
            self.message.name,
            **self.message.values,
            letter=Letter(self.letter),
            named=language.named(self.letter),
        )

    def meaning(self, intent: Intent) -> Intent:
        """Take "done" for no when the question is whether the letter is anywhere else."""
        asks_for_more = self.answers == ("no",)
        return command("no") if asks_for_more and intent == command("done") else intent

    def listen(self, usual: Expectation) -> Expectation:
        """Ignore letters and words, unless another prompt has come on top and wants them."""
        if usual.dictation != self.dictation:
            return usual
        return replace(usual, letters=None, solutions=None)

    def switch_choices(self) -> SwitchChoices:
        """Offer yes and no first, and the positions only after a yes."""
        numbers = () if "yes" in self.answers else self.numbers
        return super().switch_choices()._replace(numbers=numbers)


@dataclass(frozen=True)
class WordQuestion(LettersQuestion):
    """What was your word?"""

    @property
    def wanted(self) -> ListeningFor:
        return "word"

    @property
    def command_care(self) -> Mapping[str, Care]:
        return {"undo": "usual", "skip": "usual", "no": "usual"}

    def meaning(self, intent: Intent) -> Intent:
        return command("no") if intent == command("skip") else super().meaning(intent)
