"""What a player does at a spoken game, whether its clock is real or imagined."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable

from scripts.rig.rooms import RATE, Audio

PATIENCE = 60  # seconds to wait for anything
AUDIBLE = 0.003  # the least amplitude that counts as a sound


def asks_to_confirm(text: str) -> bool:
    """Return whether the game, in this text, asks if it heard rightly."""
    return "Heard" in text or "yes or no again" in text


class Sitting(ABC):
    """One run of the game. A subclass supplies the clock, the microphone and the speakers."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.times: list[float] = []  # when each line was printed

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def pause(self, seconds: float) -> None: ...

    @abstractmethod
    def speak(self, sound: Audio) -> None:
        """Play a sound into the microphone, and return when it has ended."""

    @abstractmethod
    def played(self) -> Audio:
        """Return all that has come from the speakers."""

    def transcript(self, since: int = 0) -> str:
        return "\n".join(self.lines[since:])

    def understood(self, since: int = 0) -> list[str]:
        """Return what the game took the player to say, from line `since` on."""
        return [
            line.removeprefix("You: ") for line in self.lines[since:] if line.startswith("You: ")
        ]

    def until(self, condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
        """Wait for a condition, and return whether it came true in time."""
        deadline = self.now() + seconds
        while not (met := condition()) and self.now() < deadline:
            self.pause(0.03)
        return bool(met)

    def expect(self, pattern: str, since: int = 0) -> None:
        """Wait for the transcript to match, from line `since` on, and fail if it never does."""
        found = self.until(lambda: re.search(pattern, self.transcript(since)))
        assert found, f"the game never said {pattern!r}"

    def sounding(self, seconds: float = 0.3) -> bool:
        """Return whether the speakers have made a sound in the last so many seconds."""
        return bool(abs(self.played()[-round(seconds * RATE) :]).max(initial=0) > AUDIBLE)

    def wait_for_sound(self) -> None:
        assert self.until(self.sounding), "the game made no sound"

    def wait_for_quiet(self, seconds: float = 0.9) -> None:
        """Wait until the game has neither printed nor sounded for this long."""

        def quiet() -> bool:
            settled = not self.times or self.now() - self.times[-1] > seconds
            return settled and not self.sounding(seconds)

        assert self.until(quiet, 3 * PATIENCE), "the game never stopped talking"

    def say(self, sound: Audio, seconds: float = 8) -> str:
        """Speak, and return the game's reply, which is empty if none came in time."""
        since = len(self.lines)
        self.speak(sound)
        if self.until(lambda: self.lines[since:], seconds):
            self.until(lambda: self.now() - self.times[-1] > 0.3)
        return self.transcript(since)

    def insist(self, sound: Audio, yes: Audio) -> str:
        """Speak up to six times until understood, confirming with `yes`. Return the replies."""
        since = len(self.lines)
        reply = ""
        for _ in range(6):
            reply = self.say(yes if asks_to_confirm(reply) else sound, seconds=15)
            self.pause(1)  # the next words are not to be part of this breath
            if "You: " in reply and not asks_to_confirm(reply):
                break
        return self.transcript(since)
