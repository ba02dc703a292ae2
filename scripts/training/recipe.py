"""One language's training recipe. `recipes/en.toml` describes each field."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import pocketsphinx

from voicehang.hearing.recognisers.whisper.lexicon import Lexicon, lexicon_for
from voicehang.hearing.recognisers.whisper.models import TALK
from voicehang.hearing.recognisers.whisper.phrases import class_of
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent
from voicehang.protocol.words import tidy
from voicehang.system.resources import WORDLISTS, list_names

SCOWL = Path("/usr/share/dict/scowl")


@cache
def _cmudict() -> dict[str, tuple[str, ...]]:
    path = Path(pocketsphinx.get_model_path()) / "en-us" / "cmudict-en-us.dict"
    rows = (line.split() for line in path.read_text(encoding="utf-8").splitlines())
    entries = {word: tuple(phones) for word, *phones in rows}
    return entries | {"a": ("EY",), "haitch": ("HH", "EY", "CH"), "erm": ("ER", "M")}


# The first is the CTC blank.
PHONES = ["", *sorted({phone for word in _cmudict().values() for phone in word})]


@dataclass(frozen=True, eq=False)
class Recipe:
    language: Language
    steps: int
    logit_scale: float
    letter_bias: float
    voices: dict[str, int]
    accents: list[str]
    kokoro_weights: dict[str, int]
    respellings: dict[str, dict[str, str]]
    names: list[str]
    variants: dict[str, str]
    rhyming: str
    gliding: list[str]
    every_command: bool
    everyday: list[str]
    chat: list[str]
    like_openers: list[str]
    ambiguous: list[str]
    hesitations: list[str]
    letter_word: str
    example_link: str
    wrappings: list[str]
    beginnings: list[str]
    between_letters: list[str]
    near_guesses: list[str]
    blank: str
    zero: str
    article: str
    names_that_are_words: list[str]
    before_examples: list[str]
    doubling: str
    capitalised: str
    marked_letters: dict[str, str]
    marks: dict[str, str]

    @cached_property
    def phrases(self) -> dict[str, Intent]:
        """The spoken forms that have no slot, each with its meaning."""
        language = self.language
        fill_a_slot = {*language.numbers, *list_names(language.code), *language.list_names.values()}
        return {
            form: meant
            for form, meant in language.sentences.accented_forms.items()
            if not meant.argument or fill_a_slot.isdisjoint(form.split())
        }

    def label(self, form: str) -> str:
        """Return the class of a spoken form. Commands that are left to Whisper count as talk."""
        taught = self.every_command or form in self.everyday or self.phrases[form].kind == "letter"
        return class_of(tidy(form, self.language.alphabet), self.language) if taught else TALK

    def code_word(self, letter: str) -> str:
        """Return a letter's NATO word as a spoken form: "x ray" for "X-ray"."""
        return self.language.code_words[letter].lower().replace("-", " ")

    @cached_property
    def names_by_letter(self) -> dict[str, list[str]]:
        """Each letter's names. One that is listed twice in the recipe is here twice."""
        return {
            letter: [name for name in self.names if self.phrases[name].value == letter]
            for letter in self.language.alphabet
        }

    def phones(self, word: str) -> tuple[str, ...]:
        """Return a word's phones, or none if they are not known."""
        if not self.language.spelling_sounds:
            return _cmudict().get(word, ())
        return tuple(PHONES[number] for number in self._dictionary.look_up([word]).get(word, b""))

    def words(self, commonest: bool = False) -> list[str]:
        """Return the language's ordinary words of two letters or more whose phones are known."""
        if self.language.code == "en":
            sizes = (10,) if commonest else (10, 20, 35)
            files = [SCOWL / f"english-words.{size}" for size in sizes]
        else:
            files = [WORDLISTS / self.language.code / "common.txt"]
        words = "".join(file.read_text("utf-8", "ignore") for file in files).split()
        return [word for word in words if word.isalpha() and len(word) > 1 and self.phones(word)]

    @cached_property
    def _dictionary(self) -> Lexicon:
        return lexicon_for(self.language, PHONES)


@cache
def load_recipe(code: str) -> Recipe:
    text = (Path(__file__).with_name("recipes") / f"{code}.toml").read_text(encoding="utf-8")
    return Recipe(load_language(code), **tomllib.loads(text))
