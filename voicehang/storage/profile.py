"""Everything that is kept for one player."""

import os
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.events import Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import BY_LANGUAGE, UNNAMED
from voicehang.storage import names, own_words, places
from voicehang.storage.folder import Folder, Owner
from voicehang.storage.lists import ListChoice, UsedLists
from voicehang.storage.membership import MembershipFile
from voicehang.storage.progress import ProgressFile
from voicehang.storage.results import ResultsFile
from voicehang.storage.rounds import SavedRounds
from voicehang.storage.settings import SettingsFile, SettingsInLanguage, saved_language
from voicehang.storage.unsaved import Unsaved
from voicehang.storage.voice.memory import VoiceMemoryFile
from voicehang.storage.voice.samples import SampleStore
from voicehang.system.resources import ENGLISH, language_codes, of_language


def language_of(name: str | None, unsaved: Unsaved | None = None) -> Language:
    """Return the language that the player last chose, or English."""
    code = saved_language(places.profile_folder(name), unsaved or Unsaved())
    return load_language(code if code in language_codes() else ENGLISH)


class Profile:
    """A player's files. Most settings serve every language, and all else is for `language` alone.

    Nothing here raises over a file: each fault is posted once, as a notice, and play goes on.
    A change that could not be written waits in `unsaved`. A new player's folder is made by the
    first save that works.
    """

    def __init__(
        self,
        name: str | None,
        post: Post,
        language: Language | None = None,
        unsaved: Unsaved | None = None,
    ) -> None:
        self.path = places.profile_folder(name)
        self.language = language or load_language()
        self._unsaved = unsaved = Unsaved() if unsaved is None else unsaved
        stored_name = names.stored(self.path)
        waiting_name = unsaved.players().get(self.path)
        self.name = stored_name or waiting_name or names.fitting(name, self.path)
        self.is_new = not (os.path.lexists(self.path) or waiting_name)

        waiting_files = partial(unsaved.first_content, self.path)
        owner = Owner(self.name, self.path, self._first_files, waiting_files)
        self._folder = Folder(of_language(self.path, self.language.code), owner, post)
        self.settings: SettingsFile | SettingsInLanguage
        shared = self._folder
        if self._folder.path == self.path:
            self.settings = SettingsFile(self._folder, unsaved)
        else:
            shared = Folder(self.path, owner, post)
            self.settings = SettingsInLanguage(
                shared=SettingsFile(shared, unsaved),
                own=SettingsFile(self._folder, unsaved, BY_LANGUAGE),
            )
        self.membership = MembershipFile(shared, unsaved)
        self.results = ResultsFile(self._folder, unsaved)
        self.rounds = SavedRounds(self._folder, unsaved)
        self.progress = ProgressFile(self._folder, unsaved)
        self.lists = UsedLists(self._folder, unsaved)
        self.samples = SampleStore(self._folder)
        self.voice_memory = VoiceMemoryFile(self._folder, unsaved)

        if self.name != self.path.name and not stored_name and os.path.lexists(self.path):
            # The first release stored no name. Any save writes it, so a failure here is no fault.
            Folder(self._folder.path, owner, lambda _: None).save(lambda: None)

    def newcomer(self) -> list[Message]:
        """Return the announcement of a new player, so that a mistyped name is noticed."""
        if not self.is_new or self.name == UNNAMED:
            return []
        nearest = names.nearest(self.name, self._unsaved)
        return [Message("class-new-player", name=self.name, nearest=nearest, any=bool(nearest))]

    def own_words(self) -> str:
        """Return the text of the player's file of own words, or "" if it cannot be used."""
        return own_words.read(self._folder)

    def has_results_in(self, code: str, since: date) -> bool:
        """Return whether a round in another language was finished on that day or later.

        A fault in that language's file is not told, as the file is not in use.
        """
        folder = Folder(of_language(self.path, code), self._folder.owner, lambda _: None)
        return any(when.date() >= since for when, _ in ResultsFile(folder, self._unsaved).history())

    def make(self, words: ListChoice | None, **settings: object) -> OSError | None:
        """Make a new profile with its language, this list and these settings, or not at all.

        Return any error. After one, they all wait to be saved.
        """
        if words is None and not settings and self.language.code == ENGLISH:
            return None if self._folder.save(lambda: None) else self._folder.last_fault
        with self._unsaved.together(self.path):
            self.settings.save({"language": self.language.code, **settings})
            if words:
                self.lists.keep(words)
                self.settings.save({"word_list": words.source})
        return None if os.path.lexists(self.path) else self._unsaved.fault(self.path)

    def close(self) -> None:
        """Try to write what is waiting, and free the unfinished round for the next game."""
        self._unsaved.retry(self.path)
        self.rounds.release()

    def _first_files(self) -> dict[Path, bytes]:
        files = {self._folder.path / own_words.NAME: self._own_words_example}
        if self.name != self.path.name:
            files[self.path / names.FILE] = names.content(self.name)
        return files

    @cached_property
    def _own_words_example(self) -> bytes:
        return own_words.example(self.language)
