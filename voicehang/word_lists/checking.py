"""Check a list's words, however they were read or edited, and say what looks wrong."""

from collections.abc import Iterator
from itertools import chain

from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.checks.unknown import unknown_entries
from voicehang.word_lists.checks.unlike import unlike_entries
from voicehang.word_lists.dictionary import all_dictionaries
from voicehang.word_lists.heteronyms import load_heteronyms
from voicehang.word_lists.reading import Doubt

__all__ = ["Doubt", "check"]

MOST_DOUBTS = 50


def check(words: WordList, language: Language) -> tuple[Doubt, ...]:
    """Return the doubts about a list's entries, at most one for each. A clean list has none."""
    if words.built_in:
        return ()
    dictionaries = all_dictionaries(language.code)
    doubts: dict[tuple[str, ...], Doubt] = {}
    for doubt in chain(
        unknown_entries(words, dictionaries),
        unlike_entries(words, dictionaries[0]),
        _two_sounds(words, language),
    ):
        if len(doubts) == MOST_DOUBTS:
            return (*doubts.values(), Doubt(Message("lists-more-doubts", most=MOST_DOUBTS), ()))
        doubts.setdefault(doubt.entries, doubt)
    return tuple(doubts.values())


def _two_sounds(words: WordList, language: Language) -> Iterator[Doubt]:
    """Ask how to say each word with two sounds whose sense the teacher has set.

    A bare word needs no asking, as it borrows a sentence and the sound that goes with it.
    """
    for word, senses in load_heteronyms(language.code).items():
        has_own_sense = word in words.sentences or word in words.hints
        if has_own_sense and word not in words.respellings:
            ways = [
                Message("lists-sense", respelling=sense.respelling, gloss=sense.gloss)
                for sense in senses
            ]
            message = Message("lists-two-sounds", entry=words.written(word), ways=ways)
            yield Doubt(message, (word,), respellings=tuple(sense.respelling for sense in senses))
