"""The host's own word on a round: praise for a win, and comfort for a near thing."""

import random

from voicehang.dialogue.session import Session
from voicehang.games.game import Game
from voicehang.games.scoring import assess
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Result
from voicehang.protocol.settings import UNNAMED
from voicehang.protocol.words import BLANK

_KINDS_OF_PRAISE = 6  # in score-praise
_RELIED_ON = ("heard", "already")  # by programs that read the transcript


def remark(session: Session, game: Game, result: Result) -> Session:
    """Say a word on how the round ended, if the player was the one who guessed."""
    if not assess(result).solo:
        return session
    close = result.lives - result.misses == 1 and result.misses > 0 and not result.practice
    if result.outcome == "won" and close:
        kind = "close"
    elif result.outcome == "won":
        kind = f"praise-{_in_turn(session)}"
    elif result.outcome == "lost" and game.board.pattern.count(BLANK) == 1:
        kind = "near"
    else:
        return session
    name = _first_name(session) if session.dealing.number % 2 else ""  # every time would grate
    words = Message("score-praise", kind=kind)
    return session.say("score-remark", words=words, name=name, named=bool(name))


def _in_turn(session: Session) -> int:
    """Return the number of this round's praise. Each has its turn, in an order set by the seed."""
    kinds = range(_KINDS_OF_PRAISE)
    order = random.Random(session.dealing.seed).sample(kinds, len(kinds))
    return order[session.dealing.number % len(order)]


def _first_name(session: Session) -> str:
    """Return what to call the player, or "" if their profile's name is not one to say."""
    name = session.player.name.partition(" ")[0]
    is_a_name = name.replace("-", "").replace("'", "").isalpha()
    taken = (UNNAMED, session.language.attention_word, *_RELIED_ON)
    return name if is_a_name and not any(word in name.lower() for word in taken) else ""
