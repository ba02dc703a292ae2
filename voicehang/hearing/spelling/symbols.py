"""The symbols that the spotter's letter head gives, beside the letters of the alphabet."""

import unicodedata
from collections.abc import Sequence

from voicehang.protocol.spelling import ACCENTS

GAP = ""  # CTC's blank: nothing new is said
OTHER_WORD = "<word>"  # one word that is no part of a spelling

DOUBLE = "<double>"  # before a letter
CAPITAL_BEFORE = "<capital before>"
CAPITAL_AFTER = "<capital after>"
PUNCTUATION = ("'", " ", "-")

SHARED = "/"  # joins two letters that have one name, as in the Spanish "b/v"

# These add nothing to a spelling in lower case.
UNWRITTEN = (GAP, OTHER_WORD, CAPITAL_BEFORE, CAPITAL_AFTER)


def written(symbols: Sequence[str]) -> list[tuple[str, list[int]]]:
    """Return each character that the symbols write, with the places of those that gave it.

    So "double", "s" writes two characters, and "a" with an accent writes one.
    """
    characters: list[tuple[str, list[int]]] = []
    waiting: dict[str, int] = {}  # "double" and "capital", until their letter comes
    for place, symbol in enumerate(symbols):
        if symbol in (DOUBLE, CAPITAL_BEFORE):
            waiting[symbol] = place
        elif symbol in (CAPITAL_AFTER, *ACCENTS):
            if characters:
                last, places = characters[-1]
                changed = unicodedata.normalize("NFC", last + symbol)
                changed = last.upper() if symbol == CAPITAL_AFTER else changed
                characters[-1] = (changed if len(changed) == 1 else last, [*places, place])
        elif symbol not in (GAP, OTHER_WORD):
            character = symbol.upper() if CAPITAL_BEFORE in waiting else symbol
            if DOUBLE in waiting:
                characters.append((character, [waiting[DOUBLE], place]))
                character = symbol
            characters.append((character, [place]))
            waiting.clear()
    # No spelling starts or ends with a space, so that was a breath or a click.
    kept = [at for at, (character, _) in enumerate(characters) if character != " "]
    return characters[kept[0] : kept[-1] + 1] if kept else []
