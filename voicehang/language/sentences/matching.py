"""Find every template that a sentence's words fit. This weighs none of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicehang.language.sentences.slots import SlotValue, SlotValues
from voicehang.language.sentences.templates import (
    State,
    Transitions,
    cached_transitions_from,
    slot_name,
)
from voicehang.language.sentences.tokens import (
    Token,
    Words,
    number_in_digits,
    spelling_of,
    splits_contraction,
    words_of,
)
from voicehang.protocol.intents import Intent

# The slots that take any words, with the fewest and the most that each takes.
_OPEN_SLOTS = {"word": (1, 12), "example": (1, 2), "gap": (0, 4)}
_LONGEST_VALUE = 3  # words, in any other slot


class Meaning(NamedTuple):
    """What a group of templates means. The sentence file describes each `kind`."""

    intent: Intent
    kind: str
    corrects: bool = False  # it takes back what has just happened


class Slot(NamedTuple):
    """A slot that was filled by the tokens from `first` up to `stop`."""

    name: str
    first: int
    stop: int
    value: SlotValue

    @property
    def size(self) -> int:
        return self.stop - self.first


@dataclass(frozen=True)
class Match:
    """One way in which a sentence fits a template."""

    meaning: Meaning
    tokens: Sequence[Token]  # those that the slots count in
    slots: tuple[Slot, ...]
    skipped: Words = ()  # what the template did not account for: "um", "please", openers, closers
    closers: int = 0  # how many of the skipped words are closers

    def slots_named(self, *names: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.name in names]

    def span(self, slot: Slot) -> tuple[int, int]:
        """Return where the slot's words start and end in the text."""
        return self.tokens[slot.first].start, self.tokens[slot.stop - 1].end

    def word_before(self, slot: Slot) -> str:
        return self.tokens[slot.first - 1].word if slot.first else ""


class Matches(NamedTuple):
    """The templates that a sentence fits."""

    complete: list[Match]
    begun: bool  # the sentence is also the start of some template


class Progress(NamedTuple):
    """A point that a walk through the templates has reached."""

    transitions: Transitions[Meaning]
    at: int  # the next word
    slots: tuple[Slot, ...]  # those filled on the way


class PhraseSet:
    """Phrases that can be looked for at any place in a sentence."""

    def __init__(self, phrases: Iterable[Words]) -> None:
        self.phrases = set(phrases)
        self._sizes = sorted({len(phrase) for phrase in self.phrases}, reverse=True)

    def sizes_at(self, words: Words, at: int) -> list[int]:
        """Return the lengths of the phrases that start here, longest first."""
        sizes = (size for size in self._sizes if at + size <= len(words))
        return [size for size in sizes if words[at : at + size] in self.phrases]


@dataclass(frozen=True)
class Matcher:
    """Matches sentences against templates, allowing for the words that change nothing."""

    slot_values: SlotValues
    skip_words: PhraseSet  # allowed anywhere
    openers: PhraseSet
    closers: PhraseSet

    def matches(self, root: State[Meaning], tokens: Sequence[Token]) -> Matches:
        """Match a sentence as it stands, and then without its skip words."""
        as_given = self._match(root, tokens, already_skipped=())
        kept = self.without_skip_words(tokens)
        if len(kept) == len(tokens):
            return as_given
        skipped = tuple(token.word for token in tokens if token not in kept)
        trimmed = self._match(root, kept, skipped)
        return Matches(as_given.complete + trimmed.complete, as_given.begun or trimmed.begun)

    def without_skip_words(self, tokens: Sequence[Token]) -> list[Token]:
        """Return the tokens without such as "um" and "please"."""
        words = words_of(tokens)
        skipped: set[int] = set()
        for at in range(len(words)):
            for size in self.skip_words.sizes_at(words, at):
                skipped.update(range(at, at + size))
        return [token for at, token in enumerate(tokens) if at not in skipped]

    def walk(self, root: State[Meaning], tokens: Sequence[Token], start: int) -> Iterator[Progress]:
        """Yield every point that the templates can reach with the words from `start` on."""
        stack = [Progress(cached_transitions_from(root), start, ())]
        while stack:
            progress = stack.pop()
            yield progress
            transitions, at, slots = progress
            if at == len(tokens):
                continue
            if after_word := transitions.arcs.get(tokens[at].word):
                stack.append(Progress(cached_transitions_from(after_word), at + 1, slots))
            for step in transitions.slots:
                for slot in self.fillings(slot_name(step), tokens, at):
                    after_slot = cached_transitions_from(transitions.arcs[step])
                    stack.append(Progress(after_slot, slot.stop, (*slots, slot)))

    def fillings(self, name: str, tokens: Sequence[Token], at: int) -> Iterator[Slot]:
        """Yield each way to fill the named slot with the words from `at` on, shortest first."""
        fewest, most = _OPEN_SLOTS.get(name, (1, _LONGEST_VALUE))
        for stop in range(at + fewest, min(at + most, len(tokens)) + 1):
            value = self._value(name, tokens[at:stop])
            if value is None:
                continue
            is_whole = not (splits_contraction(tokens, at) or splits_contraction(tokens, stop))
            if is_whole or name == "gap":
                yield Slot(name, at, stop, value)

    def _value(self, name: str, tokens: Sequence[Token]) -> SlotValue | None:
        """Return what these words stand for in the named slot, or None if it does not take them."""
        if name in _OPEN_SLOTS:
            return SlotValue(spelling_of(tokens))
        if name == "number" and len(tokens) == 1 and (number := number_in_digits(tokens[0].word)):
            return SlotValue(number)
        if name in ("letter", "wrong") and "'" in tokens[0].spelling:
            return None  # "E's" is not S
        return self.slot_values[name].get(words_of(tokens))

    def _match(
        self, root: State[Meaning], tokens: Sequence[Token], already_skipped: Words
    ) -> Matches:
        """Match these very tokens, after any openers and before any closers."""
        words = words_of(tokens)
        stops = self._stops_before_closers(words)
        complete = []
        begun = False
        for start in self._starts_after_openers(words):
            for transitions, at, slots in self.walk(root, tokens, start):
                if at in stops:
                    skipped = already_skipped + words[:start] + words[at:]
                    for meaning in transitions.ends:
                        complete.append(Match(meaning, tokens, slots, skipped, len(words) - at))
                could_go_on = at == len(words) and transitions.arcs
                # Any words at all are the start of a template that opens with an open slot.
                if could_go_on and not any(slot.name in _OPEN_SLOTS for slot in slots):
                    begun = True
        return Matches(complete, begun)

    def _starts_after_openers(self, words: Words) -> list[int]:
        starts = {0}
        for at in range(len(words)):
            if at in starts:
                starts.update(at + size for size in self.openers.sizes_at(words, at))
        return sorted(starts)

    def _stops_before_closers(self, words: Words) -> set[int]:
        stops = {len(words)}
        for at in reversed(range(len(words))):
            if any(at + size in stops for size in self.closers.sizes_at(words, at)):
                stops.add(at)
        return stops
