"""What a teacher should look at in a draft, and the draft as it would be with each put right."""

import re
from dataclasses import replace
from typing import NamedTuple

import msgspec

from voicehang.app.lists import entries
from voicehang.app.lists.editing import Draft, fault_in
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.storage.classroom.library import ListEntry
from voicehang.word_lists.checking import check
from voicehang.word_lists.cleaning import group_name, unmarked
from voicehang.word_lists.reading import Skipped

_MOST_SKIPPED = 1000


class Query(NamedTuple):
    """A fault, a doubt or a skipped line. At most one of the last three fields is given."""

    message: Message
    row: int | None = None  # of the entry that it is about
    suggestion: str = ""  # to write in place of that entry's word
    respellings: tuple[str, ...] = ()  # the ways to say that word, if it has two sounds
    skipped: Skipped | None = None


def queries(draft: Draft, language: Language) -> list[Query]:
    """Return the words that cannot be played, then the doubts, and then the skipped lines."""
    found = []
    rows: dict[str, int] = {}
    for row, entry in enumerate(draft.entries):
        if fault := fault_in(entry, language):
            found.append(Query(fault, row))
        else:
            rows.setdefault(entries.cleaned(entry, language).key, row)
    words = entries.word_list_of(draft.name, entries.playable(draft.entries, language))
    for doubt in check(words, language):
        first = rows.get(doubt.entries[0]) if doubt.entries else None
        found.append(Query(doubt.message, first, doubt.suggestion, doubt.respellings))
    found += map(Query, draft.doubts)

    unused = (each for each in draft.skipped if not _heading(draft, each))
    skipped = [each for each in unused if _entry_in(each).key not in rows]
    for each in skipped[:_MOST_SKIPPED]:
        message = Message("library-skipped", line=each.line, text=each.text, reason=each.reason)
        found.append(Query(message, skipped=each))
    if len(skipped) > _MOST_SKIPPED:
        found.append(Query(Message("library-more-skipped", count=len(skipped) - _MOST_SKIPPED)))
    return found


def with_line_taken_in(draft: Draft, skipped: Skipped) -> tuple[Draft, int]:
    """Return the draft with an entry made of a skipped line, and that entry's row.

    It goes at the end of the group whose heading was above the line, or else at the very end.
    """
    above = [_heading(draft, each) for each in draft.skipped if each.line < skipped.line]
    groups = tuple(filter(None, above))[-1:]
    rows = [row for row, entry in enumerate(draft.entries) if set(groups) & set(entry.groups)]
    row = rows[-1] + 1 if rows else len(draft.entries)
    entry = msgspec.structs.replace(_entry_in(skipped), groups=groups)
    listed = (*draft.entries[:row], entry, *draft.entries[row:])
    others = tuple(each for each in draft.skipped if each != skipped)
    return replace(draft, entries=listed, skipped=others), row


def _heading(draft: Draft, skipped: Skipped) -> str:
    """Return the group that a skipped line names, or "" if it is no group's heading."""
    name = group_name(skipped.text)
    return name if name in draft.groups else ""


def _entry_in(skipped: Skipped) -> ListEntry:
    word, *hint = re.split(r":\s| - |,\s", unmarked(skipped.text), maxsplit=1)
    return ListEntry(word.strip(), "".join(hint).strip())
