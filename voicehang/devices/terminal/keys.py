"""From characters to events: a pipe's lines, and a terminal's keys with simple editing."""

import re
import time
from collections.abc import Callable, Iterator

from voicehang.devices.terminal.screen import Screen
from voicehang.protocol.events import Event, InputEnded, Pressed, Switched, Typed

ESCAPE = "\x1b"
LONGEST_LINE = 1000  # characters
UNREADABLE = "\N{REPLACEMENT CHARACTER}"  # means nothing to the game, so it is refused for free

# In seconds: how soon a key that is held down starts to repeat, and how fast it then repeats.
_FIRST_REPEAT, _NEXT_REPEAT = 1.0, 0.1
_SEQUENCE_WAIT = 0.05  # for the rest of a special key's sequence
_IDLE_WAIT = 0.25
_STRAY_AFTER = 4.0  # while scanning, text left for this long gives way to the switch

_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")
# A function key of the Linux console, any other special key, Alt with a key, or one character.
_KEY = re.compile(r"\x1b\[\[[A-E]|\x1b[\[O][0-?]*[ -/]*[@-~]|\x1b[ -~]|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[\[|[\[O][0-?]{0,16})?\Z")
_ENTER = ("\r", "\n", "\r\n", "\x1bOM")
_ARROWS = {"\x1b[C": "Right", "\x1bOC": "Right", "\x1b[D": "Left", "\x1bOD": "Left"}
_BACKSPACE = ("\x7f", "\b")
_ERASE_LINE, _ERASE_WORD, _END = "\x15", "\x17", ("\x04", "\x1a")


def _typed(line: str) -> Typed:
    if len(line) > LONGEST_LINE or _CONTROL.search(line):
        return Typed(UNREADABLE)
    return Typed(line)


class PipedLines:
    """Holds at most one short line, however long the real one is."""

    def __init__(self) -> None:
        self.scanning = False
        self._line = ""

    def feed(self, text: str) -> Iterator[Event]:
        *lines, rest = (self._line + text).split("\n")
        self._line = rest[: LONGEST_LINE + 1]
        for line in lines:
            yield self._event(line)

    def end(self) -> Iterator[Event]:
        if self._line:
            yield self._event(self._line)
        yield InputEnded()

    def _event(self, line: str) -> Event:
        if len(line) <= LONGEST_LINE:
            line = line.removeprefix("\ufeff")
        if line == ESCAPE:
            return Typed(ESCAPE)
        return Switched() if self.scanning and not line.strip() else _typed(line)


class _Switch:
    """A switch that is held down is one press. A terminal reports no release, only the repeats."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = float("-inf")
        self._held = False
        self.in_doubt = False  # the last press counts only if no other follows at once

    def press(self) -> bool:
        """Whether this is certainly a new press."""
        before, self._last = self._last, self._clock()
        gap = self._last - before
        self._held = gap < _NEXT_REPEAT and (self._held or self.in_doubt)
        self.in_doubt = gap < _FIRST_REPEAT and not self._held
        return not (self._held or self.in_doubt)


class Keys:
    """While scanning, any key that starts no text is the switch.

    A switch that types a character is adopted when it is pressed three times running: no word
    starts like that, so typed guesses and commands still work. A key that was brushed by accident
    does not block the switch for long.

    While `instant`, a key is a whole line unless a line has been begun, which Space does.
    """

    def __init__(self, echo: Screen, clock: Callable[[], float] = time.monotonic) -> None:
        self.scanning = False
        self.instant = False
        self._last_instant = ""
        self._echo = echo
        self._line = ""
        self._unfinished = ""
        self._clock = clock
        self._typed_at = clock()
        self._switch = _Switch(clock)
        self._switch_character = ""

    @property
    def patience(self) -> float:
        """How many seconds without a key make a `pause`."""
        if self._switch.in_doubt:
            return _NEXT_REPEAT
        return _SEQUENCE_WAIT if self._unfinished else _IDLE_WAIT

    def feed(self, text: str) -> Iterator[Event]:
        text = self._unfinished + text
        unfinished = _UNFINISHED.search(text)
        self._unfinished = unfinished[0] if unfinished else ""
        for key in _KEY.findall(text.removesuffix(self._unfinished)):
            if event := self._press(key):
                yield event
        self._echo.show_typed(self._line)

    def pause(self) -> Iterator[Event]:
        """Nothing followed for a moment."""
        if self._switch.in_doubt:
            self._switch.in_doubt = False
            yield Switched()
        if self._unfinished == ESCAPE:
            yield Typed(ESCAPE)
        self._unfinished = ""

    def _press(self, key: str) -> Event | None:
        if key == ESCAPE:
            return Typed(ESCAPE)
        if key in _END:
            return None if self._line else InputEnded()
        if self.scanning and self._is_switch(key):
            return Switched() if self._switch.press() else None
        if key in _ARROWS:
            return Pressed(_ARROWS[key])
        if self.instant and not self._line and key.isprintable() and key != " ":
            # A Y that is held down must not answer a question and then be guessed.
            before, self._typed_at = self._typed_at, self._clock()
            if key == self._last_instant and self._typed_at - before < _FIRST_REPEAT:
                return None
            self._line = self._last_instant = key
            key = "\r"
        if key in _ENTER:
            self._echo.show_typed(self._line)
            self._echo.end_typed()
            line, self._line = self._line, ""
            return _typed(line)
        self._edit(key)
        return None

    def _is_switch(self, key: str) -> bool:
        if key.isprintable() and self._line == key * 2:
            self._switch_character, self._line = key, ""
        # Backspace is no switch: one too many after a typing mistake must not choose a letter.
        if key in _BACKSPACE or (key.isprintable() and key not in (" ", self._switch_character)):
            self._typed_at = self._clock()
            return False
        if self._clock() - self._typed_at >= _STRAY_AFTER:
            self._line = ""
        return not self._line

    def _edit(self, key: str) -> None:
        if key == _ERASE_LINE:
            self._line = ""
        elif key == _ERASE_WORD:
            self._line = self._line[: self._line.rstrip().rfind(" ") + 1]
        elif key in _BACKSPACE:
            self._line = self._line[:-1]
        elif key.isprintable() and len(self._line) <= LONGEST_LINE:
            self._line += key
