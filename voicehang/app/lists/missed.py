"""The missed words, worked out from a player's results and from the lists as they are now."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from voicehang.app.lists import entries
from voicehang.app.lists.library import Library
from voicehang.games.scoring import assess
from voicehang.protocol.events import ListLoaded
from voicehang.protocol.lines import Message
from voicehang.protocol.results import MISSED, Result
from voicehang.protocol.words import WordList
from voicehang.rules import review
from voicehang.storage.classroom.library import ListEntry, StoredList, is_identity
from voicehang.storage.profile import Profile
from voicehang.storage.results import Entry
from voicehang.word_lists.builtin import load_builtin
from voicehang.word_lists.reading import ListError


class MissedWords:
    """One player's words under review. `history` is all their results, oldest first."""

    def __init__(self, profile: Profile, library: Library, history: Sequence[Entry]) -> None:
        self._library = library
        self._history = history
        self._lists: dict[str, StoredList] = {}  # those that the player has used, the latest first
        for source in filter(is_identity, reversed(profile.lists.groups())):
            with contextlib.suppress(ListError):
                self._lists[source] = library.latest(source)
        self._origins: dict[str, set[str]] = {}  # the lists in which each word was played
        for _, result in history:
            if result.word_list != MISSED:
                self._origins.setdefault(result.word, set()).add(_origin(result))

    def withdrawn(self) -> set[str]:
        """Return the words that have been mended or removed in every list that dealt them."""
        by_origin: dict[str, set[str]] = {}
        for stored in self._lists.values():
            by_origin[stored.identity] = set(stored.withdrawn)
            if stored.file_name not in self._library.built_in:
                by_origin.setdefault(stored.file_name, set()).update(stored.withdrawn)
        return {
            word
            for word, origins in self._origins.items()
            if all(word in by_origin.get(origin, ()) for origin in origins)
        }

    def cards(self) -> list[review.Card]:
        """Return the words under review, whether or not they are due."""
        withdrawn = self.withdrawn()
        days = ((when.date().toordinal(), assess(result)) for when, result in self._history)
        return [card for card in review.cards(days) if card.missed.word not in withdrawn]

    def due(self) -> ListLoaded:
        """Return the words that are due as a list, and say how many more are resting."""
        today = date.today().toordinal()
        cards = self.cards()
        due = [card for card in cards if card.due <= today]
        words = self.as_list(card.missed for card in due)
        remarks = []
        if waits := [card.due - today for card in cards if card.due > today]:
            remarks.append(Message("learning-resting", count=len(waits), days=min(waits)))
        misspelled = frozenset(card.missed.word for card in due if card.misspelled)
        return ListLoaded(MISSED, words, tuple(remarks), misspelled=misspelled)

    def as_list(self, results: Iterable[Result]) -> WordList:
        """Return a list of the results' words, without any that cannot be played.

        The results may have been edited, or be of a game in another language.
        """
        language = self._library.language
        known: dict[str, dict[str, ListEntry]] = {}
        found = []
        categories: dict[str, str] = {}
        for result in results:
            word = result.word
            origins = sorted(self._origins.get(word, ()), key=lambda each: each != _origin(result))
            for origin in origins:
                if origin not in known:
                    known[origin] = self._entries_in(origin)
                if origin in self._library.built_in:
                    category = load_builtin(origin, language.code).categories.get(word)
                    categories |= {word: category} if category else {}
            listed = next((known[each][word] for each in origins if word in known[each]), None)
            found.append(listed or self._as_stored(result))
        played = {entry.key for entry in found}
        playable = tuple(each for each in entries.playable(found, language) if each.key in played)
        words = entries.word_list_of(MISSED, playable)
        return replace(words, categories=categories, groups={}, homes={})

    def _entries_in(self, origin: str) -> dict[str, ListEntry]:
        """Return the entries that the list with this identity or name has now, by their words."""
        if origin in self._library.built_in:
            words = load_builtin(origin, self._library.language.code)
            return {entry.key: entry for entry in entries.entries_of(words)}
        found: dict[str, ListEntry] = {}
        for stored in self._lists.values():
            if origin in (stored.identity, stored.file_name):
                with contextlib.suppress(ListError):
                    listed = stored.entries or self._library.entries_in_file(stored)
                    found = {entry.key: entry for entry in listed} | found
        return found

    def _as_stored(self, result: Result) -> ListEntry:
        """Return an entry for a word whose list no longer has it, from what the result holds."""
        word = result.word
        written = result.capitals if result.capitals.lower() == word else word
        common = load_builtin("common", self._library.language.code)
        return ListEntry(written, result.clue or common.hints.get(word, ""), result.sentence)


def _origin(result: Result) -> str:
    """Return the identity of the round's list. A built-in list, or an old result, has a name."""
    return result.list_id or result.word_list
