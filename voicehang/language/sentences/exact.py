"""Choose among the templates that a sentence fits exactly."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from voicehang.language.sentences.file import UNFINISHED, SentenceFile
from voicehang.language.sentences.letters import read_letter
from voicehang.language.sentences.matching import Match, Matcher, Matches, Meaning
from voicehang.language.sentences.reading import Fits, Reading
from voicehang.language.sentences.templates import State
from voicehang.language.sentences.tokens import Token, words_of
from voicehang.protocol.intents import NOTHING, Intent
from voicehang.protocol.words import letters_of

_LONGEST_ANSWER = 60  # letters
# Where templates of several kinds fit equally well, the lowest here decides. Others come last.
_PRECEDENCE = {"own": 0, "reply": 1, "short": 2, "doubtful": 3}
# The most words in an answer of each kind, when nothing is known of what fits.
_MOST_UNCHECKED_WORDS = {"usual": 2, "loose": 1}


class Answer(NamedTuple):
    """A sentence read as an attempt to solve the word. The default is no attempt."""

    reading: Reading = Reading()
    is_clear: bool = False  # clear enough to come before a near match


class _Rank(NamedTuple):
    """How good a match for a letter or a command is. The lowest wins, field by field."""

    conflicting: bool
    loose_words: int  # closers and examples, which almost any words can pass for
    skipped_words: int
    precedence: int
    means_something: bool  # a phrase that is listed as meaning nothing wins a tie
    unsure: bool


class _AnswerRank(NamedTuple):
    """How good a match for an answer is. The lowest wins, field by field."""

    swallows_solve: bool  # "solve cat" has eight letters, but offers a word of three
    does_not_fit: bool
    words: int
    skipped_words: int
    unclear: bool
    unsure: bool


@dataclass(frozen=True)
class ExactReader:
    """Reads sentences by a file's templates. `matcher` and `root` may add a player's own words."""

    file: SentenceFile
    matcher: Matcher
    root: State[Meaning]

    def matches(self, tokens: Sequence[Token]) -> Matches:
        return self.matcher.matches(self.root, tokens)

    def best_known(self, text: str, matches: Iterable[Match], answering: bool) -> Reading | None:
        """Return the best match that is not an answer: the one that accounts for the most words.

        `answering` says that a yes or no question is open.
        """
        ranked = []
        for match in matches:
            intent, kind, _ = match.meaning
            if intent.kind == "word" or (kind == "reply" and not answering):
                continue
            if reading := self.reading_of(text, match):
                ranked.append((_rank(match, reading), reading))
        if not ranked:
            return None
        best, *others = (reading for _, reading in sorted(ranked, key=lambda pair: pair[0]))
        if best.unfinished and best.intent == NOTHING and others:
            # "Is there a" is only begun, but "Is there A" may be whole.
            for reading in (best, *others):
                written = text[len(reading.before) : len(text) - len(reading.after)]
                if written == self.file.article.upper():
                    return replace(reading, sure=False, unfinished=True)
        return best

    def best_answer(self, text: str, matches: Sequence[Match], fits: Fits | None) -> Answer:
        """Return the best match that is an attempt to solve the word."""
        has_solve = says_solve(matches)
        ranked = []
        for match in matches:
            kind = match.meaning.kind
            for slot in match.slots_named("word"):
                word = slot.value.text
                has_hesitation = slot.size > 1 and self.file.is_hesitant(word)
                if has_hesitation or not is_word(word, self.file.alphabet):
                    continue
                is_fitting = fits is not None and fits(word)
                is_clear = (
                    is_fitting or kind in ("short", "clear") or (kind == "usual" and slot.size == 1)
                )
                may_fit = fits is None and slot.size <= _MOST_UNCHECKED_WORDS.get(kind, 0)
                if not (is_clear or may_fit):
                    continue
                start, end = match.span(slot)
                sure = kind == "short" and self.file.is_polite(match.skipped)
                reading = Reading(Intent("word", word), sure, before=text[:start], after=text[end:])
                rank = _AnswerRank(
                    swallows_solve=has_solve and start == 0,
                    does_not_fit=not is_fitting,
                    words=slot.size,
                    skipped_words=len(match.skipped),
                    unclear=not is_clear,
                    unsure=not sure,
                )
                ranked.append((rank, Answer(reading, is_clear)))
        if not ranked:
            return Answer()
        _, best = min(ranked, key=lambda pair: pair[0])
        return best

    def reading_of(self, text: str, match: Match) -> Reading | None:
        """Return what one match for a letter or a command means, or None if it is to be dropped."""
        intent, kind, corrects = match.meaning
        if intent.kind == "letter":
            return read_letter(self.file, text, match)
        if intent.kind == "none":
            return Reading(unfinished=intent == UNFINISHED)
        arguments = match.slots_named("number", "ordinal", "list")
        if arguments and not intent.argument:
            intent = replace(intent, argument=arguments[0].value.text)
        if corrects:
            intent = replace(intent, replaces="last")
        said = " ".join(words_of(self.matcher.without_skip_words(match.tokens)))
        return Reading(intent, sure=kind != "doubtful", unfinished=said in self.file.beginnings)


def is_word(word: str, alphabet: str) -> bool:
    """Whether it could be an answer: at least two letters of the alphabet, and no other signs."""
    letters = letters_of(word, alphabet)
    return 1 < len(letters) <= _LONGEST_ANSWER and all(letter in alphabet for letter in letters)


def _rank(match: Match, reading: Reading) -> _Rank:
    example_words = sum(slot.size for slot in match.slots_named("example"))
    return _Rank(
        conflicting=reading.conflicting,
        loose_words=match.closers + example_words,
        skipped_words=len(match.skipped),
        precedence=_PRECEDENCE.get(match.meaning.kind, len(_PRECEDENCE)),
        means_something=match.meaning.intent.kind != "none",
        unsure=not reading.sure,
    )


def says_solve(matches: Iterable[Match]) -> bool:
    """Return whether the text is "solve" and then a word."""
    return any(match.meaning.kind == "short" and match.slots_named("word") for match in matches)
