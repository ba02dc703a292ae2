"""How far the player is through the list, and the summary at its end."""

from dataclasses import replace

from voicehang.dialogue.session import Session
from voicehang.games.game import FROM_THE_LIST, deck
from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED
from voicehang.protocol.words import WordList

_MOST_NAMED = 10  # words in a summary


def title(words: WordList) -> Message:
    return Message("learning-title", list=words.name, group=words.group, whole=not words.group)


def save(s: Session, freed: frozenset[str] = frozenset()) -> Session:
    """For the next launch. The round's word counts as used, unless this is its deal."""
    change = _change(s, freed)
    lasting = s.game and s.dealing.remembered and s.game.view.list_name != MISSED
    return s.do(change) if change and lasting else s


def use_up(s: Session, freed: frozenset[str] = frozenset()) -> Session:
    """The round's word is not dealt again until the list starts over, which frees words."""
    if not (change := _change(s, freed)):
        return s
    after = s.dealing.progress.after(change.list_name, change.spent, freed, change.right)
    return save(s.to_deal(progress=after), freed)


def _change(s: Session, freed: frozenset[str]) -> SaveProgress | None:
    if not (s.game and (freed or s.game.spent)):
        return None
    board, spent = s.game.view, "" if freed else s.game.spent
    right = bool(board.result and not board.result.needs_work)
    name = deck(s.game.name, board.list_name)
    return SaveProgress(name, spent, freed, s.dealing.progress.skill, right)


def close_round(s: Session) -> Session:
    """Use up the round's word, and sum up if it was the last. Only the missed ones stay missed."""
    s, words = use_up(s), s.list_in_play
    if not (s.game and s.game.name in FROM_THE_LIST and s.game.view.list_name == words.name):
        return s
    used, right = _so_far(s, s.game.name)
    if not used.issuperset(words.words) or s.game.spent not in words.words:
        return s
    left = tuple(word for word in words.words if word not in right)
    count = len(words.words)
    s = s.say("learning-summary", list=title(words), count=count, right=count - len(left))
    if left:
        named = [words.written(word) for word in left[:_MOST_NAMED]]
        s = s.say("assistant-to-practise", words=named, more=len(left) - len(named))
    if s.missed:
        return replace(s, missed=replace(s.missed, words=left))
    if left:
        return s.say("learning-try-missed")
    return s.say("learning-try-next") if words.group in list(words.groups)[:-1] else s


def afresh(s: Session, name: str) -> Session:
    progress = s.dealing.progress
    for key in (deck(game, name) for game in FROM_THE_LIST):
        progress = progress.after(key, "", progress.used.get(key, frozenset()), right=False)
    return s.to_deal(progress=progress)


def tell(s: Session, _: Intent | None = None) -> Session:
    words = s.list_in_play
    done, right = (len(some.intersection(words.words)) for some in _so_far(s, s.dealing.game))
    counts = {"count": len(words.words), "done": done, "right": right}
    return s.say("learning-progress", list=title(words), left=len(words.words) - done, **counts)


def remind(s: Session) -> Session:
    """At a launch: where the player is in a list of their own, and that it has groups."""
    words = s.list_in_play
    if words.built_in or not words.words or s.dealing.game not in FROM_THE_LIST:
        return s
    used = _so_far(s, s.dealing.game)[0]
    under_way = not used.isdisjoint(words.words) and not used.issuperset(words.words)
    if under_way:
        s = tell(s)
    elif words.group or s.missed:
        s = s.say("setting-list", list=title(words), count=len(words.words), length=0)
    return mention_groups(s)


def mention_groups(s: Session) -> Session:
    words = s.list_in_play
    unchosen = len(words.groups) > 1 and not words.group
    return s.say("learning-has-groups", count=len(words.groups)) if unchosen else s


def _so_far(s: Session, game: str) -> tuple[frozenset[str], frozenset[str]]:
    name, progress = deck(game, s.list_in_play.name), s.dealing.progress
    return progress.used.get(name, frozenset()), progress.right.get(name, frozenset())
