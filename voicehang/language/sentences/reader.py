"""Read what a player said or typed. The rest of the game uses this package through `Sentences`."""

import copy
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from voicehang.language.sentences.dictation import DictationReader
from voicehang.language.sentences.exact import ExactReader, is_word, says_solve
from voicehang.language.sentences.file import SentenceFile
from voicehang.language.sentences.graph import Graph, minimal_graph, spoken_paths
from voicehang.language.sentences.matching import Match, Meaning
from voicehang.language.sentences.near import NearReader
from voicehang.language.sentences.reading import Fits, Reading
from voicehang.language.sentences.slots import SlotValue
from voicehang.language.sentences.templates import State
from voicehang.language.sentences.tokens import Token, spelling_of
from voicehang.language.sentences.typos import TypoCorrector
from voicehang.protocol.intents import NOTHING, Dictation, Intent

# Anything longer is not meant for the game, and would be slow to match.
_MOST_CHARACTERS = 1000
_MOST_WORDS = 30


class Sentences:
    """All that a player can say in one language.

    `text` is the sentence file. `list_names` are the word lists that can be asked for, and `called`
    has what players call a list, where that is not its name.

    A form in `shared_names` stands for two letters that sound the same: with `forms["be"]` B and
    `shared_names["be"]` V, a recogniser that hears "be" must give each letter half of its score,
    so that the game asks which. `read` says the same of a sentence, in `Reading.rival`. It takes a
    lone "b" as sure, which is right for typing, but not for a transcript: there "B" is that sound.
    """

    def __init__(
        self, text: str, list_names: Iterable[str], called: Mapping[str, str] = {}
    ) -> None:
        file = SentenceFile(text, {name: called.get(name, name) for name in list_names})
        self._file = file
        self._exact = ExactReader(file, file.matcher, file.root)
        self._typos = TypoCorrector(file)
        self._dictation = DictationReader(file)
        self.own: Mapping[str, Intent] = {}  # the player's own phrases
        # The short spoken forms, without the player's own: "b", "bravo", "lives eight".
        self.forms: Mapping[str, Intent] = file.forms
        # The same in the same order, with their accents, as a voice must be given them.
        self.accented_forms: Mapping[str, Intent] = file.accented_forms
        self.shared_names: Mapping[str, str] = file.slot_words.shared_names
        self.hesitations = file.hesitations

    def with_own_words(self, own: Mapping[str, Intent]) -> "Sentences":
        """Return a copy that also knows a player's own phrases, which come before all others.

        One for a letter fills a slot too, as in "is there a banana".
        """
        file = self._file
        letters = dict(file.matcher.slot_values["letter"])
        paths = list(file.root.paths)
        for phrase, intent in own.items():
            words = file.tokenizer.words(phrase)
            paths.append((words, Meaning(intent, "own")))
            if intent.kind == "letter":
                letters[words] = SlotValue(intent.value, given="code word")
        slot_values = {**file.matcher.slot_values, "letter": letters, "wrong": letters}
        matcher = replace(file.matcher, slot_values=slot_values)
        personal = copy.copy(self)  # which shares the parsed file
        personal.own = dict(own)
        personal._exact = ExactReader(file, matcher, State(paths))
        return personal

    def read(self, text: str, answering: bool = False, fits: Fits | None = None) -> Reading:
        """Return what a sentence means.

        A letter or a command comes first, then a clear attempt at the word, then a near match, and
        last an unclear attempt. `answering` says that a yes or no question is open, and `fits`
        says whether a word could be the answer.
        """
        if len(text) > _MOST_CHARACTERS:
            return Reading()
        text = unicodedata.normalize("NFC", text)
        tokens = _without_repetition(self._file.tokenizer.tokens(text))
        if not 0 < len(tokens) <= _MOST_WORDS:
            return Reading()
        matches, begun = self._exact.matches(tokens)
        if not answering:
            matches = [match for match in matches if match.meaning.kind != "instead"]
        known = self._exact.best_known(text, matches, answering)
        answer = self._exact.best_answer(text, matches, fits)
        has_solve = says_solve(matches)

        if known and has_solve and answer.is_clear:
            # "Solve it" is the command. "Solve right" may be an answer, or "solve" with a closer.
            if _has_command_of_several_words(matches, tokens):
                return known
            return replace(answer.reading, sure=False)
        if known:
            return known
        if answer.is_clear or has_solve:
            return answer.reading
        near = NearReader(self._exact, self._typos, text, answering).read(tokens)
        if near and (near.intent != NOTHING or answer.reading.intent == NOTHING):
            return replace(near, unfinished=begun)
        return replace(answer.reading, unfinished=begun)

    def dictated(self, text: str, wanted: Dictation) -> Intent:
        """Read the text as a run of numbers or letters, if a game wants one.

        Returns the command `number` for "two and five", the word for "C, A, T", the command `done`,
        or `NOTHING`.
        """
        if not wanted or len(text) > _MOST_CHARACTERS:
            return NOTHING
        return self._dictation.read(text, wanted)

    def as_word(self, text: str) -> Intent:
        """Return the whole text as the answer, whatever else it means, after one was asked for."""
        text = unicodedata.normalize("NFC", text[:_MOST_CHARACTERS])
        word = spelling_of(self._file.tokenizer.tokens(text))
        return Intent("word", word) if is_word(word, self._file.alphabet) else NOTHING

    def phrase_for(self, intent: Intent) -> str:
        """Return a command's main phrase, with any number in digits. A letter or word is itself."""
        if intent.kind != "command":
            return intent.value
        phrases = self._file.main_phrases
        phrase = phrases.get(intent) or phrases.get(replace(intent, argument=""), intent.value)
        argument = intent.argument
        if "{list}" in phrase:
            argument = self._file.lists.get(argument, argument)
        return re.sub(r"\{\w+\}", lambda _: argument, phrase).strip()

    def graph(self, takes: Callable[[Intent], bool] = lambda _: True, breadth: int = 2) -> Graph:
        """Return what a recogniser with a grammar listens for. Give what it hears to `read`.

        It has every short form and, unless `breadth` is 0, every common one. Of other groups it
        has the first `breadth` templates with the first `breadth` options of each choice. It has
        no openers, closers, doubtful wordings or typed spellings. `takes` is asked about each
        command, `Intent("letter")`, `Intent("word")`, each own phrase, and `NOTHING`, for the
        phrases that are there only so as not to be taken for another.
        """
        own = [tuple(phrase.split()) for phrase, intent in self.own.items() if takes(intent)]
        return minimal_graph([*spoken_paths(self._file, takes, breadth), *own])


def _has_command_of_several_words(matches: Iterable[Match], tokens: list[Token]) -> bool:
    """Whether the template of some command accounts for more than one of the words."""
    return any(
        match.meaning.intent.kind == "command" and len(tokens) - len(match.skipped) > 1
        for match in matches
    )


def _without_repetition(tokens: list[Token]) -> list[Token]:
    """Return a phrase once, if the player or Whisper has repeated it.

    Two words are left alone, so that templates can tell "uh uh" from "uh".
    """
    words = [token.spelling for token in tokens]
    if len(words) <= 2:
        return tokens
    for size in range(1, len(words) // 2 + 1):
        if words == words[:size] * (len(words) // size):
            return tokens[:size]
    return tokens
