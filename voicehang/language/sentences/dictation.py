"""Read runs of numbers or letters, which mean something only when a game has asked for them."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property

from voicehang.language.sentences.file import DONE, SentenceFile
from voicehang.language.sentences.tokens import Words, number_in_digits
from voicehang.protocol.intents import NOTHING, Dictation, Intent, command
from voicehang.protocol.spelling import sure_cells

_LONGEST_PHRASE = 4  # words

# What each phrase adds to a run: one value, two for "double L", or none for "and".
_Additions = dict[Words, list[str]]


class DictationReader:
    """Reads runs by the `dictation` part of a sentence file. Its tables are built on first use."""

    def __init__(self, file: SentenceFile) -> None:
        self._file = file

    def read(self, text: str, wanted: Dictation) -> Intent:
        """Return the run as an intent, `DONE` for a phrase that ends one, or else `NOTHING`."""
        tokens = self._file.matcher.without_skip_words(self._file.tokenizer.tokens(text))
        words = tuple(token.word.lower() for token in tokens)
        if tuple(dict.fromkeys(words)) in self._endings:  # Whisper may write it twice
            return DONE
        if wanted == "letters":
            letters = _run_of(words, self._letters, takes_digits=False)
            text = unicodedata.normalize("NFC", "".join(letters))
            if len(letters) < 2 and not text.isupper():
                return NOTHING  # one plain letter or mark is read as at any other time
            return Intent("word", text.lower(), spelled=True, cells=sure_cells(text))
        numbers = _run_of(words, self._numbers, takes_digits=True)
        return command("number", " ".join(dict.fromkeys(numbers))) if numbers else NOTHING

    @cached_property
    def _endings(self) -> set[Words]:
        return self._file.phrases_of(self._file.dictation["done"])

    @cached_property
    def _letters(self) -> _Additions:
        names = self._file.matcher.slot_values["letter"]
        doubled = {
            (twice, *said): [value.text, value.text]
            for twice in self._file.dictation["twice"]
            for said, value in names.items()
        }
        single = {said: [value.text] for said, value in names.items()}
        # The later ones win, so "double U" is W.
        return (
            doubled
            | single
            | self._with_signs(single)
            | self._listed(self._file.dictation["letters"])
        )

    def _with_signs(self, names: _Additions) -> _Additions:
        """Return the marks, and each letter with a capital: "capital M"."""
        table = self._file.dictation
        marks = {
            phrase: [mark]
            for mark, template in table["marks"].items()
            for phrase in self._file.phrases_of([template])
        }
        letters = {}
        for said, [letter] in names.items():
            for word in self._file.phrases_of(table["capital_before"]):
                letters[(*word, *said)] = [letter.upper()]
            for word in self._file.phrases_of(table["capital_after"]):
                letters[(*said, *word)] = [letter.upper()]
        return marks | letters

    @cached_property
    def _numbers(self) -> _Additions:
        slot_values = self._file.matcher.slot_values
        numbers = {said: [value.text] for said, value in slot_values["number"].items()}
        for said, value in slot_values["ordinal"].items():
            numbers[said] = [value.text]
            for noun in self._file.dictation["after_ordinal"]:  # "the third one"
                numbers[(*said, noun)] = [value.text]
        return numbers | self._listed(self._file.dictation["numbers"])

    def _listed(self, templates: Mapping[str, str]) -> _Additions:
        """Turn the file's table, which has a template for each addition, the other way round."""
        return {
            phrase: addition.split()
            for addition, template in templates.items()
            for phrase in self._file.phrases_of([template])
        }


def _run_of(words: Words, additions: _Additions, takes_digits: bool) -> list[str]:
    """Return what the words add up to, taking the longest phrase each time.

    Returns nothing if any word is not part of a run.
    """
    run = []
    while words:
        sizes = range(_LONGEST_PHRASE, 0, -1)
        phrase = next((words[:size] for size in sizes if words[:size] in additions), None)
        if phrase:
            run += additions[phrase]
            words = words[len(phrase) :]
        elif takes_digits and (number := number_in_digits(words[0])):
            run.append(number)
            words = words[1:]
        else:
            return []
    return run
