"""What a running game does with the other players' profiles."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicehang.app import results_table, spreadsheets
from voicehang.app.class_progress import class_progress
from voicehang.devices.terminal.screen import printable
from voicehang.protocol.class_progress import ClassProgress
from voicehang.protocol.effects import ForClass
from voicehang.protocol.events import ClassChanged, Event, Notice
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED
from voicehang.storage import names, places, presence
from voicehang.storage.folder import cause
from voicehang.storage.profile import Profile
from voicehang.storage.unsaved import Unsaved

logger = logging.getLogger(__name__)

_LONGEST_NAME = 60
_MOST_FAULTS = 3

Row = Sequence[object]


class Classroom:
    """Carries out one task for the class. `playing` is the profile whose turn it is."""

    def __init__(self, task: ForClass, playing: Profile, unsaved: Unsaved) -> None:
        self._task = task
        self._playing = playing
        self._unsaved = unsaved
        self._language = playing.language
        self._faults: list[Message] = []  # in the players' files

    def carry_out(self) -> ClassChanged:
        """Do the task, and return how the class stands afterwards."""
        task = self._task
        remarks = []
        if task.task == "add":
            remarks = self._add(_names_in(task.argument))
        elif task.task == "remove":
            remarks = [self._remove(name) for name in _names_in(task.argument)]
        elif task.task == "share":
            remarks = [self._share()]

        everyone = names.everyone(self._unsaved)
        histories = {name: list(self._open(name).results.history()) for name in everyone}
        if not histories.get(UNNAMED) and len(histories) > 1:
            histories.pop(UNNAMED, None)
        played = {name: [result for _, result in past] for name, past in histories.items()}
        progress = class_progress(task.words, played)
        if task.task == "export":
            remarks = [self._export(Path(task.argument), progress, results_table.rows(histories))]
        return ClassChanged(progress, (*self._faults[:_MOST_FAULTS], *remarks))

    def _open(self, name: str) -> Profile:
        """Return a player's profile, whose faults are told with their name."""

        def note(event: Event) -> None:
            if isinstance(event, Notice) and event.message:
                self._faults.append(Message("results-fault", name=name, fault=event.message))

        return Profile(name, note, self._language, self._unsaved)

    def _give_list(self, profile: Profile) -> None:
        profile.give_list(self._task.source, self._task.words.choice())

    def _share(self) -> Message:
        for name in names.everyone(self._unsaved):
            entered = presence.enter(places.profile_folder(name))
            profile = self._open(name)
            if not profile.is_new:  # another game may just have removed them
                self._give_list(profile)
            entered.release()
        return Message("class-shared", all=not self._faults)

    def _add(self, given: Sequence[str]) -> list[Message]:
        """Make a profile for each new name, and return what to say about it."""
        if not all(name.isprintable() and len(name) <= _LONGEST_NAME for name in given):
            return [Message("class-not-a-name", most=_LONGEST_NAME)]
        added = []
        known = []
        failed = []
        last_error = None
        for name in given:
            # A failure to make it is told once for all, below.
            profile = Profile(name, lambda _: None, self._language, self._unsaved)
            if not profile.is_new:
                known.append(profile.name)
            elif error := self._make(profile):
                failed.append(profile.name)
                last_error = error
            elif len(given) == 1:
                return profile.newcomer()
            else:
                added.append(profile.name)

        remarks = []
        if added:
            remarks.append(Message("class-added", names=added, count=len(added)))
        if known:
            remarks.append(Message("class-already", names=known, count=len(known)))
        if last_error:
            remarks.append(Message("class-not-added", names=failed, cause=cause(last_error)))
        return remarks

    def _make(self, profile: Profile) -> OSError | None:
        """Make a new player's profile now or never, and return the error if that fails."""
        self._give_list(profile)
        if os.path.lexists(profile.path):
            return None
        error = self._unsaved.fault(profile.path)
        self._unsaved.discard(profile.path)
        return error

    def _remove(self, name: str) -> Message:
        """Remove a player if nothing stands in the way, and return what to say about it."""
        profile = self._open(name)
        if profile.is_new:
            return Message("class-unknown", name=printable(name))
        if profile.path == self._playing.path:
            return Message("class-playing", name=profile.name)
        self._unsaved.retry(profile.path)
        if unsaved_because := self._unsaved.fault(profile.path):
            return Message("class-not-removed", name=profile.name, cause=cause(unsaved_because))
        try:
            presence.remove(profile.path)
        except presence.InUseError:
            return Message("class-in-another-game", name=profile.name)
        except OSError as error:
            logger.exception("A player could not be removed")
            return Message("class-not-removed", name=profile.name, cause=cause(error))
        return Message("class-removed", name=profile.name)

    def _export(self, path: Path, progress: ClassProgress, rounds: Iterator[Row]) -> Message:
        """Write the class's table as CSV, or as a workbook that also has every round."""
        table = self._table(progress)
        if path.suffix.lower() == ".csv":
            content = "".join(f"{spreadsheets.line(row)}\r\n" for row in table).encode("utf-8-sig")
        else:
            words_sheet = self._text("class-words-sheet")
            rounds_sheet = self._text("class-rounds-sheet")
            content = spreadsheets.workbook({words_sheet: table, rounds_sheet: list(rounds)})
        try:
            path.write_bytes(content)
        except OSError as error:
            # The file's name is left out, as nothing that was typed is logged.
            logger.error("The class could not be exported: %s", error.strerror)
            return Message("class-not-exported", file=path.name, cause=cause(error))
        return Message("class-exported", file=path.name, folder=path.parent.name)

    def _table(self, progress: ClassProgress) -> list[Row]:
        """Return a row of words, one of their hints if there are any, and one for each player."""
        heading = (self._text("window-player"), self._text("window-progress"), *progress.words)
        table: list[Row] = [heading]
        if any(progress.hints):
            table.append((self._text("window-hint"), "", *progress.hints))
        for name, standings in progress.rows.items():
            marks = (self._text("window-standing", standing=standing) for standing in standings)
            table.append((name, standings.count("known"), *marks))
        return table

    def _text(self, name: str, **values: str) -> str:
        return self._language.text(Message(name, **values))


def _names_in(text: str) -> list[str]:
    """Return the names in a list that was typed or pasted."""
    tidied = (places.tidy_name(name) for name in re.split(r"[,;\t\r\n]", text))
    return [name for name in tidied if name]
