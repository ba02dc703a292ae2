"""Load a built-in list by its name, or a teacher's list from a file."""

import os
import re
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import tidy
from voicehang.system.resources import list_names
from voicehang.word_lists.builtin import load_builtin
from voicehang.word_lists.cleaning import as_hint, as_word, quotable
from voicehang.word_lists.files import read_bytes, sheets_of
from voicehang.word_lists.groups import find, groups_of
from voicehang.word_lists.parse.gathering import as_list, checked
from voicehang.word_lists.parse.headings import Cues
from voicehang.word_lists.parse.layout import entries
from voicehang.word_lists.reading import READINGS, SAMPLE, Entry, ListError, Reading, Remarks

__all__ = ["ListError", "Reading", "clean_word", "load_list"]
_Sheet = tuple[list[Entry], Remarks]


def load_list(source: str, language: Language, group: str = "") -> Reading:
    """A built-in name always means that list, whatever files the current folder has.

    `group` is one of the list's `choices`, named as loosely as "week three" or "3", or what
    `WordList.choice` gave. Raises ListError, which names the choices if it is none of them.
    """
    if (name := language.built_in(source.lower())) in list_names(language.code):
        if group.strip():
            raise ListError(Message("lists-no-groups", file=name, group=quotable(group, 40)))
        doubts = (Message("lists-built-in", file=source),) if os.path.isfile(source) else ()  # noqa: PTH113
        return Reading(load_builtin(name, language.code), doubts=doubts)
    if not source.strip():
        raise ListError(Message("lists-none-named", names=list_names(language.code)))
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path raises for Excel's ~$ files
    file = quotable(path.name or source, 80)
    try:
        name = as_hint(path.name) or language.text(Message("lists-unnamed"))
        return _read(read_bytes(path), name, language, group)
    except MemoryError:
        problem = None  # worded below, once what was read has been let go
    except ListError as error:
        problem = error.about(file=file)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        problem = Message("lists-not-found", file=file)
        if not path.suffix and len(path.parts) == 1:
            problem = Message("lists-unknown", file=file, names=list_names(language.code))
    except PermissionError:
        problem = Message("lists-forbidden", file=file)
    except OSError as error:
        problem = Message("lists-unreadable", file=file, cause=str(error.strerror))
    raise ListError(problem or Message("lists-no-memory", file=file))


def clean_word(text: str, language: Language) -> str:
    """One word, by the rules of a list. The error does not repeat it: it is a secret."""
    try:
        return as_word(text, language.alphabet)
    except ListError as error:
        reason = error.about(item="chosen")
    raise ListError(Message("lists-choose-another", reason=reason))


def _read(data: bytes, name: str, language: Language, choice: str) -> Reading:
    cues = Cues(language)
    readings = {kind: language.text(Message("lists-reading", kind=kind)) for kind in READINGS}
    kinds, chosen = {tidy(text): kind for kind, text in readings.items()}, []
    for part in takewhile(lambda part: tidy(part) in kinds, re.split("[:,]", choice)):
        chosen.append(kinds[tidy(part)])
        choice = choice[len(part) + 1 :]  # what is left names the group
    sheets, best = _sheets(data, cues, chosen)
    (found, remarks), group = sheets[best], ""
    everything = [entry for some, _ in sheets.values() for entry in some]
    within = groups_of(entry.place for entry in everything)
    groups: dict[str, dict[str, None]] = {n: {} for names in within.values() for n in names}
    for entry in everything if groups else ():
        for each in within[entry.place]:
            groups[each][entry.word.lower()] = None

    if (choice := choice.strip()) and (group := find(choice, list(groups), cues)):
        found = [entry for entry in everything if group in within[entry.place]]
        remarks = sheets[found[0].place[0]][1]
    elif choice and (groups or not any(find(choice, [title], cues) for title in found[0].place)):
        names = [*groups, *(readings[kind] for kind in remarks.offered)]
        problem = "lists-no-such-group" if names else "lists-no-groups"
        raise ListError(Message(problem, group=quotable(choice, 40), names=names))
    elif len(sheets) > 1:
        remarks.note("lists-one-sheet", sheet=best)

    words = replace(
        as_list(name, found, within),
        groups={each: tuple(words) for each, words in groups.items()},
        group=group,
        readings=tuple(
            readings[k]
            for k in sorted(remarks.offered, key=remarks.offered.__getitem__, reverse=True)
        ),
        reading=": ".join(readings[kind] for kind in chosen),
    )
    skipped = tuple(sorted(remarks.skipped, key=lambda skip: skip.line))
    return Reading(words, skipped, tuple(remarks.doubts.values()))


def _sheets(data: bytes, cues: Cues, chosen: list[str]) -> tuple[dict[str, _Sheet], str]:
    """Those that are most like lists, for there may be a cover or notes, and the one to play."""
    sheets, merits, remarks = {}, {}, Remarks(chosen)
    found_sheets, first = sheets_of(data, cues, remarks), quotable(remarks.open_sheet, 60)
    for title, rows in found_sheets:
        name = quotable(title, 60)
        found = list(checked(entries(rows, name, cues, remarks), cues, remarks))
        short = sum(entry.word.count(" ") < 2 for entry in found[:SAMPLE])
        merits[name] = (short > 1 and short * 2 >= len(found[:SAMPLE]), bool(short), bool(found))
        sheets[name], remarks = (found, remarks), Remarks(chosen)
    best = max(merits, key=lambda name: (merits[name], name == first), default="")
    if not merits or not sheets[best][0]:
        skipped = [skip for _, remarks in sheets.values() for skip in remarks.skipped]
        last = max(skipped, key=lambda skip: skip.line, default=None)
        raise ListError(
            Message("lists-no-words", **last._asdict()) if last else Message("lists-empty")
        )
    return {name: sheet for name, sheet in sheets.items() if merits[name] == merits[best]}, best
