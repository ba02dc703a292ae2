"""Works out the class table from the players' results."""

from collections.abc import Mapping, Sequence

from voicehang.games.scoring import assess
from voicehang.protocol.class_progress import ClassProgress, Standing
from voicehang.protocol.results import Result
from voicehang.protocol.words import WordList
from voicehang.rules.scoring import Assessment

_MOST_WORDS = 500


def class_progress(words: WordList, histories: Mapping[str, Sequence[Result]]) -> ClassProgress:
    """Return how each player stands with each word, by their latest round of it.

    A built-in or huge list shows only the words that someone has played.
    """
    latest = {name: _latest_by_word(history) for name, history in histories.items()}
    shown = words.words
    if words.built_in or len(shown) > _MOST_WORDS:
        played = {word for rounds in latest.values() for word in rounds}
        shown = tuple(word for word in shown if word in played)
    return ClassProgress(
        words=tuple(words.written(word) for word in shown),
        hints=tuple(words.hints.get(word, "") for word in shown),
        rows={
            name: tuple(_standing(rounds.get(word)) for word in shown)
            for name, rounds in latest.items()
        },
    )


def _latest_by_word(history: Sequence[Result]) -> dict[str, Assessment]:
    assessments = (assess(result) for result in history)
    return {each.result.word: each for each in assessments if each.solo}


def _standing(latest: Assessment | None) -> Standing:
    if latest is None:
        return "untried"
    if not latest.won:
        return "missed"
    return "shaky" if latest.needs_work else "known"
