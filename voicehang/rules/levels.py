"""Following the player, so that they win about three rounds in four.

A list's words stand on a ladder: by level, and within a level by how hard they are to guess. A
player's skill is a height on it. A win is one step up and a loss three down, so the skill comes to
rest where there are three wins to a loss.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from voicehang.protocol.results import TOP_SKILL, Result
from voicehang.protocol.settings import LEVELS
from voicehang.protocol.words import WordList, letters_of

_DOWN = 3
_NEAREST = 100  # words, from which one is drawn
_CURVE = 1.5  # steps are short at the foot, where a beginner can win only a few hundred words


def skill_after(skill: int, result: Result) -> int:
    if result.practice:
        return skill
    return min(TOP_SKILL, skill + 1) if result.earned else max(0, skill - _DOWN)


def suited(
    word_list: WordList, commonest_first: str, skill: int, words: Sequence[str]
) -> Sequence[str]:
    """Those of the list's `words` that stand nearest to the player."""
    rungs = _ladder(word_list, commonest_first)
    height = len(rungs) * (skill / TOP_SKILL) ** _CURVE
    return sorted(words, key=lambda word: abs(rungs[word] - height))[:_NEAREST]


@cache
def _ladder(word_list: WordList, commonest_first: str) -> Mapping[str, int]:
    def hardness(word: str) -> tuple[int, int]:
        """The level, then the misses of a player who tries the commonest letters first."""
        letters = set(letters_of(word, commonest_first))
        misses = max(map(commonest_first.index, letters)) + 1 - len(letters)
        return LEVELS.index(word_list.levels[word]), misses

    return {word: rung for rung, word in enumerate(sorted(word_list.words, key=hardness))}
