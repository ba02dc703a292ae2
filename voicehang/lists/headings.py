"""What the text of one cell says about its job: a number, a heading, a title or a clue."""

import re
from typing import NamedTuple

from voicehang.lists.cleaning import printable

_BULLETS = r"\-*+>•◦▪▫■□●○‣·☐☑✓✔➢➤►→★\u2043\u2013\u2014\uf000-\uf0ff"
_MARKER = re.compile(
    rf"""\s*(?:
        [(\[\#]?\d{{1,7}}(?:\.?[)\]]|\.(?!\d)|:(?!\d)|\ ?[-\u2013\u2014](?=\s))
      | \#\d{{1,7}}(?=\s)
      | \(?(?:[a-zA-Z]|[ivx]{{2,5}})(?:\)|\.(?=\s))
      | (?:-\ )?\[[ xX]?\]
      | [{_BULLETS}]
      | o(?=\t)
    )\ *""",
    re.VERBOSE,
)

_WORD = (
    r"(?:(?:the|my|new|key|target|spelling|vocab(?:ulary)?|sight|english|secret) ?)?"
    r"(?:words?|spellings?)(?: list| or phrase| phrase| to \w+)?|vocab(?:ulary)?|wordlist"
)
_WORD_HEADING = re.compile(_WORD)
# These head a column only beside a heading of hints, or if they stand out from the words below.
_WEAK_WORD_HEADING = re.compile(r"terms?|list|names?|answers?|phrases?|entry|items?|english|front")
_HINT_HEADINGS = tuple(
    re.compile(rf"(?:\w+ ){{0,2}}(?:{names})(?: \w+){{0,3}}")
    for names in (
        "hints?|clues?",
        "definitions?|meanings?|descriptions?|explanations?|means",
        "sentences?|examples?|questions?|notes?|translations?|back",
    )
)
_OTHER_HEADING = re.compile(r"|no|nr|num|number|id|week|date|level|group|category|topic|theme")

_COUNT = r"(?:\d+\w?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z])"
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_SECTION = re.compile(
    rf"\b(?:week|wk|term|year|unit|lesson|class|grade|list|group|set|level|test|page) ?{_COUNT}$"
    rf"|^(?:week|term|year|unit|lesson|class|grade|list) {_COUNT}\b"
    r"|\w (?:words|spellings|vocabulary|vocab)$|^(?:words|spellings) (?:for|of|to|with|this)\b"
    r"|\b(?:spelling|word|vocabulary|vocab) (?:list|test|bank|homework|practice)\b"
    rf"|^(?:{_DAY} )?(?:\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} \d\d?\w*)(?: \d+)?$"
)
_TITLE = re.compile(
    r"\b(?:spellings?|words|vocabulary|vocab|homework|phonics|hangman|voicehang|worksheet)\b"
    r"|^(?:mr|mrs|ms|miss|dr) \w|\b(?:this|next) week|^my list$|\bgrade\b.|\w (?:primary|academy)\b"
    r"|\b(?:autumn|fall|spring|summer|winter) term\b|\b(?:elementary|primary) school$"
)
_FORM_LABEL = re.compile(r"name|date|class|teacher|school|topic|theme|subject|title|due|week|year")
_CLUE_START = re.compile(r"(?i)(?:an?|the|to|it|its|it's|you|not|something|someone|used|has|is) ")


class Columns(NamedTuple):
    """What a header row says."""

    words: tuple[int, ...]
    hints: tuple[int | None, ...]  # one for each column of words
    width: int


def marker_length(text: str) -> int:
    """How much of the start is a bullet or a number such as "3."."""
    return match.end() if (match := _MARKER.match(text)) else 0


def unmarked(text: str) -> str:
    return text[marker_length(text) :].strip()


def label(text: str) -> str:
    """Lower case words alone, without what is in brackets: "Hint (optional):" is "hint"."""
    text = re.sub(r"\([^()]*\)", "", printable(text[:200]).lower())
    return " ".join(re.findall(r"[^\W_]+", text))


def is_word_heading(text: str) -> bool:
    return bool(_WORD_HEADING.fullmatch(label(text)))


def may_be_word_heading(text: str) -> bool:
    return bool(_WEAK_WORD_HEADING.fullmatch(label(text)))


def is_section(text: str) -> bool:
    """Such as "Week four" or "Challenge words", which is no entry wherever it stands."""
    return " " in text.strip() and bool(_SECTION.search(label(text)))


def is_title(text: str) -> bool:
    """Such as "Mrs Hill's class", which is no entry at the top of a file."""
    return is_section(text) or (" " in (name := label(text)) and bool(_TITLE.search(name)))


def is_form_line(name: str, value: str) -> bool:
    """True of "Date: 12 March" and "Name: ____", but not of "date: a sweet fruit"."""
    if not _FORM_LABEL.fullmatch(label(name)) or is_clue(value):
        return False
    return bool(re.search(r"__|\.\.\.|\d", value)) or (is_capital(name) and is_capital(value))


def is_capital(text: str) -> bool:
    return text.lstrip(" *_\"'")[:1].isupper()


def is_clue(text: str) -> bool:
    """Reads like a hint, and not like a word or a short phrase."""
    text = text.strip()[:200]
    return bool(_CLUE_START.match(text)) or len(text.split()) > 3


def is_sentence(text: str) -> bool:
    """Such as "Test on Friday!", which a teacher adds under a list."""
    text = text.strip()
    return text[:1].isupper() and text.endswith((".", "!", "?")) and len(text.split(None, 3)) > 2


def hint_rank(text: str) -> int:
    """1 for a heading such as "Hint", 2 for "Meaning", 3 for "Sentence", otherwise 0."""
    name = label(text)
    if _CLUE_START.match(name):
        return 0
    return next((rank for rank, kind in enumerate(_HINT_HEADINGS, 1) if kind.fullmatch(name)), 0)


def read_header(cells: list[str]) -> Columns | None:
    """The columns that a row of two or more headings names, if it is one."""
    cells = cells[:200]  # a spreadsheet may pad its rows with thousands of empty cells
    if not 2 <= sum(1 for cell in cells if cell.strip()) <= 40:
        return None
    words = [i for i, cell in enumerate(cells) if is_word_heading(cell)]
    ranks = {
        i: rank for i, cell in enumerate(cells) if i not in words and (rank := hint_rank(cell))
    }
    if not words:
        words = _unnamed_word_columns(cells, ranks)
    elif not ranks and any(map(is_clue, cells)):
        return None  # "word, a unit of language" is an entry
    if not words:
        return None
    hints = []
    for word, after in zip(words, [*words[1:], len(cells)], strict=True):
        near = [i for i in ranks if len(words) == 1 or word < i < after]
        hints.append(min(near, key=ranks.__getitem__, default=None))
    return Columns(tuple(words), tuple(hints), max(i for i, c in enumerate(cells) if c.strip()) + 1)


def _unnamed_word_columns(cells: list[str], ranks: dict[int, int]) -> list[int]:
    named = [i for i, cell in enumerate(cells) if not _OTHER_HEADING.fullmatch(label(cell))]
    others = [i for i in named if i not in ranks]
    if len(others) > 1 and all(is_section(cells[i]) for i in others):
        return others  # Week 1, Week 2, Week 3
    if weak := [i for i in others if may_be_word_heading(cells[i])]:
        return weak[:1] if ranks else []
    if any(rank < 3 and " " not in label(cells[i]) for i, rank in ranks.items()):
        return others[:1]  # Animal, Clue
    return []
