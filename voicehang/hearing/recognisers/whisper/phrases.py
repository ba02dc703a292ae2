"""What a transcript means, and which of the spotter's classes can speak for it."""

import difflib
import re
from dataclasses import dataclass, field, replace

from voicehang.hearing.recognisers.whisper.models import SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.language.language import Language
from voicehang.language.sentences.reading import Reading
from voicehang.protocol.intents import NOTHING, Expectation, Intent, command
from voicehang.protocol.words import tidy

# Whichever word is offered, it is one meaning at first. The word is chosen afterwards.
SOME_WORD = Intent("word")
_LONGEST_SOLUTION = 4  # words


@dataclass(frozen=True)
class Phrase:
    """A meaning, with `form`, the spotter's class for it.

    If it is `worded`, the spotter may call it talk.
    """

    intent: Intent = NOTHING
    form: str = TALK
    unfinished: bool = False
    worded: bool = False  # it is more, or other, than one of the short forms
    with_example: bool = False  # as in "B as in boy"
    reading: Reading = field(default=Reading(sure=True), compare=False)

    @property
    def is_name(self) -> bool:
        """Whether it rests on a letter's name alone."""
        return len(self.form) == 1 and not self.with_example

    @property
    def is_untaught(self) -> bool:
        """Whether it is a short form that the spotter has no class for, such as an own word."""
        return self.form == TALK and self.intent != NOTHING and not self.worded


class Phrases:
    """Maps transcripts, and the spotter's classes, to phrases."""

    def __init__(self, language: Language, classes: list[str]) -> None:
        self._language = language
        self._sentences = language.sentences
        self._classes = set(classes)
        self.spoken = {**self._sentences.forms, **language.own_words}
        self.solve = language.phrase_for(command("solve"))
        # Spacing cannot be heard: "loud speakers" is one word.
        self._forms = {self._squashed(form): form for form in self.spoken}
        self.twins = twins(language)
        self.powers = language.opinion_powers

    def read(self, text: str, expectation: Expectation) -> Phrase:
        """Return the phrase that one of Whisper's transcripts stands for."""
        for name, other in self._sentences.shared_names.items():
            if other in self.twins.values():  # Whisper writes either's shared name as "B"
                text = re.sub(rf"\b{self.spoken[name].value.upper()}\b", name, text)
        words = self.words_of(text)
        spelled_out = len(words) > 1 and all(len(word) == 1 for word in words)  # N O is not "no"
        if not spelled_out and (form := self._forms.get(self._squashed(text))):
            return self.of_class(form)

        def fits(word: str) -> bool:
            """Check the spaces too: any few words together have six letters."""
            return expectation.fits(word) and word.count(" ") <= sum(
                map(expectation.pattern.count, " -")
            )

        after_question = expectation.wanted == "answer"
        may_be_solution = fits if expectation.pattern else None
        reading = self._sentences.read(text, after_question, may_be_solution)
        if reading.intent == NOTHING:  # Whisper writes "B, D" as "BD"
            spaced = re.sub(r"\b[A-Z]{2,3}\b", lambda letters: ", ".join(letters[0]), text)
            if spaced != text:
                reading = self._sentences.read(spaced, after_question, may_be_solution)
        if reading.intent.value.count(" ") >= _LONGEST_SOLUTION:
            reading = Reading()
        intent = reading.intent
        form = TALK
        worded = True
        if intent.kind == "letter":
            form = min(intent.value, reading.rival or intent.value)
            if reading.given == "code word" or (form in self.twins and not reading.rival):
                form = tidy(self._language.code_words[intent.value], self._language.alphabet)
            worded = bool(
                self.words_of(reading.before + reading.after) and len(without_repetition(words)) > 1
            )
        elif intent.kind == "command":
            forms = [form for form, meant in self.spoken.items() if meant == intent]
            alike = difflib.get_close_matches(tidy(text), forms, 1, 0)
            form = self._class(alike[0]) if alike else TALK
        elif intent.kind == "word":
            form = SOLVING
        elif reading.conflicting:
            form = SEVERAL
        elif reading.unfinished and not self._is_number(" ".join(words)):
            form = UNFINISHED
        unfinished = form == UNFINISHED or (intent != NOTHING and worded and reading.unfinished)
        return Phrase(intent, form, unfinished, worded, reading.given == "example", reading)

    def of_class(self, name: str) -> Phrase:
        """Return the phrase for one of the spotter's classes, or for any short form."""
        if intent := self.spoken.get(name):
            begun = intent.kind == "command" and any(
                form.startswith(f"{name} ") for form in self.spoken
            )
            return Phrase(intent, self._class(name), begun or name == self.solve)
        if name == SOLVING:
            return Phrase(SOME_WORD, name)
        return Phrase(form=name, unfinished=name == UNFINISHED)

    def long_forms(self) -> list[str]:
        """Return the short forms with enough sounds to be known by them: all but the names."""
        return [form for form in self.spoken if not self.of_class(form).is_name]

    def plain_words(self, text: str) -> list[str]:
        """Return the text's words, without hesitation or repetition."""
        hesitations = self._sentences.hesitations
        return without_repetition([word for word in self.words_of(text) if word not in hesitations])

    def words_of(self, text: str) -> list[str]:
        return words_of(text, self._language.alphabet)

    def offered(self, text: str, after_solve: bool) -> Reading:
        """Read the text as a solution, whatever else it means.

        With `after_solve`, it starts with "solve" however that was spelled.
        """
        words = [word for word in self.plain_words(text) if not word.isdigit()]
        before = ""
        if after_solve and len(words) > 1:
            before = f"{words[0].title()} "
            words = words[1:]
        elif after_solve and words:  # "Salvwater"
            alike = difflib.SequenceMatcher(None, words[0], self.solve).get_matching_blocks()
            ends = [at + size for at, _, size in alike if size and at + size <= len(self.solve)]
            before = f"{self.solve.title()} "
            words = [words[0][max(ends, default=0) :]]
        word = self._sentences.as_word(" ".join(words) if len(words) <= _LONGEST_SOLUTION else "")
        return replace(Reading(word), before=before, after=".")

    def _is_number(self, text: str) -> bool:
        """Return whether the text is a number alone.

        Whisper writes A as "8", so a number is not waited on as the start of a phrase.
        """
        return text.isdigit() or text in self._language.numbers

    def _class(self, form: str) -> str:
        name = class_of(form, self._language) if form in self._sentences.forms else form
        return name if name in self._classes else TALK

    def _squashed(self, text: str) -> str:
        return "".join(without_repetition(self.words_of(text))).replace("'", "")


def twins(language: Language) -> dict[str, str]:
    """Return the pairs of letters that share a name. To the spotter, that name is the first."""
    forms = language.sentences.forms
    shared = language.sentences.shared_names
    pairs = [(forms[name].value, other) for name, other in shared.items()]
    return {min(pair): max(pair) for pair in pairs}


def class_of(form: str, language: Language) -> str:
    """Return the spotter's class for a short form. All of a letter's names are one class."""
    intent = language.sentences.forms[form]
    letter = language.sentences.forms[form].value
    if intent.kind != "letter":
        return form
    if other := language.sentences.shared_names.get(form):
        return min(letter, other)
    code_word = tidy(language.code_words[letter], language.alphabet)
    tells_twins_apart = letter in twins(language) and form != letter
    return code_word if form == code_word or tells_twins_apart else letter


def words_of(text: str, alphabet: str = "") -> list[str]:
    """Return the text's words, in lower case and without punctuation."""
    return re.findall(r"\w+(?:'\w+)?", tidy(text, alphabet))


def without_repetition(words: list[str]) -> list[str]:
    """Return the words once, if the player or Whisper repeated them."""
    for size in range(1, len(words) // 2 + 1):
        if words == (words[:size] * len(words))[: len(words)]:
            return words[:size]
    return words
