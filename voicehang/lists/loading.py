"""Load a built-in list by its name, or a teacher's list from a file."""

from pathlib import Path

from voicehang.lists.builtin import load_builtin
from voicehang.lists.cleaning import NotAWordError, as_word, is_word, quoted
from voicehang.lists.reading import ListError, Reading, Skipped
from voicehang.resources import list_names
from voicehang.rules.words import WordList

__all__ = ["ListError", "Reading", "Skipped", "clean_word", "load_list"]


def load_list(source: str) -> Reading:
    if source in list_names():
        return Reading(load_builtin(source))
    try:
        lines = Path(source).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        raise ListError(f"The list {quoted(source)} cannot be read.") from None
    words = tuple(dict.fromkeys(as_word(line) for line in lines if is_word(line)))
    if not words:
        raise ListError(f"The list {quoted(source)} has no words.")
    return Reading(WordList(Path(source).name, words))


def clean_word(text: str) -> str:
    try:
        return as_word(text)
    except NotAWordError as problem:
        raise ListError(f"That word {problem}, so choose another.") from None
