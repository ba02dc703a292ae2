"""Read the letter from a sentence that fits a letter's template, and say how far to believe it.

Many names of letters are everyday words too. The sentence file lists those in rows of rising
doubt: "hotel", then "tea", then "you". The words around a letter earn trust on the same scale, so
"letter you" is U, but "how about you" is asked about. A letter is sure if its trust is at least
its doubt.
"""

from voicehang.language.sentences.file import SentenceFile
from voicehang.language.sentences.matching import Match, Slot
from voicehang.language.sentences.reading import Reading
from voicehang.language.sentences.tokens import words_of
from voicehang.protocol.intents import Intent

# The trust that a template of each kind earns. Any other kind earns none.
_TRUST = {"short": 2, "clear": 1}
_NO_TRUST_AT_ALL = -1  # not enough even for a name that is in no doubt
_EVERYDAY_WORD = 2  # the doubt of "tea" and "see"
_COMMONEST_WORD = 3  # the doubt of "you" and "oh"


def read_letter(file: SentenceFile, text: str, match: Match) -> Reading | None:
    """Return the letter that the match gives, or None if it is rather talk that happens to fit."""
    intent, kind, _ = match.meaning
    if intent.value:  # the template itself names the letter, as a player's own word does
        if kind == "own" and match.skipped:
            return None  # in a longer sentence, an own word counts by filling a slot
        return Reading(intent, sure=True, given="code word")

    slots = match.slots_named("letter", "letters")
    slot = min(slots, key=lambda each: each.value.doubt)
    letter = slot.value.text
    if any(other.value.text != letter for other in slots):  # "B, D", but not "I see"
        are_letters = all(each.value.doubt < _EVERYDAY_WORD for each in slots)
        return Reading(conflicting=True) if are_letters else None
    if kind == "capital":  # "a T" is T, but "a t" and "a S" are two letters
        written = _written(text, match, slot)
        if not (written.isupper() and letter in file.letters_after_article):
            return Reading(conflicting=True) if len(written) == 1 else None
    if any(wrong.value.text == letter for wrong in match.slots_named("wrong")):
        return None  # "not T, T" corrects nothing
    return _weigh(file, text, match, slot)


def _weigh(file: SentenceFile, text: str, match: Match, slot: Slot) -> Reading | None:
    """Return the letter in the slot, checked against any example, and sure if it has the trust."""
    letter, _, given, rival = slot.value
    doubt = _doubt(file, text, match, slot)
    trust = _trust(file, match, slot)
    if doubt >= _COMMONEST_WORD and match.meaning.kind == "short" and not trust:
        return None  # "oh well", "and you"

    for example_slot in match.slots_named("example"):
        example = example_slot.value.text
        given = "example"
        if rival and _is_example_of(file, example, rival):  # the example settles a shared name
            letter = rival
        rival = ""
        if not _is_example_of(file, example, letter):
            if example[0] not in file.sounds_like.get(letter, ""):
                return Reading(conflicting=not doubt)  # "C as in boy"
            trust = _NO_TRUST_AT_ALL  # "K as in cat"

    start, end = match.span(slot)
    written = text[start:end]
    # "How about a" and "I, um" may well go on.
    ends_with_article = slot.stop == len(match.tokens) and written == file.article
    hesitates_after = len(written) == 1 and file.is_hesitant(text[end:])
    unfinished = doubt > 0 and ((ends_with_article and doubt > trust) or hesitates_after)
    is_plural_of_bare_letter = slot.name == "letters" and len(match.tokens[slot.first].word) == 2
    if is_plural_of_bare_letter:  # the "'s" of "E's" is part of what comes after
        end = start + len(slot.value.text)
    return Reading(
        Intent("letter", letter, replaces=_replaces(match)),
        sure=match.meaning.kind != "doubtful" and doubt <= trust and not (unfinished or rival),
        unfinished=unfinished,
        before=text[:start],
        after=text[end:],
        given=given,
        rival=rival,
    )


def _doubt(file: SentenceFile, text: str, match: Match, slot: Slot) -> int:
    """Return how likely the letter's spelling is to be an everyday word in this sentence."""
    written = _written(text, match, slot)
    follows_article = len(written) == 1 and match.word_before(slot) in file.articles  # "an I"
    is_capital_mid_sentence = (  # "try A"
        written == file.article.upper() and slot.first > 0 and not text.isupper()
    )
    doubt = 0 if follows_article or is_capital_mid_sentence else slot.value.doubt
    # In "not you, T", doubt about the letter that is taken back spreads to the whole.
    for wrong in match.slots_named("wrong"):
        doubt = max(doubt, wrong.value.doubt - 1)
    return doubt


def _trust(file: SentenceFile, match: Match, slot: Slot) -> int:
    """Return how much doubt the words around the letter overcome."""
    kind = match.meaning.kind
    trust = _TRUST.get(kind, 0)
    if not file.hesitations.issuperset(match.skipped):  # other words make it more like talk
        is_still_plain = kind == "clear" or file.is_polite(match.skipped)
        trust = min(trust, 1 if is_still_plain else 0)
    neighbours = [match.word_before(slot)]  # such as "letter"
    for example in match.slots_named("example"):
        neighbours.append(" ".join(words_of(match.tokens[slot.stop : example.first])))  # "as in"
    return max(trust, *(file.vouching.get(words, 0) for words in neighbours))


def _is_example_of(file: SentenceFile, example: str, letter: str) -> bool:
    """Whether the word starts with the letter, or holds one such as the X of "fox"."""
    return letter in example if letter in file.anywhere_in_example else example[0] == letter


def _replaces(match: Match) -> str:
    """Return the guess that a correction takes back, as `Intent.replaces` has it."""
    if wrong := match.slots_named("wrong"):
        return wrong[0].value.text
    return "last" if match.meaning.corrects else ""


def _written(text: str, match: Match, slot: Slot) -> str:
    start, end = match.span(slot)
    return text[start:end]
