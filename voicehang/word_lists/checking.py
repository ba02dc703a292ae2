"""Check a list's words, however they were read or edited, and say what looks wrong."""

from typing import NamedTuple

from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.reading import share


class Doubt(NamedTuple):
    """Something to ask the teacher. Its message quotes words, so a pupil must not be shown it."""

    message: Message
    entries: tuple[str, ...]  # as `WordList.words` has them
    suggestion: str = ""  # what to write in place of the one entry, with its capitals
    respellings: tuple[str, ...] = ()  # the ways to say the one entry, if it has two sounds


def check(words: WordList, language: Language) -> tuple[Doubt, ...]:
    """Return the doubts about a list's entries. A clean list has none."""
    if share(words.words, lambda word: " " not in word) < 0.7:
        return ()
    return tuple(
        Doubt(Message("lists-unlike", entry=words.written(word)), (word,))
        for word in words.words
        if word.count(" ") > 2
    )
