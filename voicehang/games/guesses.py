"""How the host names guesses, in any game."""

from collections.abc import Iterable, Sequence

from voicehang.games.game import News, Table
from voicehang.protocol.lines import Letter, Message, Value
from voicehang.rules.round import Answer


def plainly(guess: str) -> Value:
    return Letter(guess) if len(guess) == 1 else guess


def with_code_word(table: Table, guess: str) -> Value:
    """So that a mishearing can be noticed."""
    return table.language.named(guess) if len(guess) == 1 else guess


def tried(table: Table, guesses: Sequence[Answer], which: str) -> News:
    hits = [answer.guess for answer in guesses if answer.right]
    misses = [answer.guess for answer in guesses if not answer.right]
    if which == "left":
        return [_listed("left", (c for c in table.language.alphabet if c not in hits + misses))]
    if which == "misses":
        return [_listed("misses", misses)]
    if guesses:
        return [_listed("misses", misses), _listed("hits", hits)]
    return [Message("host-nothing-tried")]


def _listed(which: str, guesses: Iterable[str]) -> Message:
    names = [plainly(guess) for guess in guesses]
    return Message("host-guesses", which=which, count=len(names), guesses=names)
