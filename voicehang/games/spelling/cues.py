"""Telling the pupil which word is meant, without showing how it is spelled."""

import re
from dataclasses import dataclass
from typing import Literal

from voicehang.games import patterns
from voicehang.games.game import GameContext, News
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.words import BLANK, MARKS, letters_of, plain

Hint = Literal["clue", "sentence", "gaps", "jumble"]  # in the order in which they are given

_LONGEST_SHORT_WORD = 3  # letters. So short a word stands inside many others by chance


@dataclass(frozen=True)
class Cues:
    """A word to be spelled, with what its list says of it."""

    written: str  # with its capitals
    clue: str
    sentence: str

    @property
    def descriptions(self) -> list[Hint]:
        """Those of the clue and the sentence that the word has."""
        texts: dict[Hint, str] = {"clue": self.clue, "sentence": self.sentence}
        return [kind for kind, text in texts.items() if text]

    def present(self, context: GameContext) -> News:
        """Say the word, and never print it. With no voice, describe it instead."""
        if context.audible:
            said = Message("assistant-dictation", word=self.written)
            if self._word in context.soundalikes and self.descriptions:
                return [said, *self.give(context, self.descriptions[-1])]
            return [said]
        if not self.descriptions:
            return self.give(context, "gaps")
        described = [line for kind in self.descriptions for line in self.give(context, kind)]
        return [*described, *patterns.read(context, self._showing_every(len(self._word)))]

    def hints(self, context: GameContext) -> list[Hint]:
        """Return the hints in order, without what `present` has given already."""
        if context.audible:
            return [*self.descriptions, "gaps", "jumble"]
        return ["gaps", "jumble"] if self.descriptions else ["jumble"]

    def give(self, context: GameContext, hint: Hint) -> News:
        match hint:
            case "clue":
                return [self._without_the_word(context, self.clue)]
            case "sentence":
                return [self._without_the_word(context, self.sentence)]
            case "gaps":
                return patterns.read(context, self._showing_every(2))
            case "jumble":
                return [self._jumble(context.language.alphabet)]

    @property
    def _word(self) -> str:
        return self.written.lower()

    def _showing_every(self, step: int) -> str:
        """Return a pattern with the first letter, each `step`th after it, and the marks."""
        return "".join(
            cell if cell in MARKS or place % step == 0 else BLANK
            for place, cell in enumerate(self._word)
        )

    def _jumble(self, alphabet: str) -> Message:
        letters = letters_of(self._word, alphabet)
        jumble = "".join(sorted(letters))
        if jumble == letters:
            jumble = jumble[::-1]
        return Message("assistant-jumble", letters=[Letter(each) for each in jumble])

    def _without_the_word(self, context: GameContext, text: str) -> Message:
        """Print the text with a blank for the word. If there is a voice, say it whole."""
        # Even inside a longer word, it would show how it is spelled.
        around = r"\w*" if len(self._word) > _LONGEST_SHORT_WORD else ""
        forms = f"{re.escape(self._word)}|{re.escape(plain(self._word))}"
        gapped = re.sub(rf"(?i)\b{around}(?:{forms}){around}\b", BLANK, text)
        line = patterns.clue(context, gapped, self._word)
        if line.values["clue"] == text or BLANK in text or not context.audible:
            return line
        return Message("assistant-example", printed=line, whole=text)
