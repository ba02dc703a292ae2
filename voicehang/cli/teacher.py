"""The teacher's subcommands. Each returns its exit status, or raises MessageError."""

import sys
from collections.abc import Sequence
from pathlib import Path

from voicehang.app.classroom import backup, roster
from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, name_some
from voicehang.app.lists.library import Library
from voicehang.app.reports import export
from voicehang.app.reports.home_list import write_home_list
from voicehang.app.reports.pupil_page import write_pupil_page
from voicehang.cli.printing import print_lines, tell, warn
from voicehang.cli.progress import progress_printer
from voicehang.devices.terminal.screen import printable
from voicehang.language.language import Language
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.settings import SettingChanges
from voicehang.storage import places


def list_players(classroom: Classroom) -> int:
    everyone = classroom.names()
    if not everyone:
        warn(classroom.language, Message("results-no-players"))
    return print_lines(classroom.language, map(printable, everyone))


def add_players(classroom: Classroom, path: Path) -> int:
    return _finish(classroom, classroom.add(roster.read_roster(path, classroom.language)))


def rename_player(classroom: Classroom, old: str, new: str) -> int:
    return _finish(classroom, [classroom.rename(old, new)])


def remove_player(classroom: Classroom, name: str) -> int:
    return _finish(classroom, [classroom.remove(name)])


def bring_back_player(classroom: Classroom, name: str) -> int:
    """Bring back the pupil of this name who was removed last."""
    wanted = {places.folder_name(spelling) for spelling in places.spellings_of(name)}
    removed = classroom.removed()
    for folder, known_as in removed.items():
        if folder.name in wanted or known_as == name:
            return _finish(classroom, [classroom.bring_back(folder)])
    others = name_some(list(dict.fromkeys(removed.values())))
    raise MessageError(
        Message("class-not-among-removed", name=name, names=others, any=bool(others))
    )


def pupils_named(
    classroom: Classroom, names: Sequence[str], group: str | None, everyone: bool
) -> list[str]:
    """Return the pupils who were named, with those of a named group, or else all of them."""
    members = classroom.members(group) if group else []
    if group and not members:
        raise MessageError(Message("class-no-such-group", group=group))
    pupils = classroom.names() if everyone else [*map(classroom.existing, names), *members]
    if not pupils:
        raise MessageError(Message("results-no-players" if everyone else "cli-give-to-whom"))
    return list(dict.fromkeys(pupils))


def give(
    classroom: Classroom,
    pupils: Sequence[str],
    list_name: str | None,
    group: str,
    settings: SettingChanges,
    replace: bool,
) -> int:
    """Give the pupils a list and settings. Unless told to `replace` another list, ask first."""
    language = classroom.language
    given = None
    if list_name is not None:
        library = classroom.library(language.code)
        source = library.source_of(list_name, must_exist=True)
        reading = library.read(source, group)
        warn(language, *reading.all_doubts)
        given = GivenList(source, reading.words.choice(), language)
        losing = [] if replace else classroom.would_replace(pupils, given)
        if losing and not _may_replace(language, losing):
            raise MessageError(Message("cli-give-not-replaced", names=name_some(losing)))
    return _finish(classroom, classroom.give(pupils, Assignment(given, settings)))


def report(classroom: Classroom, name: str | None, path: Path) -> int:
    return _finish(classroom, [write_pupil_page(classroom, classroom.existing(name), path)])


def export_class(classroom: Classroom, path: Path) -> int:
    return _finish(classroom, [export.export_class(classroom, path)])


def home_list(language: Language, list_name: str, group: str, path: Path) -> int:
    library = Library(language, progress_printer(language))
    words = library.read(library.source_of(list_name, must_exist=True), group).words
    return tell(language, *write_home_list(words, language, path))


def back_up(classroom: Classroom, name: str | None, path: Path) -> int:
    pupils = None if name is None else [classroom.existing(name)]
    return _finish(classroom, backup.back_up(classroom, path, pupils))


def restore(classroom: Classroom, path: Path) -> int:
    return _finish(classroom, backup.restore(classroom, path))


def _may_replace(language: Language, pupils: Sequence[str]) -> bool:
    """Ask whether these pupils' lists may be replaced. With nobody there to ask, they may not."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    tell(language, Message("class-replace", names=name_some(pupils), count=len(pupils)))
    yes = language.tidy(language.text(Message("window-yes")))
    return language.tidy(sys.stdin.readline()) in (yes, yes[0])


def _finish(classroom: Classroom, remarks: Sequence[Message]) -> int:
    """Print the remarks and any faults. The status is 1 if a pupil's change could not be saved."""
    warn(classroom.language, *classroom.faults)
    return tell(classroom.language, *remarks) or int(classroom.has_failed)
