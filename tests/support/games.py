"""Conversations that draw on the small stock of built-in words."""

from tests.support.conversation import EVERYDAY, STOCK, Conversation
from voicehang.protocol.results import Score


def playing(name, *typed, stock=STOCK, **settings):
    """A round of the named game, after these typed lines."""
    game = Conversation(dealing={"game": name}, lists={"stock": stock}, **settings)
    game.type(*typed)
    return game


def everyday(word="", score=None, **options):
    """Hangman on the usual list."""
    player = {"score": score or Score()}
    return Conversation(word, EVERYDAY, lists={"stock": STOCK}, player=player, **options)
