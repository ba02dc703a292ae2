"""The lists that a teacher can choose from, and the groups of each."""

from voicehang.app.lists.library import Library
from voicehang.desk.parts.desk import Desk
from voicehang.protocol.words import WordList


def built_in_names(library: Library) -> dict[str, str]:
    """Return what each built-in list is called in its language, by its source."""
    return {name: library.language.list_names.get(name, name) for name in library.built_in}


def group_options(desk: Desk, words: WordList) -> list[tuple[str, str]]:
    """Return the choice of the whole list, and then of each of its groups."""
    options = [("", desk.text("desk-whole-list", count=len(words.words)))]
    for name, members in words.groups.items():
        options.append((name, desk.text("desk-group-of-words", name=name, count=len(members))))
    return options
