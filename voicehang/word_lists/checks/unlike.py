"""Doubt the entries that are unlike the rest, as a title, a note or a scrap of prose is."""

import re
from collections.abc import Iterator
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.dictionary import Dictionary
from voicehang.word_lists.reading import Doubt

_FEWEST_OTHERS = 3  # that can show what is usual
_SMALL_WORD = 3  # letters, as in "line of symmetry" and "fish and chips"
# What "Easy come, easy go: soon lost" leaves as its hint, if it is cut at the comma.
_REST_OF_ENTRY = re.compile(r"(?P<rest>[\w' ,]{1,30}?)(?::| [-\u2013=]) ")


class _Usual:
    """What most entries of a list are like."""

    def __init__(self, words: WordList) -> None:
        self._others = len(words.words) - 1
        self.phrases = sum(" " in entry for entry in words.words)
        self.has_single_words = self._is_most(len(words.words) - self.phrases, 0.6)
        self.has_hints = self._is_most(len(words.hints), 0.75)
        self.has_no_hints = self._is_most(len(words.words) - len(words.hints), 0.9)
        self.has_no_capitals = self._is_most(len(words.words) - len(words.capitals), 0.75)

    def _is_most(self, count: int, fraction: float) -> bool:
        return count >= max(_FEWEST_OTHERS, self._others * fraction)


def unlike_entries(words: WordList, dictionary: Dictionary) -> Iterator[Doubt]:
    """Yield a doubt for each entry that does not seem to belong."""
    usual = _Usual(words)
    scraps = _scraps(words, usual, dictionary)
    for above, entry in pairwise(("", *words.words)):
        written = words.written(entry)
        lacks_hint = usual.has_hints and entry not in words.hints
        if lacks_hint and re.search(dictionary.rules.broken_off, words.hints.get(above, "")):
            message = Message("lists-rest-of-hint", entry=written, above=words.written(above))
            yield Doubt(message, (entry,))
        elif entry in scraps:
            yield Doubt(Message("lists-unlike", entry=written), (entry,))
        elif usual.has_no_capitals and _has_needless_capital(written, dictionary):
            yield Doubt(Message("lists-capital", entry=written, suggestion=entry), (entry,), entry)
    yield from _cut_entries(words)


def _scraps(words: WordList, usual: _Usual, dictionary: Dictionary) -> set[str]:
    """Return the phrases that seem to be bits of prose. One such casts doubt on those beside it."""
    phrases = {entry for entry in words.words if " " in entry and not dictionary.lists(entry)}
    scraps = {phrase for phrase in phrases if _is_scrap(phrase, words, usual, dictionary)}
    for upper, lower in pairwise(words.words) if scraps and usual.has_single_words else ():
        if upper in scraps and lower in phrases and lower not in words.hints:
            scraps.add(lower)
    return scraps


def _is_scrap(phrase: str, words: WordList, usual: _Usual, dictionary: Dictionary) -> bool:
    """Whether a phrase is more like part of a note or a sentence than like a term."""
    rules = dictionary.rules
    if re.search(rules.list_talk, phrase):
        return True
    first, *middle, last = words.written(phrase).split()
    if first[0].isupper() and last[0].isupper():  # "United States of America"
        return False
    has_hint = phrase in words.hints
    if usual.has_no_hints if has_hint else usual.has_hints:
        return True
    # A list with terms in it mostly has several, so less is asked of a phrase that is alone.
    is_odd_alone = usual.phrases == 1 and (
        any(len(word) > _SMALL_WORD for word in middle) or re.search(rules.small_word_first, phrase)
    )
    reads_like_prose = len(middle) > 1 or re.search(f"{rules.prose}|{rules.broken_off}", phrase)
    return usual.has_single_words and not has_hint and bool(is_odd_alone or reads_like_prose)


def _has_needless_capital(written: str, dictionary: Dictionary) -> bool:
    """Whether it is an ordinary word with a capital, which a pupil would have to give too."""
    word = written.lower()
    return (
        written != word
        and written == word.capitalize()
        and " " not in word
        and dictionary.rank(word) is not None
        and not dictionary.may_be_name(word)
    )


def _cut_entries(words: WordList) -> Iterator[Doubt]:
    """Yield a doubt for each of the few hints that seem to start with the end of their entry."""
    cut = {
        entry: found for entry, hint in words.hints.items() if (found := _REST_OF_ENTRY.match(hint))
    }
    if len(cut) > len(words.hints) / 3:
        return
    for entry, found in cut.items():
        written = words.written(entry)
        yield Doubt(Message("lists-cut-entry", entry=written, rest=found["rest"]), (entry,))
