"""Everything that is kept for one player."""

import os

from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.events import Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED
from voicehang.storage import names, own_words, places
from voicehang.storage.folder import Folder
from voicehang.storage.lists import KeptLists
from voicehang.storage.progress import ProgressFile
from voicehang.storage.results import ResultsFile
from voicehang.storage.rounds import SavedRounds
from voicehang.storage.samples import SampleStore
from voicehang.storage.settings import SettingsFile, SettingsInLanguage, saved_language
from voicehang.system.resources import ENGLISH, language_codes, of_language


def language_of(name: str | None) -> Language:
    """The one that the player last chose."""
    code = str(saved_language(places.profile_folder(name))).strip().lower()
    return load_language(code if code in language_codes() else ENGLISH)


class Profile:
    """Nothing here raises over a file: each fault is posted once, as a notice, and play goes on.

    Settings and results that could not be saved are tried again with the next of their kind,
    and on closing. Most settings serve every language. All else is kept for `language` alone.
    """

    def __init__(self, name: str | None, post: Post, language: Language | None = None) -> None:
        self.path = places.profile_folder(name)
        self.language = language or load_language()
        own = of_language(self.path, self.language.code)
        first_files = {own / own_words.NAME: lambda: own_words.example(self.language)}
        self.is_new = not os.path.lexists(self.path)
        given, stored = places.tidy_name(name or ""), names.stored(self.path)
        if not given.isprintable() or places.folder_name(given) != self.path.name:
            given = ""
        self.name = stored or given or self.path.name
        if self.name != self.path.name:
            first_files[self.path / names.FILE] = lambda: names.content(self.name)
        self._folder = Folder(own, post, first_files)
        if self.name != self.path.name and not (stored or self.is_new):
            Folder(own, lambda _: None, first_files).save(lambda: None)  # or else next time
        self.settings = SettingsFile(self._folder)
        if own != self.path:
            self.settings = SettingsInLanguage(Folder(self.path, post, first_files), self._folder)
        self.results = ResultsFile(self._folder)
        self.rounds = SavedRounds(self._folder)
        self.progress = ProgressFile(self._folder)
        self.lists = KeptLists(self._folder)
        self.samples = SampleStore(self._folder)

    def newcomer(self) -> list[Message]:
        """A mistyped name would start a second history unnoticed, so a new one is announced."""
        if not self.is_new or self.name == UNNAMED:
            return []
        nearest = names.nearest(self.name)
        return [Message("class-new-player", name=self.name, nearest=nearest, any=bool(nearest))]

    def own_words(self) -> str:
        return own_words.read(self._folder)

    def close(self) -> None:
        """Write what is waiting, and free the saved round for the next game."""
        self.settings.flush()
        self.results.flush()
        self.rounds.let_go()
