"""Loads a language's `sentences.yaml`, whose comments describe each part."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import yaml

from voicehang.language.sentences.matching import (
    Matcher,
    Meaning,
    PhraseSet,
    Splitter,
    Value,
    Words,
)
from voicehang.language.sentences.templates import (
    Choice,
    Graph,
    Path,
    Paths,
    State,
    graph_of,
    sentences_of,
    words_in,
)
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import plain

UNFINISHED = Intent("none", "unfinished")
DONE = command("done")  # it ends a run of numbers or letters
_NOT_COMMANDS = {
    "letter": Intent("letter"),
    "correction": Intent("letter"),
    "answer": Intent("word"),
    "objection": command("no"),
    "nothing": NOTHING,
    "unfinished": UNFINISHED,
}
_UNHEARD = ("typed", "keywords", "loose", "instead", "bare", "capital", "doubtful")


class SentenceFile:
    def __init__(
        self, text: str, list_names: Iterable[str], called: Mapping[str, str] = {}
    ) -> None:
        self.facts: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.splitter = Splitter(self.facts)
        self.alphabet = self.splitter.alphabet
        self._rules = self.facts["expansion_rules"]
        self.lists = {name: called.get(name, name) for name in list_names}
        self._groups = [
            (_meaning(name, group.get("metadata", {})), group["sentences"])
            for name, intent in self.facts.pop("intents").items()
            for group in intent["data"]
        ]
        paths = Paths(self._rules, self.splitter.words)
        self.paths = [(paths.of(t), meaning) for meaning, some in self._groups for t in some]
        self.root = State([pair for pair in self.paths if pair[1].kind != "keywords"])
        self.keywords = State([pair for pair in self.paths if pair[1].kind == "keywords"])
        self.hesitations = set(self.facts["hesitations"])
        self.negations = set(self.facts["negations"])
        self.matcher = Matcher(
            self._values(),
            self._phrases([*self.hesitations, *self.facts["skip_words"]]),
            self._phrases(self.facts["openers"]),
            self._phrases(self.facts["closers"]),
        )

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word of a template, an opener, a closer or a slot."""
        matcher = self.matcher
        sets = (matcher.skipped.phrases, matcher.openers.phrases, matcher.closers.phrases)
        phrases = [phrase for some in (*sets, *matcher.values.values()) for phrase in some]
        return words_in([*phrases, *(path for path, _ in self.paths)])

    @cached_property
    def mendable(self) -> dict[str, list[str]]:
        """The words that a typo may be mended to, by initial. No short spelling of a letter is."""
        words: dict[str, list[str]] = {}
        for word in sorted(self.vocabulary):
            if len(word) > (4 if (word,) in self.matcher.values["letter"] else 2):
                words.setdefault(word[0], []).append(word)
        return words

    @cached_property
    def unspaced(self) -> dict[str, Intent]:
        return {form.replace(" ", ""): intent for form, intent in self.forms.items()}

    @cached_property
    def beginnings(self) -> set[str]:
        """What a longer short form starts with: "evil", "solve"."""
        shorts = (words for words, _ in self._shorts())
        return {
            self._plain(" ".join(words[:size])) for words in shorts for size in range(1, len(words))
        }

    @cached_property
    def main_phrases(self) -> dict[Intent, str]:
        """With the slot left in, for a command that takes any number or list."""
        phrases = {intent: " ".join(words) for words, intent in reversed(list(self._shorts()))}
        return phrases | {DONE: self.facts["dictation"]["done"][0]}

    @cached_property
    def dictation(self) -> dict[str, dict[Words, str]]:
        """What each phrase adds to a run of numbers or of letters, and the phrases that end one."""
        facts, values = self.facts["dictation"], self.matcher.values

        def table(meanings: Mapping[str, str]) -> dict[Words, str]:
            return {w: v for v, said in meanings.items() for w in self._phrases([said]).phrases}

        numbers = {
            said: v.text for slot in ("number", "ordinal") for said, v in values[slot].items()
        }
        letters = {said: value.text for said, value in values["letter"].items()}
        for twice in facts["twice"]:
            letters = {(twice, *said): f"{c} {c}" for said, c in letters.items()} | letters
        for said, value in values["ordinal"].items():
            numbers |= {(*said, noun): value.text for noun in facts["after_ordinal"]}
        return {
            "numbers": numbers | table(facts["numbers"]),
            "letters": letters | table(facts["letters"]),
            "done": dict.fromkeys(self._phrases(facts["done"]).phrases, ""),
        }

    @cached_property
    def forms(self) -> dict[str, Intent]:
        return {self._plain(form): intent for form, intent in self.accented_forms.items()}

    @cached_property
    def accented_forms(self) -> dict[str, Intent]:
        """The names of the letters, then each command's short forms, its main phrase first."""
        forms = {name: Intent("letter", letter) for name, letter in self._spoken("letter").items()}
        for words, intent in self._shorts():
            if intent.kind == "command":
                slot = next((word for word in words if word[0] == "{"), "")
                for said, value in (self._spoken(slot[1:-1]) if slot else {"": ""}).items():
                    form = " ".join(words).replace(slot, said)
                    forms[form] = command(intent.value, value or intent.argument)
        return forms

    @cached_property
    def shared_names(self) -> dict[str, str]:
        """Each name that a second letter has too, and that letter."""
        ways = self.facts["letters"].items()
        return {said: letter for letter, some in ways for said in some.get("shared", ())}

    def is_polite(self, skipped: Words) -> bool:
        """Whether these words are no more than "um" and "please"."""
        return set(skipped) <= {*self.hesitations, *self.facts["polite"]}

    def is_hesitant(self, text: str) -> bool:
        return not self.hesitations.isdisjoint(self.splitter.words(text))

    def graph(self, takes: Callable[[Intent], bool], breadth: int, more: Iterable[Path]) -> Graph:
        slots = {
            f"{{{name}}}": Choice(
                tuple(tuple(said.split()) for said in map(self._plain, self._spoken(name)))
            )
            for name in ("letter", "wrong", "number", "ordinal", "list")
        }

        def filled(path: Path) -> Iterator[str | Choice]:
            for step in path:
                if isinstance(step, str):
                    yield slots.get(step, step)
                else:
                    yield Choice(tuple(tuple(filled(option)) for option in step.options))

        whole, narrow = (
            Paths(self._rules, lambda word: [self._plain(word)], most) for most in (None, breadth)
        )
        paths = [
            tuple(filled(path))
            for (intent, kind, _), parts in self._groups
            if kind not in _UNHEARD and intent != UNFINISHED and takes(intent)
            for path in (
                map(whole.of, parts)
                if kind == "short" or intent == NOTHING or (breadth and kind == "common")
                else map(narrow.of, parts[:breadth])
            )
            if "{letters}" not in words_in([path])
        ]
        return graph_of([*paths, *more])

    def _plain(self, text: str) -> str:
        return plain(text.lower(), self.alphabet)

    def _shorts(self) -> Iterator[tuple[Words, Intent]]:
        paths = Paths(self._rules)
        for meaning, parts in self._groups:
            for part in parts if meaning.kind == "short" else ():
                yield from ((words, meaning.intent) for words in sentences_of(paths.of(part)))

    def _spoken(self, slot: str) -> dict[str, str]:
        """The values of a slot, in the spellings that a recogniser listens for."""
        if slot == "list":
            return {said.replace("-", " "): name for name, said in self.lists.items()}
        if slot in ("number", "ordinal"):
            names = enumerate(self.facts[f"{slot}s"], start=1)
            return {spellings.split("|")[0]: str(number) for number, spellings in names}
        return {
            said: letter
            for letter, ways in self.facts["letters"].items()
            for said in (letter, ways["code"][0], *ways.get("name", ()))
        }

    def _values(self) -> dict[str, dict[Words, Value]]:
        words, endings = self.splitter.words, self.facts["plural_endings"]
        doubts = {
            said: doubt for doubt, some in enumerate(self.facts["doubts"], start=1) for said in some
        }
        letters = {
            words(said): Value(
                letter,
                doubts.get(said, 0),
                "code word" if way == "code" else "name",
                self.shared_names.get(said, ""),
            )
            for letter, ways in self.facts["letters"].items()
            for way, spellings in {**ways, "": [letter]}.items()
            for said in spellings
            if way != "shared"
        }
        plurals: dict[Words, Value] = {
            (said[0] + ending,): value._replace(doubt=value.doubt if said[0][1:] else 0)
            for said, value in letters.items()
            for ending in endings
            if len(said) == 1
        }
        article = self.facts["article"]["word"]
        letters[(article.upper(),)] = Value(article, 0, "name")
        lists = {
            words(said.removesuffix(ending)): Value(name)
            for ending in (*endings, "")
            for said, name in self._spoken("list").items()
        }
        numbers = {
            slot: {
                words(said): Value(str(number))
                for number, spellings in enumerate(self.facts[f"{slot}s"], start=1)
                for said in spellings.split("|")
            }
            for slot in ("number", "ordinal")
        }
        return {"letter": letters, "wrong": letters, "letters": plurals, "list": lists, **numbers}

    def _phrases(self, templates: Iterable[str]) -> PhraseSet:
        paths = Paths(self._rules, self.splitter.words)
        return PhraseSet(words for t in templates for words in sentences_of(paths.of(t)) if words)


def _meaning(name: str, metadata: Mapping[str, str]) -> Meaning:
    """An intent's name is a command and any argument after a colon, or one of `_NOT_COMMANDS`."""
    main, _, argument = name.partition(":")
    intent = _NOT_COMMANDS.get(main) or command(main, argument.strip())
    if main == "letter":
        intent = Intent("letter", argument.strip())
    kind = metadata.get("kind", "usual")
    return Meaning(intent, kind, name in ("correction", "objection"))
