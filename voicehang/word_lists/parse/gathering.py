"""Check each entry, and keep it as a word that can be played."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.word_lists.cleaning import MAX_HINT, as_hint, as_word, with_capitals
from voicehang.word_lists.parse.headings import Cues
from voicehang.word_lists.reading import MAX_LINES, TOO_LONG, Entry, ListError, Place, Remarks


def checked(found: Iterable[Entry], cues: Cues, remarks: Remarks) -> Iterator[Entry]:
    """One entry for each spelling, cleaned but with its capitals. A repeat may bring a hint."""
    first_lines: dict[Place, dict[str, int]] = defaultdict(dict)
    for count, (line, place, typed, hint, sentence, item) in enumerate(found):
        if count == MAX_LINES:
            raise ListError(TOO_LONG)
        forms, aside = ([typed], "") if typed.isalpha() else cues.spellings(typed)
        if not "".join(forms).isalpha() and cues.is_section(typed):
            remarks.skip(line, Message("lists-title", item=item))
            continue
        if forms[1:] and len({form.count(" ") for form in forms}) > 1:
            remarks.note("lists-slash-in-phrase", line=line)
        hint, seen = hint.strip() or aside, first_lines[place]
        for text in forms:
            try:
                word = as_word(text, cues.alphabet)
            except ListError as error:
                remarks.skip(line, error.about(item=item))
                continue
            if word in seen:
                remarks.skip(line, Message("lists-repeat", item=item, first=seen[word]))
            seen.setdefault(word, line)
            if not text.isascii():
                _check_letters(line, text, remarks)
            clue, example = hint and as_hint(hint), sentence and as_hint(sentence)
            if len(hint) > MAX_HINT and clue.endswith("..."):
                remarks.note("lists-hint-cut", line=line, most=MAX_HINT)
            if clue and clue != example and _holds(clue, word):
                remarks.note("lists-hint-holds-word", line=line)
                example = example or clue
            written = word if text.islower() else with_capitals(word, text)
            yield Entry(line, place, written, clue, example)


def as_list(name: str, found: list[Entry], groups: Mapping[Place, list[str]]) -> WordList:
    """What is first said of each word stands."""
    written, hints, sentences, homes = (dict[str, str]() for _ in range(4))
    for _, place, text, hint, sentence, _ in found:
        word = text if text.islower() else text.lower()
        written.setdefault(word, text)
        if hint:
            hints.setdefault(word, hint)
        if sentence:
            sentences.setdefault(word, sentence)
        if groups[place]:
            homes.setdefault(word, groups[place][-1])
    shouted = sum(map(str.isupper, written.values())) > len(written) / 2
    capitals = {word: text for word, text in written.items() if text != word and not shouted}
    return WordList(
        name, tuple(written), hints, capitals=capitals, sentences=sentences, homes=homes
    )


def _holds(text: str, word: str) -> bool:
    lower = text.lower()
    return word in lower and f" {word} " in re.sub(r"[^\w'-]+", " ", f" {lower} ")


def _check_letters(line: int, text: str, remarks: Remarks) -> None:
    if re.search("[ßæœ]", text.lower()):
        remarks.note("lists-joined-letter", line=line)
    if any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text)):
        remarks.note("lists-odd-accent", line=line)  # "cafÃ©", "cafŽ"
