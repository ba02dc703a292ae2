"""Load a built-in list by its name, or a teacher's list from a file."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList, tidy
from voicehang.system.resources import list_names
from voicehang.word_lists.builtin import load_builtin
from voicehang.word_lists.checking import check
from voicehang.word_lists.checks.losses import note_capitals_lost, note_losses
from voicehang.word_lists.cleaning import MAX_HINT, as_hint, as_word, quotable
from voicehang.word_lists.dictionary import all_dictionaries
from voicehang.word_lists.files import read_bytes, sheets_of
from voicehang.word_lists.groups import find_group, groups_by_place
from voicehang.word_lists.parse.cues import Cues
from voicehang.word_lists.parse.gathering import as_list, checked_entries
from voicehang.word_lists.parse.layout import find_entries
from voicehang.word_lists.parse.remarks import Remarks
from voicehang.word_lists.parse.rows import Row
from voicehang.word_lists.reading import (
    OTHER_READINGS,
    REPORT_EVERY,
    SAMPLE_ROWS,
    Doubt,
    Entry,
    ListError,
    OtherReading,
    Place,
    Progress,
    ProgressCallback,
    Reading,
    ignore_progress,
)

__all__ = ["ListError", "Reading", "clean_word", "load_list"]


class _ParsedSheet(NamedTuple):
    entries: list[Entry]
    remarks: Remarks


class _Merit(NamedTuple):
    """How much a sheet is like a word list, and not a cover or notes. The first field counts most.

    A short entry has one or two words.
    """

    mostly_short_entries: bool
    any_short_entry: bool
    any_entry: bool


def load_list(
    source: str, language: Language, group: str = "", progress: ProgressCallback = ignore_progress
) -> Reading:
    """Load the built-in list called `source`, or else the file at that path.

    A built-in name always means that list, whatever files the current folder has. `group` is one
    of the list's `choices`, named as loosely as "week three" or "3", or what `WordList.choice`
    gave. Raises ListError, which names the choices if it is none of them. `progress` is called
    often while a file is read, so whoever shows it should choose how often.
    """
    name = language.built_in(source.lower())
    if name in list_names(language.code):
        words = _group_of_built_in(load_builtin(name, language.code), group, language)
        hides_a_file = os.path.isfile(source)  # noqa: PTH113
        doubts = (Message("lists-built-in", file=source),) if hides_a_file else ()
        return Reading(words, doubts=doubts)
    if not source.strip():
        raise ListError(Message("lists-none-named", names=list_names(language.code)))
    return _load_file(source, language, group, progress)


def clean_word(text: str, language: Language) -> str:
    """Return one word, cleaned by the rules of a list.

    Raises ListError, which does not repeat the word, since it is a secret.
    """
    try:
        return as_word(text, language.alphabet)
    except ListError as error:
        reason = error.about(item="chosen")
    raise ListError(Message("lists-choose-another", reason=reason))


def _group_of_built_in(words: WordList, wanted: str, language: Language) -> WordList:
    """Return the group of a built-in list that is `wanted`, or the whole list if none is."""
    if not wanted.strip():
        return words
    names = list(words.groups)
    if group := find_group(wanted, names, language):
        return replace(words, words=words.groups[group], group=group)
    problem = "lists-no-such-group" if names else "lists-no-groups"
    raise ListError(Message(problem, file=words.name, group=quotable(wanted, 40), names=names))


def _load_file(source: str, language: Language, choice: str, progress: ProgressCallback) -> Reading:
    """Read a file, and turn each way of failing into a ListError that names it."""
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path raises for Excel's ~$ files
    file = quotable(path.name or source, 80)
    try:
        name = as_hint(path.name) or language.text(Message("lists-unnamed"))
        return _read(read_bytes(path), name, language, choice, progress)
    except MemoryError:
        problem = None  # worded below, once what was read has been let go
    except ListError as error:
        problem = error.about(file=file)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        looks_like_a_list_name = not path.suffix and len(path.parts) == 1
        if looks_like_a_list_name:
            problem = Message("lists-unknown", file=file, names=list_names(language.code))
        else:
            problem = Message("lists-not-found", file=file)
    except PermissionError:
        problem = Message("lists-forbidden", file=file)
    except OSError as error:
        problem = Message("lists-unreadable", file=file, cause=str(error.strerror))
    raise ListError(problem or Message("lists-no-memory", file=file))


def _read(
    data: bytes, name: str, language: Language, choice: str, progress: ProgressCallback
) -> Reading:
    """Read a file's content as the list called `name`, and keep the part that `choice` asks for."""
    reading_names = {
        kind: language.text(Message("lists-reading", kind=kind)) for kind in OTHER_READINGS
    }
    chosen, wanted = _split_choice(choice, reading_names)
    sheets, best_sheet = _parse_sheets(data, language, chosen, progress)
    all_entries = [entry for sheet in sheets.values() for entry in sheet.entries]
    groups_at = groups_by_place(entry.place for entry in all_entries)
    groups = _words_by_group(all_entries, groups_at)

    entries, remarks = sheets[best_sheet]
    group = find_group(wanted, list(groups), language)
    # A file with no groups may still be asked for by its title: "week 3".
    names_the_title = not groups and any(
        find_group(wanted, [title], language) for title in entries[0].place
    )
    if group:
        entries = [entry for entry in all_entries if group in groups_at[entry.place]]
        sheet_of_group = entries[0].place[0]
        remarks = sheets[sheet_of_group].remarks
    elif wanted and not names_the_title:
        choices = [*groups, *(reading_names[kind] for kind in remarks.offered)]
        problem = "lists-no-such-group" if choices else "lists-no-groups"
        raise ListError(Message(problem, group=quotable(wanted, 40), names=choices))
    elif len(sheets) > 1:
        remarks.tell(Message("lists-one-sheet", sheet=best_sheet))

    note_capitals_lost(entries, remarks)
    doubted_first = sorted(remarks.offered, key=lambda kind: not remarks.offered[kind])
    words = replace(
        as_list(name, entries, groups_at),
        groups=groups,
        group=group,
        readings=tuple(reading_names[kind] for kind in doubted_first),
        reading=": ".join(reading_names[kind] for kind in chosen),
    )
    skipped = tuple(
        skip._replace(text=quotable(skip.text, MAX_HINT))
        for skip in sorted(remarks.skipped, key=lambda skip: skip.line)
    )
    checked = _without_repeats(check(words, language), remarks)
    return Reading(words, skipped, tuple(remarks.doubts), checked)


def _without_repeats(doubts: Iterable[Doubt], remarks: Remarks) -> tuple[Doubt, ...]:
    """Leave out an entry's doubt if its line is said to be a possible title, which says more."""
    titles = {tidy(text) for text in remarks.doubted_lines.get("lists-maybe-title", {}).values()}
    return tuple(doubt for doubt in doubts if titles.isdisjoint(map(tidy, doubt.entries)))


def _split_choice(
    choice: str, reading_names: Mapping[OtherReading, str]
) -> tuple[list[OtherReading], str]:
    """Split "words only: week 3" into the readings at its start, and the group after them."""
    kinds = {tidy(name): kind for kind, name in reading_names.items()}
    chosen = []
    group = choice
    for part in re.split("[:,]", choice):
        if tidy(part) not in kinds:
            break
        chosen.append(kinds[tidy(part)])
        group = group[len(part) + 1 :]
    return chosen, group.strip()


def _words_by_group(
    entries: list[Entry], groups_at: Mapping[Place, list[str]]
) -> dict[str, tuple[str, ...]]:
    """Return each group's distinct words, with the groups in the file's order."""
    words: dict[str, list[str]] = {group: [] for groups in groups_at.values() for group in groups}
    for entry in entries:
        for group in groups_at[entry.place]:
            words[group].append(entry.word.lower())
    return {group: tuple(dict.fromkeys(found)) for group, found in words.items()}


def _parse_sheets(
    data: bytes, language: Language, chosen: list[OtherReading], progress: ProgressCallback
) -> tuple[dict[str, _ParsedSheet], str]:
    """Return the sheets that are most like lists, and the name of the one to play.

    That is the one which was open when the file was saved, or else the first.
    """
    cues = Cues(language)
    # What is noted while the file is opened belongs to its first sheet.
    remarks = Remarks(chosen, progress)
    unparsed = sheets_of(data, cues, remarks)
    open_sheet = quotable(remarks.open_sheet, 60)
    sheets = {}
    for title, rows in unparsed:
        name = quotable(title, 60)
        sheets[name] = _ParsedSheet(_parse_sheet(rows, name, cues, language, remarks), remarks)
        remarks = Remarks(chosen, progress)

    if not any(sheet.entries for sheet in sheets.values()):
        skipped = [skip for sheet in sheets.values() for skip in sheet.remarks.skipped]
        if not skipped:
            raise ListError(Message("lists-empty"))
        last = max(skipped, key=lambda skip: skip.line)
        raise ListError(Message("lists-no-words", line=last.line, reason=last.reason))
    merits = {name: _merit(sheet.entries) for name, sheet in sheets.items()}
    best_merit = max(merits.values())
    best = {name: sheet for name, sheet in sheets.items() if merits[name] == best_merit}
    return best, open_sheet if open_sheet in best else next(iter(best))


def _parse_sheet(
    rows: Iterable[Row], name: str, cues: Cues, language: Language, remarks: Remarks
) -> list[Entry]:
    """Return a sheet's entries, and tell `remarks` what was skipped, doubted or lost."""
    rows = _reporting(rows, remarks.progress)
    first_rows = list(islice(rows, SAMPLE_ROWS))
    found = find_entries(chain(first_rows, rows), name, cues, remarks)
    entries = list(checked_entries(found, cues, remarks))
    if entries:
        note_losses(first_rows, entries, remarks, cues, all_dictionaries(language.code))
    return entries


def _reporting(rows: Iterable[Row], progress: ProgressCallback) -> Iterator[Row]:
    """Yield the rows, and report how far they have got."""
    for count, row in enumerate(rows, start=1):
        if count % REPORT_EVERY == 0:
            progress(Progress("lines", row.line))
        yield row


def _merit(entries: list[Entry]) -> _Merit:
    sample = entries[:SAMPLE_ROWS]
    short = sum(entry.word.count(" ") < 2 for entry in sample)
    return _Merit(
        mostly_short_entries=short > 1 and short >= len(sample) / 2,
        any_short_entry=short > 0,
        any_entry=bool(entries),
    )
