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
    def text(name: str, /, **values: Value) -> str:
        return language.text(Message(name, **values))

    def first(rows: Iterable[tuple[str, str]], count: int) -> Pairs:
        more = [(text("window-more", count=count - _MOST_ROWS), "")] if count > _MOST_ROWS else []
        return (*islice(rows, _MOST_ROWS), *more)

    hints = [words.hints.get(word) or words.sentences.get(word, "") for word in words.words]
    skipped = ((text("window-skipped", line=n), language.text(why)) for n, why in words.skipped)
    counts = {name: len(getattr(words, name)) for name in ("words", "doubts", "skipped")}
    readings = dict.fromkeys(filter(None, (*words.readings, words.reading)))
    return Preview(
        summary=text("window-summary", hints=sum(map(bool, hints)), **counts),
        doubts=tuple(map(language.text, words.doubts)),
        words=first(zip(map(words.written, words.words), hints, strict=True), len(hints)),
        skipped=first(skipped, len(words.skipped)),
        groups=(("all", text("window-whole-list")), *((name, name) for name in words.groups)),
        group=words.group or "all",
        readings=(
            (USUAL_READING, text("window-usual-reading")),
            *((name, text("window-list-name", name=name)) for name in readings),
        ),
        reading=words.reading or USUAL_READING,
    )
