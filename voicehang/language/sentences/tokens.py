"""Split a text into words, written as the templates have them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from voicehang.protocol.words import plain

Words = tuple[str, ...]

_APOSTROPHES = "'\u2019\u2018\u02bc"
_PUNCTUATION = f'.,!?¡¿;:"«»()\u201c\u201d\u2026\u2013\u2014{_APOSTROPHES}-'
# "O.K", a word with its apostrophes, a minus sign, or a symbol.
_WORD = re.compile(
    rf"\b[^\W\d]\.[^\W\d]\b|\w+(?:[{_APOSTROPHES}]\w+)*|\B-(?=\d)|[^\s{_PUNCTUATION}]"
)
_STRAIGHTEN_APOSTROPHES = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))
_ANOTHER_LETTER = re.compile(r"[,.;!?]+\s*\w\b")


class Token(NamedTuple):
    """One word of a text. The two words of a contraction share their spelling and their place."""

    word: str  # as templates have it
    spelling: str  # in lower case and without accents, but otherwise as written
    start: int
    end: int


class Tokenizer:
    """Splits by the rules in `facts`, the content of a sentence file."""

    def __init__(self, facts: Mapping[str, Any]) -> None:
        self._same_words = {word: same.split() for word, same in facts["same_words"].items()}
        self._article = facts["article"]["word"]
        self._asides = [re.compile(pattern, re.IGNORECASE) for pattern in facts["asides"]]
        self._alphabet = "".join(facts["letters"])

    def tokens(self, text: str) -> list[Token]:
        """Return the text's words, without capitals, accents or punctuation: "I'm" is "i", "am"."""
        tokens = []
        for found in _WORD.finditer(text):
            start, end = found.span()
            if any(aside.match(text, start) for aside in self._asides):
                continue
            spelling = plain(found[0].lower(), self._alphabet).translate(_STRAIGHTEN_APOSTROPHES)
            word = spelling.replace("'", "").replace(".", "")
            if word == self._article and _ANOTHER_LETTER.match(text, end):
                # The A of "A, T" is a letter. As a capital, it cannot match a template's "a".
                word = word.upper()
            for same in self._same_words.get(word, [word]):
                if same:
                    tokens.append(Token(same, spelling, start, end))
        return tokens

    def words(self, text: str) -> Words:
        return words_of(self.tokens(text))


def words_of(tokens: Sequence[Token]) -> Words:
    return tuple(token.word for token in tokens)


def spelling_of(tokens: Sequence[Token]) -> str:
    """Return the words as they were spelled, with each contraction once."""
    by_place = {token.start: token.spelling for token in tokens}
    return " ".join(by_place.values())


def splits_contraction(tokens: Sequence[Token], at: int) -> bool:
    """Whether a cut before this token would fall inside a contraction."""
    return 0 < at < len(tokens) and tokens[at - 1].start == tokens[at].start


def number_in_digits(word: str) -> str:
    """Return a word of up to six digits without its leading zeros, or "" for any other word."""
    return str(int(word)) if re.fullmatch("[0-9]{1,6}", word) else ""
