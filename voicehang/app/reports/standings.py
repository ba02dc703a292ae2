"""How each pupil stands with their own list, in each language that they play in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from voicehang.app.classroom.pupils import Classroom
from voicehang.dialogue.progress import title
from voicehang.games.scoring import assess
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED, Settings
from voicehang.protocol.words import WordList
from voicehang.rules.scoring import Assessment
from voicehang.storage.profile import Profile
from voicehang.storage.results import Entry
from voicehang.system.resources import language_codes
from voicehang.word_lists.reading import ListError

# "Shaky" is right with much help. "Missed" is a lost round of guessing, or a word given up.
Mark = Literal["spelled", "guessed", "shaky", "misspelled", "missed", "untried"]
NEEDS_PRACTICE: tuple[Mark, ...] = ("misspelled", "missed", "shaky")

_MOST_SHOWN_WHOLE = 500  # words. Of a longer list, a table has only those that have been played


@dataclass(frozen=True)
class Standing:
    """One pupil against their list in one language."""

    name: str
    language: str
    words: WordList  # with no words if their list cannot be read
    marks: Mapping[str, Mark]  # of the list's words that they have played
    rounds: int  # in any list
    last_played: date | None

    @cached_property
    def counts(self) -> Counter[Mark]:
        return Counter(self.marks.values())

    @cached_property
    def to_practise(self) -> list[str]:
        """The words that need practice, as the list writes them."""
        needed = (word for word, mark in self.marks.items() if mark in NEEDS_PRACTICE)
        return sorted(map(self.words.written, needed), key=str.lower)

    @property
    def untried(self) -> int:
        return len(self.words.words) - len(self.marks)

    @property
    def summary(self) -> Message:
        return Message(
            "report-standing",
            list=title(self.words),
            count=len(self.words.words),
            spelled=self.counts["spelled"],
            guessed=self.counts["guessed"],
            practise=len(self.to_practise),
            untried=self.untried,
        )


class Grid(NamedTuple):
    """The pupils who have one list, against its words."""

    words: WordList
    columns: tuple[str, ...]  # the words that are shown
    standings: list[Standing]


class Standings:
    """Works out standings. Each list is read once, however many pupils have it."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._lists: dict[tuple[str, str, str], WordList] = {}

    def of_class(self) -> list[Standing]:
        """Return every pupil's. The player with no name is left out until they have played."""
        found = [
            self.of(profile, profile.results.history())
            for name in self._classroom.in_turn(self._classroom.names())
            for profile in self.profiles(name)
        ]
        return [each for each in found if each.rounds or each.name != UNNAMED] or found

    def profiles(self, name: str) -> Iterator[Profile]:
        """Yield a pupil's profile in their language, and in any other with results or a list."""
        own = self._classroom.open_with_lists(name)
        yield own
        for code in language_codes():
            if code != own.language.code:
                other = self._classroom.open_with_lists(name, load_language(code))
                has_list = other.settings.load().word_list != Settings().word_list
                if has_list or next(other.results.history(), None):
                    yield other

    def of(self, profile: Profile, history: Iterable[Entry]) -> Standing:
        words = self.list_of(profile)
        spelling: dict[str, Assessment] = {}
        guessing: dict[str, Assessment] = {}
        rounds = 0
        last_played = None
        for when, result in history:
            rounds += 1
            last_played = when.date()
            assessment = assess(result)
            if assessment.solo:
                (spelling if assessment.tests_spelling else guessing)[result.word] = assessment
        # Only a test shows whether a word can be spelled, so no later guessing outweighs it.
        latest = guessing | spelling
        marks = {word: mark_of(latest[word]) for word in words.words if word in latest}
        return Standing(profile.name, profile.language.code, words, marks, rounds, last_played)

    def list_of(self, profile: Profile) -> WordList:
        """Return the list and group that the pupil plays, as the game would open them."""
        source = profile.settings.load().word_list
        key = (profile.language.code, source, profile.lists.groups().get(source, ""))
        if key not in self._lists:
            self._lists[key] = self._read(*key)
        return self._lists[key]

    def _read(self, code: str, source: str, group: str) -> WordList:
        library = self._classroom.library(code)
        for choice in dict.fromkeys((group, "")):
            try:
                return library.read(source, choice).words
            except ListError:
                continue
        return WordList(self._classroom.language.text(Message("report-list-lost")), ())


def mark_of(assessment: Assessment) -> Mark:
    """Return what one round shows about its word."""
    if not assessment.needs_work:
        return "spelled" if assessment.tests_spelling else "guessed"
    if assessment.tests_spelling and (
        assessment.result.misses or assessment.result.outcome == "lost"
    ):
        return "misspelled"
    return "shaky" if assessment.won else "missed"


def grids(standings: Sequence[Standing]) -> list[Grid]:
    """Return a grid for each list and group that any of the pupils has."""
    by_list: dict[tuple[str, str, str], list[Standing]] = {}
    for standing in standings:
        words = standing.words
        by_list.setdefault((words.key, words.choice(), standing.language), []).append(standing)
    found = []
    for sharing in by_list.values():
        words = sharing[0].words
        columns = words.words
        if len(columns) > _MOST_SHOWN_WHOLE:
            played = set().union(*(standing.marks for standing in sharing))
            columns = tuple(word for word in columns if word in played)
        found.append(Grid(words, columns, sharing))
    return sorted(found, key=lambda grid: (grid.words.name.casefold(), grid.words.group))
