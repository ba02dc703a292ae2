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
    from voicehang.language.sentences import Sentences


@dataclass(frozen=True, eq=False)
class Language:
    """The plain fields come from `language.toml`, which describes them."""

    code: str
    catalogue: Catalogue
    read_sentences: Callable[[], "Sentences"]
    own_words: Mapping[str, Intent]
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
        """Read when first needed, so that the game's first words do not wait for them."""
        return self.read_sentences().with_own_words(self.own_words)

    def text(self, message: Message) -> str:
        return self.catalogue.text(message)

    def tidy(self, text: str) -> str:
        """As the `forms` of its sentences are written."""
        return tidy(text, self.alphabet)

    def built_in(self, name: str) -> str:
        """The file name of a list that players call `name`. Any other name is left as it is."""
        called = {tidy(called): own for own, called in self.list_names.items()}
        return called.get(tidy(name), name)

    def code_word(self, letter: str) -> str:
        return self.code_words[plain(letter, self.alphabet)]

    def named(self, letter: str) -> Value:
        """The letter with its code word: "B, Bravo"."""
        return [Letter(letter), self.code_word(letter)]

    def alike(self, one: str, other: str) -> bool:
        """Whether they are letters whose names can be taken for each other."""
        return one == other or any({one, other} <= set(f) for f in self.letter_families)

    def phrase_for(self, intent: Intent) -> str:
        """An intent as the player would say it."""
        if intent.kind == "letter":
            return intent.value.upper()
        if intent.kind == "word":
            return f"{self.phrase_for(command('solve'))} {intent.value}"
        if intent.value in ("number", "mark") and intent.argument:
            numbers = map(int, intent.argument.split())
            places = [Message("game-place", number=abs(n), from_end=n < 0) for n in numbers]
            return self.text(Message("game-places", places=places))
        return self.sentences.phrase_for(intent)

    def with_own_words(self, text: str) -> tuple["Language", list[Message]]:
        """Add a player's own words. Also says why any line was left out."""
        own, problems = read_own_words(text, self.alphabet, self.read_sentences)
        return replace(self, own_words=own), problems
