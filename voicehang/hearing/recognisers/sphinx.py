"""The built-in recogniser: PocketSphinx with a grammar. It plays until the model is there."""

import itertools
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder, get_model_path

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.audio.vad import FRAME, VoiceActivityDetector
from voicehang.hearing.decision.scores import ANSWERS, Scores
from voicehang.language.language import Language
from voicehang.language.sentences.graph import EXAMPLE_SLOT, WORD_SLOT, Graph
from voicehang.language.sentences.reading import Reading
from voicehang.protocol.intents import NOTHING, Expectation, Intent, command
from voicehang.protocol.lines import Message
from voicehang.protocol.words import tidy
from voicehang.system import resources

_PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V"
    " W Y Z ZH"
)
# Any run of speech sounds competes with the phrases, at this probability for each sound.
_LENIENT = 1e-15
_WARY = 1e-6
_STRICT = 1e-4
_ANY_WORD = 1e-9
_RARE = 1e-4  # beside a letter: most commands, and each word of a sentence
_SENTENCE = 1e-16  # or a short one would take the place of a bare letter
_SOME_VOICE, _CLEAR_VOICE = 0.8, 0.95  # the speech detector's probability, held for 0.1 s
_SOUND = "{sound}"
_LIKELY, _CHECKED = 0.7, 0.999  # a grammar gives no probabilities, so these stand in
_MOST_WORDS_CHECKED = 3  # "how many people are coming" passes for "how many guesses left"
_ONE_WORD = RATE * 3 // 2

Arc = tuple[int, int, float, str] | tuple[int, int, float]


class SphinxRecogniser:
    """Decodes speech against a finite-state grammar of what the game takes.

    It gets half of letter names wrong and some NATO words, so it is never sure of a guess.
    """

    def __init__(self, language: Language) -> None:
        self._language = language
        self._sentences = language.sentences
        resources.let_libraries_read_any_path()  # which does not reach a file that is mapped
        self._decoder = Decoder(lm=None, dict=None, mmap=False, loglevel="FATAL", logfn=os.devnull)
        self._decoder.config["bestpath"] = False
        self._vad = VoiceActivityDetector()
        self._made_for: dict[str, object] = {}  # by grammar
        for slot in (_SOUND, WORD_SLOT, EXAMPLE_SLOT):
            for phone in _PHONES.split():
                self._decoder.add_word(f"{slot}.{phone}", phone, False)
        self._extras = {language.attention_word, *language.fillers_before, *language.fillers_after}

    def score(self, audio: Audio, expectation: Expectation) -> Scores:
        """Return the decoded intent, which is sure only if it is cheap and passes a check."""
        voice = self._speech_probability(audio)
        if voice < _SOME_VOICE:
            return Scores()
        sound = _pcm(audio)
        words = self._search(sound, expectation, self._phrase_grammar)
        if words == [_SOUND]:
            short = len(audio) < _ONE_WORD and not expectation.needs_attention_word
            return Scores(unclear=float(short and voice >= _CLEAR_VOICE))
        if WORD_SLOT in words:
            words = self._search(sound, expectation, self._solution_grammar)
        reading = self._read(words, expectation)
        intent = reading.intent
        scores = Scores(
            {} if intent == NOTHING else {intent: _LIKELY},
            unfinished=reading.unfinished,
            loose=True,
        )
        harmless = intent.kind == "command" and expectation.care(intent) in ("trust", "harmless")
        plain = voice >= _CLEAR_VOICE and reading.sure and len(words) <= _MOST_WORDS_CHECKED
        # This is asked about in any case, but only a "quit" that is believed can close the game.
        is_checked_quit = intent == command("quit") and expectation.care(intent) == "check"
        if not (plain and (harmless or is_checked_quit or intent in ANSWERS)):
            return scores  # the second search is too often wrong to vouch for anything costly
        # Only a phrase that also beats the free run of sounds on nearly equal terms is believed.
        grammar = _Grammar(_STRICT)
        grammar.words(grammar.start, [" ".join(words)], 1.0 if self._is_common(intent) else _RARE)
        self._add("check", grammar)
        believed = self._decode(sound, "check") == words
        return (
            replace(scores, probabilities={intent: _CHECKED}, loose=False) if believed else scores
        )

    def sample_problem(self, audio: Audio, letter: str) -> Message | None:
        """Return why a recording cannot be kept as a sample: it is too long, or clipped."""
        if len(audio) > 2 * RATE:
            return Message("hearing-sample-long")
        if np.mean(np.abs(audio) > 0.99) > 0.01:
            return Message("hearing-sample-loud")
        return None

    def personalise(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        """Do nothing: a grammar cannot use samples. They are kept for the model."""

    def _speech_probability(self, audio: Audio) -> float:
        """Return the probability of speech that at least three frames reach.

        A grammar makes words of any noise, so voice activity detection has its say first.
        """
        self._vad.reset()
        padded = np.pad(audio, (3 * FRAME, -len(audio) % FRAME))
        return sorted(self._vad.measure(frame).speech for frame in padded.reshape(-1, FRAME))[-3]

    def _read(self, words: list[str], expectation: Expectation) -> Reading:
        """Return what the decoded words mean."""
        if _SOUND in words:
            return Reading()
        text = " ".join(word for word in words if word not in self._extras)
        if not text:
            return Reading(unfinished=True)
        if (dictated := self._sentences.dictated(text, expectation.dictation)).kind == "command":
            return Reading(dictated)
        reading = self._sentences.read(text, expectation.wanted == "answer")
        if expectation.wanted == "word" and not (reading.sure and expectation.care(reading.intent)):
            return Reading(self._sentences.as_word(text))
        if EXAMPLE_SLOT in words:  # it was not made out, so the letter's name must do
            starts = (" ".join(words[:size]) for size in range(words.index(EXAMPLE_SLOT), 0, -1))
            letters = (
                each for each in map(self._sentences.read, starts) if each.intent.kind == "letter"
            )
            return Reading(next(letters, Reading()).intent)
        # In "D as in Bravo", the code word is the likelier to have been heard right.
        return self._sentences.read(words[-1]) if reading.conflicting else reading

    def _is_common(self, intent: Intent) -> bool:
        return intent.kind == "letter" or intent.value in self._language.commonest_commands

    def _phrase_grammar(self, expectation: Expectation) -> "_Grammar":
        """Build the grammar of all that is taken now, with a slot for any unknown word."""

        def takes(intent: Intent) -> bool:
            if intent.kind == "word":
                return expectation.wanted != "word" and bool(expectation.care(intent))
            asleep = intent == NOTHING and expectation.wanted == "wake"
            return asleep or bool(expectation.care(intent))

        def is_usual(intent: Intent) -> bool:
            # Yes and no are known when they are not wanted, or they would be taken for S and O.
            unwanted = intent in ANSWERS and expectation.wanted == "guess"
            return unwanted or (takes(intent) and self._is_common(intent))

        grammar = self._framed(expectation)
        graph = self._sentences.graph
        grammar.graph(graph(is_usual, 0), 1.0)
        grammar.graph(graph(lambda intent: takes(intent) and not is_usual(intent), 0), _RARE)
        grammar.graph(graph(lambda intent: takes(intent) or intent == NOTHING, 1), _SENTENCE, _RARE)
        grammar.graph(graph(lambda intent: takes(intent) and intent.kind == "word", 1), _RARE, 0.5)
        if expectation.dictation == "numbers":
            grammar.words(grammar.open, self._language.numbers[:12], 1.0)
        if expectation.wanted == "word":
            grammar.words(grammar.open, expectation.words, 1.0)
        elif expectation.letters:
            code_words = self._language.code_words
            grammar.words(grammar.open, (f"{letter}. {letter}." for letter in code_words), 1e-8)
            grammar.words(grammar.slots[EXAMPLE_SLOT], map(tidy, code_words.values()), 1.0)
        for slot, at in grammar.slots.items():
            grammar.any_sounds(at, slot, _ANY_WORD if slot == WORD_SLOT else _ANY_WORD / 10)
        return grammar

    def _solution_grammar(self, expectation: Expectation) -> "_Grammar":
        """Build the grammar of a sentence that offers a word of the list.

        It has the whole list: to offer only the words that fit would give the answer away.
        """
        grammar = self._framed(expectation)
        grammar.graph(self._sentences.graph(lambda intent: intent.kind == "word", 1), 1.0)
        grammar.arcs.append((grammar.slots[WORD_SLOT], grammar.end, 1.0))
        grammar.words(grammar.slots[WORD_SLOT], expectation.words, _ANY_WORD)
        return grammar

    def _framed(self, expectation: Expectation) -> "_Grammar":
        """Build a grammar with only the attention word and fillers, around an empty phrase."""
        language = self._language
        needed = expectation.needs_attention_word
        # A screen reader talks all the time, so much that is not the attention word comes close.
        grammar = _Grammar(_WARY if needed else _LENIENT)
        start = grammar.start
        opened = grammar.open
        grammar.arcs.append((start, opened, 1.0 if needed else 1e-6, language.attention_word))
        grammar.arcs += [(opened, grammar.end, 1.0)] if needed else [(start, opened, 1.0)]
        if not needed:
            for filler in language.fillers_before:
                grammar.arcs += [(start, to, 1e-12, filler) for to in (opened, grammar.end)]
        grammar.arcs += [
            (grammar.said, grammar.end, 1e-3, filler) for filler in language.fillers_after
        ]
        return grammar

    def _search(
        self, sound: bytes, expectation: Expectation, build: Callable[[Expectation], "_Grammar"]
    ) -> list[str]:
        """Decode with the grammar that `build` makes, which is kept until the facts change."""
        taken = (bool(expectation.letters), bool(expectation.solutions), *expectation.commands)
        facts = (expectation.needs_attention_word, expectation.words, taken)
        name = f"{build.__name__} {expectation.wanted}"
        if self._made_for.get(name) != facts:
            self._add(name, build(expectation))
            self._made_for[name] = facts
        return self._decode(sound, name)

    def _add(self, name: str, grammar: "_Grammar") -> None:
        self._add_words({arc[3] for arc in grammar.arcs if len(arc) == 4})
        known = self._decoder.lookup_word
        arcs = [arc for arc in grammar.arcs if len(arc) == 3 or known(arc[3])]
        self._decoder.add_fsg(
            name, self._decoder.create_fsg(name, grammar.start, grammar.end, arcs)
        )

    def _decode(self, sound: bytes, name: str) -> list[str]:
        """Return the words heard, with a slot's name for each run of sounds that are no word."""
        self._decoder.activate_search(name)
        self._decoder.reinit_feat()  # so that one utterance does not colour the next
        self._decoder.start_utt()
        self._decoder.process_raw(sound, full_utt=True)
        self._decoder.end_utt()
        heard = self._decoder.hyp()
        words = (word.partition(".")[0] for word in (heard.hypstr if heard else _SOUND).split())
        return [word for word, _ in itertools.groupby(words)]  # "B, B" is B

    def _add_words(self, words: set[str]) -> None:
        """Give the decoder these words' pronunciations.

        Loading the whole dictionary would cost time and memory.
        """
        if not (wanted := {word for word in words if not self._decoder.lookup_word(word)}):
            return
        halves = {part for word in wanted if len(wanted) < 1000 for part in _halves(word)}
        sounds = _pronunciations(wanted | {half for pair in halves for half in pair})
        for word in sorted(wanted):
            joined = (
                f"{sounds[first][0]} {sounds[second][0]}"
                for first, second in _halves(word)
                if first in sounds and second in sounds
            )
            for number, phones in enumerate(sounds.get(word) or list(joined)[:1], start=1):
                self._decoder.add_word(word if number == 1 else f"{word}({number})", phones, False)


class _Grammar:
    """One phrase from `open` to `said`, or else any sounds, at the probability `other` for each."""

    def __init__(self, other: float) -> None:
        self._states = itertools.count()
        self.start, self.open, self.said, self.end = itertools.islice(self._states, 4)
        self.slots = {slot: next(self._states) for slot in (WORD_SLOT, EXAMPLE_SLOT)}
        self.arcs: list[Arc] = [(self.said, self.end, 1.0)]
        self.any_sounds(self.start, _SOUND, other)

    def graph(self, graph: Graph, probability: float, onward: float = 1.0) -> None:
        """Add a graph of sentences. A slot ends its sentence.

        `probability` is for a first word, and `onward` for each other.
        """
        places = defaultdict(self._states.__next__, {graph.start: self.open})
        for at, to, word in graph.arcs:
            if word in self.slots:
                self.arcs.append((places[at], self.slots[word], 1.0))
            elif at == graph.start:  # the dictionary's "a." is the letter, and never the article
                self.arcs.append(
                    (self.open, places[to], probability, word if len(word) > 1 else f"{word}.")
                )
            else:
                self.arcs.append((places[at], places[to], onward, word))
        self.arcs += [(places[at], self.said, 1.0) for at in graph.ends]
        # "Letter" and "B as in" are heard alone too, so that hearing waits for the rest.
        begun = {at for at, _, word in graph.arcs if word in self.slots or len(word) <= 1}
        self.arcs += [(places[at], self.end, 1.0) for at in begun - {graph.start} if onward == 1]

    def words(self, at: int, phrases: Iterable[str], probability: float) -> None:
        """Add each phrase, from the state `at` to `said`."""
        for *first, last in map(str.split, phrases):
            state = at
            for word in first:
                following = next(self._states)
                self.arcs.append((state, following, 1.0, word))
                state = following
            self.arcs.append((state, self.said, probability, last))

    def any_sounds(self, at: int, name: str, probability: float) -> None:
        """Add a loop of any speech sounds, from the state `at` to the end."""
        loop = next(self._states)
        for phone in _PHONES.split():
            self.arcs += [(state, loop, probability, f"{name}.{phone}") for state in (at, loop)]
        self.arcs.append((loop, self.end, 1.0))


def _halves(word: str) -> list[tuple[str, str]]:
    """Return each way to cut the word in two: the dictionary may have both halves."""
    return [(word[:cut], word[cut:]) for cut in range(len(word) - 3, 2, -1)]


def _pronunciations(words: set[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    with Path(get_model_path("en-us/cmudict-en-us.dict")).open(encoding="utf-8") as dictionary:
        for line in dictionary:
            entry, _, phones = line.strip().partition(" ")
            if (word := entry.partition("(")[0]) in words:
                found.setdefault(word, []).append(phones)
    return found


def _pcm(audio: Audio) -> bytes:
    # The acoustic model has never met perfect silence, so a faint hiss is added.
    padded = np.pad(audio / max(float(np.abs(audio).max()), 1e-6), RATE // 10)
    hiss = np.random.default_rng(0).normal(0, 40, len(padded))
    return bytes((padded * 16_000 + hiss).astype("<i2").tobytes())
