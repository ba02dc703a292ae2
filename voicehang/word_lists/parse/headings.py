"""What the text of one cell says about its job: a word, a heading, a title or a clue."""

import re
import tomllib
from itertools import pairwise
from typing import NamedTuple

from voicehang.language.language import Language
from voicehang.system.resources import LANGUAGES
from voicehang.word_lists.cleaning import MAX_WORD, as_word, group_name, printable, unmarked
from voicehang.word_lists.reading import ListError

_NOTE = r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|(?<= )/[^/ ][^/]*/(?!\w))"
_OPTIONAL = re.compile(r"(?<=\w)\(-?(\w{1,8})\)|^\((\w{1,6})-?\)(?=\w)")
# Stars, ticks, footnote numbers, pictures and lines to write on.
_TRAILING = " \t_.*+^~#•·†‡§°¹²³\u2026\u2190-\u2bff\ufe0f\uf000-\uf0ff\U0001f300-\U0001faff"


class Column(NamedTuple):
    """Where a table has words, and where the rest of each entry is."""

    word: int
    hint: int | None = None
    sentence: int | None = None
    name: str = ""  # of the group that the column is


def is_capital(text: str) -> bool:
    return text.lstrip(" *_\"'")[:1].isupper()


def is_sentence(text: str) -> bool:
    """Such as "Test on Friday!", which a teacher adds under a list."""
    text = text.strip()
    return text[:1].isupper() and text.endswith((".", "!", "?")) and len(text.split(None, 3)) > 2


def label(text: str) -> str:
    """Lower case words alone, without what is in brackets: "Hint (optional):" is "hint"."""
    text = re.sub(r"\([^()]*\)", "", printable(text[:200]).lower())
    return " ".join(re.findall(r"[^\W_]+", text))


class Cues:
    """The tests that depend on the language. Its `headings.toml` describes each pattern."""

    def __init__(self, language: Language) -> None:
        self.alphabet = language.alphabet
        self.patterns: dict[str, re.Pattern[str]] = {}
        text = (LANGUAGES / language.code / "headings.toml").read_text(encoding="utf-8")
        for name, choices in tomllib.loads(text).items():
            whole = re.sub(
                r"<(\w+)>", lambda part: f"({self.patterns[part[1]].pattern})", "|".join(choices)
            )
            self.patterns[name] = re.compile(whole)

    def matches(self, name: str, text: str) -> bool:
        """Whether the text, as it was typed, has the pattern of that name."""
        return bool(self.patterns[name].search(text))

    def reads_as(self, name: str, text: str) -> bool:
        """The same, whatever its capitals, punctuation and asides."""
        return self.matches(name, label(text))

    def spellings(self, text: str) -> tuple[list[str], str]:
        """The words that an entry stands for, and any hint in or after its brackets."""
        text, aside = unmarked(text), ""
        if text.isalpha() or len(text) > MAX_WORD * 20:
            return [text], ""
        text = self.patterns["grammar"].sub(" ()", self.patterns["ending"].sub(r"(\1)", text))
        if endings := re.fullmatch(r"(\w+) ?\(((?:[-\u2013]\w+[, ]*)+)\)\W*", text):
            return [endings[1] + end for end in ["", *re.findall(r"\w+", endings[2])]], ""
        text = re.sub(r"^\((\w{1,4})\) ", r"\1 ", text)  # (to) run
        if note := re.search(rf"(?<=\S)(?:(?=\s|\[|\([^()]* )(?:{_NOTE})+)", text):
            inside = re.search(r"\(([^()]*[^\W\d]{2}[^()]*)\)", note[0])
            after = text[note.end() :].strip(' ,;:\t="-\u2013\u2014')
            text, aside = text[: note.start()], inside[1] if inside else ""
            aside = after if label(after) else aside
        text = re.sub(rf"(?<=[^\W\d_])[{_TRAILING}]+$", "", text)
        parts = text.split("/") if re.fullmatch(r"[^/]{2,}(/[^/]+)+", text) else [text]
        forms = (_OPTIONAL.sub(kept, part.strip()) for part in parts for kept in ("", r"\1\2"))
        return [form for form in dict.fromkeys(forms) if form == text or form[:1] != "-"], aside

    def bare(self, text: str) -> str:
        """Without its number, marks and notes."""
        return next(iter(self.spellings(text)[0]), "")

    def is_detail(self, text: str) -> bool:
        return self.matches("detail", text.strip()[:60])

    def is_entry(self, text: str) -> bool:
        try:
            as_word(self.bare(text), self.alphabet)
        except ListError:
            return False
        return True

    def is_section(self, text: str) -> bool:
        return not (text := unmarked(text)).isalpha() and self.reads_as("section", text)

    def is_title(self, text: str) -> bool:
        return self.is_section(text) or (" " in label(text) and self.reads_as("title", text))

    def is_clue(self, text: str) -> bool:
        """Reads like a hint, and not like a word or a short phrase."""
        text = re.sub(_NOTE, "", text.strip()[:200])
        return self.matches("clue", text) or len(re.findall(r"[^\s/]*\w[^\s/]*", text)) > 3

    def hint_rank(self, text: str) -> int:
        """1 for a heading such as "Hint", 2 for "Meaning", 3 for "Sentence", otherwise 0."""
        if self.reads_as("clue", text):
            return 0
        kinds = enumerate(("hints", "meanings", "examples"), 1)
        return next((rank for rank, kind in kinds if self.reads_as(kind, text)), 0)

    def read_header(self, cells: list[str]) -> list[Column]:
        """The columns that a row of two or more headings names, if it is one."""
        cells = cells[:200]  # a spreadsheet may pad its rows with thousands of empty cells
        filled = [i for i, cell in enumerate(cells) if cell.strip()]
        if not 2 <= len(filled) <= 60:
            return []
        words = [i for i in filled if self.reads_as("words", cells[i])]
        ranks = {i: rank for i in filled if i not in words and (rank := self.hint_rank(cells[i]))}
        others = [
            i for i in filled if i not in ranks and not self.reads_as("other_column", cells[i])
        ]
        groups = [i for i in others if self.reads_as("group", cells[i]) or i in words]
        languages = [i for i in others if self.reads_as("language", cells[i])]
        if words and not ranks and any(map(self.is_clue, cells)):
            return []  # "word, a unit of language" is an entry
        first, second = cells[filled[0]].strip(), cells[filled[1]]
        if languages == filled[1:] and self.reads_as("own_language", second) and first.istitle():
            languages = filled  # the first is a language that is not listed
        if languages[1:] and set(words) <= set(languages):
            words, ranks = languages[:1], ranks | {languages[1]: 0}
        elif groups[1:] and (groups == others or (not words and len(groups) > len(others) / 2)):
            words = others  # Reception, Year 1, Year 2
        elif not words and (weak := [i for i in others if self.reads_as("maybe_words", cells[i])]):
            words = weak[:1] if ranks else []
        elif not words and any(r < 3 and " " not in label(cells[i]) for i, r in ranks.items()):
            words = others[:1]  # Animal, Clue
        elif not words and ranks:
            words = languages  # French, Translation
        columns = []
        for word, after in pairwise([*words, len(cells)]):
            near = [i for i in ranks if len(words) == 1 or word < i < after]
            hint = min(near, key=ranks.__getitem__, default=None)
            sentence = next((i for i in near if ranks[i] == 3), None)
            named = len({label(cells[i]) for i in words}) > 1
            columns.append(Column(word, hint, sentence, group_name(cells[word]) if named else ""))
        return columns
