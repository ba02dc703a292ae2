"""What a running game does with the other players' profiles."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicehang.app import results_table, spreadsheets
from voicehang.devices.terminal.screen import printable
from voicehang.language.language import Language
from voicehang.protocol.class_progress import Register
from voicehang.protocol.effects import ForClass
from voicehang.protocol.events import ClassChanged, Event, Notice
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED
from voicehang.storage import names, places
from voicehang.storage.folder import cause
from voicehang.storage.profile import Profile

_LONGEST_NAME = 60
_MOST_FAULTS = 3


class Classroom:
    """One task. `playing` is the profile whose turn it is."""

    def __init__(self, task: ForClass, playing: Profile, language: Language) -> None:
        self._task, self._playing, self._language = task, playing, language
        self._faults: list[Message] = []

    def carry_out(self) -> ClassChanged:
        task, remarks = self._task, []
        listed = list(filter(None, map(places.tidy_name, re.split(r"[,;\t\r\n]", task.argument))))
        if task.task == "add":
            remarks = self._add(listed)
        elif task.task == "remove":
            remarks = list(map(self._remove, listed))
        elif task.task == "share":
            given = [self.give_list(self._open(name)) for name in names.everyone()]
            remarks = [Message("class-shared", all=all(given))]
        histories = {name: list(self._open(name).results.saved()) for name in names.everyone()}
        if not histories.get(UNNAMED) and len(histories) > 1:
            histories.pop(UNNAMED, None)
        played = {name: [result for _, result in past] for name, past in histories.items()}
        register = Register.of(task.words, played)
        if task.task == "export":
            remarks = [self._export(Path(task.argument), register, results_table.rows(histories))]
        return ClassChanged(register, (*self._faults[:_MOST_FAULTS], *remarks))

    def give_list(self, profile: Profile) -> bool:
        """With a copy, so that it can be played after the teacher's memory stick has gone."""
        source, words, faults = self._task.source, self._task.words, len(self._faults)
        copy = self._playing.lists.copy_of(source)
        profile.lists.keep(source, copy if copy.is_file() else None, words.choice(), source)
        profile.settings.save({"word_list": source, "language": self._language.code})
        return len(self._faults) == faults

    def _open(self, name: str) -> Profile:
        def note(event: Event) -> None:
            if isinstance(event, Notice) and event.message:
                self._faults.append(Message("results-fault", name=name, fault=event.message))

        return Profile(name, note, self._language)

    def _add(self, given: Sequence[str]) -> list[Message]:
        if not all(name.isprintable() and len(name) <= _LONGEST_NAME for name in given):
            return [Message("class-not-a-name", most=_LONGEST_NAME)]
        added, known, alone = [], [], []
        for profile in map(self._open, given):
            alone = profile.newcomer()
            if not profile.is_new:
                known.append(profile.name)
            elif self.give_list(profile):
                added.append(profile.name)
        if len(given) == 1 and added:
            return alone
        news = {"class-added": added, "class-already": known}
        return [Message(kind, names=some, count=len(some)) for kind, some in news.items() if some]

    def _remove(self, name: str) -> Message:
        profile = self._open(name)
        if profile.is_new:
            return Message("class-unknown", name=printable(name))
        if profile.path == self._playing.path:
            return Message("class-playing", name=profile.name)
        try:
            places.put_away(profile.path)
        except OSError as error:
            return Message("class-not-removed", name=profile.name, cause=cause(error))
        return Message("class-removed", name=profile.name)

    def _export(
        self, path: Path, register: Register, rounds: Iterator[Sequence[object]]
    ) -> Message:
        def text(name: str, **values: str) -> str:
            return self._language.text(Message(name, **values))

        table: list[Sequence[object]] = [
            (text("window-player"), text("window-progress"), *register.words)
        ]
        table += [(text("window-hint"), "", *register.hints)] if any(register.hints) else []
        for name, row in register.rows.items():
            marks = (text("window-standing", standing=standing) for standing in row)
            table.append((name, row.count("known"), *marks))
        if path.suffix.lower() == ".csv":
            content = "".join(f"{spreadsheets.line(row)}\r\n" for row in table).encode("utf-8-sig")
        else:
            sheets = {text("class-words-sheet"): table, text("class-rounds-sheet"): list(rounds)}
            content = spreadsheets.workbook(sheets)
        try:
            path.write_bytes(content)
        except OSError as error:
            return Message("class-not-exported", file=path.name, cause=cause(error))
        return Message("class-exported", file=path.name, folder=path.parent.name)
