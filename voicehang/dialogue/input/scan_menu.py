"""What scanning offers, and in which order."""

from collections.abc import Iterator
from dataclasses import dataclass

from voicehang.dialogue.session import Session
from voicehang.games.game import Question
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Letter, Message, Value

_GROUPS = 5
# The menus inside each menu. They come after its commands, whose rows name it.
_INSIDE = {
    "first": ("more", "speed", "round", "sound", "window", "languages"),
    "round": ("games", "levels", "lives", "length", "lists", "groups"),
}


@dataclass(frozen=True)
class Choice:
    """A group of further choices, or else an intent."""

    label: Value
    intent: Intent | None = None
    inside: tuple["Choice", ...] = ()


def letter_groups(commonest_first: str, tried: str) -> list[str]:
    """The wait for a letter is its group's place plus its own, so fill the diagonals in turn."""
    letters = [c for c in commonest_first if c not in tried]
    cells = sorted(
        ((group, place) for group in range(_GROUPS) for place in range(len(letters))),
        key=lambda cell: (cell[0] + cell[1], cell[0]),
    )
    groups = [""] * _GROUPS
    for letter, (group, _) in zip(letters, cells, strict=False):
        groups[group] += letter
    return [group for group in groups if group]


def menu(s: Session) -> tuple[Choice, ...]:
    commands = _commands(s, "first")
    if s.question and s.prompt.of_the_game:
        return (*_answers(s, s.question), commands)
    if s.prompt.wanted == "answer" or not s.live:
        return (_command(s, command("yes")), _command(s, command("no")), commands)
    groups = letter_groups(s.language.commonest_first, s.live.hits + s.live.misses)
    return (*(_letters(s, group) for group in groups), commands)


def _answers(s: Session, question: Question) -> Iterator[Choice]:
    if question.takes == "numbers":
        yield from (_command(s, command(answer)) for answer in question.answers)
        if "yes" not in question.answers:
            yield from (Choice(n, command("mark", str(n))) for n in question.numbers)
        return
    if question.takes == "spelling" and "no" in question.answers:
        yield from (_command(s, command(answer)) for answer in question.answers)
        return
    yield from (_letters(s, group) for group in letter_groups(s.language.commonest_first, ""))
    for answer in question.answers:
        yield _command(s, command("done" if answer == "yes" else answer))


def _letters(s: Session, letters: str) -> Choice:
    inside = tuple(Choice(s.language.named(c), Intent("letter", c)) for c in letters)
    return Choice([Letter(c) for c in letters], inside=inside)


def _command(s: Session, intent: Intent) -> Choice:
    return Choice(s.language.phrase_for(intent), intent)


def _commands(s: Session, name: str) -> Choice:
    inside = [
        _command(s, command(intent.value, str(argument)))
        for intent, row in s.commands.items()
        if row.menu == name
        for argument in (row.offers(s) if row.offers else [intent.argument])
    ]
    menus = (inner for inner in _INSIDE.get(name, ()) if inner != "window" or s.around.window)
    inside += (_commands(s, inner) for inner in menus)
    return Choice(Message("scan-menu", menu=name), inside=tuple(inside))
