"""Work out from the names in a header which columns hold words, hints and sentences."""

from itertools import pairwise
from typing import NamedTuple

from voicehang.word_lists.cleaning import group_name
from voicehang.word_lists.parse.cues import Cues, HintHeading, label

MOST_CELLS = 200  # a spreadsheet may pad its rows with thousands of empty ones
MOST_HEADINGS = 60


class WordColumn(NamedTuple):
    """Where a table has words, and where the rest of each entry is. Columns count from 0."""

    word: int
    hint: int | None = None
    sentence: int | None = None
    respelling: int | None = None
    group: str = ""  # its name, where each column of words is a group


class Header(NamedTuple):
    """A row that names a table's columns. The default stands for having none."""

    columns: tuple[WordColumn, ...] = ()  # none if the cells below must show what they are
    cells: tuple[str, ...] = ()


def named_columns(cells: list[str], cues: Cues) -> list[WordColumn]:
    """Return the columns of words that a row names, or none if it does not read like a header."""
    cells = cells[:MOST_CELLS]
    headings = {column: cell for column, cell in enumerate(cells) if cell.strip()}
    if not 2 <= len(headings) <= MOST_HEADINGS:
        return []
    words, hints = _word_and_hint_columns(headings, cues)
    # In "Look, Say, Cover, Write", the pupil is to say the word.
    is_drill = any(cues.reads_as("drill_column", text) for text in headings.values())
    sounds = [
        column
        for column, text in headings.items()
        if cues.reads_as("respellings", text) and not is_drill
    ]
    are_groups = len({label(headings[column]) for column in words}) > 1
    columns = []
    for word, next_word in pairwise([*words, len(cells)]):
        # With several columns of words, each owns the hints to its right.
        owned = range(len(cells)) if len(words) == 1 else range(word, next_word)
        own_hints = [column for column in hints if column in owned]
        examples = [column for column in own_hints if hints[column] == HintHeading.EXAMPLE]
        own_sounds = [column for column in sounds if column in owned]
        columns.append(
            WordColumn(
                word,
                hint=min(own_hints, key=lambda column: hints[column], default=None),
                sentence=examples[0] if examples else None,
                respelling=own_sounds[0] if own_sounds else None,
                group=group_name(headings[word]) if are_groups else "",
            )
        )
    return columns


def _word_and_hint_columns(
    headings: dict[int, str], cues: Cues
) -> tuple[list[int], dict[int, HintHeading]]:
    """Return the columns of words, and the columns of hints with what each is called."""
    words = [column for column, text in headings.items() if cues.reads_as("words", text)]
    hints = {}
    for column, text in headings.items():
        if column not in words and (kind := cues.hint_heading(text)):
            hints[column] = kind
    if words and not hints and any(map(cues.is_clue, headings.values())):
        return [], {}  # "word, a unit of language" is an entry

    # The columns that may hold words: all but the hints, and such as "No." and "Date".
    candidates = [
        column
        for column, text in headings.items()
        if column not in hints and not cues.reads_as("other_column", text)
    ]
    languages = _language_columns(headings, candidates, cues)
    if len(languages) > 1 and set(words) <= set(languages):  # "Spanish, English"
        return languages[:1], hints | {languages[1]: HintHeading.TRANSLATION}

    groups = [
        column
        for column in candidates
        if column in words or cues.reads_as("group", headings[column])
    ]
    mostly_groups = not words and len(groups) > len(candidates) / 2
    if len(groups) > 1 and (groups == candidates or mostly_groups):  # "Reception, Year 1, Year 2"
        return candidates, hints
    if words or not hints:
        return words, hints

    # No column is headed as words, but the hints must be for something.
    likely = [column for column in candidates if cues.reads_as("maybe_words", headings[column])]
    if likely:  # "Term, Definition"
        return likely[:1], hints
    has_plain_hint_heading = any(
        kind != HintHeading.EXAMPLE and " " not in label(headings[column])
        for column, kind in hints.items()
    )
    if has_plain_hint_heading:  # "Animal, Clue"
        return candidates[:1], hints
    return languages, hints  # "French, Translation"


def _language_columns(headings: dict[int, str], candidates: list[int], cues: Cues) -> list[int]:
    """Return the columns that are headed by the name of a language."""
    languages = [column for column in candidates if cues.reads_as("language", headings[column])]
    first, *later = headings
    # In "Swahili, English", the first is a language that the patterns do not list.
    first_is_unlisted = (
        languages == later
        and cues.reads_as("own_language", headings[later[0]])
        and headings[first].istitle()
    )
    return list(headings) if first_is_unlisted else languages
