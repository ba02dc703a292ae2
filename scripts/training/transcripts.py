"""Turns what a clip says into the symbols that the letter head should give for it."""

from functools import cache

from scripts.training.recipe import Recipe
from voicehang.hearing.recognisers.whisper.models import SEVERAL
from voicehang.hearing.spelling.symbols import GAP, OTHER_WORD, SHARED

Symbols = tuple[str, ...]

_LONGEST_PHRASE = 2  # words, as in "x ray" and "con tilde"


def all_symbols(recipe: Recipe) -> list[str]:
    """Return the outputs of the letter head, in order."""
    return [GAP, OTHER_WORD, *sorted(set(_phrase_symbols(recipe).values()))]


def symbols_of(text: str, label: str, recipe: Recipe) -> Symbols | None:
    """Return one symbol for each letter, mark and other word, or None if that cannot be told.

    It cannot be told for a sentence with a word that is also a letter's name, such as "I".
    """
    words = text.replace(",", "").split()
    is_letters = label == SEVERAL or len(label) == 1
    if not is_letters and any(word in recipe.names_that_are_words for word in words):
        return None
    phrases = _phrase_symbols(recipe)
    symbols = []
    at = 0
    while at < len(words):
        sizes = range(_LONGEST_PHRASE, 0, -1)
        size = next((size for size in sizes if " ".join(words[at : at + size]) in phrases), 1)
        is_example = at > 0 and words[at - 1] in recipe.before_examples
        phrase = " ".join(words[at : at + size])
        symbols.append(OTHER_WORD if is_example else phrases.get(phrase, OTHER_WORD))
        at += size
    return tuple(symbols)


@cache
def _phrase_symbols(recipe: Recipe) -> dict[str, str]:
    """Return the symbol of each letter's name, each code word and each mark."""
    language = recipe.language
    symbols = {letter: letter for letter in language.alphabet}
    symbols |= {recipe.code_word(letter): letter for letter in language.alphabet}
    symbols |= {name: recipe.phrases[name].value for name in recipe.names}
    symbols |= {variant: symbols[name] for name, variant in recipe.variants.items()}
    for name, other in language.sentences.shared_names.items():
        symbols[name] = SHARED.join(sorted({recipe.phrases[name].value, other}))
    return symbols | recipe.marks
