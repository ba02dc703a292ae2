"""Asking for a spelling."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicehang.games.question import (
    LettersQuestion,
    Question,
    SwitchChoices,
    TypedInput,
    TypedLine,
)
from voicehang.protocol.intents import NOTHING, Care, Expectation, Intent, command
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.words import letters_of, tidy
from voicehang.rules.spelling_diff import resembles


@dataclass(frozen=True)
class SpellingQuestion(LettersQuestion):
    word: str = field(default="", repr=False)  # only for telling a typed spelling from a command

    dictation = "letters"
    has_spoken_cue = True
    collects_letters = True
    asked_after_every_move = True
    objection = command("undo")

    @property
    def _checking(self) -> bool:
        """Whether the letters have been read back, and wait for a yes or a no."""
        return "no" in self.answers

    @property
    def command_care(self) -> Mapping[str, Care]:
        return {"done": "trust", "clear": "usual", "skip": "check"}

    @property
    def takes_yes_or_no(self) -> bool:
        """Only while checking. Before that, yes is the window's Done button."""
        return self._checking

    def help(self) -> Message:
        return Message("spelling-help")

    def meaning(self, intent: Intent) -> Intent:
        match intent:
            # "Done" may follow a run of letters at once, so it never answers their read-back.
            case Intent("command", "done"):
                return command("spell" if self._checking else "yes")
            case Intent("command", "meaning"):
                return command("hint", "clue")
            case Intent("command", "skip"):
                return command("give up")
        return intent

    def listen(self, usual: Expectation) -> Expectation:
        """Trust what is heard, as all is read back. Give no words, which would mend a mistake."""
        return replace(usual.trusting_guesses(), pattern="", words=())

    def echo_unchecked(self, heard: Intent) -> Message | None:
        """Print a run's letters. Do not print a word that was said whole: that would spell it."""
        if heard.kind != "word":
            return None
        if heard.spelled:
            return Message("spelling-run", letters=[Letter(each) for each in heard.value])
        return Message("spelling-whole-word")

    def read_typed(self, line: TypedLine) -> TypedInput:
        """Take the right word before any command, and a near miss before all but a command's name.

        A list may hold "help" or "word", and a pupil's "helb" is not a request for help.
        """
        language = line.language
        sentences = language.sentences
        attempt = sentences.as_word(line.text)
        run = sentences.dictated(line.text, self.dictation)
        given = letters_of(attempt.value, language.alphabet)
        right = letters_of(self.word, language.alphabet)
        is_right_run = run.spelled and run.value == right  # which is read back, as any run is
        if given == right and not is_right_run:
            return TypedInput(attempt)
        if run != NOTHING:
            return TypedInput(run)
        if key := line.as_key(answering=self._checking):
            return TypedInput(key)

        reading = sentences.read(line.text, self._checking)
        meant = reading.intent
        by_its_name = sentences.forms.get(language.tidy(line.text)) == meant
        is_known_phrase = " " in line.text and meant != NOTHING
        if resembles(given, right) and not by_its_name and not is_known_phrase:
            return TypedInput(attempt)
        if not reading.sure and (named := line.as_name()):
            return TypedInput(named)
        is_sentence = len(attempt.value.split()) > len(tidy(self.word).split())
        if meant.kind == "command" or reading.sure or is_sentence or attempt == NOTHING:
            return TypedInput(meant, reading.sure and not line.ends_round_loosely(meant))
        return TypedInput(attempt)

    def correctable(self, move: Intent, before: str) -> str:
        return "last"

    def switch_choices(self) -> SwitchChoices:
        return Question.switch_choices(self) if self._checking else super().switch_choices()
