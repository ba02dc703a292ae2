"""Where a game gets its lists: the game's own, a file, the profile's copy, or the missed words."""

import contextlib
import os
from dataclasses import replace
from datetime import date
from pathlib import Path

from voicehang.language.language import Language
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED, Result
from voicehang.protocol.words import WordList
from voicehang.rules import review
from voicehang.storage.profile import Profile
from voicehang.system.resources import list_names
from voicehang.word_lists.builtin import load_builtin
from voicehang.word_lists.cleaning import as_hint
from voicehang.word_lists.loading import ListError, Reading, clean_word, load_list


class Shelf:
    """It knows which list is in play, so that it can tell when that one's file changes."""

    def __init__(self, profile: Profile, language: Language) -> None:
        self._profile, self._language = profile, language
        self._built_in = list_names(language.code)
        self._source, self._words = "", WordList("", ())
        self._stamp: tuple[int, int] | None = None

    def own_list(self) -> str:
        """The latest that came from a file."""
        sources = reversed([*self._profile.lists.groups(), self._source])
        return next((source for source in sources if source not in ("", *self._built_in)), "")

    def load(self, source: str, group: str | None = None) -> ListLoaded:
        """A choice made in the game, whose group is remembered."""
        if self._language.built_in(source.lower()) == MISSED:
            return self._missed()
        try:
            return self.open(source, group, remember=True)
        except ListError as problem:
            return ListLoaded(source, None, (problem.message,))

    def if_changed(self) -> ListLoaded | None:
        if self._stamp is None or _stamp(self._source) in (self._stamp, None):
            return None
        self._stamp = _stamp(self._source)
        try:
            reading = self._in_group_if_it_has_one(self._source, self._words.choice())
        except ListError as problem:
            remarks = problem.message, Message("learning-as-before")
            return ListLoaded(self._source, None, remarks, changed=True)
        self._put_in_play(self._source, reading.words, _file(self._source), None)
        return ListLoaded(self._source, _with_report(reading), reading.remarks(), changed=True)

    def open(
        self, source: str, group: str | None, asked: bool = False, remember: bool = False
    ) -> ListLoaded:
        """Unless it was `asked` for by an option, the copy stands in for a file that has failed."""
        given, kept = source, self._profile.lists
        if (name := self._language.built_in(source.lower())) in self._built_in:
            source = name
        elif source.strip() and source not in kept.groups():
            source = str(_file(source).absolute())  # the next launch may be from another folder
        file = None if source in self._built_in else _file(source)
        remarks: tuple[Message, ...] = ()
        try:
            reading = self._read(given, source, group)
        except ListError as problem:
            gone, copy = not os.path.lexists(_file(source)), kept.copy_of(source)
            if asked or not file or not os.path.isfile(copy) or (group and not gone):  # noqa: PTH113
                raise
            reading, file = self._read(str(copy), source, group), None
            remarks = (Message("learning-copy", file=reading.words.name, gone=gone),)
            remarks = remarks if gone else (problem.message, *remarks)
        words = _with_report(reading)
        same_file = source == self._source and words.reading == self._words.reading
        self._put_in_play(source, words, file, words.choice() if remember else None)
        return ListLoaded(source, words, () if same_file and group else remarks + reading.remarks())

    def _read(self, place: str, source: str, group: str | None) -> Reading:
        if group is not None:
            return load_list(place, self._language, group)
        return self._in_group_if_it_has_one(place, self._profile.lists.groups().get(source, ""))

    def _in_group_if_it_has_one(self, place: str, group: str) -> Reading:
        if not group:
            return load_list(place, self._language)
        with contextlib.suppress(ListError):
            return load_list(place, self._language, group)
        reading = load_list(place, self._language)
        gone = Message("learning-group-gone", group=as_hint(group))
        return replace(reading, doubts=(gone, *reading.doubts))

    def _put_in_play(
        self, source: str, words: WordList, file: Path | None, group: str | None
    ) -> None:
        self._source, self._words = source, words
        self._stamp = None if words.built_in else _stamp(source) or (0, 0)
        if not words.built_in or (words.groups and group is not None):
            self._profile.lists.keep(source, file, group, self._profile.settings.load().word_list)

    def _missed(self) -> ListLoaded:
        today, history = date.today().toordinal(), self._profile.results.history()
        cards = review.cards((when.date().toordinal(), result) for when, result in history)
        due = [card.missed for card in cards if card.due <= today and self._can_deal(card.missed)]
        waits = [card.due - today for card in cards if card.due > today]
        resting = Message("learning-resting", count=len(waits), days=min(waits, default=0))
        return ListLoaded(MISSED, self._with_hints(due), (resting,) if waits else ())

    def _can_deal(self, result: Result) -> bool:
        """The results may have been edited, or be of a game in another language."""
        with contextlib.suppress(ListError):
            return clean_word(result.word, self._language) == result.word
        return False

    def _with_hints(self, due: list[Result]) -> WordList:
        """The first release stored no hints, so the lists that are at hand are asked too."""
        at_hand = [self._words, load_builtin("common", self._language.code)]
        if (own := self.own_list()) not in ("", self._source):
            with contextlib.suppress(ListError):
                copy = str(self._profile.lists.copy_of(own))
                at_hand.insert(0, load_list(copy, self._language).words)
        hints, sentences, capitals, categories = {}, {}, {}, {}
        for result in due:
            word, name = result.word, result.word_list
            lists = (
                [load_builtin(name, self._language.code), *at_hand]
                if name in self._built_in
                else at_hand
            )
            known = next((each for each in lists if word in each.hints), at_hand[0])
            hints[word] = as_hint(result.clue) or known.hints.get(word)
            sentences[word] = as_hint(result.sentence) or known.sentences.get(word)
            categories[word] = known.categories.get(word) if name in self._built_in else None
            fits = result.capitals.lower() == word
            capitals[word] = result.capitals if fits else known.capitals.get(word)
        return WordList(
            MISSED,
            tuple(hints),
            _given(hints),
            _given(categories),
            capitals=_given(capitals),
            sentences=_given(sentences),
        )


def _with_report(reading: Reading) -> WordList:
    if not (reading.doubts or reading.skipped):
        return reading.words  # the usual list is known by its identity
    return replace(reading.words, doubts=reading.doubts, skipped=reading.skipped)


def _given(facts: dict[str, str | None]) -> dict[str, str]:
    return {word: fact for word, fact in facts.items() if fact}


def _file(source: str) -> Path:
    return Path(os.path.expanduser(source))  # noqa: PTH111 - Path raises for Excel's ~$ files


def _stamp(source: str) -> tuple[int, int] | None:
    with contextlib.suppress(OSError, ValueError):
        status = _file(source).stat()
        return status.st_size, status.st_mtime_ns
    return None
