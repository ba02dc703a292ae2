"""Find what was probably meant by a sentence that fits no template."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voicehang.language.sentences.exact import ExactReader
from voicehang.language.sentences.matching import Match, Slot
from voicehang.language.sentences.reading import Reading
from voicehang.language.sentences.tokens import Token, words_of
from voicehang.language.sentences.typos import TypoCorrector
from voicehang.protocol.intents import NOTHING, Intent, command

_MOST_WORDS = 20
_LETTER_SCORE = 1.5  # a letter counts for more than one key word, and for less than two
# With a greater share of words that no template has, key words are mere talk.
_MOST_UNKNOWN_SHARE = 0.2
_YES_AND_NO = (command("yes"), command("no"))
_CLAUSE_END = re.compile(r"[.,!?;:\u2026\u2013\u2014]|\s-")


@dataclass(frozen=True)
class NearReader:
    """Reads one text loosely. `answering` says that a yes or no question is open."""

    exact: ExactReader
    typos: TypoCorrector
    text: str
    answering: bool

    def read(self, tokens: Sequence[Token]) -> Reading | None:
        """Try the text's clauses, its spaces removed, its typos corrected, and then its key words.

        The result is sure only where the clauses say the same thing in several ways.
        """
        allowed = set(self.exact.file.alphabet + string.digits)
        has_symbols = not all(allowed.issuperset(token.word.lower()) for token in tokens)
        if len(tokens) > _MOST_WORDS or has_symbols:
            return None
        if reading := self._by_clauses(tokens):
            return reading
        corrected = [token._replace(word=self.typos.correct(token.word)) for token in tokens]
        reading = (
            self._without_spaces(tokens)
            or self._by_templates(corrected)
            or self._by_keywords(self.exact.matcher.without_skip_words(corrected))
        )
        return replace(reading, sure=False) if reading else None

    def _by_clauses(self, tokens: Sequence[Token]) -> Reading | None:
        """Read a text such as "I'm stuck, give me a hint" by its last clause that is understood.

        A yes or no gives way to anything else.
        """
        readings = self._clause_readings(tokens)
        understood = [reading for reading in readings if reading.intent != NOTHING]
        sure_letters = {
            reading.intent
            for reading in understood
            if reading.intent.kind == "letter" and reading.sure
        }
        if len(sure_letters) > 1:
            return Reading(conflicting=True)
        all_agree = len({reading.intent for reading in readings}) == 1
        if len(understood) > 1 and all_agree:
            # Prefer a correction, as in "T. No, I said T", so that the last guess is taken back.
            return max(understood, key=lambda each: (bool(each.intent.replaces), each.sure))

        candidates = [reading for reading in understood if reading.intent not in _YES_AND_NO]
        if not candidates and self.answering:
            candidates = understood[:1]
        firm = [reading for reading in candidates if reading.sure or reading.intent.kind == "word"]
        return replace(firm[-1], sure=False) if firm else None

    def _clause_readings(self, tokens: Sequence[Token]) -> list[Reading]:
        """Read each clause exactly, if there are several. A false start is left out."""
        cuts = [
            at
            for at, (before, after) in enumerate(pairwise(tokens), start=1)
            if _CLAUSE_END.search(self.text[before.end : after.start])
        ]
        if not cuts:
            return []
        readings = []
        for first, stop in pairwise([0, *cuts, len(tokens)]):
            matches, begun = self.exact.matches(tokens[first:stop])
            answer = self.exact.best_answer(self.text, matches, fits=None)
            if known := self.exact.best_known(self.text, matches, self.answering):
                readings.append(known)
            elif answer.is_clear:
                readings.append(answer.reading)
            elif not begun:
                readings.append(Reading())
        return readings

    def _without_spaces(self, tokens: Sequence[Token]) -> Reading | None:
        """Read "newgame" and "head phones" as short forms, but not "N O"."""
        words = words_of(tokens)
        intent = self.exact.file.unspaced_forms.get("".join(words))
        is_spelled_out = any(len(word) == 1 for word in words)
        return Reading(intent) if intent and not is_spelled_out else None

    def _by_templates(self, tokens: Sequence[Token]) -> Reading | None:
        matches = self.exact.matches(tokens).complete
        known = self.exact.best_known(self.text, matches, self.answering)
        return known if known and known.intent != NOTHING else None

    def _by_keywords(self, tokens: Sequence[Token]) -> Reading | None:
        """Return the command with the most key words here, or the only letter. A tie is neither.

        Nothing counts that starts after a word such as "not".
        """
        file = self.exact.file
        words = words_of(tokens)
        letters = self._likely_letters(tokens)
        if len({slot.value.text for slot in letters}) > 1:
            return Reading(conflicting=True)
        negation = next((at for at, word in enumerate(words) if word in file.negations), len(words))
        unknown_words = sum(word not in file.vocabulary for word in words)
        is_talk = unknown_words > _MOST_UNKNOWN_SHARE * len(words)
        scores = {} if is_talk else self._keyword_scores(tokens, last_start=negation)
        if letters and letters[0].first < negation:
            scores[self._letter_reading(tokens, letters[0])] = _LETTER_SCORE
        best = [reading for reading, score in scores.items() if score == max(scores.values())]
        return best[0] if len(best) == 1 else None

    def _keyword_scores(self, tokens: Sequence[Token], last_start: int) -> dict[Reading, float]:
        """Return each reading that key words give, with the most words that gave it."""
        keywords = self.exact.file.keywords
        scores: dict[Reading, float] = {}
        for start in range(min(last_start + 1, len(tokens))):
            for transitions, stop, slots in self.exact.matcher.walk(keywords, tokens, start):
                score = stop - start - sum(slot.size for slot in slots if slot.name == "gap")
                for meaning in transitions.ends:
                    if reading := self.exact.reading_of(self.text, Match(meaning, tokens, slots)):
                        scores[reading] = max(score, scores.get(reading, 0))
        return scores

    def _likely_letters(self, tokens: Sequence[Token]) -> list[Slot]:
        """Return the letters that can hardly be anything else. Those in no doubt hide the rest."""
        letters = [
            slot
            for at in range(len(tokens))
            for slot in self.exact.matcher.fillings("letter", tokens, at)
            if self._is_likely_letter(tokens, slot)
        ]
        return [slot for slot in letters if not slot.value.doubt] or letters

    def _is_likely_letter(self, tokens: Sequence[Token], slot: Slot) -> bool:
        file = self.exact.file
        token = tokens[slot.first]
        written = self.text[token.start : token.end]
        word_before = tokens[slot.first - 1].word if slot.first else ""
        is_vouched_for = slot.value.doubt < file.vouching.get(word_before, 0)  # "letter tea"
        follows_article = len(written) == 1 and word_before in file.articles  # "an I"
        is_capital_mid_sentence = slot.first > 0 and written == file.article.upper()  # "says A"
        if is_vouched_for or follows_article or is_capital_mid_sentence:
            return True
        is_shorthand = written in file.shorthand and slot.first + 1 < len(tokens)  # "r u there"
        return not slot.value.doubt and not is_shorthand

    def _letter_reading(self, tokens: Sequence[Token], slot: Slot) -> Reading:
        return Reading(
            Intent("letter", slot.value.text),
            before=self.text[: tokens[slot.first].start],
            after=self.text[tokens[slot.stop - 1].end :],
            given=slot.value.given,
            rival=slot.value.rival,
        )
