"""Turn a `Message` into words, by one language's Fluent files."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType, fluent_number

from voicehang.protocol.lines import Letter, Line, Message, Speech, Value, written

# Fluent deals in plain text, so a `Letter` travels through it behind this noncharacter.
_LETTER = "\ufdd0"
# Fluent's limit guards against a hostile catalogue. Here it would only fail on a user's long text.
resolver.MAX_PART_LENGTH = 2**31


class _Text(FluentType):
    """A user's text, which can neither pose as a `Letter` nor start a new line."""

    def __init__(self, text: str) -> None:
        self.text = text

    def format(self, locale: Locale) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.text == other  # so that it can choose a variant


class _Items(_Text):
    """A list of texts, parted by commas unless a function such as AND() joins them."""

    def __init__(self, items: Sequence[str]) -> None:
        super().__init__(", ".join(items))
        self.items = items


class Catalogue:
    """One language's wording.

    `read` gives a file's text by its name. The message "lists-empty" is in the file "lists", which
    is read when it is first needed. `list_names` has what players call each built-in list.
    """

    def __init__(
        self, locale: str, read: Callable[[str], str], list_names: Mapping[str, str]
    ) -> None:
        self._locale = Locale.parse(locale, sep="-")
        self._read = read
        self._loaded_files: set[str] = set()
        # What the Fluent files can call.
        functions: dict[str, Any] = {
            "AND": partial(self._joined, "standard"),
            "OR": partial(self._joined, "or"),
            "RUN": lambda items: _Text(" ".join(items.items)),
            "CAP": self._capitalised,
            "LIST": partial(self._renamed, list_names),
        }
        self._bundle = FluentBundle([locale], functions, use_isolating=False)
        self._load("common")

    def text(self, message: Message, style: Mapping[str, Value] | None = None) -> str:
        """Return the message as it is written. `style` has values that every message can use."""
        return written(_speech(self._format(message, style or {})))

    def lines(self, message: Message, style: Mapping[str, Value] | None = None) -> list[Line]:
        """Return the message a line at a time, each as it is written and as it is spoken.

        The two are the same, unless the message has a `spoken` or a `dictated` attribute.
        """
        style = style or {}
        role = message.role
        texts = [_speech(text) for text in self._format(message, style).split("\n") if text]
        for attribute in ("spoken", "dictated"):
            if attribute in self._bundle.get_message(message.name).attributes:
                spoken = _speech(self._format(message, style, attribute))
                is_dictated = attribute == "dictated"
                return [Line(role, written(text), spoken, is_dictated) for text in texts]
        return [Line(role, written(text), text) for text in texts]

    def _load(self, file: str) -> None:
        if file not in self._loaded_files:
            self._bundle.add_resource(FluentResource(self._read(file)))
            self._loaded_files.add(file)

    def _format(self, message: Message, style: Mapping[str, Value], attribute: str = "") -> str:
        """Return the text of a message or of one attribute. Raises LookupError if it is faulty."""
        self._load(message.name.partition("-")[0])
        entry = self._bundle.get_message(message.name)
        given = {**style, **message.values}
        values = {name: self._for_fluent(value, style) for name, value in given.items()}
        pattern: Any = entry.attributes[attribute] if attribute else entry.value
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(message.name, *errors)
        return self._plain(text)

    def _for_fluent(self, value: Value, style: Mapping[str, Value]) -> object:
        """Return one of a message's values in the form that Fluent can show and choose by."""
        match value:
            case bool():
                return "yes" if value else "no"
            case int() | float():
                return _number(value)
            case str():
                return _Text(value.replace(_LETTER, "").replace("\n", " "))
            case Letter(character):
                return _Text(_LETTER + character)
            case Message():
                return _Text(self._format(value, style))
        return _Items([self._plain(self._for_fluent(item, style)) for item in value])

    def _plain(self, value: object) -> str:
        return value.format(self._locale) if isinstance(value, FluentType) else str(value)

    def _joined(self, kind: Any, items: _Items) -> _Text:
        return _Text(format_list(items.items, kind, self._locale))

    def _renamed(self, names: Mapping[str, str], value: _Text) -> _Items:
        items = value.items if isinstance(value, _Items) else [value.text]
        return _Items([names.get(item, item) for item in items])

    def _capitalised(self, value: object) -> _Text:
        text = self._plain(value)
        return _Text(text[:1].upper() + text[1:])


@lru_cache(maxsize=256)
def _number(value: float) -> object:
    return fluent_number(value, useGrouping=False)


def _speech(text: str) -> Speech:
    """Split a formatted text into plain text and the letters that were marked in it."""
    parts = re.split(f"{_LETTER}(.)", text)
    # The split puts each marked letter at an odd place.
    return tuple(Letter(part) if place % 2 else part for place, part in enumerate(parts) if part)
