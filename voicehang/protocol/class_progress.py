"""The class against the list: how each player stands with each word."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from voicehang.protocol.results import Result
from voicehang.protocol.words import WordList

Standing = Literal["known", "shaky", "missed", "untried"]

_MOST_WORDS = 500


@dataclass(frozen=True)
class Register:
    words: tuple[str, ...] = ()  # with the teacher's capitals
    hints: tuple[str, ...] = ()
    rows: Mapping[str, tuple[Standing, ...]] = field(default_factory=dict)  # by the player's name

    @classmethod
    def of(cls, words: WordList, histories: Mapping[str, Sequence[Result]]) -> "Register":
        """A word's latest round decides. A built-in or huge list shows only the words played."""
        latest = {name: {r.word: r for r in past if r.solo} for name, past in histories.items()}
        shown = words.words
        if words.built_in or len(shown) > _MOST_WORDS:
            played = {word for results in latest.values() for word in results}
            shown = tuple(word for word in shown if word in played)
        return cls(
            tuple(map(words.written, shown)),
            tuple(words.hints.get(word, "") for word in shown),
            {name: tuple(_standing(r.get(word)) for word in shown) for name, r in latest.items()},
        )


def _standing(result: Result | None) -> Standing:
    if result is None:
        return "untried"
    return "missed" if result.outcome != "won" else "shaky" if result.needs_work else "known"
