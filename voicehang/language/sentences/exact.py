"""Chooses among the templates that a sentence fits, and says how far to believe the choice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from voicehang.language.sentences.file import UNFINISHED, SentenceFile
from voicehang.language.sentences.matching import Match, Matcher, Meaning, Slot, Token, Value
from voicehang.language.sentences.templates import State
from voicehang.protocol.intents import NOTHING, Intent
from voicehang.protocol.words import letters_of

Fits = Callable[[str], bool]

_LONGEST_ANSWER = 60  # letters
# Where templates of several kinds fit equally well, the first kind here decides.
_PRECEDENCE = {kind: place for place, kind in enumerate(["own", "reply", "short", "doubtful"])}
# How many rows of the file's doubtful spellings are believed in a sentence of each kind.
_TRUST = {"short": 2, "clear": 1}
# The most words in an answer of each kind, when nothing is known of what fits.
_UNCHECKED_WORDS = {"usual": 2, "loose": 1}


@dataclass(frozen=True)
class Reading:
    intent: Intent = NOTHING
    sure: bool = False  # if not, ask before acting
    unfinished: bool = False  # the start of something longer: "um", "B as in", "solve"
    # The text on each side of a letter or an answer, so that others can be tried in its place.
    before: str = ""
    after: str = ""
    given: str = ""  # how a letter was: "name", "code word" or "example"
    conflicting: bool = False  # nothing, because it could be two letters: "B, D", "C as in boy"
    rival: str = ""  # a letter with the same name as this one, which is then not sure


@dataclass(frozen=True)
class Exact:
    file: SentenceFile
    matcher: Matcher
    root: State[Meaning]

    def matches(self, tokens: Sequence[Token]) -> tuple[list[Match], bool]:
        return self.matcher.matches(self.root, tokens)

    def known(self, text: str, matches: Iterable[Match], answering: bool) -> Reading | None:
        """The best match that is not an answer: the one that accounts for the most words."""
        ranked = []
        for match in matches:
            intent, kind, _ = match.meaning
            if intent.kind == "word" or (kind == "reply" and not answering):
                continue
            if reading := self.reading(text, match):
                example = sum(slot.stop - slot.first for slot in match.named("example"))
                left_out = (match.closers + example, len(match.skipped))
                order = (_PRECEDENCE.get(kind, len(_PRECEDENCE)), intent.kind != "none")
                ranked.append(((reading.conflicting, left_out, order, not reading.sure), reading))
        ranked.sort(key=lambda pair: pair[0])
        readings = [reading for _, reading in ranked]
        if readings[1:] and readings[0].unfinished and readings[0].intent == NOTHING:
            # "Is there a" is only begun, but "Is there A" may be whole.
            article = self.file.facts["article"]["word"]
            for reading in readings:
                if text[len(reading.before) : len(text) - len(reading.after)] == article.upper():
                    return replace(reading, sure=False, unfinished=True)
        return readings[0] if readings else None

    def answer(
        self, text: str, matches: Iterable[Match], fits: Fits | None
    ) -> tuple[Reading, bool]:
        """The best answer, and whether it is plain enough to come before a near match."""
        ranked = []
        for match in matches:
            for slot in match.named("word"):
                word, kind, size = slot.value.text, match.meaning.kind, slot.stop - slot.first
                if not is_word(word, self.file.alphabet) or (
                    size > 1 and self.file.is_hesitant(word)
                ):
                    continue
                fitting = bool(fits and fits(word))
                plainly = fitting or kind in ("short", "clear") or (kind == "usual" and size == 1)
                if plainly or (not fits and size <= _UNCHECKED_WORDS.get(kind, 0)):
                    start, end = match.span(slot)
                    intent = Intent("word", word)
                    sure = kind == "short" and self.file.is_polite(match.skipped)
                    reading = Reading(intent, sure, False, text[:start], text[end:])
                    rank = (not fitting, size, len(match.skipped), not plainly, not reading.sure)
                    ranked.append((rank, (reading, plainly)))
        return min(ranked, key=lambda pair: pair[0])[1] if ranked else (Reading(), False)

    def reading(self, text: str, match: Match) -> Reading | None:
        intent, kind, corrects = match.meaning
        if intent.kind == "letter":
            return self._letter(text, match)
        if intent.kind == "none":
            return Reading(unfinished=intent == UNFINISHED)
        for slot in match.named("number", "ordinal", "list"):
            intent = replace(intent, argument=intent.argument or slot.value.text)
        intent = replace(intent, replaces="last") if corrects else intent
        said = " ".join(token.word for token in self.matcher.without_skipped(match.tokens))
        return Reading(intent, kind != "doubtful", said in self.file.beginnings)

    def _letter(self, text: str, match: Match) -> Reading | None:
        intent, kind, corrects = match.meaning
        if intent.value:
            spoiled = match.skipped and kind == "own"
            return None if spoiled else Reading(intent, True, given="code word")
        article = self.file.facts["article"]
        slots, wrong = match.named("letter", "letters"), match.named("wrong")
        slot = min(slots, key=lambda slot: slot.value.doubt)
        letter, _, given, rival = slot.value
        start, end = match.span(slot)
        written = text[start:end]
        if any(other.value.text != letter for other in slots):
            return Reading(conflicting=True) if all(s.value.doubt < 2 for s in slots) else None
        if kind == "capital" and not (written.isupper() and letter in article["stands_before"]):
            return Reading(conflicting=True) if len(written) == 1 else None
        if any(other.value.text == letter for other in wrong):
            return None
        doubt, trust = self._doubt(text, match, slot), self._trust(match, slot)
        if doubt > 2 and kind == "short" and not trust:
            return None  # "oh well", "and you"
        for example in match.named("example"):
            given = "example"
            if rival and self._shows(example.value, rival):
                letter = rival
            rival = ""
            if not self._shows(example.value, letter):
                if example.value.text[0] not in self.file.facts["sounds_like"].get(letter, ""):
                    return Reading(conflicting=not doubt)
                trust = -1
        # "How about a" and "I, um" may well go on.
        last = slot.stop == len(match.tokens) and written == article["word"]
        hesitant = self.file.is_hesitant(text[end:]) and len(written) == 1
        unfinished = bool(doubt) and ((last and doubt > trust) or hesitant)
        if slot.name == "letters":
            end = start + len(slot.value.text) if len(match.tokens[slot.first].word) == 2 else end
        replaces = wrong[0].value.text if wrong else "last" if corrects else ""
        return Reading(
            Intent("letter", letter, replaces=replaces),
            sure=kind != "doubtful" and doubt <= trust and not (unfinished or rival),
            unfinished=unfinished,
            before=text[:start],
            after=text[end:],
            given=given,
            rival=rival,
        )

    def _doubt(self, text: str, match: Match, slot: Slot) -> int:
        """How likely the letter's spelling is to be an everyday word here. "An I" cannot be."""
        article, written = self.file.facts["article"], text[slice(*match.span(slot))]
        doubt = slot.value.doubt
        if len(written) == 1 and match.word_before(slot) in article["others"]:
            doubt = 0
        if written == article["word"].upper() and slot.first and not text.isupper():
            doubt = 0
        return max([doubt, *(other.value.doubt - 1 for other in match.named("wrong"))])

    def _trust(self, match: Match, slot: Slot) -> int:
        """How much doubt the words around the letter overcome."""
        facts, trust = self.file.facts, _TRUST.get(match.meaning.kind, 0)
        if not self.file.hesitations.issuperset(match.skipped):
            clear = match.meaning.kind == "clear" or self.file.is_polite(match.skipped)
            trust = min(trust, int(clear))
        links = [match.tokens[slot.stop : example.first] for example in match.named("example")]
        around = [match.word_before(slot), *(" ".join(t.word for t in link) for link in links)]
        return max(trust, *(int(facts["vouching"].get(words, 0)) for words in around))

    def _shows(self, example: Value, letter: str) -> bool:
        anywhere = letter in self.file.facts["anywhere_in_example"]
        return letter in (example.text if anywhere else example.text[0])


def is_word(word: str, alphabet: str) -> bool:
    letters = letters_of(word, alphabet)
    return 1 < len(letters) <= _LONGEST_ANSWER and not letters.strip(alphabet)
