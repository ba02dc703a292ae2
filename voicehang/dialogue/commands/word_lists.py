"""Choosing a list, and a week or other group of it."""

import re
from dataclasses import replace
from itertools import count, pairwise

from voicehang.dialogue.preview import USUAL_READING
from voicehang.dialogue.prompts import progress, rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import LoadList
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED


def load(s: Session, intent: Intent) -> Session:
    return s.do(LoadList(intent.argument))


def mine(s: Session, _: Intent) -> Session:
    return s.do(LoadList(s.own_list)) if s.own_list else s.say("setting-no-own-list")


def read_names(s: Session, _: Intent) -> Session:
    return s.say("setting-lists", names=s.list_names, own=bool(s.own_list))


def loaded(s: Session, event: ListLoaded) -> Session:
    s = s.do(*event.remarks)
    if (words := event.words) is None:
        return s
    if event.changed:
        s = replace(s, word_list=words)
        return s.say("learning-changed", list=progress.title(words), count=len(words.words))
    if event.source != MISSED:
        s = replace(s, word_list=words, missed=None).set(word_list=event.source)
        s = s if event.source in s.list_names else replace(s, own_list=event.source)
    elif words.words:
        s = progress.afresh(replace(s, missed=words), MISSED).set_for_now(classic_length=0)
    else:
        return s.say("learning-none-due")
    size = {"count": len(words.words), "fitting": len(words.by_length.get(s.settings.length, ()))}
    s = s.say("setting-list", list=progress.title(words), length=s.settings.length, **size)
    s = rounds.apply_choices(progress.mention_groups(s))
    for_a_class = s.screen.panel == "words" and len(s.players) > 1 and not s.missed
    return s.say("class-offer-to-share") if for_a_class else s


def choose_group(s: Session, intent: Intent) -> Session:
    """By its name, its number, or its place beside the one in play."""
    words, wanted = s.word_list, intent.argument
    names = list(words.groups)
    if wanted in words.choices:
        return _load(s, words.choice(wanted))
    if not names:
        return read_groups(s, intent)
    if wanted in ("next", "previous"):
        step = 1 if wanted == "next" else -1
        place = names.index(words.group) + step if words.group else 0
        if not 0 <= place < len(names):
            return s.say("learning-no-further", group=words.group, way=wanted)
        wanted = names[place]
    elif wanted.isdecimal():
        if wanted not in (numbered := _numbered(s)):
            return read_groups(s.say("learning-no-such-number", number=wanted), intent)
        wanted = numbered[wanted]
    elif wanted == "all":
        wanted = ""
    return _load(s, words.choice(wanted))


def read_groups(s: Session, _: Intent) -> Session:
    words = s.word_list
    if not words.groups:
        return s.say("learning-no-groups", list=words.name)
    names = [
        Message("learning-group", name=name, number=number, own=number == _number_in(s, name))
        for number, name in _numbered(s).items()
    ]
    return s.say("learning-groups", names=names, list=progress.title(words))


def other_reading(s: Session, intent: Intent) -> Session:
    """The next one, unless the window names one."""
    words = s.word_list
    if intent.argument:
        return _load(s, "" if intent.argument == USUAL_READING else intent.argument)
    if not (words.readings or words.reading):
        return s.say("learning-one-reading", list=words.name)
    s = s if words.reading else replace(s, readings=words.readings)
    following = dict(pairwise(("", *s.readings))).get(words.reading, "")
    return _load(s.say("learning-reading", reading=following, usual=not following), following)


def _load(s: Session, choice: str) -> Session:
    return s.do(LoadList(s.settings.word_list, choice))


def _numbered(s: Session) -> dict[str, str]:
    """Speech can give only a number. A group has the one in its name, or else a spare one."""
    own = {_number_in(s, name): name for name in reversed(list(s.word_list.groups))}
    spare = (str(number) for number in count(1) if str(number) not in own)
    numbers = {name: number for number, name in own.items() if number}
    return {numbers.get(name) or next(spare): name for name in s.word_list.groups}


def _number_in(s: Session, name: str) -> str:
    """The last, as in "Year 2, week five"."""
    spelled = {word: str(number) for number, word in enumerate(s.language.numbers, start=1)}
    longest_first = "|".join(reversed(spelled))
    found = re.findall(rf"[0-9]+|\b(?:{longest_first})\b", name.lower().replace("-", " "))
    return spelled.get(found[-1], found[-1].lstrip("0") or "0") if found else ""
