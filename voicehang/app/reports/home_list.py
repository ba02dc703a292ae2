"""A list to take home, in large print or in braille."""

from collections.abc import Iterator
from pathlib import Path

from voicehang.app.reports import braille
from voicehang.app.reports.pages import Content, element, write_page
from voicehang.app.saving import saved, saving
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.words import WordList
from voicehang.storage.folder import write_whole

_FILE_SUFFIXES = (".txt", ".csv", ".tsv", ".docx", ".xlsx", ".odt", ".ods", ".pdf")


def write_home_list(words: WordList, language: Language, path: Path) -> list[Message]:
    """Write the list as a page or as a BRF file, by the path's suffix. Raises MessageError.

    `language` is the list's own.
    """
    title = title_of(words, language)
    remarks = [saved(path)]
    with saving(path, ".html", ".htm", ".brf"):
        if path.suffix.lower() == ".brf":
            code = braille.Code(language.code)
            write_whole(path, code.pages(_paragraphs(title, words)))
            if code.unknown:
                remarks.append(Message("report-no-braille", signs=sorted(code.unknown)))
        else:
            write_page(path, title, language.code, _large_print(words), "large-print")
    return remarks


def title_of(words: WordList, language: Language) -> str:
    """Return the list's name without a file's suffix, and with its group if one is chosen."""
    name = language.list_names.get(words.name, words.name)
    if Path(name).suffix.lower() in _FILE_SUFFIXES:
        name = Path(name).stem
    return f"{name}, {words.group}" if words.group else name


def _sections(words: WordList) -> dict[str, list[str]]:
    """Return the words under each heading. Those that need none come first, under ""."""
    in_play = set(words.words)
    groups = {} if words.group else words.groups
    sections = {name: [each for each in own if each in in_play] for name, own in groups.items()}
    grouped = set().union(*sections.values())
    sections = {"": [word for word in words.words if word not in grouped], **sections}
    return {heading: members for heading, members in sections.items() if members}


def _spellings(words: WordList, word: str) -> str:
    return ", ".join([words.written(word), *words.variants.get(word, ())])


def _notes(words: WordList, word: str) -> list[str]:
    return list(dict.fromkeys(filter(None, [words.hints.get(word), words.sentences.get(word)])))


def _large_print(words: WordList) -> Iterator[Content]:
    for heading, members in _sections(words).items():
        if heading:
            yield element("h2", heading)
        items = (
            element(
                "li",
                element("strong", _spellings(words, word)),
                *(element("p", note) for note in _notes(words, word)),
            )
            for word in members
        )
        yield element("ol", *items)


def _paragraphs(title: str, words: WordList) -> Iterator[braille.Paragraph]:
    yield braille.Paragraph(title)
    for heading, members in _sections(words).items():
        yield braille.Paragraph("")
        if heading:
            yield braille.Paragraph(heading, indent=4)
        for word in members:
            yield braille.Paragraph(_spellings(words, word))
            yield from (braille.Paragraph(note, indent=2) for note in _notes(words, word))
