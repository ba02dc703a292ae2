"""Where a game gets its lists: the game's own, a file, the profile's copy, or the missed words."""

import contextlib
import logging
import os
from dataclasses import replace
from datetime import date
from pathlib import Path

from voicehang.games.scoring import assess
from voicehang.language.language import Language
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED, Result
from voicehang.protocol.words import WordList
from voicehang.rules import review
from voicehang.storage.lists import ListChoice
from voicehang.storage.profile import Profile
from voicehang.system.resources import list_names
from voicehang.word_lists.builtin import load_builtin
from voicehang.word_lists.cleaning import as_hint
from voicehang.word_lists.loading import ListError, Reading, clean_word, load_list

logger = logging.getLogger(__name__)


class ListLibrary:
    """Opens one player's lists, and follows the file of the one in play.

    A list's `source` is a built-in name or a file's path. A `group` of None is the one that the
    player last chose in that list.
    """

    def __init__(self, profile: Profile, language: Language) -> None:
        self._profile = profile
        self._language = language
        self._built_in = list_names(language.code)
        self._source = ""  # of the list in play
        self._words = WordList("", ())
        self._stamp: tuple[int, int] | None = None  # of its file; None for a built-in list

    def own_list(self) -> str:
        """Return the source of the latest list that came from a file, or "" if none has."""
        sources = reversed([*self._profile.lists.groups(), self._source])
        return next((source for source in sources if source not in ("", *self._built_in)), "")

    def load(self, source: str, group: str | None = None) -> ListLoaded:
        """Open a list that was chosen in the game, and remember its group, or say why it fails."""
        if self._language.built_in(source.lower()) == MISSED:
            return self._missed()
        try:
            return self.open(source, group, remember=True)
        except ListError as problem:
            return ListLoaded(source, None, (problem.message,))

    def if_changed(self) -> ListLoaded | None:
        """Read the list in play again if its file has changed. Return None if it has not."""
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
        """Put a list in play, and with `remember` save its group. Raises ListError.

        The profile's copy stands in for a file that fails, unless an option `asked` for the file.
        """
        given = source
        source = self._lasting_source(given)
        file = None if source in self._built_in else _file(source)
        remarks: tuple[Message, ...] = ()
        try:
            reading = self._read(given, source, group)
        except ListError as problem:
            gone = not os.path.lexists(_file(source))
            copy = self._profile.lists.copy_of(source)
            has_copy = file is not None and os.path.isfile(copy)  # noqa: PTH113 - Path may raise
            group_may_be_wrong = group and not gone
            if asked or not has_copy or group_may_be_wrong:
                raise
            reading = self._read(str(copy), source, group)
            file = None
            using_copy = Message("learning-copy", file=reading.words.name, gone=gone)
            remarks = (using_copy,) if gone else (problem.message, using_copy)
        words = _with_report(reading)
        same_file = source == self._source and words.reading == self._words.reading
        self._put_in_play(source, words, file, words.choice() if remember else None)
        if same_file and group:  # only the group is new, and the rest has been told
            return ListLoaded(source, words)
        return ListLoaded(source, words, remarks + reading.remarks())

    def _lasting_source(self, given: str) -> str:
        """Return a name for the list that holds in any language and from any folder."""
        name = self._language.built_in(given.lower())
        if name in self._built_in:
            return name
        if given.strip() and given not in self._profile.lists.groups():
            return str(_file(given).absolute())
        return given

    def _read(self, place: str, source: str, group: str | None) -> Reading:
        """Read the list known as `source` from `place`, which may be its copy."""
        if group is not None:
            return load_list(place, self._language, group)
        return self._in_group_if_it_has_one(place, self._profile.lists.groups().get(source, ""))

    def _in_group_if_it_has_one(self, place: str, group: str) -> Reading:
        """Read the group, or else the whole list with a doubt that says the group has gone."""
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
        """Follow this list from now on, and keep its `file` and `group` in the profile."""
        self._source = source
        self._words = words
        self._stamp = None
        if not words.built_in:
            self._stamp = _stamp(source) or (0, 0)  # so a file that comes back counts as changed
        if not words.built_in or (words.groups and group is not None):
            content = _content(file) if file else None
            saved_source = self._profile.settings.load().word_list
            self._profile.lists.keep(ListChoice(source, content, group, saved_source))

    def _missed(self) -> ListLoaded:
        """Return the missed words that are due, and say how many more are resting."""
        today = date.today().toordinal()
        history = self._profile.results.history()
        cards = review.cards((when.date().toordinal(), assess(result)) for when, result in history)
        due = [card.missed for card in cards if card.due <= today and self._can_deal(card.missed)]
        waits = [card.due - today for card in cards if card.due > today]
        resting = Message("learning-resting", count=len(waits), days=min(waits, default=0))
        return ListLoaded(MISSED, self._with_hints(due), (resting,) if waits else ())

    def _can_deal(self, result: Result) -> bool:
        """Return whether the result's word can be played.

        The results may have been edited, or be of a game in another language.
        """
        with contextlib.suppress(ListError):
            return clean_word(result.word, self._language) == result.word
        return False

    def _with_hints(self, due: list[Result]) -> WordList:
        """Return a list of the results' words, with their hints, sentences and capitals.

        The first release stored none of those, so the lists that are at hand are asked too.
        """
        at_hand = [self._words, load_builtin("common", self._language.code)]
        if (own := self.own_list()) not in ("", self._source):
            with contextlib.suppress(ListError):
                copy = str(self._profile.lists.copy_of(own))
                at_hand.insert(0, load_list(copy, self._language).words)
        hints = {}
        sentences = {}
        capitals = {}
        categories = {}
        for result in due:
            word = result.word
            from_built_in = result.word_list in self._built_in
            lists = at_hand
            if from_built_in:
                lists = [load_builtin(result.word_list, self._language.code), *at_hand]
            known = next((each for each in lists if word in each.hints), at_hand[0])
            hints[word] = as_hint(result.clue) or known.hints.get(word)
            sentences[word] = as_hint(result.sentence) or known.sentences.get(word)
            categories[word] = known.categories.get(word) if from_built_in else None
            fits = result.capitals.lower() == word
            capitals[word] = result.capitals if fits else known.capitals.get(word)
        return WordList(
            MISSED,
            tuple(hints),
            _without_blanks(hints),
            _without_blanks(categories),
            capitals=_without_blanks(capitals),
            sentences=_without_blanks(sentences),
        )


def _with_report(reading: Reading) -> WordList:
    """Return the words with the reading's doubts and skipped lines, for the window's preview."""
    if not (reading.doubts or reading.skipped):
        return reading.words  # the usual list is known by its identity
    return replace(reading.words, doubts=reading.doubts, skipped=reading.skipped)


def _without_blanks(facts: dict[str, str | None]) -> dict[str, str]:
    return {word: fact for word, fact in facts.items() if fact}


def _file(source: str) -> Path:
    return Path(os.path.expanduser(source))  # noqa: PTH111 - Path raises for Excel's ~$ files


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError as error:  # it was there a moment ago
        logger.error("A list could not be copied: %s", error.strerror)
        return None


def _stamp(source: str) -> tuple[int, int] | None:
    """Return the size and time of a list's file, or None if it cannot be found."""
    with contextlib.suppress(OSError, ValueError):
        status = _file(source).stat()
        return status.st_size, status.st_mtime_ns
    return None
