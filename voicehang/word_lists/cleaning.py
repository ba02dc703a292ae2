"""Turn what someone typed into a word that can be won, or a hint that is only text."""

import html
import re
import unicodedata

from voicehang.protocol.lines import Message
from voicehang.protocol.words import MARKS, letters_of, plain
from voicehang.word_lists.reading import ListError

MAX_WORD = 40  # characters
MAX_HINT = 300  # characters

_TERMINAL_ESCAPES = re.compile(
    r"\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]"  # colours and cursor movement
    r"|\x1b[\]PX^_][^\x07\x1b\r\n]*(?:\x07|\x1b\\)"  # window titles, links, the clipboard
    r"|\x1b[()][0-B]|\x1b[78c]"
)
_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[\[[^\[\]]*\]\]")  # SSML, SAPI, espeak and macOS
_ENTITY = re.compile(r"&#?\w{2,8};")
_MARKUP_OPENING = re.compile(r"<(?=[^\s\d=])|\[(?=\[)")
# Typographic apostrophes and dashes, trade marks, and joined letters, as they are played.
_RESPELLINGS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201b\u02bc\u2032\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("™®©", "")
    | {"ß": "ss", "æ": "ae", "œ": "oe"}
)
# What may stand around a word without being part of it.
_WRAPPING = ' "\u201c\u201d\u201e«»*_-.,;:!?¡¿'
_BULLETS = r"\-*+>•◦▪▫■□●○‣·☐☑✓✔➢➤►→★\u2043\u2013\u2014\uf000-\uf0ff"
# What starts an item of a list: a number, a letter, a tick box or a bullet.
_MARKER = re.compile(
    rf"""\s*(?:
        [(\[\#]?\d{{1,7}}(?:\.?[)\]]|\.(?!\d)|:(?!\d)|\ ?[-\u2013\u2014](?=\s))
      | \#\d{{1,7}}(?=\s)
      | \(?(?:[a-zA-Z]|[ivx]{{2,5}})(?:\)|\.(?=\s))
      | (?:-\ )?\[[ xX]?\]
      | (?!\*\*)[{_BULLETS}]
      | o(?=\t)
      | ï[\u201a\u0192].  # Word's own bullets, which make UTF-8 pass for Windows-1252
    )\ *""",
    re.VERBOSE,
)
_TOO_LONG = Message("lists-long-word", most=MAX_WORD)


def marker_length(text: str) -> int:
    """Return how many characters at the start are a bullet, or a number such as "3."."""
    marker = _MARKER.match(text)
    return marker.end() if marker else 0


def cell_marker_length(cell: str) -> int:
    """Return the same for a cell, whose end counts as the space that some markers need."""
    return marker_length(cell + "\t")


def unmarked(text: str) -> str:
    """Return the text without its bullet or number, and without outer spaces."""
    return text[marker_length(text) :].strip()


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def without_escapes(text: str) -> str:
    """Return the text without the escape sequences that a terminal would obey."""
    return _TERMINAL_ESCAPES.sub("", text) if "\x1b" in text else text


def printable(text: str) -> str:
    """Return one line with single spaces, and no control character or invisible mark."""
    if not text.isprintable():
        kept = (char for char in without_escapes(text) if char.isprintable() or char.isspace())
        text = "".join(kept)
    return " ".join(text.split())


def quotable(text: str, most: int) -> str:
    """Return someone else's text, made safe and short enough to stand in a message."""
    text = _defuse_markup(printable(text[: most * 4]))
    return text if len(text) <= most else text[:most].rstrip() + "..."


def group_name(heading: str) -> str:
    """Return a heading as the name of a group, without the marks around it."""
    return quotable(heading.strip(" \t#*_=:-,;"), 60)


def as_word(text: str, alphabet: str, one_letter_words: str = "") -> str:
    """Return the word in lower case and NFC. Raises ListError unless the alphabet can win it."""
    text = text.strip()
    word = text.lower()
    is_only_letters = not word.strip(alphabet)
    if is_only_letters and 2 <= len(word) <= MAX_WORD:
        return word
    if len(text) > MAX_WORD * 10:
        raise ListError(_TOO_LONG)
    word = printable(text).lower().translate(_RESPELLINGS)
    word = unicodedata.normalize("NFKC", word).lower().translate(_RESPELLINGS)
    word = word.replace("i\N{COMBINING DOT ABOVE}", "i")  # what lower() makes of Turkish İ
    word = " ".join(word.split()).strip(_WRAPPING)
    while word.startswith("'") and word.endswith("'"):
        word = word[1:-1].strip(_WRAPPING)
    if len(word) == 1 and word in one_letter_words:
        return word
    if problem := _problem(word, alphabet):
        raise ListError(problem)
    if len(word) > 2 and not re.search(f"(?ai)[{alphabet}]", unicodedata.normalize("NFKC", text)):
        # Greek or Russian in an old code page comes out as nothing but accented letters.
        raise ListError(Message("lists-other-alphabet"))
    return word


def with_capitals(word: str, text: str) -> str:
    """Return the word that `as_word` made of the text, with the text's capitals."""
    if text.lower() == word:
        return text
    capitals = [char.isupper() for char in unicodedata.normalize("NFKC", text) if char.isalpha()]
    if len(capitals) != sum(map(str.isalpha, word)):  # a letter became two, as ß does
        return word[0].upper() + word[1:] if capitals[0] else word
    written = []
    for char in word:
        is_capital = char.isalpha() and capitals.pop(0)
        written.append(char.upper()[0] if is_capital else char)
    return "".join(written)


def as_hint(text: str) -> str:
    """Return plain text, cut at a space if it is too long, or "" if it has nothing to say."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text.strip()[: MAX_HINT * 10])
    hint = _defuse_markup(_MARKUP.sub(" ", printable(text)))
    hint = unicodedata.normalize("NFC", " ".join(hint.split())).removesuffix(";")
    if len(hint) > MAX_HINT:
        hint = hint[: MAX_HINT - 3].rsplit(" ", 1)[0] + "..."
    return hint if any(map(str.isalnum, hint)) else ""


def _defuse_markup(text: str) -> str:
    """Put a space after each opening bracket that a speech engine could take for a command."""
    return _MARKUP_OPENING.sub(r"\g<0> ", text)


def _problem(word: str, alphabet: str) -> Message | None:
    """Return why the word cannot be played, or None if it can."""
    if not has_letters(word):
        return Message("lists-no-letters")
    if any(map(str.isdigit, word)):
        return Message("lists-digit")
    if len(word) > MAX_WORD:
        return _TOO_LONG
    for character, bare in zip(word, plain(word), strict=True):
        if bare not in alphabet and bare not in MARKS:
            if character.isalpha():
                return Message("lists-other-letters")
            return Message("lists-sign", sign=unicodedata.name(character, "nameless").lower())
    return Message("lists-one-letter") if len(letters_of(word)) < 2 else None
