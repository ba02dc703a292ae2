"""From a line's speech to the text that an engine is given: letters as letters, and no markup."""

import re
import unicodedata

from voicehang.language.language import Language
from voicehang.protocol.lines import Letter, Message, Speech

# Every engine's markup needs one of these: <SSML and SAPI>, [[phonemes and commands]], \tags\.
_MARKUP = re.compile(r"[<>\[\]{}\\]")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


def sentences(speech: Speech) -> list[Speech]:
    """Each is rendered by itself: a long line starts sooner, and its parts are used again."""
    found: list[list[str | Letter]] = [[]]
    for part in speech:
        if isinstance(part, Letter):
            found[-1].append(part)
            continue
        before = found[-1].pop() if found[-1] and isinstance(found[-1][-1], str) else ""
        first, *others = _SENTENCE_END.split(f"{before}{part}")
        found[-1].append(first)
        found.extend([other] for other in others)
    return [tuple(filter(None, parts)) for parts in found if any(map(_can_be_said, parts))]


def engine_text(speech: Speech, dialect: str, language: Language) -> str:
    """`dialect` is the name of a pyttsx3 driver."""
    parts = [piece for part in speech for piece in _named(part, language)]
    text = ""
    for part, following in zip(parts, [*parts[1:], "."], strict=False):
        if isinstance(part, Letter):
            stops = isinstance(following, str) and following.startswith(tuple(".,;:?!"))
            text += " " * text[-1:].isalnum() + _letter(part.character, stops, dialect, language)
        else:
            text += _plain(part, dialect)
    text = " ".join(text.split())
    # SAPI reads text as XML only if it starts with a tag.
    return f'<volume level="100">{text}</volume>' if dialect == "sapi5" else text


def _can_be_said(part: str | Letter) -> bool:
    return isinstance(part, Letter) or any(character.isalnum() for character in part)


def _plain(text: str, dialect: str) -> str:
    # Control characters go too: espeak takes some as commands.
    shown = "".join(character if character.isprintable() else " " for character in text)
    plain = _MARKUP.sub(" ", shown).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return plain.replace("&", "&amp;") if dialect == "sapi5" else plain


def _letter(letter: str, stops: bool, dialect: str, language: Language) -> str:
    if dialect == "sapi5":
        return f"<spell>{letter}</spell>"
    letter = language.letter_names.get(letter.lower(), letter)
    if stops:
        return letter
    if dialect == "espeak":
        # A hyphen keeps A from being the article, and adds no pause.
        return f"{letter}- " if letter.lower() in language.letters_read_as_words else f"{letter} "
    return f"{letter}, "


def _named(part: str | Letter, language: Language) -> list[str | Letter]:
    """A plain capital, or Unicode's name for the character, shortened: "E acute", "sharp S"."""
    if isinstance(part, str):
        return [part]
    character = unicodedata.normalize("NFC", part.character)[:1]
    if character.isalnum() and (character.isascii() or character.lower() in language.alphabet):
        return [Letter(character.upper()) if character.isalpha() else character]
    name = unicodedata.name(character, "").lower() if character else ""
    if character and not name:
        return [" ", language.text(Message("sound-unknown-sign"))]
    latin = name.startswith("latin ")
    for formal, usual in language.character_names.items():
        name = re.sub(rf"\b{re.escape(formal)}", usual, name)
    pieces: list[str | Letter] = []
    for word in name.split():
        spelt = latin and len(word) <= 2
        pieces += [" ", *(map(Letter, word.upper()) if spelt else [word])]
    return pieces
