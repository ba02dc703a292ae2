"""How the game answers a guess or a request for a hint, at each level."""

from collections import Counter
from collections.abc import Collection, Iterable

from voicehang.protocol.words import letters_of, places_of
from voicehang.rules.lookahead import hardest_family
from voicehang.rules.round import Answer, Round


def answer_letter(round_: Round, letter: str, undoable: bool = False) -> Answer:
    """Words with the letter in the same places are a family; the level picks which one stays."""
    sizes = Counter(places_of(letter, word, round_.alphabet) for word in round_.pool)
    places: tuple[int, ...]
    if () in sizes and (
        round_.mode == "original" or (round_.mode == "ruthless" and round_.on_last_chance)
    ):
        places = ()
    elif round_.mode == "ruthless" and len(sizes) > 1:
        places = hardest_family(round_.pool, round_.tried, letter, round_.alphabet)
    else:
        places = max(sizes, key=lambda family: (sizes[family], -len(family)))
    return Answer("letter", letter, bool(places), places, undoable=undoable)


def answer_word(
    round_: Round, guess: str, soundalikes: Iterable[str] = (), undoable: bool = False
) -> Answer:
    """The guess is right only when no other word is left to dodge to."""
    alike = tuple(sorted(letters_of(word, round_.alphabet) for word in soundalikes))
    right = all(letters_of(word, round_.alphabet) in (guess, *alike) for word in round_.pool)
    return Answer("word", guess, right, soundalikes=alike, undoable=undoable)


def answer_category(round_: Round, words_with_categories: Collection[str]) -> Answer | None:
    """None unless every word that still fits has one."""
    known = all(word in words_with_categories for word in round_.pool)
    return Answer("category", round_.word) if known else None


def answer_hint(
    round_: Round, words_with_clues: Collection[str], words_with_categories: Collection[str] = ()
) -> Answer:
    """The first that is yet to be given of the category, the clue and a letter of the word.

    An earlier hint that the player has not used yet is given again, so it is counted once.
    """
    given = {answer.kind for answer in round_.answers}
    if "category" not in given and (category := answer_category(round_, words_with_categories)):
        return category
    if "clue" not in given and all(word in words_with_clues for word in round_.pool):
        return Answer("clue", round_.word)
    tried = round_.tried
    for answer in round_.answers:
        if answer.kind == "offer" and answer.guess not in tried:
            return answer
    holders = Counter(
        c for word in round_.pool for c in dict.fromkeys(letters_of(word, round_.alphabet))
    )
    return Answer("offer", max((c for c in holders if c not in tried), key=holders.__getitem__))
