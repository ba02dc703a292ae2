"""Turn the templates into a graph of words, for a speech recogniser that follows a grammar."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from voicehang.language.sentences.file import UNFINISHED, SentenceFile
from voicehang.language.sentences.templates import (
    Choice,
    Path,
    State,
    TemplateParser,
    transitions_from,
    words_in,
)
from voicehang.protocol.intents import NOTHING, Intent

# The words on a graph's arcs that stand for the answer, and for the "boy" of "B as in boy".
WORD_SLOT = "{word}"
EXAMPLE_SLOT = "{example}"

_KINDS_NOT_LISTENED_FOR = ("typed", "keywords", "loose", "instead", "bare", "capital", "doubtful")


@dataclass(frozen=True)
class Graph:
    """An acceptor with numbered states. Every arc has a word, and there are no loops."""

    start: int
    ends: frozenset[int]
    arcs: tuple[tuple[int, int, str], ...]  # from state, to state, word


class _Future(NamedTuple):
    """All that can follow a state. States with the same future are merged."""

    may_end: bool
    arcs: tuple[tuple[str, int], ...]  # word, to state


def spoken_paths(file: SentenceFile, takes: Callable[[Intent], bool], breadth: int) -> list[Path]:
    """Return the templates to listen for, as `Sentences.graph` describes them.

    Each slot but the answer and the example is replaced by the words that can fill it.
    """
    slot_choices = {
        f"{{{name}}}": Choice(
            tuple(tuple(file.plain(said).split()) for said in file.slot_words.spoken(name))
        )
        for name in ("letter", "wrong", "number", "ordinal", "list")
    }
    in_full = TemplateParser(file.rules, lambda word: [file.plain(word)])
    narrowed = TemplateParser(file.rules, lambda word: [file.plain(word)], breadth)
    paths: list[Path] = []
    for (intent, kind, _), templates in file.groups:
        if kind in _KINDS_NOT_LISTENED_FOR or intent == UNFINISHED or not takes(intent):
            continue
        if kind == "short" or intent == NOTHING or (kind == "common" and breadth > 0):
            paths += map(in_full.parse, templates)
        else:
            paths += map(narrowed.parse, templates[:breadth])
    # Plurals, as in "any Es?", have no spoken spellings to fill their slot with.
    return [_fill(path, slot_choices) for path in paths if "{letters}" not in words_in([path])]


def minimal_graph(paths: Iterable[Path]) -> Graph:
    """Return the smallest deterministic graph that accepts the paths."""
    numbers: dict[_Future, int] = {}
    visited: dict[frozenset[tuple[Path, None]], int] = {}

    def number_of(state: State[None]) -> int:
        key = frozenset(state.paths)
        if key not in visited:
            transitions = transitions_from(state)
            arcs = [(word, number_of(after)) for word, after in sorted(transitions.arcs.items())]
            future = _Future(bool(transitions.ends), tuple(arcs))
            visited[key] = numbers.setdefault(future, len(numbers))
        return visited[key]

    start = number_of(State([(path, None) for path in paths]))
    return Graph(
        start,
        ends=frozenset(state for future, state in numbers.items() if future.may_end),
        arcs=tuple(
            (state, to, word) for future, state in numbers.items() for word, to in future.arcs
        ),
    )


def _fill(path: Path, slot_choices: Mapping[str, Choice]) -> Path:
    """Return the path with each of those slots replaced by its choice of words."""
    steps: list[str | Choice] = []
    for step in path:
        if isinstance(step, str):
            steps.append(slot_choices.get(step, step))
        else:
            steps.append(Choice(tuple(_fill(option, slot_choices) for option in step.options)))
    return tuple(steps)
