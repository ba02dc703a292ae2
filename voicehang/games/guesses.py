"""How the host names guesses, in any game."""

from collections.abc import Sequence

from voicehang.games.game import GameContext, News
from voicehang.protocol.lines import Letter, Message, Value
from voicehang.rules.round import Answer


def by_name(guess: str) -> Value:
    """Return a letter's name, or a word as it is."""
    return Letter(guess) if len(guess) == 1 else guess


def with_code_word(context: GameContext, guess: str) -> Value:
    """Return a letter as "B, Bravo", so that a mishearing can be noticed, or a word as it is."""
    return context.language.named(guess) if len(guess) == 1 else guess


def tell_tried(context: GameContext, guesses: Sequence[Answer], which: str) -> News:
    """List the letters that are "left", the "misses", or else the misses and then the hits."""
    hits = [answer.guess for answer in guesses if answer.right]
    misses = [answer.guess for answer in guesses if not answer.right]
    if which == "left":
        left = [letter for letter in context.language.alphabet if letter not in hits + misses]
        return [_listed("left", left)]
    if which == "misses":
        return [_listed("misses", misses)]
    if guesses:
        return [_listed("misses", misses), _listed("hits", hits)]
    return [Message("host-nothing-tried")]


def _listed(which: str, guesses: Sequence[str]) -> Message:
    names = [by_name(guess) for guess in guesses]
    return Message("host-guesses", which=which, count=len(names), guesses=names)
