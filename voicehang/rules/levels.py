"""Following the player, so that they win about three rounds in four.

A list's words stand on a ladder: by level, and within a level by how hard they are to guess. A
player's skill is a height on it. A win is one step up and a loss three down, so the skill comes to
rest where there are three wins to a loss.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from voicehang.protocol.results import TOP_SKILL
from voicehang.protocol.settings import LEVELS
from voicehang.protocol.words import WordList, letters_of
from voicehang.rules.dealing import SHORTEST_TO_GUESS
from voicehang.rules.scoring import Assessment

_STEPS_DOWN = 3
_NEAREST = 100  # words, from which one is drawn
_CURVE = 1.5  # steps are short at the foot, where a beginner can win only a few hundred words


def skill_after(skill: int, assessment: Assessment) -> int:
    """Return the player's skill after a round."""
    if assessment.result.practice:
        return skill
    if assessment.extends_streak:
        return min(TOP_SKILL, skill + 1)
    return max(0, skill - _STEPS_DOWN)


def nearest_to_skill(
    word_list: WordList, commonest_first: str, skill: int, words: Sequence[str]
) -> Sequence[str]:
    """Return those of the list's `words` that stand nearest to the player on the ladder."""
    rungs = _ladder(word_list, commonest_first)
    height = len(rungs) * (skill / TOP_SKILL) ** _CURVE
    return sorted(words, key=lambda word: abs(rungs[word] - height))[:_NEAREST]


def steps_up(word_list: WordList, commonest_first: str, most: int) -> list[Sequence[str]]:
    """Share the words that can be guessed among up to `most` groups, each harder than the last."""
    words = [word for word in _ladder(word_list, commonest_first) if len(word) >= SHORTEST_TO_GUESS]
    count = min(most, len(words))
    return [words[n * len(words) // count : (n + 1) * len(words) // count] for n in range(count)]


@cache
def _ladder(word_list: WordList, commonest_first: str) -> Mapping[str, int]:
    """Return each word's rung, in order from 0 for the easiest."""

    def hardness(word: str) -> tuple[int, int]:
        """Return the level, then the misses of a player who tries the commonest letters first."""
        letters = set(letters_of(word, commonest_first))
        guesses = max(commonest_first.index(letter) for letter in letters) + 1
        return LEVELS.index(word_list.levels.get(word, "medium")), guesses - len(letters)

    return {word: rung for rung, word in enumerate(sorted(word_list.words, key=hardness))}
