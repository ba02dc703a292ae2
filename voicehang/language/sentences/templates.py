"""Parse templates in hassil's notation, and walk them a word at a time.

A template such as "is there (a|an) {letter}" becomes a `Path`. Many paths together are walked as
an automaton, whose states are made only when they are reached.

hassil itself only checks this module, in the tests. Its matcher cannot tell that a sentence has
just begun, and takes over ten times as long, which is too slow for twenty transcripts an
utterance. Its parser alone would make loading four times as slow.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

# What a path is tagged with, to tell which templates have matched.
Label = TypeVar("Label")

# A bracket or a bar, <a_rule>, {a_slot}, or a word.
_PIECE = re.compile(r"[][()|]|<\w+>|\{\w+\}|[^][()|<{\s]+")


@dataclass(frozen=True, eq=False, slots=True)
class Choice:
    """A step that any one of several paths can take. An empty one makes the step optional."""

    options: tuple["Path", ...]


# Its steps are words, slots such as "{letter}", and choices.
Path = tuple[str | Choice, ...]


def is_slot(step: str) -> bool:
    return step.startswith("{")


def slot_name(step: str) -> str:
    """Return "letter" for "{letter}"."""
    return step[1:-1]


class TemplateParser:
    """Turns templates into paths.

    `rules` are the templates that <name> stands for. `split` turns a written word into the path's
    words. `breadth` keeps only that many options of each choice.
    """

    def __init__(
        self,
        rules: Mapping[str, str],
        split: Callable[[str], Iterable[str]] = str.split,
        breadth: int | None = None,
    ) -> None:
        self._rules = rules
        self._split = split
        self._breadth = breadth
        self._parsed_pieces: dict[str, Path] = {}

    def parse(self, template: str) -> Path:
        return self._parse_group(iter(_PIECE.findall(template)), optional=False)

    def _parse_group(self, pieces: Iterator[str], optional: bool) -> Path:
        """Use up the pieces as far as the group's closing bracket, or the template's end."""
        options: list[Path] = [()]
        for piece in pieces:
            if piece in (")", "]"):
                break
            if piece == "|":
                options.append(())
            elif piece in ("(", "["):
                options[-1] += self._parse_group(pieces, optional=piece == "[")
            else:
                options[-1] += self._parse_piece(piece)
        options = options[: self._breadth]
        if optional:
            options.append(())
        return (Choice(tuple(options)),) if len(options) > 1 else options[0]

    def _parse_piece(self, piece: str) -> Path:
        """Return the path of a rule, a slot or a word. All the templates share one for each."""
        if piece not in self._parsed_pieces:
            if piece.startswith("<"):
                path = self.parse(self._rules[piece[1:-1]])
            elif is_slot(piece):
                path = (piece,)
            else:
                path = tuple(self._split(piece))
            self._parsed_pieces[piece] = path
        return self._parsed_pieces[piece]


@dataclass(frozen=True, eq=False, slots=True)
class State(Generic[Label]):
    """What is left of each template after the words so far."""

    paths: Sequence[tuple[Path, Label]]


class Transitions(NamedTuple, Generic[Label]):
    """Where one can go from a state."""

    arcs: Mapping[str, State[Label]]  # by word or slot
    slots: Sequence[str]  # those of the arcs that are slots
    ends: Sequence[Label]  # of the templates that may end here


def transitions_from(state: State[Label]) -> Transitions[Label]:
    """Return the state that each next word or slot leads to, keeping the templates' order."""
    following: dict[str, list[tuple[Path, Label]]] = {}
    ends = []
    stack = list(reversed(state.paths))
    while stack:
        path, label = stack.pop()
        if not path:
            ends.append(label)
        elif isinstance(path[0], str):
            following.setdefault(path[0], []).append((path[1:], label))
        else:
            stack += [(option + path[1:], label) for option in reversed(path[0].options)]
    arcs = {step: State(tuple(dict.fromkeys(paths))) for step, paths in following.items()}
    return Transitions(arcs, [step for step in arcs if is_slot(step)], list(dict.fromkeys(ends)))


# The whole automaton would be far too large, so only the states last walked are kept.
cached_transitions_from = lru_cache(maxsize=256)(transitions_from)


def sentences_of(path: Path) -> Iterator[tuple[str, ...]]:
    """Yield every way through a path, first options first."""
    if not path:
        yield ()
    elif isinstance(path[0], str):
        for rest in sentences_of(path[1:]):
            yield (path[0], *rest)
    else:
        for option in path[0].options:
            yield from sentences_of(option + path[1:])


def words_in(paths: Iterable[Path]) -> set[str]:
    """Return every word and slot that the paths have, in any option."""
    seen: set[str | Choice] = set()
    stack = list(paths)
    while stack:
        for step in set(stack.pop()) - seen:
            seen.add(step)
            if isinstance(step, Choice):
                stack += step.options
    return {step for step in seen if isinstance(step, str)}
