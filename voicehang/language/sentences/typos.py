"""Correct a mistyped word to one that the templates have."""

import difflib
import re
from functools import cached_property

from voicehang.language.sentences.file import SentenceFile

# As difflib's ratio: "repat" is a slip for "repeat", and "linger" is none for "longer".
_LEAST_SIMILARITY = 0.86
_SHORTEST_WORD = 3
_SHORTEST_LETTER_NAME = 5  # a slip must not turn into "tea" or "echo", and so into a guess
_HELD_KEY = re.compile(r"(\D)\1{2,}")  # "nooo"
_DOUBLED_LATE = re.compile(r"(?<=...)(\D)\1")  # "hintt"


class TypoCorrector:
    """Corrects words to those of one sentence file. Its table is built on first use."""

    def __init__(self, file: SentenceFile) -> None:
        self._file = file

    def correct(self, word: str) -> str:
        """Return the known word that this is a slip for, or else the word itself.

        One with a letter added is left alone, since it is too often a word of its own: "world",
        "quilt", "closet".
        """
        vocabulary = self._file.vocabulary
        if len(word) < _SHORTEST_WORD or word in vocabulary:
            return word
        for repeat in (_HELD_KEY, _DOUBLED_LATE):
            single = repeat.sub(r"\1", word)
            if single in vocabulary:
                return single
        candidates = [
            known
            for known in self._words_by_initial.get(word[0], ())
            if len(known) in (len(word), len(word) + 1)
        ]
        for at in range(len(word) - 1):
            transposed = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if transposed in candidates:
                return transposed
        similar = difflib.get_close_matches(word, candidates, n=1, cutoff=_LEAST_SIMILARITY)
        return similar[0] if similar else word

    @cached_property
    def _words_by_initial(self) -> dict[str, list[str]]:
        """The words that a typo may be corrected to."""
        letter_names = self._file.matcher.slot_values["letter"]
        words: dict[str, list[str]] = {}
        for word in sorted(self._file.vocabulary):
            shortest = _SHORTEST_LETTER_NAME if (word,) in letter_names else _SHORTEST_WORD
            if len(word) >= shortest:
                words.setdefault(word[0], []).append(word)
        return words
