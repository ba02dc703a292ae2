"""Reads the likeliest letters from the slots, and says how sure each of them is."""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicehang.hearing.spelling.slots import Slot
from voicehang.hearing.spelling.symbols import DOUBLE, OTHER_WORD, UNWRITTEN, written
from voicehang.hearing.spelling.trigrams import Trigrams
from voicehang.protocol.spelling import UNSAID, Cell, parts_of

_BEAM = 16
# A symbol that sounds less likely than this is not tried, so that nothing mends a clear mistake.
_PLAUSIBLE = 0.02
_TRIGRAM_WEIGHT = 0.75
_KNOWN_WORD = math.log(20)  # how much likelier a spelling is for being one of the known words
_REACH = 6  # slots; those further off make no difference to the trigrams of a letter


class HeardLetter(NamedTuple):
    """One character of a spelling: a letter, an apostrophe, a space or a hyphen."""

    letter: str  # a capital, if the speaker said so
    confidence: float  # from 0 to 1


@dataclass(frozen=True)
class Spelling:
    """What was heard of a run of letters."""

    letters: tuple[HeardLetter, ...] = ()
    cells: tuple[Cell, ...] = ()  # all that it may have been, for marking
    other_words: int = 0  # such as the word itself, said before and after

    @property
    def text(self) -> str:
        """The letters, in lower case."""
        return "".join(heard.letter for heard in self.letters).lower()

    @property
    def confidence(self) -> float:
        """The probability that every letter is right, or 0 if there is none."""
        return math.prod(heard.confidence for heard in self.letters) if self.letters else 0.0


def read(slots: Sequence[Slot], trigrams: Trigrams, known_words: Collection[str] = ()) -> Spelling:
    """Return the likeliest spelling, by a beam search that leans towards `known_words`.

    Give none for a pupil's spelling: they would mend its mistakes.
    """
    beam: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
    for slot in slots:
        longer = (
            (score + math.log(slot[symbol]) + _gain(symbols, symbol, trigrams), (*symbols, symbol))
            for score, symbols in beam
            for symbol in _plausible(slot)
        )
        beam = heapq.nlargest(_BEAM, longer)
    _, best = max(beam, key=lambda path: path[0] + _bonus(path[1], known_words))

    def share(place: int) -> float:
        """Return the probability of the symbol that was chosen at this place, given the others."""
        weights = {}
        for symbol in _plausible(slots[place]):
            path = (*best[:place], symbol, *best[place + 1 :])
            near = _text(path[max(place - _REACH, 0) : place + _REACH])
            prior = _TRIGRAM_WEIGHT * trigrams.score(near) + _bonus(path, known_words)
            weights[symbol] = slots[place][symbol] * math.exp(prior)
        return weights[best[place]] / sum(weights.values())

    shares = [share(place) for place in range(len(slots))]
    letters = (
        HeardLetter(letter, math.prod(shares[place] for place in places))
        for letter, places in written(best)
    )
    return Spelling(tuple(letters), tuple(_cells(slots, best)), best.count(OTHER_WORD))


def _cells(slots: Sequence[Slot], best: Sequence[str]) -> Iterator[Cell]:
    """Yield each slot as a cell, which holds characters only. "Double" stands for the next one."""
    characters: dict[int, str] = {}
    for letter, places in written(best):
        free = [
            place for place in places if best[place] not in UNWRITTEN and place not in characters
        ]
        characters.update(zip(free, parts_of(letter), strict=False))
    for place, slot in enumerate(slots):
        following = slots[place + 1] if place + 1 < len(slots) else {}
        options = {
            symbol: probability + slot[DOUBLE] * following.get(symbol, 0.0)
            for symbol, probability in slot.items()
            if symbol not in (*UNWRITTEN, DOUBLE)
        }
        options[UNSAID] = sum(slot.get(symbol, 0.0) for symbol in UNWRITTEN)
        yield Cell(characters.get(place, UNSAID), options)


def _plausible(slot: Slot) -> list[str]:
    return [symbol for symbol, probability in slot.items() if probability >= _PLAUSIBLE]


def _text(symbols: Sequence[str]) -> str:
    return "".join(letter for letter, _ in written(symbols)).lower()


def _gain(before: Sequence[str], symbol: str, trigrams: Trigrams) -> float:
    """Return what one more symbol adds to the trigrams' score."""
    recent = before[-_REACH:]
    gain = trigrams.score(_text([*recent, symbol])) - trigrams.score(_text(recent))
    return _TRIGRAM_WEIGHT * gain


def _bonus(symbols: Sequence[str], known_words: Collection[str]) -> float:
    return _KNOWN_WORD if known_words and _text(symbols) in known_words else 0.0
