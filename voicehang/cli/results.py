"""`voicehang results`: every finished round, in sentences or as a table for a spreadsheet."""

from datetime import date

from voicehang.app.classroom.pupils import Classroom
from voicehang.app.reports import export, results_table, rounds, spreadsheets
from voicehang.cli.printing import print_lines, warn
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.storage import names
from voicehang.storage.profile import Profile
from voicehang.system.resources import language_codes


def run(as_csv: bool, name: str | None, language: Language, since: date = date.min) -> int:
    """Print one player's results in this language, and return the exit status."""

    def warn_of_fault(event: Event) -> None:
        if isinstance(event, Notice) and event.message:
            warn(language, event.message)

    profile = Profile(name, warn_of_fault, language)
    if name and profile.is_new:
        nearest = names.nearest(name)
        warn(language, Message("results-nobody", name=name, nearest=nearest, any=bool(nearest)))
    for code in language_codes():
        if code != language.code and profile.has_results_in(code, since):
            other = Message("window-language-value", value=code)
            warn(language, Message("results-elsewhere", name=other, code=code))
    if as_csv:
        rows = results_table.rows([profile], since)
        return print_lines(language, map(spreadsheets.line, rows), as_csv=True)
    history = list(profile.results.history())
    return print_lines(language, rounds.of_profile(Classroom(language), profile, history, since))


def run_for_all(as_csv: bool, language: Language, since: date = date.min) -> int:
    """Print every player's results in every language, and return the exit status."""
    classroom = Classroom(language)
    if as_csv:
        lines = map(spreadsheets.line, export.all_rounds(classroom, classroom.names(), since))
        status = print_lines(language, lines, as_csv=True)
    else:
        status = print_lines(language, rounds.of_pupils(classroom, classroom.names(), since))
    warn(language, *classroom.faults)
    return status
