"""How far the player is through the list, and the summary at its end."""

from dataclasses import replace
from typing import NamedTuple

from voicehang.dialogue.session import Session
from voicehang.games.game import Game, Traits
from voicehang.games.registry import GAMES
from voicehang.games.scoring import assess
from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED, Progress, Result
from voicehang.protocol.words import WordList

_MOST_NAMED = 10  # words in a summary


class _SoFar(NamedTuple):
    """Words of the list in play."""

    used: frozenset[str]
    right: frozenset[str]
    left: int


def title(words: WordList) -> Message:
    """Name a list, with its group if one is chosen."""
    return Message("learning-title", list=words.name, group=words.group, whole=not words.group)


def with_progress(session: Session, progress: Progress) -> Session:
    return replace(session, dealing=replace(session.dealing, progress=progress))


def store_word_as_used(session: Session) -> Session:
    """Store that the round's word is used, so that the next launch does not deal it again."""
    change = _word_used(session)
    return _store(session, change) if change else session


def use_up_word(session: Session, result: Result | None = None) -> Session:
    """Keep the round's word, or this result's, from being dealt until the list starts over."""
    change = _word_used(session, result)
    return _apply(session, change) if change else session


def start_over(session: Session, game: Game, freed: frozenset[str]) -> Session:
    """Put used words back in play, as dealing `game` has done."""
    key = _key_of(session, game)
    return _apply(session, SaveProgress(key, "", freed, session.dealing.progress.skill))


def forget(session: Session, list_name: str) -> Session:
    """Put every word of a list back in play, in each game. This is not stored."""
    progress = session.dealing.progress
    for game in GAMES.values():
        if game.traits.deals_from_list:
            key = game.progress_key(list_name)
            progress = progress.after(key, "", progress.used.get(key, frozenset()), right=False)
    return with_progress(session, progress)


def sum_up_if_finished(session: Session) -> Session:
    """Sum up the list, if the round has used the last of its words."""
    game = session.game
    words = session.list_in_play
    if not (game and game.traits.deals_from_list and game.board.list_name == words.name):
        return session
    so_far = _so_far(session, type(game))
    result = game.board.result or game.board.if_left
    if so_far.left or not (result and result.word in so_far.used):
        return session
    return _sum_up(session, words, so_far, game.traits)


def tell(session: Session) -> Session:
    """Say how many of the list's words are done, right and left."""
    words = session.list_in_play
    so_far = _so_far(session, session.chosen_game)
    return session.say(
        "learning-progress",
        list=title(words),
        count=len(so_far.used) + so_far.left,
        done=len(so_far.used),
        right=len(so_far.right),
        left=so_far.left,
    )


def remind(session: Session) -> Session:
    """Say at a launch where the player is in a list of their own, and that it has groups."""
    words = session.list_in_play
    if words.built_in or not words.words or not session.chosen_game.traits.deals_from_list:
        return session
    so_far = _so_far(session, session.chosen_game)
    if so_far.used and so_far.left:
        session = tell(session)
    elif words.group or session.lists.missed:
        session = session.say("setting-list", list=title(words), count=len(words.words), length=0)
    return mention_groups(session)


def mention_groups(session: Session) -> Session:
    """Say that the list has groups, unless one is chosen."""
    words = session.list_in_play
    if len(words.groups) > 1 and not words.group:
        return session.say("learning-has-groups", count=len(words.groups))
    return session


def _sum_up(session: Session, words: WordList, so_far: _SoFar, traits: Traits) -> Session:
    """Give the mark, unless the list was one test that has given it already, and the next step.

    Of the missed words, those missed again remain. So do misspelled ones that were only guessed.
    """
    right = so_far.right
    wrong = so_far.used - right
    left = tuple(word for word in words.words if word in wrong)
    count = len(so_far.used)
    is_told = traits.words_a_round > 1 and count <= traits.words_a_round
    if not is_told:
        session = session.say("learning-summary", list=title(words), count=count, right=len(right))
    if left and not is_told:
        named = [words.written(word) for word in left[:_MOST_NAMED]]
        session = session.say("assistant-to-practise", words=named, more=len(left) - len(named))
    if missed := session.lists.missed:
        only_guessed = right & session.lists.misspelled
        if only_guessed and not traits.scoring.tests_spelling:
            session = session.say("learning-spell-them", count=len(only_guessed))
            left = tuple(word for word in words.words if word in only_guessed or word in left)
        return replace(session, lists=replace(session.lists, missed=replace(missed, words=left)))
    if left:
        return session.say("learning-try-missed")
    has_next_group = words.group in list(words.groups)[:-1]
    return session.say("learning-try-next") if has_next_group else session


def _key_of(session: Session, game: Game) -> str:
    """Return what the progress is kept under for the round's list, which may be out of play."""
    name = game.board.list_name
    return game.progress_key(session.lists.identity_of(name) or name)


def _word_used(session: Session, result: Result | None = None) -> SaveProgress | None:
    game = session.game
    if game is None:
        return None
    is_one_word = game.traits.words_a_round == 1
    spent = result.word if result and not is_one_word else game.used_word
    if not spent:
        return None
    result = game.board.result if is_one_word else result
    return SaveProgress(
        list_key=_key_of(session, game),
        spent=spent,
        freed=frozenset(),
        skill=session.dealing.progress.skill,
        right=result is not None and not assess(result).needs_work,
    )


def _apply(session: Session, change: SaveProgress) -> Session:
    before = session.dealing.progress
    after = before.after(change.list_key, change.spent, change.freed, change.right)
    return _store(with_progress(session, after), change)


def _store(session: Session, change: SaveProgress) -> Session:
    """Store the change, unless the game is seeded or is a review of the missed words."""
    reviewing = session.game is not None and session.game.board.list_name == MISSED
    return session.emit(change) if session.dealing.remembered and not reviewing else session


def _so_far(session: Session, game: type[Game]) -> _SoFar:
    words = session.list_in_play
    progress = session.dealing.progress
    key = game.progress_key(words.key)
    shortest = game.traits.shortest_word
    dealt = {word for word in words.words if len(word) >= shortest} or set(words.words)
    used = progress.used.get(key, frozenset()) & dealt
    return _SoFar(used, progress.right.get(key, frozenset()) & dealt, len(dealt) - len(used))
