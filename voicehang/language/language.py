"""All that the code knows of a language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from voicehang.language.catalogue import Catalogue
from voicehang.language.own_words import read_own_words
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Letter, Message, Value
from voicehang.protocol.words import plain, tidy

if TYPE_CHECKING:
    from voicehang.language.sentences.reader import Sentences


@dataclass(frozen=True, eq=False)
class Language:
    """A language's alphabet, its wording, and what can be said in it."""

    code: str
    catalogue: Catalogue
    read_sentences: Callable[[], "Sentences"]
    own_words: Mapping[str, Intent]  # the player's
    # The rest come from `language.toml`, which describes them.
    list_names: Mapping[str, str]
    code_words: Mapping[str, str]
    commonest_first: str
    attention_word: str
    fillers_before: Sequence[str]
    fillers_after: Sequence[str]
    numbers: Sequence[str]
    endings: Sequence[str]
    voice_accents: Sequence[str]
    has_natural_voices: bool
    letters_read_as_words: str
    letter_names: Mapping[str, str]
    character_names: Mapping[str, str]
    letter_families: Sequence[str]
    misspelled_letters: Sequence[str]
    names_like_words: Sequence[str]
    names_like_hesitations: Sequence[str]
    names_like_answers: Sequence[str]
    commonest_commands: Sequence[str]
    spelling_sounds: Sequence[Sequence[str]]
    whisper_token: int
    opinion_powers: Sequence[float]
    transcript_style: str
    dictation_styles: Mapping[str, str]

    @property
    def alphabet(self) -> str:
        return "".join(self.code_words)

    @cached_property
    def sentences(self) -> "Sentences":
        """What a player can say. It is read on first use, so that the greeting does not wait."""
        return self.read_sentences().with_own_words(self.own_words)

    def text(self, message: Message) -> str:
        """Return a message in this language, as it is written."""
        return self.catalogue.text(message)

    def tidy(self, text: str) -> str:
        """Return the text as `Sentences.forms` has it: no capitals, accents or punctuation."""
        return tidy(text, self.alphabet)

    def built_in(self, name: str) -> str:
        """Return the file name of the list that players call `name`, or else `name` itself."""
        file_names = {tidy(called): file_name for file_name, called in self.list_names.items()}
        return file_names.get(tidy(name), name)

    def code_word(self, letter: str) -> str:
        """Return the word that stands for a letter, whatever its accent: "Bravo"."""
        return self.code_words[plain(letter, self.alphabet)]

    def named(self, letter: str) -> Value:
        """Return the letter with its code word: "B, Bravo"."""
        return [Letter(letter), self.code_word(letter)]

    def alike(self, one: str, other: str) -> bool:
        """Whether they are letters whose names can be taken for each other."""
        return one == other or any({one, other} <= set(family) for family in self.letter_families)

    def phrase_for(self, intent: Intent) -> str:
        """Return an intent as the player would say it."""
        if intent.kind == "letter":
            return intent.value.upper()
        if intent.kind == "word":
            return f"{self.phrase_for(command('solve'))} {intent.value}"
        if intent.value in ("number", "mark") and intent.argument:
            numbers = map(int, intent.argument.split())
            places = [
                Message("game-place", number=abs(number), from_end=number < 0) for number in numbers
            ]
            return self.text(Message("game-places", places=places))
        return self.sentences.phrase_for(intent)

    def with_own_words(self, text: str) -> tuple["Language", list[Message]]:
        """Return a copy with the own words in `text`, and why any line of it was left out."""
        own, problems = read_own_words(text, self.alphabet, self.read_sentences)
        return replace(self, own_words=own), problems
