"""How the game answers a guess or a request for a hint, in each mode."""

from collections import Counter
from collections.abc import Collection, Iterable

from voicehang.protocol.words import letters_of, places_of
from voicehang.rules.lookahead import Places, hardest_family
from voicehang.rules.round import Answer, Round

_MISS: Places = ()


def answer_letter(round_: Round, letter: str, undoable: bool = False) -> Answer:
    """Answer a guessed letter with its places in the word, which are none for a miss.

    Words with the letter in the same places are a family, and the mode picks the one that stays.
    """
    sizes = Counter(places_of(letter, word, round_.alphabet) for word in round_.pool)
    ruthless = round_.mode == "ruthless"
    takes_any_miss = round_.mode == "original" or (ruthless and round_.on_last_chance)
    if takes_any_miss and _MISS in sizes:
        places = _MISS
    elif ruthless and len(sizes) > 1:
        places = hardest_family(round_.pool, round_.tried, letter, round_.alphabet)
    else:
        places = max(sizes, key=lambda family: (sizes[family], -len(family)))
    return Answer("letter", letter, places != _MISS, places, undoable=undoable)


def answer_word(
    round_: Round, guess: str, soundalikes: Iterable[str] = (), undoable: bool = False
) -> Answer:
    """Answer a guessed word. It is right only when no other word is left to dodge to."""
    alike = tuple(sorted(letters_of(word, round_.alphabet) for word in soundalikes))
    right = all(letters_of(word, round_.alphabet) in (guess, *alike) for word in round_.pool)
    return Answer("word", guess, right, soundalikes=alike, undoable=undoable)


def answer_category(round_: Round, words_with_categories: Collection[str]) -> Answer | None:
    """Give the word's category, or return None unless every word that still fits has one."""
    known = all(word in words_with_categories for word in round_.pool)
    return Answer("category", round_.word) if known else None


def answer_hint(
    round_: Round, words_with_clues: Collection[str], words_with_categories: Collection[str] = ()
) -> Answer:
    """Give the next hint: the category, then the clue, then a letter of the word.

    A letter that was offered and has not been tried yet is offered again, so it is counted once.
    """
    given = {answer.kind for answer in round_.answers}
    if "category" not in given and (category := answer_category(round_, words_with_categories)):
        return category
    if "clue" not in given and all(word in words_with_clues for word in round_.pool):
        return Answer("clue", round_.word)
    for answer in round_.answers:
        if answer.kind == "offer" and answer.guess not in round_.tried:
            return answer
    return Answer("offer", _commonest_untried_letter(round_))


def _commonest_untried_letter(round_: Round) -> str:
    words_holding = Counter[str]()
    for word in round_.pool:
        words_holding.update(dict.fromkeys(letters_of(word, round_.alphabet), 1))
    untried = [letter for letter in words_holding if letter not in round_.tried]
    return max(untried, key=lambda letter: words_holding[letter])
