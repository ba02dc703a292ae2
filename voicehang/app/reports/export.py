"""The class's results as a spreadsheet."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from voicehang.app.classroom.pupils import Classroom
from voicehang.app.reports import results_table, spreadsheets
from voicehang.app.reports.spreadsheets import Row
from voicehang.app.reports.standings import Standing, Standings, grids
from voicehang.app.saving import saved, saving
from voicehang.dialogue.progress import title
from voicehang.language.language import Language
from voicehang.protocol.lines import Message

CLASS_COLUMNS = ("pupil", "spelled", "guessed", "practise", "untried", "list", "language", "last")


def export_class(classroom: Classroom, path: Path) -> Message:
    """Write a workbook with the class table, each list's words and every round.

    A CSV file has only the words. Raises MessageError.
    """
    language = classroom.language
    with saving(path, ".xlsx", ".csv"):
        standings = Standings(classroom).of_class()
        words = _words(standings, language)
        if path.suffix.lower() == ".csv":
            spreadsheets.write_csv(path, words)
        else:
            rounds = all_rounds(classroom, classroom.names(), date.min)
            sheets = {"class": _class(standings, language), "words": words, "rounds": rounds}
            titled = {
                language.text(Message("report-sheet", sheet=sheet)): rows
                for sheet, rows in sheets.items()
            }
            spreadsheets.write_workbook(path, titled)
    return saved(path)


def export_rounds(classroom: Classroom, path: Path, pupils: Sequence[str], since: date) -> Message:
    """Write what `voicehang results --csv` prints. Raises MessageError."""
    with saving(path, ".csv"):
        spreadsheets.write_csv(path, all_rounds(classroom, pupils, since))
    return saved(path)


def all_rounds(classroom: Classroom, pupils: Sequence[str], since: date) -> Iterator[Row]:
    """Yield the heading, and a row for each of these pupils' rounds in every language."""
    standings = Standings(classroom)
    profiles = (
        profile for name in classroom.in_turn(pupils) for profile in standings.profiles(name)
    )
    return results_table.rows(profiles, since)


def _class(standings: Sequence[Standing], language: Language) -> Iterator[Row]:
    yield [language.text(Message("report-column", column=column)) for column in CLASS_COLUMNS]
    for standing in standings:
        yield (
            standing.name,
            standing.counts["spelled"],
            standing.counts["guessed"],
            ", ".join(standing.to_practise),
            standing.untried,
            language.text(title(standing.words)),
            standing.language,
            standing.last_played or "",
        )


def _words(standings: Sequence[Standing], language: Language) -> Iterator[Row]:
    """Yield for each list a row of its words, one of any hints, and one for each of its pupils."""

    def text(name: str, **values: str) -> str:
        return language.text(Message(name, **values))

    marks: dict[str, str] = {}
    for number, (words, columns, sharing) in enumerate(grids(standings)):
        if number:
            yield ()
        spelled = text("report-column", column="spelled")
        yield (language.text(title(words)), spelled, *map(words.written, columns))
        hints = [words.hints.get(word, "") for word in columns]
        if any(hints):
            yield (text("window-hint"), "", *hints)
        for standing in sharing:
            own = [standing.marks.get(word, "untried") for word in columns]
            marks |= {mark: text("report-mark", mark=mark) for mark in set(own) - marks.keys()}
            yield (standing.name, standing.counts["spelled"], *map(marks.get, own))
