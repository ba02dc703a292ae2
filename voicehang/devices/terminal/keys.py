"""From characters to events: a pipe's lines, and a terminal's keys with simple editing."""

import math
import re
import time
from collections.abc import Callable, Iterator

from voicehang.devices.terminal.screen import Screen
from voicehang.protocol.events import Event, InputEnded, Pressed, Switched, Typed

ESCAPE = "\x1b"
LONGEST_LINE = 1000  # characters
UNREADABLE = "\N{REPLACEMENT CHARACTER}"  # means nothing to the game, so it is refused for free

# These are in seconds.
_FIRST_REPEAT = 1.0  # the longest before a key that is held down starts to repeat
_NEXT_REPEAT = 0.1  # the longest between its repeats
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
_ERASE_LINE = "\x15"  # Ctrl-U
_ERASE_WORD = "\x17"  # Ctrl-W
_END_OF_INPUT = ("\x04", "\x1a")  # Ctrl-D, and Windows' Ctrl-Z


def _typed(line: str) -> Typed:
    """Return the event for a line, which is unreadable if too long or with control characters."""
    if len(line) > LONGEST_LINE or _CONTROL.search(line):
        return Typed(UNREADABLE)
    return Typed(line)


class PipedLines:
    """Turns a pipe's text into events. It holds one short line at most, however long the real one.

    While `scanning`, an empty line is a press of the switch.
    """

    def __init__(self) -> None:
        self.scanning = False
        self._line = ""

    def feed(self, text: str) -> Iterator[Event]:
        """Take more text, and yield an event for each line that it completes."""
        *lines, rest = (self._line + text).split("\n")
        self._line = rest[: LONGEST_LINE + 1]
        for line in lines:
            yield self._event(line)

    def end(self) -> Iterator[Event]:
        """Yield any unfinished last line, and then `InputEnded`."""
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
    """Counts a switch that is held down as one press. A terminal reports only the repeats."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._pressed_at = -math.inf
        self._held = False
        self.in_doubt = False  # the last press counts only if no other follows at once

    def press(self) -> bool:
        """Note that the key has arrived, and return whether this is certainly a new press."""
        now = self._clock()
        gap = now - self._pressed_at
        self._pressed_at = now
        self._held = gap < _NEXT_REPEAT and (self._held or self.in_doubt)
        self.in_doubt = gap < _FIRST_REPEAT and not self._held
        return not (self._held or self.in_doubt)


class Keys:
    """Turns a terminal's keys into events, and echoes and edits the line that is being typed.

    While `scanning`, any key that starts no text is the switch. A switch that types a character is
    adopted when it is pressed three times running: no word starts like that, so typed guesses and
    commands still work. A key that was brushed by accident does not block the switch for long.

    While `instant`, a key is a whole line unless a line has been begun, which Space does.
    """

    def __init__(self, echo: Screen, clock: Callable[[], float] = time.monotonic) -> None:
        self.scanning = False
        self.instant = False
        self._last_instant = ""
        self._echo = echo
        self._line = ""
        self._unfinished = ""  # the start of a special key's sequence
        self._clock = clock
        self._typed_at = clock()
        self._switch = _Switch(clock)
        self._switch_character = ""

    @property
    def pause_seconds(self) -> float:
        """How long to wait for a key before calling `pause`."""
        if self._switch.in_doubt:
            return _NEXT_REPEAT
        return _SEQUENCE_WAIT if self._unfinished else _IDLE_WAIT

    def feed(self, text: str) -> Iterator[Event]:
        """Take what the terminal sent, and yield the events that it completes."""
        text = self._unfinished + text
        unfinished = _UNFINISHED.search(text)
        self._unfinished = unfinished[0] if unfinished else ""
        for key in _KEY.findall(text.removesuffix(self._unfinished)):
            if event := self._press(key):
                yield event
        self._echo.show_typed(self._line)

    def pause(self) -> Iterator[Event]:
        """Yield what a moment with no key has settled: a press of the switch, or a lone Escape."""
        if self._switch.in_doubt:
            self._switch.in_doubt = False
            yield Switched()
        if self._unfinished == ESCAPE:
            yield Typed(ESCAPE)
        self._unfinished = ""

    def _press(self, key: str) -> Event | None:
        if key == ESCAPE:
            return Typed(ESCAPE)
        if key in _END_OF_INPUT:
            return None if self._line else InputEnded()
        if self.scanning and self._is_switch(key):
            return Switched() if self._switch.press() else None
        if key in _ARROWS:
            return Pressed(_ARROWS[key])
        if self.instant and not self._line and key.isprintable() and key != " ":
            if self._is_held_down(key):
                return None
            self._line = key
            return self._finish_line()
        if key in _ENTER:
            return self._finish_line()
        self._edit(key)
        return None

    def _is_held_down(self, key: str) -> bool:
        """Note a key that counts at once, and return whether it only repeats the one before.

        A Y that is held down must not answer a question and then be guessed.
        """
        now = self._clock()
        is_repeat = key == self._last_instant and now - self._typed_at < _FIRST_REPEAT
        self._typed_at = now
        self._last_instant = key
        return is_repeat

    def _finish_line(self) -> Typed:
        line = self._line
        self._line = ""
        self._echo.show_typed(line)
        self._echo.end_typed()
        return _typed(line)

    def _is_switch(self, key: str) -> bool:
        """Return whether this key is the switch, adopting it or clearing stray text if need be."""
        if key.isprintable() and self._line == key * 2:
            self._switch_character = key
            self._line = ""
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
