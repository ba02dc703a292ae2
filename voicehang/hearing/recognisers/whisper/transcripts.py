"""What Whisper wrote for one utterance, and what each text means."""

import difflib
import functools
import math
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from voicehang.hearing.recognisers.whisper.models import EncodedUtterance, merged
from voicehang.hearing.recognisers.whisper.phrases import SOME_WORD, Phrase, words_of

_UNSEEN = 0.05  # what Whisper did not write has this share of its last transcript's probability
_ANYTHING = 0.01  # and a longer phrase at least this, which counts when Whisper is at a loss
_PLAINLY_ALIKE = 0.85  # in spelling, to the attention word
_RESPELLED = 1.0  # how much less likely a spelling with a meaning may be, and still be the best
_DROPPED = 0.99  # Whisper may leave the attention word out, as the style has just shown it


class _Split(NamedTuple):
    lead: str  # the first one or two words
    rest: str
    similarity: float  # of the lead's spelling to the attention word's, up to 1


class Transcripts:
    """Whisper's likeliest texts, best first, with the attention word taken off their start.

    `addressed_probability` is the spotter's, that the utterance starts with that word. The surer it
    is, the less Whisper's spelling has to look like it: "Kangman", "Penguin".
    """

    def __init__(
        self,
        encoded: EncodedUtterance,
        addressed_probability: float,
        attention_word: str,
        read: Callable[[str], Phrase],
    ) -> None:
        self._encoded = encoded
        self.read = functools.cache(read)
        texts = encoded.transcripts()
        needed = _similarity_needed(addressed_probability)

        @functools.cache
        def take_lead(text: str) -> _Split | None:
            """Split the attention word off the text's start, if it is there."""
            split = _split(text, attention_word)
            # A sentence such as "how many" sounds like it too.
            least = _PLAINLY_ALIKE if self.read(text).reading.sure else needed
            return split if split.similarity >= least else None

        opening = take_lead(_without_echo(next(iter(texts))))
        self.addressed = opening is not None or addressed_probability > _DROPPED
        lead = opening.lead if opening else f"{attention_word.title()}."
        self.lead = f"{lead} " if self.addressed else ""

        def rest(text: str) -> str:
            if self.addressed and (split := take_lead(text)):
                return split.rest or attention_word
            return text

        texts = merged((_without_echo(rest(text)), score) for text, score in texts.items())
        # Spelling cannot be heard, so "a U" may stand in for "a you" if it is nearly as likely.
        first = next(iter(texts))
        self.best = max(
            (text for text in texts if self.read(text).intent == self.read(first).intent),
            key=lambda text: texts[text] + (_RESPELLED if self.read(text).reading.sure else 0.0),
        )
        self.texts = {self.best: texts[self.best]} | texts
        self.phrase = self.read(self.best)
        # The weights of what Whisper did not write: a letter's name, and anything else.
        self.unseen = _UNSEEN * math.exp(min(texts.values()) - texts[first])
        self.floor = max(self.unseen, _ANYTHING / (_ANYTHING + math.exp(texts[first])))

    def phrases(self) -> dict[Phrase, float]:
        """Return the probability of each meaning, relative to that of the likeliest text."""
        found: dict[Phrase, float] = {}
        for text, score in self.texts.items():
            phrase = self.read(text)
            phrase = replace(phrase, intent=SOME_WORD) if phrase.intent.kind == "word" else phrase
            found[phrase] = found.get(phrase, 0.0) + math.exp(score - max(self.texts.values()))
        return found

    def letters(self, alphabet: str) -> dict[str, float]:
        """Return the probability of each letter as the guess, relative to the likeliest text."""
        found = dict.fromkeys(alphabet, self.unseen)
        for phrase, probability in self.phrases().items():
            if phrase.intent.kind == "letter":
                found[phrase.intent.value] += probability
        return found

    def score(self, text: str) -> float:
        """Return Whisper's log-probability of any other text."""
        return self._encoded.score(self.lead + text)


def _similarity_needed(addressed_probability: float) -> float:
    """Return how like the attention word a spelling must be, given the spotter's opinion."""
    if addressed_probability > 0.95:
        return 0.25
    if addressed_probability > 0.5:
        return 0.55
    return _PLAINLY_ALIKE


def _without_echo(text: str) -> str:
    """Return the text without a repeat of its first sentence.

    Whisper often starts a sentence again, with slips: "Can I solve it? Can I solved".
    """
    first, *rest = re.split(r"(?<=[.?!]) ", text, maxsplit=1)
    said = words_of(first)
    again = words_of(" ".join(rest))
    new = set(again) - set(said)
    is_echo = len(said) > 1 and again[:1] == said[:1] and len(new) <= len(again) // 3
    return first if is_echo and all(len(word) > 1 for word in new) else text


def _split(text: str, attention_word: str) -> _Split:
    """Split the text after the one or two first words that are most like the attention word."""
    words = text.split()
    splits = []
    for count in (1, 2):
        lead = " ".join(words[:count])
        letters = "".join(filter(str.isalpha, lead.lower()))
        similarity = difflib.SequenceMatcher(None, letters, attention_word).ratio()
        splits.append(_Split(lead, " ".join(words[count:]), similarity))
    return max(splits, key=lambda split: split.similarity)
