"""`voicehang words`: how a list is read."""

import json
import sys
from collections.abc import Iterator

from voicehang.cli.progress import progress_printer
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList, letters_of
from voicehang.word_lists.loading import Reading, load_list


def run(source: str, as_json: bool, language: Language, group: str = "") -> int:
    """Print how the list is read. Raises ListError if it cannot be used."""
    reading = load_list(source, language, group, progress_printer(language))
    if as_json:
        print(json.dumps(_as_data(reading, language)))  # in ASCII, which survives any code page
    else:
        # The words come last, so that nobody has to listen through them to reach a problem.
        lines = [language.text(message) for message in _report(reading)]
        lines += [_entry_line(reading.words, word, language) for word in reading.words.words]
        encoding = sys.stdout.encoding or "utf-8"
        print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    return 0


def _entry_line(words: WordList, word: str, language: Language) -> str:
    """Return a word with its other spellings, how it is said, and its hint."""
    line = words.written(word)
    if word in words.variants:
        line = language.text(Message("lists-or", entry=line, others=words.variants[word]))
    if word in words.respellings:
        line = language.text(Message("lists-said", entry=line, respelling=words.respellings[word]))
    return f"{line}: {words.hints[word]}" if word in words.hints else line


def _as_data(reading: Reading, language: Language) -> dict[str, object]:
    found = reading.words
    return {
        "words": [
            {
                "word": word,
                "group": found.group_of(word),
                "hint": found.hints.get(word),
                "sentence": found.sentences.get(word),
                "level": found.levels.get(word),
                "category": found.categories.get(word),
            }
            for word in found.words
        ],
        "skipped": [
            {"line": line, "reason": language.text(why)} for line, why, _ in reading.skipped
        ],
        "doubts": [language.text(doubt) for doubt in reading.all_doubts],
    }


def _report(reading: Reading) -> Iterator[Message]:
    """Yield what there is to say before the words: the summary, doubts, and skipped lines."""
    found = reading.words
    yield Message("lists-summary", name=found.name, words=len(found.words), hints=len(found.hints))
    lengths = {len(letters_of(word)) for word in found.words}
    if len(lengths) == 1:
        yield Message("lists-length", letters=min(lengths))
    else:
        yield Message("lists-lengths", fewest=min(lengths), most=max(lengths))
    yield from reading.all_doubts
    if others := [name for name in found.readings if name not in found.reading]:
        options = [Message("lists-option", name=found.choice(name)) for name in others]
        yield Message("lists-other-readings", options=options)
    if groups := found.groups.items():
        names = [Message("lists-group-size", name=name, words=len(words)) for name, words in groups]
        yield Message("lists-groups", names=names)
    if not reading.skipped:
        yield Message("lists-nothing-skipped")
    for line, reason, text in reading.skipped:
        yield Message("lists-skipped", line=line, reason=reason, text=text)
    yield Message("lists-words")
