"""How the list was read, put into words for the window."""

import functools
from collections.abc import Iterable
from itertools import islice

from voicehang.language.language import Language
from voicehang.protocol.lines import Message, Value
from voicehang.protocol.view import Pairs, Preview
from voicehang.protocol.words import WordList

USUAL_READING = "usual"
_MOST_ROWS = 15_000  # of words, and of skipped lines. The largest built-in list has fewer


@functools.lru_cache(maxsize=1)
def preview(words: WordList, language: Language) -> Preview:
    """Return the list's preview. The last one is kept, as every step asks for it."""

    def text(name: str, /, **values: Value) -> str:
        return language.text(Message(name, **values))

    def shortened(rows: Iterable[tuple[str, str]], count: int) -> Pairs:
        shown = tuple(islice(rows, _MOST_ROWS))
        if count <= _MOST_ROWS:
            return shown
        return (*shown, (text("window-more", count=count - _MOST_ROWS), ""))

    hints = {word: words.hints.get(word) or words.sentences.get(word, "") for word in words.words}
    entries = ((words.written(word), hint) for word, hint in hints.items())
    skipped = (
        (text("window-skipped", line=line), language.text(reason))
        for line, reason, _ in words.skipped
    )
    readings = [name for name in dict.fromkeys((*words.readings, words.reading)) if name]
    return Preview(
        summary=text(
            "window-summary",
            words=len(words.words),
            hints=sum(1 for hint in hints.values() if hint),
            doubts=len(words.doubts),
            skipped=len(words.skipped),
        ),
        doubts=tuple(language.text(doubt) for doubt in words.doubts),
        words=shortened(entries, len(hints)),
        skipped=shortened(skipped, len(words.skipped)),
        groups=(("all", text("window-whole-list")), *((name, name) for name in words.groups)),
        group=words.group or "all",
        readings=(
            (USUAL_READING, text("window-usual-reading")),
            *((name, text("window-list-name", name=name)) for name in readings),
        ),
        reading=words.reading or USUAL_READING,
    )
