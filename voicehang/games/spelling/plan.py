"""Which words a test is made of, and how far it has got."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from voicehang.games.game import Dealing, GameContext, SavedText
from voicehang.games.next_word import deal_next
from voicehang.games.spelling.word import Word

WORDS_A_TEST = 10


@dataclass(frozen=True)
class Plan:
    """The words of one test, in order. The fields' names are those of a saved round."""

    list_name: SavedText
    words: tuple[Word, ...]
    marks: tuple[bool, ...] = ()  # whether each of the first words was right at its first try
    list_key: SavedText = ""

    @property
    def missed(self) -> tuple[Word, ...]:
        marked = zip(self.words, self.marks, strict=False)
        return tuple(word for word, is_right in marked if not is_right)


class Drawn(NamedTuple):
    plan: Plan
    freed: frozenset[str]  # used words that are back in play, because all had been used


def draw_up(context: GameContext, dealing: Dealing, progress_key: str) -> Drawn:
    """Return the next test of the list in play, or what is left of one that was begun."""
    words = context.word_list
    marks: list[bool] = []
    freed: frozenset[str] = frozenset()
    if dealing.chosen_word:
        chosen = [dealing.chosen_word]
    elif words.built_in and not words.groups:
        chosen, freed = _drawn_at_random(context, dealing, progress_key)
    else:
        chosen, marks, freed = _next_in_order(context, dealing, progress_key)
    planned = tuple(Word.from_list(context, word) for word in chosen)
    return Drawn(Plan(words.name, planned, tuple(marks), words.choice() + words.key), freed)


def _next_in_order(
    context: GameContext, dealing: Dealing, key: str
) -> tuple[list[str], list[bool], frozenset[str]]:
    """Return the list's first ten words that are not all done, with the marks of any that are.

    So a test carries on from the list's progress alone, even where no round was saved.
    """
    words = (
        context.word_list.by_length.get(context.settings.classic_length) or context.word_list.words
    )
    used = dealing.progress.used.get(key, frozenset())
    right = dealing.progress.right.get(key, frozenset())
    freed = frozenset(words) if used.issuperset(words) else frozenset()
    used -= freed
    first_left = next(place for place, word in enumerate(words) if word not in used)
    start = first_left - first_left % WORDS_A_TEST
    ten = words[start : start + WORDS_A_TEST]
    done = [word for word in ten if word in used]
    left = [word for word in ten if word not in used]
    dealing.rng().shuffle(left)
    return done + left, [word in right for word in done], freed


def _drawn_at_random(
    context: GameContext, dealing: Dealing, key: str
) -> tuple[list[str], frozenset[str]]:
    """Return up to ten words of a list that has no order of its own, as Hangman would deal them."""
    length = context.settings.classic_length
    length = length if length in context.word_list.by_length else 0
    context = replace(
        context, settings=replace(context.settings, mode="classic", classic_length=length)
    )
    chosen: list[str] = []
    freed: frozenset[str] = frozenset()
    while len(chosen) < WORDS_A_TEST:
        dealt = deal_next(context, dealing, key, shortest=1)
        assert dealt
        if dealt.freed and chosen:
            break  # the list has come to its end
        [word] = dealt.words
        chosen.append(word)
        freed |= dealt.freed
        progress = dealing.progress.after(key, word, dealt.freed, right=False)
        dealing = replace(dealing, progress=progress, seed=dealing.rng().getrandbits(32))
    return chosen, freed
