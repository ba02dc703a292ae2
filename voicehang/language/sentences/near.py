"""What was probably meant by a sentence that fits no template."""

import difflib
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voicehang.language.sentences.exact import Exact, Reading
from voicehang.language.sentences.matching import Match, Slot, Token
from voicehang.protocol.intents import NOTHING, Intent, command

_MOST_WORDS = 20
_TYPO = 0.86  # difflib's ratio: "repat" is a slip for "repeat", and "linger" is none for "longer"
_LETTER_SCORE = 1.5  # a letter counts for more than one key word, and for less than two
_STRANGE = 0.2  # with a greater share of words that no template has, key words are mere talk
_REPLIES = (command("yes"), command("no"))
_CLAUSE_END = re.compile(r"[.,!?;:\u2026\u2013\u2014]|\s-")


@dataclass(frozen=True)
class Near:
    exact: Exact
    text: str
    answering: bool

    def read(self, tokens: Sequence[Token]) -> Reading | None:
        """Only the same thing said in several ways can be sure."""
        signs = self.exact.file.alphabet + string.digits
        plain = not any(token.word.lower().strip(signs) for token in tokens)
        if len(tokens) > _MOST_WORDS or not plain:
            return None
        if reading := self._by_clauses(tokens):
            return reading
        mended = [token._replace(word=self._mended(token.word)) for token in tokens]
        known = self.exact.known(self.text, self.exact.matches(mended)[0], self.answering)
        reading = (
            self._run_together(tokens)
            or (known if known and known.intent != NOTHING else None)
            or self._by_keywords(self.exact.matcher.without_skipped(mended))
        )
        return reading and replace(reading, sure=False)

    def _by_clauses(self, tokens: Sequence[Token]) -> Reading | None:
        """As in "I'm stuck, give me a hint". A yes or no gives way to anything else."""
        gaps = (self.text[one.end : other.start] for one, other in pairwise(tokens))
        cuts = [at for at, gap in enumerate(gaps, start=1) if _CLAUSE_END.search(gap)]
        readings = []
        for first, stop in pairwise([0, *cuts, len(tokens)]) if cuts else ():
            matches, begun = self.exact.matches(tokens[first:stop])
            answer, plainly = self.exact.answer(self.text, matches, None)
            known = self.exact.known(self.text, matches, self.answering)
            if known or plainly or not begun:
                readings.append(known or (answer if plainly else Reading()))
        meant = [reading for reading in readings if reading.intent != NOTHING]
        if len({r.intent for r in meant if r.intent.kind == "letter" and r.sure}) > 1:
            return Reading(conflicting=True)
        if len(readings) == len(meant) > 1 and len({reading.intent for reading in meant}) == 1:
            return max(meant, key=lambda reading: (bool(reading.intent.replaces), reading.sure))
        main = [r for r in meant if r.intent not in _REPLIES] or meant[: self.answering]
        firm = [r for r in main if r.sure or r.intent.kind == "word"]
        return replace(firm[-1], sure=False) if firm else None

    def _run_together(self, tokens: Sequence[Token]) -> Reading | None:
        """As in "newgame" and "head phones", but not "N O"."""
        intent = self.exact.file.unspaced.get("".join(token.word for token in tokens))
        return Reading(intent) if intent and all(token.word[1:] for token in tokens) else None

    def _by_keywords(self, tokens: Sequence[Token]) -> Reading | None:
        """The command with the most key words here, or the only letter, unless after a "not"."""
        file, words = self.exact.file, tuple(token.word for token in tokens)
        denied = next((at for at, word in enumerate(words) if word in file.negations), len(words))
        scores: dict[Reading, float] = {}
        strange = sum(word not in file.vocabulary for word in words) > _STRANGE * len(words)
        for start in range(0 if strange else min(denied + 1, len(words))):
            for ways, stop, slots in self.exact.matcher.walk(file.keywords, tokens, words, start):
                score = stop - start - sum(s.stop - s.first for s in slots if s.name == "gap")
                for meaning in ways.ends:
                    if reading := self.exact.reading(self.text, Match(meaning, tokens, slots)):
                        scores[reading] = max(score, scores.get(reading, 0))
        letters = self._letters(tokens)
        if len({slot.value.text for slot in letters}) > 1:
            return Reading(conflicting=True)
        if letters and (slot := letters[0]).first < denied:
            start, end = tokens[slot.first].start, tokens[slot.stop - 1].end
            letter = Reading(
                Intent("letter", slot.value.text), given=slot.value.given, rival=slot.value.rival
            )
            scores[replace(letter, before=self.text[:start], after=self.text[end:])] = _LETTER_SCORE
        best = [reading for reading, score in scores.items() if score == max(scores.values())]
        return best[0] if len(best) == 1 else None

    def _letters(self, tokens: Sequence[Token]) -> list[Slot]:
        """Those that can hardly be anything else."""
        words, facts = tuple(token.word for token in tokens), self.exact.file.facts
        found = []
        for at, token in enumerate(tokens):
            written, earlier = self.text[token.start : token.end], words[at - 1] if at else ""
            for slot in self.exact.matcher.fillings("letter", tokens, words, at):
                if (
                    slot.value.doubt < int(facts["vouching"].get(earlier, 0))
                    or (len(written) == 1 and earlier in facts["article"]["others"])
                    or (at and written == facts["article"]["word"].upper())
                    or not (slot.value.doubt or (written in facts["shorthand"] and words[at + 1 :]))
                ):
                    found.append(slot)
        return [slot for slot in found if not slot.value.doubt] or found

    def _mended(self, word: str) -> str:
        """The known word that this is a slip for, or itself.

        With a letter added it is too often a word of its own: "world", "quilt", "closet".
        """
        file = self.exact.file
        if len(word) < 3 or word in file.vocabulary:
            return word
        for stretch in (r"(\D)\1{2,}", r"(?<=...)(\D)\1"):  # "nooo", "hintt"
            if (unstretched := re.sub(stretch, r"\1", word)) in file.vocabulary:
                return unstretched
        alike = [
            known for known in file.mendable.get(word[0], ()) if len(known) - len(word) in (0, 1)
        ]
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        swapped = [swap for swap in swaps if swap in alike]
        return (swapped or difflib.get_close_matches(word, alike, 1, _TYPO) or [word])[0]
