"""Choosing a list, and a week or other group of it."""

from dataclasses import replace
from itertools import pairwise

from voicehang.dialogue import progress
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.language.group_numbers import number_in, numbered_groups
from voicehang.protocol.effects import LoadList
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED
from voicehang.protocol.words import WordList


def load(session: Session, intent: Intent) -> Session:
    return session.emit(LoadList(intent.argument))


def load_own(session: Session, _: Intent) -> Session:
    source = session.lists.own_source
    return session.emit(LoadList(source)) if source else session.say("setting-no-own-list")


def read_names(session: Session, _: Intent) -> Session:
    lists = session.lists
    return session.say("setting-lists", names=lists.built_in_names, own=bool(lists.own_source))


def describe(session: Session, _: Intent) -> Session:
    """Say how large the list is. Its words may be a test's, so only the desk shows them."""
    words = session.lists.current
    hints = sum(word in words.hints or word in words.sentences for word in words.words)
    count = len(words.words)
    return session.say("learning-preview", list=progress.title(words), count=count, hints=hints)


def list_loaded(session: Session, event: ListLoaded) -> Session:
    """Put the list in play, or only say why it could not be loaded."""
    session = session.emit(*event.remarks)
    words = event.words
    if words is None:
        return session
    if event.progress and session.dealing.remembered:
        session = progress.with_progress(session, event.progress)
    if event.changed:
        return _take_change(session, words)
    if event.source != MISSED:
        return _announce(_with_chosen(session, event.source, words), words)
    if not words.words:
        return session.say("learning-none-due")
    lists = replace(session.lists, missed=words, misspelled=event.misspelled)
    session = replace(session, lists=lists)
    return _announce(progress.forget(session, MISSED).override_settings(classic_length=0), words)


def choose_group(session: Session, intent: Intent) -> Session:
    """Load a group by its name, its number, or its place beside the one in play."""
    words = session.lists.chosen
    wanted = intent.argument
    names = list(words.groups)
    if wanted in words.choices:
        return _load_choice(session, words.choice(wanted))
    if not names:
        return read_groups(session, intent)
    if wanted in ("next", "previous"):
        step = 1 if wanted == "next" else -1
        place = names.index(words.group) + step if words.group else 0
        if not 0 <= place < len(names):
            return session.say("learning-no-further", group=words.group, way=wanted)
        wanted = names[place]
    elif wanted.isdecimal():
        numbered = numbered_groups(names, session.language)
        if wanted not in numbered:
            return read_groups(session.say("learning-no-such-number", number=wanted), intent)
        wanted = numbered[wanted]
    elif wanted == "all":
        wanted = ""
    return _load_choice(session, words.choice(wanted))


def read_groups(session: Session, _: Intent) -> Session:
    words = session.lists.chosen
    language = session.language
    if not words.groups:
        return session.say("learning-no-groups", list=words.name)
    names = [
        Message("learning-group", name=name, number=number, own=number == number_in(name, language))
        for number, name in numbered_groups(list(words.groups), language).items()
    ]
    return session.say("learning-groups", names=names, list=progress.title(words))


def other_reading(session: Session, _: Intent) -> Session:
    """Read the list's file in the next of the ways that it can be read."""
    words = session.lists.chosen
    if not (words.readings or words.reading):
        return session.say("learning-one-reading", list=words.name)
    if not words.reading:
        session = replace(session, lists=replace(session.lists, readings=words.readings))
    successors = dict(pairwise(("", *session.lists.readings)))
    following = successors.get(words.reading, "")  # the usual reading comes after the last
    session = session.say("learning-reading", reading=following, usual=not following)
    return _load_choice(session, following)


def _take_change(session: Session, words: WordList) -> Session:
    """Go on with the list as it now is. A word that is dealt, but has left the list, is dropped."""
    before = session.lists.chosen
    session = replace(session, lists=replace(session.lists, chosen=words))
    session = session.say("learning-changed", list=progress.title(words), count=len(words.words))
    dealt = session.game.used_word if session.game and session.live_board else ""
    is_gone = dealt in before.words and dealt not in words.words
    return rounds.apply_choices(session) if is_gone else session


def _with_chosen(session: Session, source: str, words: WordList) -> Session:
    lists = replace(session.lists, chosen=words, missed=None)
    if words.identity:
        earlier = {other: name for other, name in lists.own.items() if other != source}
        lists = replace(lists, own={**earlier, source: words.name})
    return replace(session, lists=lists).save_settings(word_list=source)


def _announce(session: Session, words: WordList) -> Session:
    """Name a newly chosen list and deal from it."""
    length = session.settings.length
    session = session.say(
        "setting-list",
        list=progress.title(words),
        length=length,
        count=len(words.words),
        fitting=len(words.by_length.get(length, ())),
    )
    return rounds.apply_choices(progress.mention_groups(session))


def _load_choice(session: Session, choice: str) -> Session:
    return session.emit(LoadList(session.settings.word_list, choice))
