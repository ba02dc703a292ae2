"""The words that can fill each slot of a template, and what they stand for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from voicehang.language.sentences.tokens import Tokenizer, Words


class SlotValue(NamedTuple):
    """What a slot's words stand for. All but `text` is for letters."""

    text: str
    doubt: int = 0  # its row in the file's `doubts`, from 1; 0 if it is no everyday word
    given: str = ""  # as in `Reading`
    rival: str = ""  # another letter that has this same name


SlotValues = Mapping[str, Mapping[Words, SlotValue]]  # by the slot's name


class SlotWords:
    """Reads the letters and numbers in `facts`, the content of a sentence file.

    `lists` gives what players call each word list, by its name.
    """

    def __init__(
        self, facts: Mapping[str, Any], lists: Mapping[str, str], tokenizer: Tokenizer
    ) -> None:
        self._facts = facts
        self._lists = lists
        self._words = tokenizer.words
        # Each name that a second letter has too, and that letter.
        self.shared_names: dict[str, str] = {
            name: letter
            for letter, spellings in facts["letters"].items()
            for name in spellings.get("shared", ())
        }

    def values(self) -> SlotValues:
        """Return all that each slot takes, in every spelling."""
        letters = self._letters()
        plurals = self._plurals(letters)
        article = self._facts["article"]["word"]
        letters[(article.upper(),)] = SlotValue(article, given="name")  # see `Tokenizer.tokens`
        return {
            "letter": letters,
            "wrong": letters,
            "letters": plurals,
            "list": self._list_names(),
            "number": self._numbers("numbers"),
            "ordinal": self._numbers("ordinals"),
        }

    def spoken(self, slot: str) -> dict[str, str]:
        """Return a slot's values by the few spellings that a recogniser listens for."""
        if slot == "list":
            return {called.replace("-", " "): name for name, called in self._lists.items()}
        if slot in ("number", "ordinal"):
            numbered = enumerate(self._facts[f"{slot}s"], start=1)
            return {spellings.split("|")[0]: str(number) for number, spellings in numbered}
        return {
            said: letter
            for letter, spellings in self._facts["letters"].items()
            for said in (letter, spellings["code"][0], *spellings.get("name", ()))
        }

    def _letters(self) -> dict[Words, SlotValue]:
        rows = enumerate(self._facts["doubts"], start=1)
        doubts = {said: doubt for doubt, row in rows for said in row}
        letters = {}
        for letter, spellings in self._facts["letters"].items():
            for kind, ways_to_say in [*spellings.items(), ("name", [letter])]:
                if kind == "shared":
                    continue
                for said in ways_to_say:
                    letters[self._words(said)] = SlotValue(
                        letter,
                        doubt=doubts.get(said, 0),
                        given="code word" if kind == "code" else "name",
                        rival=self.shared_names.get(said, ""),
                    )
        return letters

    def _plurals(self, letters: Mapping[Words, SlotValue]) -> dict[Words, SlotValue]:
        """Return such as the "Es" of "any Es?". That of a bare letter is never doubted."""
        plurals: dict[Words, SlotValue] = {}
        for (word, *more_words), value in letters.items():
            if more_words:
                continue
            plural = value._replace(doubt=0) if len(word) == 1 else value
            for ending in self._facts["plural_endings"]:
                plurals[(word + ending,)] = plural
        return plurals

    def _list_names(self) -> dict[Words, SlotValue]:
        """Return each list by its name and by the singular, as in "animal words"."""
        return {
            self._words(said.removesuffix(ending)): SlotValue(name)
            for ending in (*self._facts["plural_endings"], "")
            for said, name in self.spoken("list").items()
        }

    def _numbers(self, key: str) -> dict[Words, SlotValue]:
        return {
            self._words(said): SlotValue(str(number))
            for number, spellings in enumerate(self._facts[key], start=1)
            for said in spellings.split("|")
        }
