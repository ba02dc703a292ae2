"""What a sentence was taken to mean."""

from collections.abc import Callable
from dataclasses import dataclass

from voicehang.protocol.intents import NOTHING, Intent

# Says whether a word could be the answer, by what the player knows of it.
Fits = Callable[[str], bool]


@dataclass(frozen=True)
class Reading:
    """A meaning, and how far to believe it. The default is a sentence that means nothing."""

    intent: Intent = NOTHING
    sure: bool = False  # if not, ask before acting
    unfinished: bool = False  # the start of something longer: "um", "B as in", "solve"
    # The text on each side of a letter or an answer, so that others can be tried in its place.
    before: str = ""
    after: str = ""
    given: str = ""  # how a letter was given: as its "name", a "code word" or with an "example"
    conflicting: bool = False  # nothing, because it could be two letters: "B, D", "C as in boy"
    rival: str = ""  # a letter with the same name as this one, which is then not sure
