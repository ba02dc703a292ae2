"""How the assistant reads a word's pattern, in any game. It is never given chances or a verdict."""

import re
from collections.abc import Iterable
from itertools import groupby

from voicehang.games.game import News, Table
from voicehang.protocol.effects import Braille
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Letter, Message, Value
from voicehang.protocol.words import BLANK, MARKS, letters_of

_NAMES = {BLANK: "blank", " ": "space", "-": "hyphen", "'": "apostrophe"}
# A longer word in more runs than these takes too long to say after every hit.
_SHORT_WORD, _FEW_RUNS = 7, 3


def opening(table: Table, pattern: str) -> News:
    """The length, the marks, and the pattern, which is not spoken while it is all blanks."""
    runs = [run for run in re.split(f"([{re.escape(MARKS)}])", pattern) if run]
    sizes = [_sign(run) if run in MARKS else len(run) for run in runs]
    cells = letters_of(pattern)
    lead = Message("assistant-length", count=len(cells), parts=len(runs), sizes=sizes)
    return _with_pattern(table, lead, pattern, _cells(pattern) if cells.strip(BLANK) else [])


def found(table: Table, pattern: str, places: Iterable[int]) -> News:
    numbers = [len(letters_of(pattern[: place + 1])) for place in places]
    lead = Message("assistant-found", count=len(numbers), positions=numbers)
    spoken = _cells(pattern) if table.settings.wording == "long" else _briefly(pattern)
    return _with_pattern(table, lead, pattern, spoken)


def complete(table: Table, pattern: str) -> News:
    """The full pattern is only printed, because the next line spells it."""
    printed = Message("assistant-complete", printed=" ".join(pattern))
    return [] if table.settings.screen_reader else [printed]


def reveal(word: str) -> Message:
    return Message("assistant-reveal", word=word, cells=_cells(word), run=_runs(word))


def tell(table: Table, pattern: str, intent: Intent) -> News | None:
    """The answer to a command that asks for the pattern in some special way."""
    match intent.value:
        case "spell":
            return [_spell(table, pattern)]
        case "position":
            return [_position(table, pattern, int(intent.argument))]
        case "braille":
            cells = _braille_cells(pattern)
            line = Message("assistant-braille", printed=cells, cells=_cells(pattern))
            return [line, Braille(cells)]
    return None


def _spell(table: Table, pattern: str) -> Message:
    word_for = table.language.code_word
    cells = [_sign(c) if c in _NAMES else _cased(c, word_for(c.lower())) for c in pattern]
    return Message("assistant-spell", cells=cells)


def _position(table: Table, pattern: str, number: int) -> Message:
    cells = [c for c in pattern if c not in MARKS]
    if not 1 <= number <= len(cells):
        return Message("assistant-no-position", number=number, last=len(cells))
    cell = cells[number - 1]
    name = _sign(cell) if cell == BLANK else _cased(cell, table.language.named(cell.lower()))
    return Message("assistant-position", cell=name, number=number)


def for_display(table: Table, pattern: str) -> News:
    """A screen reader's braille display is kept up to date."""
    return [Braille(_braille_cells(pattern))] if table.settings.screen_reader else []


def clue(table: Table, text: str, word: str) -> Message:
    """A teacher's sentence may hold the word itself, or underscores, which voices skip."""
    gap = rf"_+|\b{re.escape(word)}(?:{'|'.join(table.language.endings)})?\b"
    text = re.sub(gap, table.language.text(_sign(BLANK)), text, flags=re.IGNORECASE)
    return Message("assistant-clue", clue=text, punctuated=text.endswith((".", "!", "?")))


def _with_pattern(table: Table, lead: Message, pattern: str, spoken: list[Value]) -> News:
    name = "assistant-pattern" if spoken else "assistant-blanks"
    if table.settings.screen_reader:
        name, spoken = "assistant-pattern-for-reader", _cells(pattern)
    line = Message(name, lead=lead, printed=" ".join(pattern), cells=spoken)
    return [line, *for_display(table, pattern)]


def _braille_cells(pattern: str) -> str:
    """One cell a letter. A blank is a hyphen, so a real hyphen is an equals sign."""
    return pattern.replace("-", "=").replace(BLANK, "-")


def _cells(pattern: str) -> list[Value]:
    return [_sign(c) if c in _NAMES else _cased(c, Letter(c.lower())) for c in pattern]


def _cased(letter: str, name: Value) -> Value:
    return Message("assistant-capital", letter=name) if letter.isupper() else name


def _briefly(pattern: str) -> list[Value]:
    runs = _runs(pattern)
    if len(letters_of(pattern)) <= _SHORT_WORD or len(runs) <= _FEW_RUNS:
        return runs
    return [Message("assistant-blanks-left", count=pattern.count(BLANK))]


def _runs(pattern: str) -> list[Value]:
    """Blanks are counted, and letters that stand together are said in one breath."""
    runs: list[Value] = []
    for sign, group in groupby(pattern, lambda c: c if c in _NAMES else ""):
        run = list(group)
        if sign == BLANK:
            runs.append(Message("assistant-blank-run", count=len(run)))
        elif sign:
            runs.append(_sign(sign))
        else:
            runs.append(Message("assistant-letter-run", letters=_cells("".join(run))))
    return runs


def _sign(character: str) -> Message:
    return Message("assistant-sign", sign=_NAMES[character])
