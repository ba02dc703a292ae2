"""What the text of one cell says about its job: a word, a heading, a title or a clue."""

import re
import tomllib
from enum import IntEnum
from typing import NamedTuple

from voicehang.language.language import Language
from voicehang.system.resources import LANGUAGES
from voicehang.word_lists.cleaning import MAX_WORD, as_word, printable, unmarked
from voicehang.word_lists.dictionary import load_dictionary
from voicehang.word_lists.reading import ListError

# Something in brackets of any shape, or a pronunciation between slashes.
_NOTE = r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|(?<= )/[^/ ][^/]*/(?!\w))"
# Notes after a word. Round brackets that touch it, with no space inside, are optional letters.
_NOTES_AFTER_WORD = re.compile(rf"(?<=\S)(?:(?=\s|\[|\([^()]* )(?:{_NOTE})+)")
_WORDS_IN_BRACKETS = re.compile(r"\(([^()]*[^\W\d]{2}[^()]*)\)")
# "colo(u)r", "(un)happy"
_OPTIONAL_LETTERS = re.compile(r"(?<=\w)\(-?(\w{1,8})\)|^\((\w{1,6})-?\)(?=\w)")
# "equip (-ped, -ment)"
_STEM_AND_ENDINGS = re.compile(r"(?P<stem>\w+) ?\((?P<endings>(?:[-\u2013]\w+[, ]*)+)\)\W*")
# Stars, ticks, footnote numbers, pictures and lines to write on.
_DECORATIONS = " \t_.*+^~#•·†‡§°¹²³\u2026\u2190-\u2bff\ufe0f\uf000-\uf0ff\U0001f300-\U0001faff"
_DECORATIONS_AFTER_WORD = re.compile(rf"(?<=[^\W\d_])[{_DECORATIONS}]+$")


class HintHeading(IntEnum):
    """What the heading of a column of hints calls them. The lowest makes the best hints."""

    TRANSLATION = 1  # the second of two languages
    HINT = 2
    MEANING = 3
    EXAMPLE = 4


class Spellings(NamedTuple):
    """What an entry stands for: "colo(u)r (red or blue)" has two forms and a note."""

    forms: list[str]
    note: str = ""  # from in or after its brackets, which can serve as its hint


def is_capital(text: str) -> bool:
    """Whether it starts with a capital, after any quotes or marks of emphasis."""
    return text.lstrip(" *_\"'")[:1].isupper()


def is_sentence(text: str) -> bool:
    """Whether it is a sentence of three words or more, such as "Test on Friday!"."""
    text = text.strip()
    is_punctuated = text[:1].isupper() and text.endswith((".", "!", "?"))
    return is_punctuated and len(text.split(maxsplit=3)) >= 3


def label(text: str) -> str:
    """Return its words in lower case, without what is in brackets: "Hint (optional):" is "hint"."""
    text = re.sub(r"\([^()]*\)", "", printable(text[:200]).lower())
    return " ".join(re.findall(r"[^\W_]+", text))


class Cues:
    """The tests that depend on the language. Its `headings.toml` describes each pattern."""

    def __init__(self, language: Language) -> None:
        self.alphabet = language.alphabet
        self.dictionary = load_dictionary(language.code)
        self.patterns: dict[str, re.Pattern[str]] = {}

        def earlier_pattern(reference: re.Match[str]) -> str:
            return f"({self.patterns[reference[1]].pattern})"

        text = (LANGUAGES / language.code / "headings.toml").read_text(encoding="utf-8")
        for name, choices in tomllib.loads(text).items():
            self.patterns[name] = re.compile(re.sub(r"<(\w+)>", earlier_pattern, "|".join(choices)))

    def matches(self, name: str, text: str) -> bool:
        """Whether the text, as it was typed, has the pattern of that name."""
        return bool(self.patterns[name].search(text))

    def reads_as(self, name: str, text: str) -> bool:
        """Whether the text has the pattern of that name, whatever its capitals and punctuation."""
        return self.matches(name, label(text))

    def spellings(self, text: str) -> Spellings:
        """Return the words that an entry stands for, without its number, marks and notes."""
        if text.isalpha():  # the quick way, for most entries
            return Spellings([text])
        text = unmarked(text)
        if text.isalpha() or len(text) > MAX_WORD * 20:
            return Spellings([text])
        text = self.patterns["ending"].sub(r"(\1)", text)  # "occasion (ally)" is "occasion(ally)"
        text = self.patterns["grammar"].sub(" ()", text)  # a part of speech is an empty note
        if family := _STEM_AND_ENDINGS.fullmatch(text):
            endings = ["", *re.findall(r"\w+", family["endings"])]
            return Spellings([family["stem"] + ending for ending in endings])
        text = re.sub(r"^\((\w{1,4})\) ", r"\1 ", text)  # "(to) run" is "to run"
        text, note = _split_off_note(text)
        return Spellings(_forms(_DECORATIONS_AFTER_WORD.sub("", text)), note)

    def bare(self, text: str) -> str:
        """Return the first word that an entry stands for, or ""."""
        forms = self.spellings(text).forms
        return forms[0] if forms else ""

    def is_name(self, text: str) -> bool:
        """Whether it is known to have a capital of its own: "March", "Ravi's" or "T-shirt"."""
        word = text.strip().lower()
        names = map(self.dictionary.is_name, [word, *self.dictionary.bases(word)])
        return self.reads_as("name", text) or any(names)

    def starts_with_name(self, text: str) -> bool:
        """Whether its first word explains its capital: "Bunsen burner" or "V-shaped valley"."""
        first = re.split("[ -]", text)[0]
        return text[1:2] == "-" or self.is_name(first)

    def is_detail(self, text: str) -> bool:
        """Whether it only describes a word: a part of speech, a gender or a pronunciation."""
        return self.matches("detail", text.strip()[:60])

    def is_entry(self, text: str) -> bool:
        """Whether it could be played, once it is bare."""
        try:
            as_word(self.bare(text), self.alphabet)
        except ListError:
            return False
        return True

    def is_plain_entry(self, text: str) -> bool:
        """Whether it could be played, and does not read like a hint."""
        return self.is_entry(text) and not self.is_clue(text)

    def is_untitled_entry(self, text: str) -> bool:
        """Whether it could be played, and does not read like a title."""
        return self.is_entry(text) and not self.is_title(text)

    def is_section(self, text: str) -> bool:
        """Whether it is a heading wherever it stands, such as "Week 3". One word never is."""
        text = unmarked(text)
        return not text.isalpha() and self.reads_as("section", text)

    def is_title(self, text: str) -> bool:
        """Whether it is a section, or reads like the title of a file: "Mrs Hill's class"."""
        return self.is_section(text) or (" " in label(text) and self.reads_as("title", text))

    def is_clue(self, text: str) -> bool:
        """Whether it reads like a hint: it starts as hints do, or has more than three words."""
        text = re.sub(_NOTE, "", text.strip()[:200])
        return self.matches("clue", text) or len(re.findall(r"[^\s/]*\w[^\s/]*", text)) > 3

    def hint_heading(self, text: str) -> HintHeading | None:
        """Return which heading of a column of hints it is, or None if it is not one."""
        if self.reads_as("clue", text):  # "a hint" is itself a hint
            return None
        if self.reads_as("hints", text):
            return HintHeading.HINT
        if self.reads_as("meanings", text):
            return HintHeading.MEANING
        if self.reads_as("examples", text):
            return HintHeading.EXAMPLE
        return None


def _split_off_note(text: str) -> tuple[str, str]:
    """Return the text before any notes, and what follows them or else the words inside them."""
    notes = _NOTES_AFTER_WORD.search(text)
    if not notes:
        return text, ""
    before = text[: notes.start()]
    after = text[notes.end() :].strip(' ,;:\t="-\u2013\u2014')
    if label(after):
        return before, after
    inside = _WORDS_IN_BRACKETS.search(notes[0])
    return before, inside[1] if inside else ""


def _forms(text: str) -> list[str]:
    """Return each spelling in "grey/gray" or "colo(u)r". An ending such as "/-es" is left out."""
    has_alternatives = re.fullmatch(r"[^/]{2,}(/[^/]+)+", text)
    forms = []
    for alternative in text.split("/") if has_alternatives else [text]:
        forms.append(_OPTIONAL_LETTERS.sub("", alternative.strip()))
        forms.append(_OPTIONAL_LETTERS.sub(r"\1\2", alternative.strip()))
    return [form for form in dict.fromkeys(forms) if form == text or not form.startswith("-")]
