"""What a typed or transcribed sentence means, by a language's `sentences.yaml`."""

import copy
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from voicehang.language.sentences.dictation import dictated
from voicehang.language.sentences.exact import Exact, Fits, Reading, is_word
from voicehang.language.sentences.file import SentenceFile
from voicehang.language.sentences.matching import Meaning, Token, Value
from voicehang.language.sentences.near import Near
from voicehang.language.sentences.templates import Graph, State
from voicehang.protocol.intents import NOTHING, Dictation, Intent

__all__ = ["EXAMPLE_SLOT", "WORD_SLOT", "Graph", "Reading", "Sentences"]

# The words on a graph's arcs that stand for the answer, and for the "boy" of "B as in boy".
WORD_SLOT, EXAMPLE_SLOT = "{word}", "{example}"

_LONGEST_TEXT = 1000
_MOST_WORDS = 30


class Sentences:
    """`text` is the sentence file, and `list_names` are the word lists that can be asked for.

    A form in `shared_names` stands for two letters that sound the same: with `forms["be"]` B and
    `shared_names["be"]` V, a recogniser that hears "be" must give each letter half of its score,
    so that the game asks which. `read` says the same of a sentence, in `Reading.rival`. It takes a
    lone "b" as sure, which is right for typing, but not for a transcript: there "B" is that sound.
    """

    def __init__(
        self, text: str, list_names: Iterable[str], called: Mapping[str, str] = {}
    ) -> None:
        self._file = SentenceFile(text, list_names, called)
        self._exact = Exact(self._file, self._file.matcher, self._file.root)
        self.own: Mapping[str, Intent] = {}
        # The short spoken forms, without the player's own: "b", "bravo", "lives eight".
        self.forms: Mapping[str, Intent] = self._file.forms
        # The same in the same order, with their accents, as a voice must be given them.
        self.accented_forms: Mapping[str, Intent] = self._file.accented_forms
        self.shared_names: Mapping[str, str] = self._file.shared_names
        self.hesitations = self._file.hesitations

    def with_own_words(self, own: Mapping[str, Intent]) -> "Sentences":
        """The player's own phrases come before all others. One for a letter fills a slot too."""
        file = self._file
        letters, paths = dict(file.matcher.values["letter"]), list(file.root.paths)
        for phrase, intent in own.items():
            words = file.splitter.words(phrase)
            if intent.kind == "letter":
                letters[words] = Value(intent.value, 0, "code word")
            paths.append((words, Meaning(intent, "own")))
        values = {**file.matcher.values, "letter": letters, "wrong": letters}
        other = copy.copy(self)
        other.own = dict(own)
        other._exact = Exact(file, replace(file.matcher, values=values), State(paths))
        return other

    def read(self, text: str, answering: bool = False, fits: Fits | None = None) -> Reading:
        """`answering`: a yes or no question is open. `fits`: whether a word could be the answer."""
        if len(text) > _LONGEST_TEXT:
            return Reading()
        text = unicodedata.normalize("NFC", text)
        tokens = _once(self._file.splitter.tokens(text))
        if not 0 < len(tokens) <= _MOST_WORDS:
            return Reading()
        matches, begun = self._exact.matches(tokens)
        matches = [match for match in matches if answering or match.meaning.kind != "instead"]
        known = self._exact.known(text, matches, answering)
        answer, plainly = self._exact.answer(text, matches, fits)
        solving = any(m.meaning.kind == "short" and m.named("word") for m in matches)
        if known and solving and plainly:
            # "Solve it" is the command. "Solve right" may be too, with a closer.
            commands = (match for match in matches if match.meaning.intent.kind == "command")
            whole = any(len(tokens) - len(match.skipped) > 1 for match in commands)
            return known if whole else replace(answer, sure=False)
        if known or plainly or solving:
            return known or answer
        near = Near(self._exact, text, answering).read(tokens)
        if near and (answer.intent == NOTHING or near.intent != NOTHING):
            return replace(near, unfinished=begun)
        return replace(answer, unfinished=begun)

    def dictated(self, text: str, wanted: Dictation) -> Intent:
        """The command `number` for "two and five", the word for "C, A, T", `done`, or nothing."""
        if not wanted or len(text) > _LONGEST_TEXT:
            return NOTHING
        return dictated(self._file, self._file.splitter.tokens(text), wanted)

    def as_word(self, text: str) -> Intent:
        """The whole text as the answer, whatever else it means, for when one was asked for."""
        tokens = self._file.splitter.tokens(unicodedata.normalize("NFC", text[:_LONGEST_TEXT]))
        word = " ".join({token.start: token.spelling for token in tokens}.values())
        return Intent("word", word) if is_word(word, self._file.alphabet) else NOTHING

    def phrase_for(self, intent: Intent) -> str:
        """A command's main phrase, with any number in digits. A letter or a word is itself."""
        if intent.kind != "command":
            return intent.value
        phrases = self._file.main_phrases
        phrase = phrases.get(intent) or phrases.get(replace(intent, argument=""), intent.value)
        named = self._file.lists if "{list}" in phrase else {}
        argument = named.get(intent.argument, intent.argument)
        return re.sub(r"\{\w+\}", lambda _: argument, phrase).strip()

    def graph(self, takes: Callable[[Intent], bool] = lambda _: True, breadth: int = 2) -> Graph:
        """What a recogniser with a grammar listens for. Give what it hears to `read`.

        It has every short form and, unless `breadth` is 0, every common one. Of other groups it
        has the first `breadth` templates with the first `breadth` options of each choice. It has
        no openers, closers, doubtful wordings or typed spellings. `takes` is asked about each
        command, `Intent("letter")`, `Intent("word")`, each own phrase, and `NOTHING`, for the
        phrases that are there only so as not to be taken for another.
        """
        own = [tuple(phrase.split()) for phrase, intent in self.own.items() if takes(intent)]
        return self._file.graph(takes, breadth, own)


def _once(tokens: list[Token]) -> list[Token]:
    """Without repetition, the player's or Whisper's. Templates can tell "uh uh" from "uh"."""
    words = [token.spelling for token in tokens]
    for size in range(1, len(words) // 2 + 1):
        if len(words) > 2 and words == words[:size] * (len(words) // size):
            return tokens[:size]
    return tokens
