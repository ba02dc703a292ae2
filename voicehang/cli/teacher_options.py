"""The options of the teacher's subcommands, and the calls that run them.

What they need is imported only when one runs, so that a game does not load it.
"""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from voicehang.cli.parser import Parser, Subcommand
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.settings import CHOICES, SettingChanges

if TYPE_CHECKING:
    from voicehang.app.classroom.pupils import Classroom

_ON_OR_OFF = ("on", "off")


def _classroom(parser: Parser) -> "Classroom":
    from voicehang.app.classroom.pupils import Classroom
    from voicehang.cli.progress import progress_printer

    return Classroom(parser.language, progress=progress_printer(parser.language))


def _players_options(parser: Parser) -> None:
    parser.add_language()
    parser.add("--add", "cli-add", type=Path, metavar="FILE")
    parser.add("--rename", "cli-rename", nargs=2, metavar=("OLD", "NEW"))
    parser.add("--remove", "cli-remove", metavar="NAME")
    parser.add("--bring-back", "cli-bring-back", metavar="NAME")


def _players(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    changes = (options.add, options.rename, options.remove, options.bring_back)
    if sum(change is not None for change in changes) > 1:
        parser.error(parser.text("cli-one-change"))
    classroom = _classroom(parser)
    if options.add is not None:
        return teacher.add_players(classroom, options.add)
    if options.rename is not None:
        return teacher.rename_player(classroom, *options.rename)
    if options.remove is not None:
        return teacher.remove_player(classroom, options.remove)
    if options.bring_back is not None:
        return teacher.bring_back_player(classroom, options.bring_back)
    return teacher.list_players(classroom)


def _give_options(parser: Parser) -> None:
    from voicehang.games.registry import GAMES

    on_or_off = parser.one_of(_ON_OR_OFF)
    parser.add("--profile", "cli-give-profile", action="append", default=[], metavar="NAME")
    parser.add("--pupils", "cli-give-pupils", metavar="GROUP")
    parser.add_flag("--all", "cli-give-all")
    parser.add_language()
    parser.add("--words", "cli-given-list", metavar="LIST")
    parser.add("--group", "cli-group", default="", metavar="NAME")
    parser.add_flag("--replace", "cli-replace")
    parser.add("--game", "cli-game", type=parser.one_of(list(GAMES)), metavar="NAME")
    parser.add("--level", "cli-given-level", type=parser.one_of(CHOICES["level"]), metavar="LEVEL")
    parser.add("--practice", "cli-practice", type=on_or_off, metavar="on|off")
    parser.add("--strict-spelling", "cli-strict-spelling", type=on_or_off, metavar="on|off")


def _give(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    given = vars(options)
    settings = {name: given[name] for name in ("game", "level") if given[name]}
    settings |= {
        name: given[name] == "on" for name in ("practice", "strict_spelling") if given[name]
    }
    if options.words is None and (options.group or not settings):
        parser.error(parser.text("cli-give-what"))
    classroom = _classroom(parser)
    pupils = teacher.pupils_named(classroom, options.profile, options.pupils, options.all)
    changes = cast(SettingChanges, settings)
    return teacher.give(classroom, pupils, options.words, options.group, changes, options.replace)


def _report_options(parser: Parser) -> None:
    parser.add_profile()
    parser.add_language()
    parser.add("out", "cli-out", type=Path, metavar="OUT.html")


def _report(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    return teacher.report(_classroom(parser), options.profile, options.out)


def _export_options(parser: Parser) -> None:
    parser.add_language()
    parser.add("out", "cli-out", type=Path, metavar="OUT.xlsx")


def _export(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    return teacher.export_class(_classroom(parser), options.out)


def _sheet_options(parser: Parser) -> None:
    parser.add_language()
    parser.add("--group", "cli-group", default="", metavar="NAME")
    parser.add("words", "cli-given-list", metavar="LIST")
    parser.add("out", "cli-out", type=Path, metavar="OUT.html|OUT.brf")


def _sheet(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    return teacher.home_list(parser.language, options.words, options.group, options.out)


def _backup_options(parser: Parser) -> None:
    parser.add("--profile", "cli-backup-profile", metavar="NAME")
    parser.add_language()
    parser.add("out", "cli-out", type=Path, metavar="OUT.zip")


def _backup(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    return teacher.back_up(_classroom(parser), options.profile, options.out)


def _restore_options(parser: Parser) -> None:
    parser.add_language()
    parser.add("file", "cli-backup-file", type=Path, metavar="FILE.zip")


def _restore(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import teacher

    return teacher.restore(_classroom(parser), options.file)


def _desk_options(parser: Parser) -> None:
    parser.add("--profile", "cli-desk-profile", metavar="NAME")
    parser.add_language()
    parser.add_flag("--from-game", "cli-from-game")


def _desk(parser: Parser, options: Namespace) -> int:
    from voicehang.window.remote import has_display

    if not has_display():
        raise MessageError(Message("desk-no-display"))
    try:
        from voicehang.desk import application
    except ImportError as error:
        if not str(error.name).startswith(("PySide", "Qt", "shiboken")):
            raise
        raise MessageError(Message("desk-no-qt")) from None
    return application.run(parser.language, options.profile, behind_door=options.from_game)


SUBCOMMANDS = {
    "desk": Subcommand(_desk_options, _desk),
    "players": Subcommand(_players_options, _players),
    "give": Subcommand(_give_options, _give),
    "report": Subcommand(_report_options, _report),
    "export": Subcommand(_export_options, _export),
    "sheet": Subcommand(_sheet_options, _sheet),
    "backup": Subcommand(_backup_options, _backup),
    "restore": Subcommand(_restore_options, _restore),
}
