"""Splits a text into words, and finds the templates that they fit. It weighs none of them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from voicehang.language.sentences.templates import State, Ways, ways_from
from voicehang.protocol.intents import Intent
from voicehang.protocol.words import plain

Words = tuple[str, ...]

_APOSTROPHES = "'\u2019\u2018\u02bc"
_PUNCTUATION = f'.,!?¡¿;:"«»()\u201c\u201d\u2026\u2013\u2014{_APOSTROPHES}-'
# "O.K", a word with its apostrophes, a minus sign, or a symbol.
_WORD = re.compile(
    rf"\b[^\W\d]\.[^\W\d]\b|\w+(?:[{_APOSTROPHES}]\w+)*|\B-(?=\d)|[^\s{_PUNCTUATION}]"
)
_STRAIGHT = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))
_ANOTHER_LETTER = re.compile(r"[,.;!?]+\s*\w\b")
# The fewest and the most words in a slot that takes any words.
_OPEN_SLOTS = {"word": (1, 12), "example": (1, 2), "gap": (0, 4)}
_LONGEST_VALUE = 3  # words


class Token(NamedTuple):
    """The two words of a contraction have the same place and spelling."""

    word: str  # as templates have it
    spelling: str  # in lower case and without accents, but otherwise as written
    start: int
    end: int


class Value(NamedTuple):
    """What a slot's words stand for. The rest is for letters."""

    text: str
    doubt: int = 0
    given: str = ""
    rival: str = ""  # another letter that has this same name


class Slot(NamedTuple):
    name: str
    first: int
    stop: int
    value: Value


class Meaning(NamedTuple):
    """A group of templates. The sentence file describes each `kind`."""

    intent: Intent
    kind: str
    corrects: bool = False


@dataclass(frozen=True)
class Match:
    meaning: Meaning
    tokens: Sequence[Token]
    slots: tuple[Slot, ...]
    skipped: Words = ()
    closers: int = 0  # how many of the skipped words are closers

    def named(self, *names: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.name in names]

    def span(self, slot: Slot) -> tuple[int, int]:
        """Where the slot's words stand in the text."""
        return self.tokens[slot.first].start, self.tokens[slot.stop - 1].end

    def word_before(self, slot: Slot) -> str:
        return self.tokens[slot.first - 1].word if slot.first else ""


class Splitter:
    def __init__(self, facts: Mapping[str, Any]) -> None:
        self._same = {word: tuple(same.split()) for word, same in facts["same_words"].items()}
        self._article = facts["article"]["word"]
        self._asides = re.compile("|".join(facts["asides"]) or "$^", re.IGNORECASE)
        self.alphabet = "".join(facts["letters"])

    def tokens(self, text: str) -> list[Token]:
        tokens = []
        for found in _WORD.finditer(text):
            if self._asides.match(text, found.start()):
                continue
            spelling = plain(found[0].lower(), self.alphabet).translate(_STRAIGHT)
            word = spelling.replace("'", "").replace(".", "")
            if word == self._article and _ANOTHER_LETTER.match(text, found.end()):
                word = word.upper()  # the A of "A, T" is a letter, which no template's word is
            tokens += [Token(w, spelling, *found.span()) for w in self._same.get(word, (word,))]
        return [token for token in tokens if token.word]

    def words(self, text: str) -> Words:
        return tuple(token.word for token in self.tokens(text))


class PhraseSet:
    def __init__(self, phrases: Iterable[Words]) -> None:
        self.phrases = set(phrases)
        self._sizes = sorted({len(phrase) for phrase in self.phrases}, reverse=True)

    def sizes_at(self, words: Words, at: int) -> list[int]:
        """The lengths of the phrases that start here, longest first."""
        sizes = (size for size in self._sizes if at + size <= len(words))
        return [size for size in sizes if words[at : at + size] in self.phrases]


@dataclass(frozen=True)
class Matcher:
    values: Mapping[str, Mapping[Words, Value]]  # by slot
    skipped: PhraseSet
    openers: PhraseSet
    closers: PhraseSet

    def matches(self, root: State[Meaning], tokens: Sequence[Token]) -> tuple[list[Match], bool]:
        """The templates that fit, and whether one has only been begun."""
        found: list[Match] = []
        begun = False
        kept = self.without_skipped(tokens)
        for some in [tokens, kept] if len(kept) < len(tokens) else [tokens]:
            words = tuple(token.word for token in some)
            gone = tuple(token.word for token in tokens if token not in some)
            starts, stops = self.edges(words)
            for start in starts:
                for ways, at, slots in self.walk(root, some, words, start):
                    if at in stops:
                        skipped = gone + words[:start] + words[at:]
                        found += [
                            Match(m, some, slots, skipped, len(words) - at) for m in ways.ends
                        ]
                    if at == len(words) and ways.arcs and not begun:
                        begun = not any(slot.name in _OPEN_SLOTS for slot in slots)
        return found, begun

    def without_skipped(self, tokens: Sequence[Token]) -> list[Token]:
        words = tuple(token.word for token in tokens)
        gone = {
            place
            for at in range(len(words))
            for size in self.skipped.sizes_at(words, at)
            for place in range(at, at + size)
        }
        return [token for place, token in enumerate(tokens) if place not in gone]

    def walk(
        self, root: State[Meaning], tokens: Sequence[Token], words: Words, at: int
    ) -> Iterator[tuple[Ways[Meaning], int, tuple[Slot, ...]]]:
        """Each state reached from `at`, with the place and the slots filled on the way."""
        waiting: list[tuple[State[Meaning], int, tuple[Slot, ...]]] = [(root, at, ())]
        while waiting:
            state, at, slots = waiting.pop()
            yield (ways := ways_from(state)), at, slots
            if at == len(words):
                continue
            if following := ways.arcs.get(words[at]):
                waiting.append((following, at + 1, slots))
            for step in ways.slots:
                for slot in self.fillings(step[1:-1], tokens, words, at):
                    waiting.append((ways.arcs[step], slot.stop, (*slots, slot)))

    def fillings(self, name: str, tokens: Sequence[Token], words: Words, at: int) -> Iterator[Slot]:
        fewest, most = _OPEN_SLOTS.get(name, (1, _LONGEST_VALUE))
        for stop in range(at + fewest, min(at + most, len(words)) + 1):
            value: Value | None
            if name in _OPEN_SLOTS:
                value = Value(" ".join({t.start: t.spelling for t in tokens[at:stop]}.values()))
            elif name == "number" and stop == at + 1 and re.fullmatch("[0-9]{1,6}", words[at]):
                value = Value(str(int(words[at])))
            elif name in ("letter", "wrong") and "'" in tokens[at].spelling:
                value = None  # "E's" is not S
            else:
                value = self.values[name].get(words[at:stop])
            if value and (name == "gap" or (_whole(tokens, at) and _whole(tokens, stop))):
                yield Slot(name, at, stop, value)

    def edges(self, words: Words) -> tuple[list[int], set[int]]:
        """Where a sentence may start after its openers, and stop before its closers."""
        starts, stops = {0}, {len(words)}
        for at in range(len(words)):
            if at in starts:
                starts |= {at + size for size in self.openers.sizes_at(words, at)}
        for at in reversed(range(len(words))):
            if any(at + size in stops for size in self.closers.sizes_at(words, at)):
                stops.add(at)
        return sorted(starts), stops


def _whole(tokens: Sequence[Token], at: int) -> bool:
    """Whether this place is not inside a contraction."""
    return not 0 < at < len(tokens) or tokens[at - 1].start != tokens[at].start
