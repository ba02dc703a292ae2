"""Works out what a spoken attempt comes to: a spelling that is clear, or a letter to ask about."""

from voicehang.games.spelling.attempt import Attempt
from voicehang.language.language import Language
from voicehang.language.spoken_spelling import mark, without_the_word_itself
from voicehang.protocol.spelling import UNSAID, Cell
from voicehang.protocol.words import plain
from voicehang.rules.marking import MarkScheme
from voicehang.rules.spelling_diff import similarity

_CLEAR = 0.9  # the probability of a letter that is not worth asking about, if it is right
_POSSIBLE = 0.002  # the least probability of the right letter, for another to be asked about
_MOST_DOUBTS = 3  # with more, the whole spelling is read back
_MOST_OFFERS = 3


def nearest_form(given: str, scheme: MarkScheme) -> str:
    """Return the right spelling that the pupil was aiming at."""
    return max(scheme.forms, key=lambda form: similarity(given.lower(), form.lower()))


def as_meant(attempt: Attempt, scheme: MarkScheme, language: Language) -> Attempt | None:
    """Return the attempt with its doubts settled, if its letters are clearly the right ones.

    Its marks and capitals stay as they were given, right or wrong.
    """
    for form in scheme.forms:
        cells = without_the_word_itself(attempt.cells, form.lower(), language)
        letters = scheme.letters(form)
        if mark([_letters_only(cell) for cell in cells], letters, language) != "right":
            continue
        settled = Attempt(tuple(cells))
        if len(settled.letter_places) != len(letters):  # a breath was heard as a letter, or so
            is_capital = attempt.text[:1].isupper()
            return Attempt.of(letters.capitalize() if is_capital else letters)
        for place, letter in zip(settled.letter_places, letters, strict=True):
            if plain(settled.cells[place].character.lower(), scheme.alphabet) != letter:
                settled = settled.with_cell(place, Cell(letter, {letter: 1.0}))
        return settled
    return None


def doubtful_place(attempt: Attempt, scheme: MarkScheme, was_refused: bool) -> int | None:
    """Return the index of a letter to ask about, or None if no few letters can be to blame.

    If the pupil has already refused a spelling, hearing's confidence is worth little.
    """
    right = scheme.letters(nearest_form(attempt.text, scheme))
    if len(attempt.letter_places) != len(right):
        return None
    doubts = {}
    for place, letter in zip(attempt.letter_places, right, strict=True):
        cell = attempt.cells[place]
        probability = cell.options.get(letter, 0.0)
        if cell.character.lower() != letter:
            if UNSAID not in cell.options and len(cell.options) == 1:
                return None  # it was typed, chosen or agreed to
            if probability < _POSSIBLE and not was_refused:
                return None
            doubts[place] = 0.0
        elif probability < _CLEAR:
            doubts[place] = probability
    misheard = list(doubts.values()).count(0.0)
    return min(doubts, key=doubts.__getitem__) if doubts and misheard <= _MOST_DOUBTS else None


def letters_to_offer(first: Cell, again: Cell, letters: list[str]) -> str:
    """Return the letters that two sayings of one letter sound most like, the likeliest first."""

    def probability(letter: str) -> float:
        return first.options.get(letter, 0.0) + 2 * again.options.get(letter, 0.0)

    return "".join(sorted(letters, key=probability, reverse=True)[:_MOST_OFFERS])


def _letters_only(cell: Cell) -> Cell:
    """Return the cell with any mark or accent counted as nothing said."""
    options = {each: share for each, share in cell.options.items() if each.isalpha()}
    if unsaid := sum(share for each, share in cell.options.items() if not each.isalpha()):
        options[UNSAID] = unsaid
    return Cell(cell.character if cell.character.isalpha() else UNSAID, options)
