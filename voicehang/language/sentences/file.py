"""Load a language's `sentences.yaml`, whose comments describe each part."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from voicehang.language.sentences.matching import Matcher, Meaning, PhraseSet
from voicehang.language.sentences.slots import SlotWords
from voicehang.language.sentences.templates import (
    State,
    TemplateParser,
    is_slot,
    sentences_of,
    slot_name,
    words_in,
)
from voicehang.language.sentences.tokens import Tokenizer, Words
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import plain

UNFINISHED = Intent("none", "unfinished")  # what the templates for "um" and "B as in" mean
DONE = command("done")  # it ends a run of numbers or letters

# The intents of the file whose names are not those of commands.
_NOT_COMMANDS = {
    "correction": Intent("letter"),
    "answer": Intent("word"),
    "objection": command("no"),
    "nothing": NOTHING,
    "unfinished": UNFINISHED,
}


class TemplateGroup(NamedTuple):
    """Templates that mean the same and are of one kind, with the commonest first."""

    meaning: Meaning
    templates: list[str]


class SentenceFile:
    """A sentence file, parsed. `lists` gives what players call each word list, by its name."""

    def __init__(self, text: str, lists: Mapping[str, str]) -> None:
        # This loader leaves every value a string, so "no" and "on" stay words.
        facts: dict[str, Any] = yaml.load(text, yaml.CBaseLoader)
        self.lists = lists
        self.alphabet = "".join(facts["letters"])
        self.rules: dict[str, str] = facts["expansion_rules"]
        self.dictation: dict[str, Any] = facts["dictation"]
        self.hesitations = set(facts["hesitations"])
        self.negations = set(facts["negations"])
        self._polite_words = {*self.hesitations, *facts["polite"]}

        # What tells a letter from an everyday word.
        self.article: str = facts["article"]["word"]  # "a", which is also a letter
        self.articles: list[str] = facts["article"]["others"]  # "a", "an", "any"
        self.letters_after_article: str = facts["article"]["stands_before"]  # "a T", but "an S"
        self.vouching = {words: int(rows) for words, rows in facts["vouching"].items()}
        self.shorthand: list[str] = facts["shorthand"]
        self.sounds_like: dict[str, str] = facts["sounds_like"]
        self.anywhere_in_example: list[str] = facts["anywhere_in_example"]

        self.tokenizer = Tokenizer(facts)
        self.groups = [
            TemplateGroup(_meaning(name, group.get("metadata", {})), group["sentences"])
            for name, intent in facts.pop("intents").items()
            for group in intent["data"]
        ]
        self.slot_words = SlotWords(facts, lists, self.tokenizer)
        parser = TemplateParser(self.rules, self.tokenizer.words)
        self.paths = [
            (parser.parse(template), meaning)
            for meaning, templates in self.groups
            for template in templates
        ]
        # Where matching starts, for whole sentences and for key words inside a sentence.
        self.root = State([(path, to) for path, to in self.paths if to.kind != "keywords"])
        self.keywords = State([(path, to) for path, to in self.paths if to.kind == "keywords"])
        self.matcher = Matcher(
            self.slot_words.values(),
            skip_words=PhraseSet(self.phrases_of([*self.hesitations, *facts["skip_words"]])),
            openers=PhraseSet(self.phrases_of(facts["openers"])),
            closers=PhraseSet(self.phrases_of(facts["closers"])),
        )

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word of a template, a skip word, an opener, a closer or a slot's value."""
        matcher = self.matcher
        phrases = [*matcher.skip_words.phrases, *matcher.openers.phrases, *matcher.closers.phrases]
        for values in matcher.slot_values.values():
            phrases += values
        return words_in([*phrases, *(path for path, _ in self.paths)])

    @cached_property
    def accented_forms(self) -> dict[str, Intent]:
        """The names of the letters, then each command's short forms, its main phrase first."""
        letters = self.slot_words.spoken("letter")
        forms = {name: Intent("letter", letter) for name, letter in letters.items()}
        for words, intent in self._short_sentences():
            if intent.kind != "command":
                continue
            form = " ".join(words)
            slot = next((word for word in words if is_slot(word)), None)
            if slot is None:
                forms[form] = command(intent.value, intent.argument)
                continue
            for said, value in self.slot_words.spoken(slot_name(slot)).items():
                forms[form.replace(slot, said)] = command(intent.value, value)
        return forms

    @cached_property
    def forms(self) -> dict[str, Intent]:
        """The same, without their accents."""
        return {self.plain(form): intent for form, intent in self.accented_forms.items()}

    @cached_property
    def unspaced_forms(self) -> dict[str, Intent]:
        """The same, without their spaces too."""
        return {form.replace(" ", ""): intent for form, intent in self.forms.items()}

    @cached_property
    def beginnings(self) -> set[str]:
        """What a longer short form starts with: "evil", "solve"."""
        return {
            self.plain(" ".join(words[:size]))
            for words, _ in self._short_sentences()
            for size in range(1, len(words))
        }

    @cached_property
    def main_phrases(self) -> dict[Intent, str]:
        """Each intent's first short form, with any slot left in: "lives {number}"."""
        phrases: dict[Intent, str] = {}
        for words, intent in self._short_sentences():
            phrases.setdefault(intent, " ".join(words))
        phrases[DONE] = self.dictation["done"][0]
        return phrases

    def is_polite(self, skipped: Words) -> bool:
        """Whether these words are no more than "um" and "please"."""
        return self._polite_words.issuperset(skipped)

    def is_hesitant(self, text: str) -> bool:
        """Whether the text has a word such as "um"."""
        return not self.hesitations.isdisjoint(self.tokenizer.words(text))

    def plain(self, text: str) -> str:
        """Return the text in lower case, and without accents."""
        return plain(text.lower(), self.alphabet)

    def phrases_of(self, templates: Iterable[str]) -> set[Words]:
        """Return every phrase that some templates with no slots stand for."""
        parser = TemplateParser(self.rules, self.tokenizer.words)
        paths = map(parser.parse, templates)
        return {words for path in paths for words in sentences_of(path) if words}

    def _short_sentences(self) -> Iterator[tuple[Words, Intent]]:
        """Yield each sentence of the short templates, as it is written there, with its intent."""
        parser = TemplateParser(self.rules)
        for meaning, templates in self.groups:
            if meaning.kind == "short":
                for template in templates:
                    for words in sentences_of(parser.parse(template)):
                        yield words, meaning.intent


def _meaning(name: str, metadata: Mapping[str, str]) -> Meaning:
    """Return what a group means, from its intent's name: "hint", "level: hard", "letter: b"."""
    main, _, argument = (part.strip() for part in name.partition(":"))
    if main == "letter":
        intent = Intent("letter", argument)
    elif main in _NOT_COMMANDS:
        intent = _NOT_COMMANDS[main]
    else:
        intent = command(main, argument)
    kind = metadata.get("kind", "usual")
    return Meaning(intent, kind, corrects=name in ("correction", "objection"))
