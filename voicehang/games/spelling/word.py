"""A word to be spelled, and telling the pupil which is meant without showing how it is spelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voicehang.games import patterns
from voicehang.games.game import GameContext, News, SavedText
from voicehang.games.spelling.hiding import with_blanks
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import MISSED
from voicehang.protocol.words import BLANK, MARKS, letters_of, plain
from voicehang.rules.marking import MarkScheme

Hint = Literal["clue", "sentence", "gaps", "jumble"]  # in the order in which they are given


@dataclass(frozen=True)
class Word:
    """A word, with what its list says of it. The fields' names are those of a saved round."""

    written: SavedText  # as its list has it
    variants: tuple[SavedText, ...] = ()  # other right spellings
    clue: SavedText = ""
    sentence: SavedText = ""
    respelling: SavedText = ""  # what the voice is given, if not the word
    level: SavedText = ""
    soundalikes: tuple[SavedText, ...] = ()
    needs_capitals: bool = True

    @classmethod
    def from_list(cls, context: GameContext, word: str) -> "Word":
        """Return a word of the list in play. One with no clue or sentence borrows built-in ones."""
        words = context.word_list
        written = context.written(word)
        needs_capitals = _needs_capitals(context, word)
        clue = words.hints.get(word, "")
        sentence = words.sentences.get(word, "")
        respelling = words.respellings.get(word, "")
        if clue == sentence:  # the list's hint is an example
            clue = ""
        borrowed = context.stock.borrow(written if needs_capitals else word)
        is_bare = not (clue or sentence or respelling)
        if is_bare or (words.built_in and not sentence):
            sentence = borrowed.sentence
            clue = clue or borrowed.clue
        if sentence == borrowed.sentence and (sentence or is_bare):  # so it has the same sense
            respelling = borrowed.respelling or respelling
        return cls(
            written,
            words.variants.get(word, ()),
            clue,
            sentence,
            respelling,
            level=words.levels.get(word, ""),
            soundalikes=tuple(sorted(context.soundalikes.get(word, ()))),
            needs_capitals=needs_capitals,
        )

    @property
    def key(self) -> str:
        """The word as lists and results have it."""
        return self.written.lower()

    @property
    def letter_count(self) -> int:
        return len(letters_of(self.written))

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.written, *self.variants)

    @property
    def descriptions(self) -> list[Hint]:
        """Those of the clue and the sentence that the word has."""
        texts: dict[Hint, str] = {"clue": self.clue, "sentence": self.sentence}
        return [kind for kind, text in texts.items() if text]

    @property
    def _sound(self) -> str:
        return self.respelling or self.written

    def scheme(self, context: GameContext) -> MarkScheme:
        forms = self.forms if self.needs_capitals else tuple(map(str.lower, self.forms))
        return MarkScheme(forms, context.language.alphabet, context.settings.strict_spelling)

    def dictate(self, context: GameContext, to_come: Sequence["Word"]) -> News:
        """Say the word, its sentence and the word again. With no voice, describe it instead."""
        if context.audible:
            needs_clue = self.soundalikes or self.respelling
            example = self.sentence or (self.clue if needs_clue else "")
            return [self.said("assistant-dictation", example)]
        if not self.descriptions:
            return self.give(context, "gaps", to_come)
        described = [
            line for kind in self.descriptions for line in self.give(context, kind, to_come)
        ]
        return [
            *described,
            *patterns.read(context, self._showing_every(len(self.key), context.language.alphabet)),
        ]

    def said(self, name: str, example: str) -> Message:
        """Return a message that has the voice say the word, and an example if there is one."""
        return Message(
            name,
            word=self.written,
            sound=self._sound,
            example=_as_sentence(example),
            example_sound=_as_sentence(self._as_said(example)),
            has_example=bool(example),
        )

    def hints(self, context: GameContext) -> list[Hint]:
        """Return the hints in order, without what `dictate` has shown already."""
        if context.audible:
            return [*self.descriptions, "gaps", "jumble"]
        return ["gaps", "jumble"] if self.descriptions else ["jumble"]

    def give(self, context: GameContext, hint: Hint, to_come: Sequence["Word"]) -> News:
        """Give a hint. What is printed shows neither this word nor those `to_come` after it."""
        secrets = [form for word in (self, *to_come) for form in word.forms]
        match hint:
            case "clue":
                return [self._without_the_word(context, self.clue, secrets)]
            case "sentence":
                return [self._without_the_word(context, self.sentence, secrets)]
            case "gaps":
                return patterns.read(context, self._showing_every(2, context.language.alphabet))
            case "jumble":
                return [self._jumble(context.language.alphabet)]

    def _showing_every(self, step: int, alphabet: str) -> str:
        """Return a pattern with the first letter and each `step`th after it.

        It shows no mark or accent, since the pupil must supply those, and not a lone letter.
        """
        if len(self.key) == 1:
            return BLANK
        return "".join(
            cell if place % step == 0 and cell not in MARKS else BLANK
            for place, cell in enumerate(plain(self.key, alphabet))
        )

    def _jumble(self, alphabet: str) -> Message:
        letters = letters_of(self.key, alphabet)
        jumble = "".join(sorted(letters))
        if jumble == letters:
            jumble = jumble[::-1]
        return Message("assistant-jumble", letters=[Letter(each) for each in jumble])

    def _without_the_word(self, context: GameContext, text: str, secrets: list[str]) -> Message:
        """Print the text with a blank for each secret. If there is a voice, say it whole."""
        line = patterns.clue(context, with_blanks(text, secrets, context.language), self.key)
        if line.values["clue"] == text or not context.audible:
            return line
        return Message("assistant-example", printed=line, whole=self._as_said(text))

    def _as_said(self, text: str) -> str:
        """Return the text for the voice, with the word's own sound in its place or in a gap."""
        return re.sub(rf"(?i)_+|\b{re.escape(self.written)}\b", lambda _: self._sound, text)


def _as_sentence(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?")) else f"{text}."


def _needs_capitals(context: GameContext, word: str) -> bool:
    """Return whether the word's capitals are its own, and not merely how its list was typed."""
    words = context.word_list
    if word in context.capitals:  # a helper chose it
        return True
    if words.name == MISSED:  # its own list may be gone
        return word not in context.stock.words
    return not all(words.written(each)[0].isupper() for each in words.words)
