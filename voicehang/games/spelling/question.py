"""Asking for a spelling, and telling a typed spelling from a command."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicehang.games import patterns
from voicehang.games.question import Question, SwitchChoices, TypedInput, TypedLine
from voicehang.games.spelling.answer import Answer, Asking
from voicehang.games.spelling.attempt import SIGNS
from voicehang.language.language import Language
from voicehang.protocol.intents import NOTHING, Care, Expectation, Intent, command
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.spelling import sure_cells, text_of
from voicehang.protocol.words import letters_of, tidy
from voicehang.rules.spelling_diff import resembles, similarity

_SIGN_COMMANDS = tuple(command("sign", name) for name in ("capital", *SIGNS, "accent"))
_SAME_BY_EAR = 0.8  # the similarity from which a spoken command may be the word itself
_NEARLY_THE_WORD = 0.6  # and from which a typed one may be a misspelling of it
_LETTERS_BEFORE = 2  # so many are read, to say which letter is meant


@dataclass(frozen=True)
class SpellingQuestion(Question):
    asking: Asking = ""
    is_study: bool = False
    # The word's right spellings, and other words of the same sound. They are only for telling a
    # spelling from a command, and never reach hearing.
    forms: tuple[str, ...] = field(default=(), repr=False)

    dictation = "letters"
    has_spoken_cue = True
    asked_after_every_move = True
    objection = command("undo")
    restart = command("clear")

    @classmethod
    def about(
        cls, answer: Answer, topic: object, forms: tuple[str, ...], stage: str
    ) -> "SpellingQuestion":
        """Return the question that this answer is waiting on."""
        takes_yes_or_no = answer.asking in ("check", "offer")
        return cls(
            _wording(answer, stage),
            Message("spelling-advice", asking=answer.asking),
            answers=("yes", "no") if takes_yes_or_no else ("yes",) * bool(answer.attempt.text),
            topic=topic,
            patience=answer.patience,
            asking=answer.asking,
            is_study=stage == "study",
            forms=forms,
        )

    @property
    def command_care(self) -> Mapping[str, Care]:
        care: dict[str, Care] = {"done": "trust", "sign": "trust", "skip": "check"}
        care |= {"clear": "trust", "new game": "trust"}
        return care | {"skip": "harmless"} if self.is_study else care

    @property
    def takes_yes_or_no(self) -> bool:
        """Only for a question. Before that, yes is the window's Done button."""
        return "no" in self.answers

    def help(self) -> Message:
        return Message("spelling-help", advice=self.advice, studying=self.is_study)

    def meaning(self, intent: Intent) -> Intent:
        match intent:
            case Intent("command", "meaning"):
                return command("hint", "clue")
            case Intent("command", "skip"):
                return command("give up")
            case Intent("command", "spelling" | "start") if self.is_study:
                return command("study", "over")
        return intent

    def spoken_meaning(self, heard: Intent, language: Language) -> Intent:
        """Take a command that sounds like the word for the word, which pupils often say first."""
        names = (form for form, meant in language.sentences.forms.items() if meant == heard)
        word = self.forms[0].lower()
        is_the_word = any(similarity(name, word) >= _SAME_BY_EAR for name in names)
        is_answer = self.takes_yes_or_no and heard.value in self.answers
        return (
            Intent("word") if heard.kind == "command" and is_the_word and not is_answer else heard
        )

    def listen(self, usual: Expectation) -> Expectation:
        """Trust what is heard, as the game checks it. Give no words, which would mend a mistake."""
        return replace(usual.trusting_guesses(), pattern="", words=())

    def echo_unchecked(self, heard: Intent) -> Message | None:
        """Print a run's letters. Do not print a word that was said whole: that would spell it."""
        if heard.kind != "word":
            return None
        if heard.spelled:
            letters = patterns.cells(text_of(heard.cells) or heard.value)
            return Message("spelling-run", letters=letters)
        return Message("spelling-whole-word")

    def read_typed(self, line: TypedLine) -> TypedInput:
        """Take the line as a spelling if it is right or nearly so, and else perhaps as a command.

        A list may hold "help", and "helb" is no request for help. A near miss that is also a
        command's name, as "quit" is for "quite", could be either.
        """
        language = line.language
        sentences = language.sentences
        attempt = _as_spelling(line.text, language)
        given = letters_of(attempt.value, language.alphabet)
        right = [letters_of(form.lower(), language.alphabet) for form in self.forms]
        run = sentences.dictated(line.text, self.dictation)
        is_one_letter_wanted = self.asking in ("again", "offer", "place")
        if given in right and not (run.spelled or is_one_letter_wanted):
            is_also_answer = (
                self.takes_yes_or_no and sentences.read(line.text).intent.value in self.answers
            )
            if not is_also_answer:
                return TypedInput(attempt)
        is_near = any(similarity(given, each) >= _NEARLY_THE_WORD for each in right)
        if run == command("done") and is_near and not self.answers:  # as it may be for "dune"
            return TypedInput(attempt, otherwise=run)
        if run != NOTHING:
            return TypedInput(run)
        if key := line.as_key(answering=self.takes_yes_or_no):
            return TypedInput(replace(key, cells=attempt.cells) if key.value == given else key)

        reading = sentences.read(line.text, self.takes_yes_or_no)
        meant = reading.intent
        by_its_name = sentences.forms.get(language.tidy(line.text)) == meant
        is_known_phrase = " " in line.text and meant != NOTHING
        if by_its_name and meant.kind == "command":
            if is_near and meant.value not in self.answers:
                return TypedInput(attempt, otherwise=meant)
        elif any(resembles(given, each) for each in right) and not (is_known_phrase or self.asking):
            return TypedInput(attempt)
        if self.is_study and meant == command("new game"):  # "next"
            return TypedInput(meant)
        if not reading.sure and (named := line.as_name()):
            return TypedInput(named)
        is_sentence = len(attempt.value.split()) > len(tidy(self.forms[0]).split()) + 1
        if meant.kind == "command" or reading.sure or is_sentence or attempt == NOTHING:
            return TypedInput(meant, reading.sure and not line.ends_round_loosely(meant))
        return TypedInput(attempt)

    def correctable(self, move: Intent, before: str) -> str:
        return "last"

    def switch_choices(self) -> SwitchChoices:
        if self.takes_yes_or_no:
            return super().switch_choices()
        if self.asking == "sign":
            return SwitchChoices(commands=(*_SIGN_COMMANDS, command("done")))
        if self.asking:
            return SwitchChoices(letters=True)
        done = (command("done"),) if self.answers else ()
        skip = (command("skip"),) if self.is_study else ()
        return SwitchChoices(letters=True, commands=(*done, *skip), signs=_SIGN_COMMANDS)


def _wording(answer: Answer, stage: str) -> Message:
    attempt = answer.attempt
    match answer.asking:
        case "check":
            return Message("spelling-check", letters=patterns.cells(attempt.text))
        case "again":
            number = attempt.letter_places.index(answer.place) + 1
            before = text_of(attempt.cells[: answer.place])[-_LETTERS_BEFORE:]
            if answer.ruled_out:
                return Message("spelling-by-its-word")
            return Message("spelling-again", number=number, before=patterns.cells(before))
        case "offer":
            return Message("spelling-offer", letter=Letter(answer.offers[0]))
        case "sign":
            return Message("spelling-needs-sign")
        case "place":
            return Message("spelling-where", sign=answer.sign)
    return Message("spelling-ask", count=len(attempt.text), stage=stage)


def _as_spelling(text: str, language: Language) -> Intent:
    """Return typed text as a word that keeps its capitals and marks, or NOTHING if it is none."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    text = re.sub("[\u2018\u2019\u02bc`\u00b4]", "'", re.sub("[\u2010-\u2014]", "-", text))
    text = text.strip('.,!?¡¿"\u201c\u201d ')
    letters = letters_of(text.lower(), language.alphabet)
    if not letters or letters.strip(language.alphabet) or not letters.isalpha():
        return NOTHING
    return Intent("word", text.lower(), cells=sure_cells(text))
